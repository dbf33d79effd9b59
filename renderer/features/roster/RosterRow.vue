<script setup lang="ts">
import type { CharacterCard } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import BadgeList from '@renderer/ui/BadgeList.vue'
import CharacterPortrait from '@renderer/ui/CharacterPortrait.vue'
import PoolGauge from '@renderer/ui/PoolGauge.vue'

defineProps<{ card: CharacterCard; top: number; selected: boolean; trashed: boolean }>()
const emit = defineEmits<{ select: [] }>()
const campaign = useCampaign()
</script>

<template>
  <li class="row nowrap" :class="{ selected }" :style="{ top: `${top}px` }">
    <input
      v-if="!trashed"
      type="checkbox"
      class="foreground"
      :checked="selected"
      :aria-label="`Select ${card.name}`"
      @change="emit('select')"
    />
    <CharacterPortrait :who="card" />
    <div class="identity">
      <a class="truncate" :href="`#/characters/${card.id}`">{{ card.name }}</a>
      <span class="truncate muted small">{{
        [card.summary, card.player, ...card.tags].filter(Boolean).join(' · ')
      }}</span>
    </div>
    <div class="row grow badges">
      <span v-if="card.secret" class="badge deep">Secret</span>
      <BadgeList :badges="card.badges" />
    </div>
    <button
      v-if="trashed"
      class="btn foreground"
      :aria-label="`Restore ${card.name}`"
      @click="campaign.run('character.restore', { id: card.id })"
    >
      Restore
    </button>
    <div v-else-if="card.gauge" class="gauge">
      <span class="muted small end">{{ card.gauge.value }} / {{ card.gauge.max }} {{ card.gauge.label }}</span>
      <PoolGauge v-bind="card.gauge" />
    </div>
  </li>
</template>

<style scoped>
li.row {
  position: absolute;
  inset-inline: 0;
  gap: 12px;
  height: 58px;
  padding: 0 16px;
  contain: strict;
  border-bottom: 1px solid var(--line);
}
li:hover,
.selected {
  background: var(--accent-soft);
}
.identity {
  display: grid;
  width: 36%;
}
a::after {
  content: '';
  position: absolute;
  inset: 0;
}
.foreground {
  position: relative;
  z-index: 1;
}
.badges {
  gap: 3px;
  max-height: 44px;
  overflow: hidden;
}
.gauge {
  display: grid;
  gap: 2px;
  width: 120px;
}
@container (width < 760px) {
  li.row {
    gap: 8px;
    padding: 0 8px;
  }
  .gauge {
    flex: none;
    width: 96px;
  }
}
</style>
