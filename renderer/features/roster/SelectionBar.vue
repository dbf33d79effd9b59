<script setup lang="ts">
import { Download, Printer, Tag, Trash2, X } from '@lucide/vue'
import { ref } from 'vue'
import { dispatchAction } from '@renderer/app/actions'
import { getCurrentGame } from '@renderer/app/games'
import { useOverlays } from '@renderer/app/overlays'
import IconButton from '@renderer/ui/IconButton.vue'
import RestButtons from '../character/RestButtons.vue'
import BinSelectionDialog from './BinSelectionDialog.vue'
import TagSelectionDialog from './TagSelectionDialog.vue'

const ids = defineModel<string[]>({ required: true })
const dialog = ref<'tag' | 'bin' | null>(null)
const overlays = useOverlays()
</script>

<template>
  <div class="callout" role="group" aria-label="Selected characters">
    <b>{{ ids.length }} selected</b>
    <RestButtons :ids="ids" />
    <component :is="getCurrentGame().PartyActions" :ids="ids" />
    <button class="btn compact" @click="dispatchAction('print')"><Printer aria-hidden="true" />Print</button>
    <button class="btn compact" @click="overlays.show({ name: 'export', ids })">
      <Download aria-hidden="true" />Export
    </button>
    <button class="btn compact" @click="dialog = 'tag'"><Tag aria-hidden="true" />Tag…</button>
    <button class="btn compact" @click="dialog = 'bin'"><Trash2 aria-hidden="true" />Bin…</button>
    <IconButton class="align-end" label="Clear the selection" :icon="X" @click="ids = []" />
  </div>
  <TagSelectionDialog v-if="dialog === 'tag'" :ids="ids" @close="dialog = null" />
  <BinSelectionDialog v-else-if="dialog === 'bin'" :ids="ids" @close="dialog = null" @trashed="ids = []" />
</template>
