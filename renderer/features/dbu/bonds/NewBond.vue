<script setup lang="ts">
import { computed, ref } from 'vue'
import type { OneSidedKind } from '@shared/dbu/constants'
import type { Choices } from '@shared/primitive-schemas'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import ChoiceFields from '@renderer/ui/ChoiceFields.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import StartSessionField from '../../ledger/StartSessionField.vue'
import CharacterList from '../../pickers/CharacterList.vue'
import CharacterPicker from '../../pickers/CharacterPicker.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const KINDS = [
  { value: 'absorption', label: 'has absorbed' },
  { value: 'possession', label: 'possesses' },
] as const
const bond = ref({
  kind: 'absorption' as OneSidedKind,
  dominant: '',
  targets: [] as string[],
  since: campaign.overview?.session?.id ?? null,
  deep: true,
  struggling: 0,
  secret: false,
})
const choices = ref<Choices>({})
const isAbsorption = computed(
  () => bond.value.kind === 'absorption' && Boolean(bond.value.dominant) && bond.value.targets.length > 0,
)
const apparelFields = useQuery('dbu.apparelChoice', () =>
  isAbsorption.value ? { dominant: bond.value.dominant, targets: bond.value.targets, choices: choices.value } : null,
)

async function addBond(): Promise<void> {
  if (await campaign.run('dbu.take', { ...bond.value, choices: choices.value, fight: false })) emit('close')
}
</script>

<template>
  <ModalDialog
    title="Add a bond"
    action="Add"
    :disabled="!bond.dominant || bond.targets.length === 0"
    @close="emit('close')"
    @submit="addBond"
  >
    <p class="muted">
      By the game master’s word, with no roll: for a villain who arrives with victims inside, or a campaign already
      under way.
    </p>
    <div class="row">
      <CharacterPicker label="Dominant" :chosen="bond.dominant || null" @pick="bond.dominant = $event" />
      <SegmentedField v-model="bond.kind" label="Kind" hide-label :options="KINDS" />
      <CharacterList v-model="bond.targets" label="Add a target" :except="[bond.dominant]" />
    </div>
    <ChoiceFields
      v-if="isAbsorption && apparelFields?.length"
      :fields="apparelFields"
      @choose="(key, value) => (choices[key] = value)"
    />
    <div class="row bottom">
      <StartSessionField v-model="bond.since" class="grow" />
      <NumberField v-model="bond.struggling" label="Struggling" />
      <CheckField v-model="bond.deep" label="Deeply Suppressed" />
    </div>
    <CheckField v-model="bond.secret" label="Secret: leave out of all that is made for players" />
  </ModalDialog>
</template>
