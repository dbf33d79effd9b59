<script setup lang="ts">
import { computed, ref } from 'vue'
import { LIMITS } from '@shared/limits'
import { formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import BondHandlingField from '../character/BondHandlingField.vue'

const props = defineProps<{ ids: string[] }>()
const emit = defineEmits<{ close: []; trashed: [] }>()
const campaign = useCampaign()
const bondHandling = ref<'release' | 'trashHeld'>('release')
/** A selection that exceeds the limit of the `cards` query is assumed to have bonds. */
const exceedsQueryLimit = computed(() => props.ids.length > LIMITS.listLength)
const cards = useQuery('cards', () => (exceedsQueryLimit.value ? null : { ids: props.ids }))
const hasBonds = computed(() => exceedsQueryLimit.value || cards.value?.some(({ bonded }) => bonded))

async function binSelection(): Promise<void> {
  const bonds = hasBonds.value ? bondHandling.value : undefined
  if (await campaign.run('character.trashMany', { ids: props.ids, bonds })) emit('trashed')
}
</script>

<template>
  <ModalDialog
    :title="`Bin ${formatCount(ids.length, 'character')}?`"
    action="Move to the bin"
    @close="emit('close')"
    @submit="binSelection"
  >
    <p>They can be restored from the bin.</p>
    <template v-if="hasBonds">
      <p>Some of them hold someone or are held. The Ledger keeps their names either way.</p>
      <BondHandlingField v-model="bondHandling" />
    </template>
  </ModalDialog>
</template>
