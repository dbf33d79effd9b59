<script setup lang="ts">
import { BATTLEFIELD_TYPE_NAMES } from '@shared/dbu/battlefield/entry'
import type { EntryOf } from '@shared/dbu/entries'
import { FEATURE_MATERIALS } from '@shared/grid/terrain'
import { createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import SelectField from '@renderer/ui/SelectField.vue'

const entry = defineModel<EntryOf<'battlefield'>>({ required: true })
const RANK_OPTIONS = [
  { value: undefined, label: 'The table decides' },
  ...FEATURE_MATERIALS.map((material, rank) => ({ value: rank, label: `${rank}: ${material}` })),
]
</script>

<template>
  <SelectField v-model="entry.battlefieldType" label="Type" :options="createOptions(BATTLEFIELD_TYPE_NAMES)" />
  <template v-if="entry.battlefieldType === 'environment'">
    <SelectField v-model="entry.hardnessRank" label="Hardness Rank of the ground" :options="RANK_OPTIONS" />
    <CheckField v-model="entry.excludesWeather" label="No weather can exist in it" />
  </template>
</template>
