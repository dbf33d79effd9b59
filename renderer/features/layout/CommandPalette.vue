<script setup lang="ts">
import { union } from 'es-toolkit'
import { computed, nextTick, ref } from 'vue'
import { useRouter } from 'vue-router'
import { ACTIONS } from '@shared/actions'
import { getKeys, rankMatches } from '@shared/text'
import { dispatchAction, isActionAvailable, formatShortcut } from '@renderer/app/actions'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SearchList from '@renderer/ui/SearchList.vue'
import { useStartSession } from '../sessions/start'

const emit = defineEmits<{ close: [] }>()
const router = useRouter()
const campaign = useCampaign()
const startSession = useStartSession()
const search = ref('')
const rosterPage = useQuery('roster', () =>
  search.value.trim() ? { search: search.value, offset: 0, limit: 8 } : null,
)
const encounters = useQuery('encounters', () => ({}))

interface Destination {
  value: string
  label: string
  note?: string
  execute(): unknown
}

const destinations = computed((): Destination[] => {
  const activeEncounter = campaign.overview?.encounter
  const actions: Destination[] = [
    ...getKeys(ACTIONS)
      .filter((action) => action !== 'palette' && isActionAvailable(action))
      .map((value) => ({
        value,
        label: ACTIONS[value].label,
        note: formatShortcut(ACTIONS[value].keys),
        execute: () => dispatchAction(value),
      })),
    ...(campaign.id ? [{ value: 'session', label: 'Start the next play session', execute: startSession }] : []),
    ...(activeEncounter
      ? [{ value: 'end', label: `End ${activeEncounter.name}`, execute: () => campaign.run('encounter.end', {}) }]
      : []),
    ...(encounters.value ?? [])
      .filter(({ status }) => status !== 'ended')
      .map(({ id, name }) => ({
        value: id,
        label: name,
        note: 'Encounter',
        execute: () => router.push({ name: 'encounters', params: { id } }),
      })),
  ]
  const characters = (rosterPage.value?.items ?? []).map(({ id, name, summary }) => ({
    value: id,
    label: name,
    note: summary,
    execute: () => router.push({ name: 'character', params: { id } }),
  }))
  // The roster query also matches a player, race or tag: those characters come last.
  return union(
    rankMatches([...actions, ...characters], search.value, ({ label }) => label),
    characters,
  )
})

async function executeDestination(value: string): Promise<void> {
  const destination = destinations.value.find((each) => each.value === value)
  emit('close')
  await nextTick()
  destination?.execute()
}
</script>

<template>
  <ModalDialog title="Go to anything" @close="emit('close')">
    <SearchList
      v-model:search="search"
      label="Characters, screens and actions"
      :options="destinations"
      @pick="executeDestination"
    />
  </ModalDialog>
</template>
