<script setup lang="ts" generic="E extends Entry">
import { computed, ref } from 'vue'
import type { Entry } from '@shared/records'
import { rankMatches } from '@shared/text'
import SearchPicker from '@renderer/ui/SearchPicker.vue'

const props = defineProps<{ label: string; entries: readonly E[]; getSubtitle?: (entry: E) => string | undefined }>()
const emit = defineEmits<{ pick: [entry: E] }>()
const MAX_OPTIONS = 60
const search = ref<string | null>(null)

const matches = computed(() => {
  const query = search.value
  if (query === null) return []
  const all = props.entries.map((entry) => ({ value: entry.id, label: entry.name, note: props.getSubtitle?.(entry) }))
  return rankMatches(
    all,
    query,
    ({ label }) => label,
    ({ note }) => note ?? '',
  )
})
const options = computed(() => matches.value.slice(0, MAX_OPTIONS))

function selectEntry(id: string): void {
  const entry = props.entries.find((each) => each.id === id)
  if (entry) emit('pick', entry)
}
</script>

<template>
  <SearchPicker
    v-model:search="search"
    :label="label"
    :options="options"
    :hidden-count="matches.length - options.length"
    @pick="selectEntry"
  >
    <template v-if="$slots.details" #details="{ value }">
      <slot v-for="entry in entries.filter(({ id }) => id === value)" name="details" :entry="entry" />
    </template>
  </SearchPicker>
</template>
