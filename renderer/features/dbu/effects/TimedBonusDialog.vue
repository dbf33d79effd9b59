<script setup lang="ts">
import { omit } from 'es-toolkit'
import { ref } from 'vue'
import type { EntityRef } from '@shared/breakdown'
import type { DbuCommands } from '@shared/dbu/commands'
import { UNTIL_NAMES } from '@shared/dbu/effects/constants'
import { TIMED_BONUS_STATS } from '@shared/dbu/stat-groups'
import { createOptions } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import BonusFields from './BonusFields.vue'

const { who } = defineProps<{ who: EntityRef }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const DURATIONS = createOptions(omit(UNTIL_NAMES, ['maneuver', 'theirNextTurnEnd']))
const bonus = ref<DbuCommands['dbu.addTimedBonus']>({
  id: who.id,
  label: '',
  stat: 'strike',
  amount: 1,
  scale: 'flat',
  until: 'nextTurnEnd',
})

async function addBonus(): Promise<void> {
  if (await campaign.run('dbu.addTimedBonus', bonus.value)) emit('close')
}
</script>

<template>
  <ModalDialog :title="`${who.name}: a timed bonus`" action="Add" @close="emit('close')" @submit="addBonus">
    <TextField v-model="bonus.label" label="Reason" />
    <div class="row bottom"><BonusFields :model-value="bonus" :stats="TIMED_BONUS_STATS" /></div>
    <SelectField v-model="bonus.until" label="Lasts" :options="DURATIONS" />
  </ModalDialog>
</template>
