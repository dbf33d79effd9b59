<script setup lang="ts">
import type { DbuEntry } from '@shared/dbu/entries'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import SelectField from '@renderer/ui/SelectField.vue'

/** Edits the picks that one item stores for `entry`, by group id. */
defineProps<{ entry?: DbuEntry }>()
const options = defineModel<Record<string, string[]> | undefined>()
const toOptions = (choices: { id: string; name: string }[]) =>
  choices.map(({ id, name }) => ({ value: id, label: name }))
</script>

<template>
  <template v-for="{ id, label, pick, choices } in entry?.options" :key="id">
    <SelectField
      v-if="pick === 1"
      :label="label"
      :options="[{ value: '', label: 'Not chosen' }, ...toOptions(choices)]"
      :model-value="options?.[id]?.[0] ?? ''"
      @update:model-value="options = { ...options, [id]: $event ? [$event] : [] }"
    />
    <CheckGroup
      v-else
      :label="`${label}: pick ${pick}`"
      :options="toOptions(choices)"
      :model-value="options?.[id]"
      @update:model-value="options = { ...options, [id]: $event ?? [] }"
    />
  </template>
</template>
