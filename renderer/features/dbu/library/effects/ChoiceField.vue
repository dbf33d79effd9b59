<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DbuEntry, EntryKind } from '@shared/dbu/entries'
import { KIND_NAMES } from '@shared/dbu/constants'
import { UNSET_ID } from '@shared/dbu/effects/references'
import type { Option } from '@shared/rolls'
import { capitalizeText, createOptions, rankMatches } from '@shared/text'
import { getLibraryEntries } from '@renderer/app/library'
import SearchPicker from '@renderer/ui/SearchPicker.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { formatEntrySubtitle } from '../../entries'
import type { ChoiceControl } from './descriptor'
import { useEntryContext } from './entry-context'

/** One value of a choice: a search picker if it offers library entries, and otherwise a select. */
const props = defineProps<{
  label: string
  hideLabel?: boolean
  control: ChoiceControl
  emptyLabel?: string
  /** The entry whose options are offered. */
  optionOwnerId?: string
}>()
const model = defineModel<string | undefined>()
const MAX_OPTIONS = 60
const { entry, previews } = useEntryContext()
const search = ref<string | null>(null)

const listEntries = (kinds: EntryKind[] = []): DbuEntry[] => [
  ...(kinds.includes(entry.value.kind) ? [entry.value] : []),
  ...kinds
    .flatMap(getLibraryEntries)
    .flatMap((each) => (each.entry.id === entry.value.id ? [] : (each.entry as DbuEntry))),
]

function listSourceItems(): { id: string; name: string }[] {
  const { source } = props.control
  if (source === 'toggles') return entry.value.toggles ?? []
  if (source === 'effects')
    return previews.value.map(({ localId, text }, index) => ({ id: localId, name: `${index + 1}. ${text}` }))
  if (source !== 'options') return []
  const owner = listEntries(['race', 'trait', 'talent', 'transformation']).find(({ id }) => id === props.optionOwnerId)
  return owner?.options?.flatMap(({ choices }) => choices) ?? []
}

const fixedOptions = computed((): Option[] => [
  ...(props.emptyLabel ? [{ value: '', label: props.emptyLabel }] : []),
  ...createOptions(props.control.names ?? {}).map(({ value, label }) => ({
    value,
    label: props.control.defaultValue ? label : capitalizeText(label),
  })),
  ...listSourceItems().map(({ id, name }) => ({ value: id, label: name })),
])
const value = computed(() => model.value ?? props.control.defaultValue ?? '')
const valueLabel = computed(
  () =>
    fixedOptions.value.find((option) => option.value === value.value)?.label ??
    listEntries(props.control.entryKinds).find(({ id }) => id === value.value)?.name ??
    (value.value === UNSET_ID ? 'Choose…' : value.value),
)
const selectOptions = computed(() =>
  fixedOptions.value.some((option) => option.value === value.value)
    ? fixedOptions.value
    : [{ value: value.value, label: valueLabel.value }, ...fixedOptions.value],
)

function describeEntry(each: DbuEntry): string {
  if (each.id === entry.value.id) return 'This entry'
  return (each.kind === 'trait' && formatEntrySubtitle(each)) || KIND_NAMES[each.kind]
}

const matches = computed(() => {
  if (search.value === null) return []
  const entryOptions = listEntries(props.control.entryKinds)
    .filter(({ retired }) => !retired)
    .map((each) => ({ value: each.id, label: each.name, note: describeEntry(each) }))
  return rankMatches<Option>(
    [...fixedOptions.value, ...entryOptions],
    search.value,
    ({ label }) => label,
    ({ note }) => note ?? '',
  )
})
</script>

<template>
  <div v-if="control.entryKinds" class="field">
    <span v-if="!hideLabel" class="label" aria-hidden="true">{{ label }}</span>
    <SearchPicker
      v-model:search="search"
      :label="label"
      :chosen="valueLabel"
      :options="matches.slice(0, MAX_OPTIONS)"
      :hidden-count="Math.max(0, matches.length - MAX_OPTIONS)"
      @pick="model = $event || undefined"
    />
  </div>
  <SelectField
    v-else
    :label="label"
    :hide-label="hideLabel"
    :options="selectOptions"
    :model-value="value"
    @update:model-value="model = $event || undefined"
  />
</template>

<style scoped>
.field :deep(.picker) {
  display: flex;
}
.field :deep(.picker > .btn) {
  justify-content: space-between;
  min-width: 100px;
  padding: 0 6px 0 9px;
  font-weight: 400;
}
</style>
