<script setup lang="ts">
import { Copy, Download, EyeOff, Printer, Trash2, UserX } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { dispatchAction } from '@renderer/app/actions'
import { useCampaign } from '@renderer/app/campaign'
import { getCurrentGame } from '@renderer/app/games'
import { useOverlays, usePrintable } from '@renderer/app/overlays'
import { useQuery } from '@renderer/app/query'
import BadgeList from '@renderer/ui/BadgeList.vue'
import CharacterPortrait from '@renderer/ui/CharacterPortrait.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import BondHandlingField from './BondHandlingField.vue'

const props = defineProps<{ id: string; tab?: string }>()
const campaign = useCampaign()
const overlays = useOverlays()
const router = useRouter()
const cards = useQuery('cards', () => ({ ids: [props.id] }))
const card = computed(() => cards.value?.[0])
const bondHandling = ref<'release' | 'trashHeld' | null>(null)
const TABS = [
  { value: '', label: 'Sheet' },
  { value: 'build', label: 'Builder' },
]

usePrintable(() => ({ kind: 'sheets', ids: [props.id] }))

const setSecret = (after: boolean): unknown =>
  campaign.run('character.edit', { id: props.id, edits: [{ path: ['secret'], after }] })

async function duplicateCharacter(): Promise<void> {
  const id = (await campaign.run('character.duplicate', { id: props.id }))?.created
  if (id) await router.push({ name: 'character', params: { id, tab: 'build' } })
}

async function trashCharacter(): Promise<void> {
  if (card.value?.bonded && !bondHandling.value) return void (bondHandling.value = 'release')
  if (await campaign.run('character.trash', { id: props.id, bonds: bondHandling.value ?? undefined }))
    await router.push({ name: 'roster' })
}
</script>

<template>
  <div class="page">
    <template v-if="card">
      <header class="row heading">
        <CharacterPortrait :who="card" :size="60" />
        <div class="grow">
          <h1 class="truncate" :title="card.name">{{ card.name }}</h1>
          <div class="row">
            <span class="muted">{{ [card.summary, card.player].filter(Boolean).join(' · ') }}</span>
            <span v-if="card.secret" class="badge deep">{{
              card.markedSecret ? 'Secret' : card.temporary ? 'Secret until its fight' : 'Secret through a member'
            }}</span>
            <BadgeList v-if="card.status !== 'archived'" :badges="card.badges" />
          </div>
        </div>
        <SegmentedField
          class="tabs"
          label="View"
          hide-label
          :options="TABS"
          :model-value="tab ?? ''"
          @update:model-value="router.replace({ params: { tab: $event } })"
        />
        <IconButton
          label="Secret from the players"
          :icon="EyeOff"
          :aria-pressed="card.markedSecret"
          @click="setSecret(!card.markedSecret)"
        />
        <IconButton label="Print" :icon="Printer" @click="dispatchAction('print')" />
        <IconButton label="Export" :icon="Download" @click="overlays.show({ name: 'export', ids: [id] })" />
        <IconButton label="Duplicate" :icon="Copy" @click="duplicateCharacter" />
        <IconButton v-if="card.status === 'active'" label="Move to the bin" :icon="Trash2" @click="trashCharacter" />
      </header>
      <p v-if="card.status === 'trashed'" class="callout warning">
        This character is in the bin.
        <button class="btn compact" @click="campaign.run('character.restore', { id })">Restore</button>
      </p>
      <p v-else-if="card.status === 'archived'" class="callout warning">
        This character is no longer in play, and is kept for the campaign’s history.
      </p>
      <component :is="tab === 'build' ? getCurrentGame().Builder : getCurrentGame().Sheet" :id="id" />
      <ModalDialog
        v-if="bondHandling"
        :title="`Bin ${card.name}?`"
        action="Move to the bin"
        @close="bondHandling = null"
        @submit="trashCharacter"
      >
        <p>{{ card.name }} holds someone or is held. The Ledger keeps their name either way.</p>
        <BondHandlingField v-model="bondHandling" />
      </ModalDialog>
    </template>
    <EmptyState
      v-else-if="cards"
      :icon="UserX"
      title="Not in this campaign"
      text="Making this character may have been undone. Redo brings them back."
    >
      <RouterLink class="btn" :to="{ name: 'roster' }">Back to the roster</RouterLink>
    </EmptyState>
  </div>
</template>

<style scoped>
.heading > .grow {
  flex-basis: 240px;
  margin-left: 6px;
}
.tabs {
  flex: none;
}
@container (width < 760px) {
  /* The name takes the whole first line. */
  .heading > .grow {
    flex-basis: calc(100% - 80px);
  }
  .tabs {
    margin-right: auto;
  }
}
</style>
