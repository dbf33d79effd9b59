<script setup lang="ts">
import { computed, ref } from 'vue'
import { useQuery } from '@renderer/app/query'
import SearchPicker from '@renderer/ui/SearchPicker.vue'

/** With `chosen` (null for none) it displays the selected character; without, it is an Add button. */
const props = defineProps<{ label: string; chosen?: string | null; except?: (string | null)[] }>()
const MAX_OPTIONS = 30
const search = ref<string | null>(null)
const rosterPage = useQuery('roster', () =>
  search.value === null
    ? null
    : { search: search.value, offset: 0, limit: Math.min(500, MAX_OPTIONS + (props.except?.length ?? 0)) },
)
const selectedCards = useQuery('cards', () => (props.chosen ? { ids: [props.chosen] } : null))
const options = computed(() =>
  (rosterPage.value?.items ?? [])
    .filter(({ id }) => !props.except?.includes(id))
    .map(({ id, name, summary, badges }) => ({
      value: id,
      label: name,
      note: [summary, badges[0]?.label].filter(Boolean).join(' · '),
    })),
)
</script>

<template>
  <SearchPicker
    v-model:search="search"
    :label="label"
    :chosen="chosen === undefined ? undefined : (selectedCards?.[0]?.name ?? '')"
    :options="options"
    :hidden-count="rosterPage && rosterPage.total - rosterPage.items.length"
  />
</template>
