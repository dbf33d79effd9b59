<script setup lang="ts">
import { computed } from 'vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { useLibraryEntries } from '../entries'

const race = defineModel<string | null>({ required: true })
const races = useLibraryEntries('race')
const options = computed(() => {
  const listed = new Set([...races.selectable.value, races.find(race.value) ?? []].flat())
  return [{ value: null, label: 'No race' }, ...[...listed].map(({ id, name }) => ({ value: id, label: name }))]
})
</script>

<template>
  <SelectField v-model="race" label="Race" :options="options" />
</template>
