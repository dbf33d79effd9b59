<script setup lang="ts">
import { ref } from 'vue'
import type { EntityRef } from '@shared/breakdown'
import type { Choices } from '@shared/primitive-schemas'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import ChoiceFields from '@renderer/ui/ChoiceFields.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

const { dominant } = defineProps<{ dominant: EntityRef }>()
const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const choices = ref<Choices>({})
const fields = useQuery('dbu.picks', () => ({ id: dominant.id, choices: choices.value }))

async function savePicks(): Promise<void> {
  const displayedChoices = Object.fromEntries((fields.value ?? []).map(({ key, value }) => [key, value]))
  if (await campaign.run('dbu.picks', { id: dominant.id, choices: { ...displayedChoices, ...choices.value } }))
    emit('close')
}
</script>

<template>
  <ModalDialog
    :title="`${dominant.name}’s picks and boosts`"
    action="Save"
    :disabled="!fields?.length"
    @close="emit('close')"
    @submit="savePicks"
  >
    <ChoiceFields v-if="fields?.length" :fields="fields" @choose="(key, value) => (choices[key] = value)" />
    <p class="muted">
      {{
        fields?.length
          ? 'Once saved, picks are fixed until the bonds next change, unless the game master says otherwise.'
          : 'There is nothing to pick.'
      }}
    </p>
  </ModalDialog>
</template>
