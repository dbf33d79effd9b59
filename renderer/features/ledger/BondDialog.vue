<script setup lang="ts">
import { ref } from 'vue'
import type { LedgerRow } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import TextField from '@renderer/ui/TextField.vue'
import StartSessionField from './StartSessionField.vue'

const { bond } = defineProps<{ bond: LedgerRow }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const form = ref({ notes: bond.notes, secret: bond.secret, since: bond.began.session?.id ?? null })

async function saveBond(): Promise<boolean> {
  const { notes, secret, since } = form.value
  const edits = [
    { path: ['notes'], after: notes },
    { path: ['secret'], after: secret },
    { path: ['began', 'session'], after: since },
  ]
  const isSaved = Boolean(await campaign.run('bond.edit', { id: bond.id, edits }))
  if (isSaved) emit('close')
  return isSaved
}
async function releaseBond(): Promise<void> {
  if (await saveBond()) await campaign.run('bond.release', { id: bond.id })
}
</script>

<template>
  <ModalDialog
    :title="`${bond.held.name} and ${bond.holder.name}`"
    action="Save"
    @close="emit('close')"
    @submit="saveBond"
  >
    <TextField v-model="form.notes" label="Notes, for the game master only" multiline />
    <StartSessionField v-model="form.since" />
    <CheckField v-model="form.secret" label="Secret: leave out of all that is made for players" />
    <p v-if="bond.hidden && !bond.secret" class="muted small">
      It is left out already, because someone in it, or the encounter in which it began, is secret.
    </p>
    <template #footer>
      <button
        v-if="!bond.ended"
        type="button"
        class="btn"
        title="By the game master’s decision, with no cost"
        @click="releaseBond"
      >
        Release now
      </button>
    </template>
  </ModalDialog>
</template>
