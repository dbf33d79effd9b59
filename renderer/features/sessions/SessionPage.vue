<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { ref } from 'vue'
import { dispatchAction } from '@renderer/app/actions'
import { useCampaign } from '@renderer/app/campaign'
import { useEditable } from '@renderer/app/editable'
import { usePrintable } from '@renderer/app/overlays'
import { useQuery } from '@renderer/app/query'
import TextField from '@renderer/ui/TextField.vue'
import JournalLog from '../encounter/JournalLog.vue'
import RecapCard from './RecapCard.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const stored = useQuery('session', () => ({ id }))
const session = useEditable(
  () => stored.value,
  (edits) => campaign.run('session.edit', { id, edits }),
)
const showLog = ref(false)
usePrintable(() => ({ kind: 'recap', id }))
</script>

<template>
  <div v-if="session" class="stack scroll">
    <div class="columns">
      <RecapCard :id="id" title="Previously" previously />
      <RecapCard :id="id" :title="`Session ${session.number}`">
        <button class="btn compact" @click="dispatchAction('print')"><Printer aria-hidden="true" />Print</button>
      </RecapCard>
    </div>
    <section class="card">
      <h2>Notes</h2>
      <div class="row">
        <TextField v-model="session.title" class="grow" label="Title" stored />
        <TextField v-model="session.date" label="Date" type="date" stored required />
      </div>
      <TextField v-model="session.notes" label="Notes for the recap" multiline stored />
      <TextField v-model="session.gmNotes" label="Private notes, for the game master only" multiline stored />
    </section>
    <JournalLog v-if="showLog" class="log" :session="id" />
    <div v-else><button class="btn" @click="showLog = true">Show every roll and event</button></div>
  </div>
</template>

<style scoped>
.log {
  flex: none;
  max-height: 70vh;
}
</style>
