<script setup lang="ts">
import { computed } from 'vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { formatEntrySubtitle, useLibraryEntries } from './entries'

const gemstone = defineModel<string | null>({ required: true })
const gemstones = useLibraryEntries('gemstone')
const options = computed(() => [
  { value: null, label: 'Choose…' },
  ...[...new Set([...gemstones.selectable.value, gemstones.find(gemstone.value) ?? []].flat())].map((entry) => ({
    value: entry.id,
    label: `${entry.name} (${formatEntrySubtitle(entry)})`,
  })),
])
</script>

<template>
  <SelectField v-model="gemstone" label="Gemstone" :options="options" />
</template>
