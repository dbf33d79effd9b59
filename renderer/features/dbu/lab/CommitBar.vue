<script setup lang="ts">
import { ref } from 'vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import type { LabRequest } from '@shared/dbu/lab-request'
import type { CommandResult } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useDbuLab } from './lab'

const props = defineProps<{ request: LabRequest; hasDance: boolean }>()
const emit = defineEmits<{ committed: [] }>()
const campaign = useCampaign()
const router = useRouter()
const fight = ref(true)
const secret = ref(false)
const lab = useDbuLab()

/** With `isRolled`, the Maneuver or dance is rolled instead of succeeding automatically. */
function runCommand(isRolled: boolean): Promise<CommandResult | undefined> {
  const { request } = props
  if (request.lab === 'unify') return campaign.run('dbu.unify', { survivor: request.survivor, other: request.other })
  if (request.lab === 'fuse')
    return campaign.run('dbu.fuse', {
      method: request.method,
      members: request.members,
      choices: request.choices,
      name: lab.fusionName,
      dance: isRolled,
    })
  const { kind, dominant, targets, choices } = request
  const bondFields = { kind, dominant, choices, secret: secret.value }
  return isRolled
    ? campaign.run('dbu.maneuver', { ...bondFields, target: targets[0] ?? '' })
    : campaign.run('dbu.take', { ...bondFields, targets, fight: fight.value })
}

function getNextRoute(isRolled: boolean, { created }: CommandResult): RouteLocationRaw {
  const { request } = props
  const id = request.lab === 'take' ? request.dominant : request.lab === 'unify' ? request.survivor : created
  const isInEncounter = request.lab === 'take' ? isRolled || fight.value : campaign.overview?.encounter
  return isInEncounter ? { name: 'encounters' } : id ? { name: 'character', params: { id } } : { name: 'roster' }
}

async function commitPreview({ submitter }: SubmitEvent): Promise<void> {
  const isRolled = (submitter as HTMLButtonElement | null)?.value === 'roll'
  const result = await runCommand(isRolled)
  if (!result) return
  const nextRoute = getNextRoute(isRolled, result)
  emit('committed')
  await router.push(nextRoute)
}
</script>

<template>
  <form class="row" @submit.prevent="commitPreview">
    <TextField
      v-if="request.lab === 'fuse'"
      v-model="lab.fusionName"
      label="The Fusion’s name"
      hide-label
      placeholder="The Fusion’s name"
      required
    />
    <button class="btn primary" title="It happens, with no roll">Commit</button>
    <button
      v-if="request.lab === 'take' && request.targets.length === 1"
      class="btn"
      value="roll"
      title="Attempt the Maneuver in an encounter"
    >
      Roll for it
    </button>
    <button v-if="hasDance" class="btn" value="roll">Roll the dance</button>
    <template v-if="request.lab === 'take'">
      <CheckField
        v-model="fight"
        class="small"
        :label="campaign.overview?.encounter ? 'In this encounter' : 'Start an encounter'"
      />
      <CheckField v-model="secret" class="small" label="Secret" />
    </template>
  </form>
</template>
