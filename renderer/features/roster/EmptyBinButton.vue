<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

const campaign = useCampaign()
// The command empties the whole bin, so the count ignores the Roster's search.
const page = useQuery('roster', () => ({ search: '', trashed: true, offset: 0, limit: 1 }))
const trashedCount = computed(() => page.value?.total ?? 0)
const isConfirming = ref(false)

async function emptyBin(): Promise<void> {
  if (await campaign.run('trash.empty', {})) isConfirming.value = false
}
</script>

<template>
  <button class="btn compact align-end" :disabled="trashedCount === 0" @click="isConfirming = true">
    Empty the bin
  </button>
  <ModalDialog
    v-if="isConfirming"
    title="Empty the bin?"
    :action="`Delete ${formatCount(trashedCount, 'character')}`"
    @close="isConfirming = false"
    @submit="emptyBin"
  >
    <p>
      This deletes everyone in the bin. The Ledger and past encounters keep their names. Only Undo or a backup brings
      them back.
    </p>
  </ModalDialog>
</template>
