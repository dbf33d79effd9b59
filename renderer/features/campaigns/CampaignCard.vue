<script setup lang="ts">
import { History, Trash2 } from '@lucide/vue'
import type { CampaignSummary } from '@shared/views'
import { formatCount } from '@shared/text'
import { GAMES } from '@renderer/app/games'
import { formatTimestamp } from '@renderer/ui/format'
import IconButton from '@renderer/ui/IconButton.vue'

defineProps<{ campaign: CampaignSummary }>()
const emit = defineEmits<{ open: []; backups: []; delete: []; trash: [] }>()
</script>

<template>
  <li class="card campaign" :data-game="campaign.game ?? ''">
    <div>
      <span class="overline">{{ campaign.game ? GAMES[campaign.game].name : 'Unknown game' }}</span>
      <h3>
        <template v-if="campaign.problem">{{ campaign.name }}</template>
        <button v-else class="open" @click="emit('open')">{{ campaign.name }}</button>
      </h3>
    </div>
    <template v-if="campaign.problem">
      <p :class="campaign.deleted ? 'muted' : 'bad'">{{ campaign.problem }}</p>
      <div class="row">
        <button class="btn" @click="emit('backups')"><History aria-hidden="true" />Restore from a backup</button>
        <button v-if="!campaign.deleted" class="btn subtle" @click="emit('trash')">
          <Trash2 aria-hidden="true" />Move to the trash
        </button>
      </div>
    </template>
    <div v-else class="row nowrap">
      <span class="grow muted small">
        {{ formatCount(campaign.characters, 'character') }} · {{ formatCount(campaign.sessions, 'session') }}
        <template v-if="campaign.playedAt"><br />Last changed {{ formatTimestamp(campaign.playedAt) }}</template>
      </span>
      <IconButton class="foreground" :label="`Backups of ${campaign.name}`" :icon="History" @click="emit('backups')" />
      <IconButton class="foreground" :label="`Delete ${campaign.name}`" :icon="Trash2" @click="emit('delete')" />
    </div>
  </li>
</template>

<style scoped>
.campaign {
  position: relative;
  border-left: 4px solid var(--accent);
}
.campaign:has(.open:hover) {
  border-color: var(--accent);
}
h3 {
  font-size: 18px;
}
.open::after {
  content: '';
  position: absolute;
  inset: 0;
}
.foreground {
  position: relative;
}
</style>
