<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { ref } from 'vue'
import { LIMITS } from '@shared/limits'
import type { EncounterView } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import { getCurrentGame } from '@renderer/app/games'
import CheckField from '@renderer/ui/CheckField.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { DEFAULT_GRID } from './grid'

const props = defineProps<{ encounter: EncounterView }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const { id, name, notes, grid, secret = false } = props.encounter
const initialForm = { name, notes, secret, hasGrid: Boolean(grid), ...(grid ?? DEFAULT_GRID) }
const form = ref({ ...initialForm })
const entries = ref(props.encounter.battlefieldEntries ?? [])

async function saveDetails(): Promise<void> {
  const isBattlefieldChanged = !isEqual(entries.value, props.encounter.battlefieldEntries ?? [])
  if (isBattlefieldChanged && !(await campaign.run('dbu.setBattlefield', { encounter: id, entries: entries.value })))
    return
  const { name, notes, secret, hasGrid, width, height } = form.value
  const edits = Object.entries({ name, notes, secret, grid: hasGrid ? { width, height } : null }).map(
    ([key, after]) => ({
      path: [key],
      after,
    }),
  )
  if (isEqual(form.value, initialForm) || (await campaign.run('encounter.edit', { id, edits }))) emit('close')
}
</script>

<template>
  <ModalDialog title="Encounter details" action="Save" @close="emit('close')" @submit="saveDetails">
    <TextField v-model="form.name" label="Encounter name" required />
    <div class="row bottom">
      <CheckField v-model="form.hasGrid" label="Use a grid" />
      <template v-if="form.hasGrid">
        <NumberField v-model="form.width" label="Width" :min="2" :max="LIMITS.gridSide" />
        <NumberField v-model="form.height" label="Height" :min="2" :max="LIMITS.gridSide" />
      </template>
    </div>
    <component
      :is="getCurrentGame().BattlefieldPicks"
      v-if="getCurrentGame().BattlefieldPicks && encounter.status !== 'ended'"
      v-model="entries"
    />
    <TextField v-model="form.notes" label="Notes, for the game master only" multiline />
    <CheckField
      v-model="form.secret"
      label="Secret: leave it, its log and its bonds out of all that is made for players"
    />
    <template #footer>
      <button
        v-if="encounter.status === 'prepared'"
        type="button"
        class="btn"
        @click="campaign.run('encounter.delete', { id })"
      >
        Delete this encounter
      </button>
    </template>
  </ModalDialog>
</template>
