<script setup lang="ts">
import type { GemSheet } from '@shared/gempire/views'
import { RANK_NAMES, type Rank } from '@shared/gempire/constants'
import StatTile from '@renderer/ui/StatTile.vue'

/** With a `roll` listener, each rank can be rolled. */
const props = defineProps<{ sheet: GemSheet; onRoll?: (rank: Rank) => void }>()
const STAT_LABELS = {
  baseHealth: 'Base Health',
  size: 'Size in tiles',
  baseArms: 'Base arms',
  meleeDamage: 'Melee damage',
  speed: 'Speed',
  caste: 'Caste-Position',
} as const
const createRollHandler = (rank: Rank): (() => void) | undefined => props.onRoll && (() => props.onRoll?.(rank))
</script>

<template>
  <div class="tiles">
    <StatTile v-for="(label, key) in STAT_LABELS" :key="key" :label="label" :value="sheet[key]" />
  </div>
  <div class="tiles">
    <StatTile
      v-for="(name, rank) in RANK_NAMES"
      :key="rank"
      :label="rank"
      :value="sheet.ranks[rank]"
      :on-roll="createRollHandler(rank)"
      >{{ name.replace('Technology', 'Tech') }}</StatTile
    >
  </div>
</template>

<style scoped>
.tiles {
  /* Six columns from 560px, otherwise three, so that every row is full. */
  grid-template-columns: repeat(auto-fit, minmax(clamp(15%, (560px - 100%) * 999, 30%), 1fr));
}
</style>
