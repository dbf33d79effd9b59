<script setup lang="ts">
import { computed } from 'vue'
import type { BattlefieldEntries } from '@shared/battlefield'
import { WEATHER_TIER_NAMES } from '@shared/dbu/battlefield/entry'
import SelectField from '@renderer/ui/SelectField.vue'
import { useLibraryEntries } from '../entries'

const picks = defineModel<BattlefieldEntries>({ required: true })
const library = useLibraryEntries('battlefield')
const TIER_OPTIONS = [
  { value: 0, label: 'None' },
  ...WEATHER_TIER_NAMES.map((name, index) => ({ value: index + 1, label: `Tier ${index + 1}: ${name}` })),
]

/** A retired entry stays listed while the encounter has it. */
const entries = computed(() => [
  ...new Set([...library.selectable.value, ...picks.value.flatMap(({ id }) => library.find(id) ?? [])]),
])
const weathers = computed(() => entries.value.filter(({ battlefieldType }) => battlefieldType === 'weather'))
const environmentOptions = computed(() => [
  { value: '', label: 'None' },
  ...entries.value.flatMap(({ id, name, battlefieldType }) =>
    battlefieldType === 'environment' ? { value: id, label: name } : [],
  ),
])
const environmentId = computed({
  get: () => picks.value.find(({ tier }) => !tier)?.id ?? '',
  set: (id) => (picks.value = [...(id ? [{ id }] : []), ...picks.value.filter(({ tier }) => tier)]),
})

function setWeatherTier(id: string, tier: number | undefined): void {
  picks.value = [...picks.value.filter((pick) => pick.id !== id), ...(tier ? [{ id, tier }] : [])]
}
</script>

<template>
  <SelectField v-model="environmentId" label="Battle Environment" :options="environmentOptions" />
  <div class="fields weathers">
    <SelectField
      v-for="{ id, name } in weathers"
      :key="id"
      :model-value="picks.find((pick) => pick.id === id)?.tier ?? 0"
      :label="name"
      :options="TIER_OPTIONS"
      @update:model-value="setWeatherTier(id, $event)"
    />
  </div>
</template>

<style scoped>
.weathers {
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
}
</style>
