<script setup lang="ts" generic="E extends Entry">
import { BookOpen, Plus } from '@lucide/vue'
import { computed, ref, watch, type Ref } from 'vue'
import type { Entry } from '@shared/records'
import type { LibraryEntry } from '@shared/views'
import { matchesSearch, createOptions, rankMatches } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { toPlainJson } from '@renderer/app/ipc'
import { getLibraryEntries } from '@renderer/app/library'
import CheckField from '@renderer/ui/CheckField.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'

const props = defineProps<{
  kinds: Record<E['kind'], string>
  /** Returns null for a kind that has a fixed set of entries. */
  createItem: (kind: E['kind']) => E | null
  createCopy: (entry: E, copyId: string) => E
  getSubtitle: (entry: E) => string
  filterEntry?: (entry: E) => boolean
}>()
const kind = defineModel<E['kind']>('kind', { required: true })
const campaign = useCampaign()
const search = ref('')
const showsDeleted = ref(false)
const selectedId = ref<string>()
const editing = ref(null) as Ref<{ id?: string; entry: E } | null>

const allEntries = computed(() => getLibraryEntries(kind.value) as LibraryEntry<E>[])
const visibleEntries = computed(() =>
  rankMatches(
    allEntries.value.filter(
      ({ entry }) => Boolean(entry.retired) === showsDeleted.value && (props.filterEntry?.(entry) ?? true),
    ),
    search.value,
    ({ entry }) => entry.name,
    ({ entry }) => props.getSubtitle(entry),
  ),
)
const matchesInOtherKinds = computed(() =>
  createOptions(props.kinds)
    .filter(({ value }) => search.value.trim() && value !== kind.value)
    .map((each) => ({
      ...each,
      count: getLibraryEntries(each.value).filter(
        ({ entry }) => !entry.retired && matchesSearch(entry.name, search.value),
      ).length,
    }))
    .filter(({ count }) => count > 0),
)
const selected = computed(
  () => visibleEntries.value.find(({ entry }) => entry.id === selectedId.value) ?? visibleEntries.value[0],
)
const defaultEntry = computed(() => props.createItem(kind.value))
watch(kind, () => (showsDeleted.value = false))

const initialJson = ref('')
watch(editing, () => (initialJson.value = JSON.stringify(editing.value)), { flush: 'post' })

async function saveEntry(): Promise<void> {
  if (!editing.value) return
  const { id, entry } = editing.value
  const savedId = (await campaign.run('entry.save', id ? { id, entry } : { newId: entry.id, entry }))?.created
  if (savedId) [selectedId.value, editing.value, search.value, showsDeleted.value] = [savedId, null, '', false]
}

/** A new entry has its id before it is saved, so that it can refer to itself. */
function editNewEntry(createEntry: (id: string) => E): void {
  const id = crypto.randomUUID()
  editing.value = { entry: toPlainJson({ ...createEntry(id), id }) }
}
const copyEntry = (entry: E): void =>
  editNewEntry((id) => ({ ...props.createCopy(entry, id), name: `${entry.name} (copy)`, retired: undefined }))
function addEntry(): void {
  const entry = defaultEntry.value
  if (entry) editNewEntry(() => entry)
}
</script>

<template>
  <div class="page fixed">
    <header class="row">
      <h1>Library</h1>
      <span class="badge">{{ visibleEntries.length }}</span>
      <button v-if="defaultEntry" class="btn primary align-end" @click="addEntry">
        <Plus aria-hidden="true" />Add your own
      </button>
    </header>
    <div class="row">
      <SelectField v-model="kind" label="Kind of entry" hide-label :options="createOptions(kinds)" />
      <TextField v-model="search" label="Search the library" hide-label placeholder="Search" type="search" />
      <slot name="filters" />
      <CheckField
        v-if="showsDeleted || allEntries.some(({ entry }) => entry.retired)"
        v-model="showsDeleted"
        label="Deleted"
      />
      <button
        v-for="{ value, label, count } in matchesInOtherKinds"
        :key="value"
        class="btn compact"
        @click="kind = value"
      >
        {{ count }} in {{ label }}
      </button>
    </div>
    <div v-if="selected" class="with-list">
      <ul class="card flush scroll" aria-label="Entries">
        <li
          v-for="{ entry } in visibleEntries"
          :key="entry.id"
          v-memo="[entry, entry === selected.entry]"
          class="entry"
        >
          <button class="choice" :aria-current="entry === selected.entry" @click="selectedId = entry.id">
            <b class="truncate">{{ entry.name }}</b><span class="truncate muted small">{{ getSubtitle(entry) }}</span>
          </button>
        </li>
      </ul>
      <section :key="selected.entry.id" class="card scroll" aria-label="Entry">
        <div class="row">
          <h2 class="grow title">{{ selected.entry.name }}</h2>
          <button
            v-if="selected.homebrew"
            class="btn"
            @click="editing = { id: selected.entry.id, entry: toPlainJson(selected.entry) }"
          >
            Edit
          </button>
          <button v-if="defaultEntry" class="btn" @click="copyEntry(selected.entry)">Copy and change</button>
          <button
            v-if="selected.homebrew && defaultEntry"
            class="btn"
            title="Sheets that use it keep it"
            @click="campaign.run('entry.retire', { id: selected.entry.id, retired: !showsDeleted })"
          >
            {{ showsDeleted ? 'Restore' : 'Delete' }}
          </button>
        </div>
        <slot name="details" :entry="selected.entry" :homebrew="selected.homebrew" />
        <template v-for="{ entry, notes } in [selected]" :key="entry.id">
          <TextField
            label="Your table’s notes, which players can read"
            multiline
            stored
            :model-value="notes"
            @update:model-value="campaign.run('entry.note', { id: entry.id, text: $event ?? '' })"
          />
        </template>
      </section>
    </div>
    <EmptyState
      v-else
      :icon="BookOpen"
      title="No entries to show"
      text="Try fewer words or another filter, or add your own."
    />
    <ModalDialog
      v-if="editing"
      :title="editing.id ? 'Edit an entry' : `New entry in ${kinds[kind]}`"
      action="Save"
      wide
      :modified="JSON.stringify(editing) !== initialJson"
      @close="editing = null"
      @submit="saveEntry"
    >
      <TextField v-model="editing.entry.name" label="Name" required />
      <slot name="form" :entry="editing.entry" />
    </ModalDialog>
  </div>
</template>

<style scoped>
.entry {
  flex: none;
  content-visibility: auto;
  contain-intrinsic-size: auto 54px;
}
.title {
  flex-basis: 140px;
}
.choice {
  display: grid;
  outline-offset: -2px;
}
</style>
