<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { TypedTotal } from '@shared/dbu/constants'
import type { Role } from '@shared/dbu/roles/commands'
import { useCampaign } from '@renderer/app/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import TextField from '@renderer/ui/TextField.vue'
import RoleFields from '../roles/RoleFields.vue'
import RaceField from './RaceField.vue'
import ScoreFields from './ScoreFields.vue'
import TotalFields from './TotalFields.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const router = useRouter()
const WAYS = [
  { value: true, label: 'Type the Scores' },
  { value: false, label: 'Build step by step' },
]
const quick = ref(true)
const basics = ref({ name: '', race: null as string | null, level: 1 })
const scores = ref({ AG: 1, FO: 1, TE: 1, SC: 1, IN: 1, MA: 1, PE: 1 })
const role = ref<Role>(null)
const isQuickplay = ref(false)
const totals = ref<Partial<Record<TypedTotal, number>>>({})

async function create(): Promise<void> {
  const id = (
    await campaign.run('dbu.create', {
      ...basics.value,
      role: role.value,
      ...(quick.value && {
        scores: scores.value,
        totals: totals.value,
        quickplay: isQuickplay.value && role.value !== null,
      }),
    })
  )?.created
  if (!id) return
  emit('close')
  await router.push({ name: 'character', params: { id, tab: quick.value ? '' : 'build' } })
}
</script>

<template>
  <ModalDialog title="New character" action="Create" @close="emit('close')" @submit="create">
    <div class="row">
      <TextField v-model="basics.name" class="grow" label="Name" required />
      <RaceField v-model="basics.race" />
      <NumberField v-model="basics.level" label="Power Level" :min="1" :max="30" />
    </div>
    <SegmentedField v-model="quick" label="How" hide-label :options="WAYS" />
    <template v-if="quick">
      <p class="muted small">
        For an NPC, or a stand-in for a player who keeps their own sheet. The builder can add to it later.
      </p>
      <ScoreFields v-model="scores" />
      <RoleFields v-model="role" />
      <CheckField v-if="role" v-model="isQuickplay" label="Use Quickplay Scores, ranked as typed above" />
      <details>
        <summary>Type totals too</summary>
        <TotalFields v-model="totals" />
      </details>
    </template>
    <template v-else
      ><RoleFields v-model="role" />
      <p class="muted small">The builder takes you from race to gear, with live totals and budgets.</p></template
    >
  </ModalDialog>
</template>
