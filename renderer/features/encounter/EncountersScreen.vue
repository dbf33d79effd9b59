<script setup lang="ts">
import { Plus, Swords } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import EncounterPanel from './EncounterPanel.vue'
import { DEFAULT_GRID } from './grid'

const props = defineProps<{ id?: string }>()
const campaign = useCampaign()
const router = useRouter()
const encounters = useQuery('encounters', () => ({}))
const newEncounter = ref<{ name: string; grid: boolean } | null>(null)
const STATUS_LABELS = { prepared: 'prepared', running: 'under way', closing: 'ending', ended: 'over' }

const currentId = computed(() => {
  const all = encounters.value ?? []
  const preferred = [props.id, campaign.overview?.encounter?.id].flatMap(
    (id) => all.find((each) => each.id === id) ?? [],
  )
  return (preferred[0] ?? all.find(({ status }) => status === 'prepared') ?? all[0])?.id
})
const options = computed(() =>
  (encounters.value ?? []).map(({ id, name, status }) => ({ value: id, label: `${name} (${STATUS_LABELS[status]})` })),
)
const showEncounter = (id?: string): Promise<unknown> => router.replace({ name: 'encounters', params: { id } })
// With its id in the route, the encounter stays selected when it ends.
watch(currentId, (id) => id && !props.id && showEncounter(id))

const openCreateDialog = (): void =>
  void (newEncounter.value = { name: `Encounter ${options.value.length + 1}`, grid: true })
async function createEncounter({ name, grid }: { name: string; grid: boolean }): Promise<void> {
  const id = (await campaign.run('encounter.create', { name, grid: grid ? DEFAULT_GRID : null }))?.created
  if (!id) return
  newEncounter.value = null
  await showEncounter(id)
}
</script>

<template>
  <div class="page fixed wide">
    <EncounterPanel v-if="currentId" :id="currentId" :key="currentId">
      <SelectField
        v-if="options.length > 1"
        class="switch"
        label="Encounter shown"
        hide-label
        :options="options"
        :model-value="currentId"
        @update:model-value="showEncounter"
      />
      <button class="btn" aria-label="New encounter" title="New encounter" @click="openCreateDialog">
        <Plus aria-hidden="true" /><span class="wide-only">New</span>
      </button>
    </EncounterPanel>
    <template v-else-if="encounters">
      <h1>Encounter</h1>
      <EmptyState
        :icon="Swords"
        title="No encounters yet"
        text="Prepare a fight ahead of time. The app counts the turns, and asks for each roll when it is due."
      >
        <button class="btn primary" @click="openCreateDialog">New encounter</button>
      </EmptyState>
    </template>
    <ModalDialog
      v-if="newEncounter"
      title="New encounter"
      action="Create"
      @close="newEncounter = null"
      @submit="createEncounter(newEncounter)"
    >
      <TextField v-model="newEncounter.name" label="Encounter name" required />
      <CheckField v-model="newEncounter.grid" label="Use a grid (without one, range is the table’s call)" />
    </ModalDialog>
  </div>
</template>

<style scoped>
.wide {
  max-width: none;
  padding-block: 16px 14px;
}
@container (width < 760px) {
  .page.wide {
    height: auto;
  }
}
.switch {
  flex: none;
  width: clamp(124px, 14cqw, 240px);
}
</style>
