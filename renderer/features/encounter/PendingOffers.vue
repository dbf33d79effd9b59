<script setup lang="ts">
import { computed } from 'vue'
import { formatCount } from '@shared/text'
import type { CombatantView } from '@shared/views'

/** The combatants, other than `selected`, who have optional triggers to take or dismiss. */
const props = defineProps<{ combatants: CombatantView[]; selected?: string }>()
const emit = defineEmits<{ select: [id: string] }>()
const owners = computed(() => props.combatants.filter(({ id, offerCount }) => offerCount > 0 && id !== props.selected))
</script>

<template>
  <div v-if="owners.length > 0" class="row pending" role="group" aria-label="Offers of other combatants">
    <span class="overline">Offers</span>
    <button
      v-for="{ id, name, offerCount } in owners"
      :key="id"
      class="btn compact"
      :aria-label="`${name}: ${formatCount(offerCount, 'offer')}`"
      @click="emit('select', id)"
    >
      <span class="truncate">{{ name }}</span>{{ ' ' }}<span class="badge accent">{{ offerCount }}</span>
    </button>
  </div>
</template>

<style scoped>
.pending {
  flex: none;
  gap: 4px;
  max-height: 72px;
  overflow: auto;
  padding: 6px 8px;
  border-top: 2px solid var(--accent);
  background: var(--accent-soft);
}
.btn {
  padding-right: 3px;
}
</style>
