<script setup lang="ts">
import { computed, ref } from 'vue'
import type { EntityRef } from '@shared/breakdown'
import type { ImportLink } from '@shared/import'
import { matchesSearch } from '@shared/text'
import { useQuery } from '@renderer/app/query'
import SearchPicker from '@renderer/ui/SearchPicker.vue'

const props = defineProps<{ link: ImportLink; fileCharacters: EntityRef[]; includesRoster: boolean }>()
const targetIdsByLink = defineModel<Record<string, string>>({ required: true })
const search = ref<string | null>(null)
const selectedName = ref('')
const roster = useQuery('roster', () =>
  props.includesRoster && search.value !== null ? { search: search.value, offset: 0, limit: 30 } : null,
)

const options = computed(() => {
  const toOptions = (characters: EntityRef[], note: string) =>
    characters
      .filter(({ id }) => id !== props.link.character.id)
      .map(({ id, name }) => ({ value: id, label: name, note }))
  const matches = props.fileCharacters.filter(({ name }) => matchesSearch(name, search.value ?? ''))
  return [
    ...toOptions(matches, 'In the file'),
    ...toOptions(roster.value?.items ?? [], 'In this campaign'),
    { value: 'none', label: 'Leave it as it is' },
  ]
})

function selectTarget(id: string): void {
  const { [props.link.key]: _, ...others } = targetIdsByLink.value
  selectedName.value = id === 'none' ? '' : (options.value.find(({ value }) => value === id)?.label ?? '')
  targetIdsByLink.value = id === 'none' ? others : { ...others, [props.link.key]: id }
}
</script>

<template>
  <div class="row">
    <span
      ><b>{{ link.character.name }}</b> {{ link.role === 'absorber' ? 'has absorbed' : 'is possessed by' }}</span
    >
    <SearchPicker
      v-model:search="search"
      label="Choose who"
      :chosen="selectedName"
      :options="options"
      @pick="selectTarget"
    />
    <span v-if="link.hint" class="muted small">“{{ link.hint }}”</span>
  </div>
</template>
