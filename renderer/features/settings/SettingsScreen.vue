<script setup lang="ts">
import { ref, watch } from 'vue'
import { dispatchAction } from '@renderer/app/actions'
import { useCampaign } from '@renderer/app/campaign'
import { useEditable } from '@renderer/app/editable'
import { getCurrentGame } from '@renderer/app/games'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import { useOverlays } from '@renderer/app/overlays'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import TextField from '@renderer/ui/TextField.vue'
import BackupsDialog from '../files/BackupsDialog.vue'

const THEMES = [
  { value: 'system', label: 'As the system' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
] as const
const campaign = useCampaign()
const overlays = useOverlays()
const { runAndReportError } = useNotifications()
const model = useEditable(
  () => campaign.overview && { name: campaign.overview.name, settings: campaign.overview.settings },
  (edits) => campaign.run('campaign.edit', { edits }),
)
const showBackups = ref(false)
const backupDirectory = ref<string | null>()
const changeBackupDirectory = async (change: 'no' | 'choose' | 'clear'): Promise<unknown> =>
  (backupDirectory.value = await runAndReportError(() => invokeChannel('backups.secondDirectory', { change })))
void changeBackupDirectory('no')
watch(
  () => overlays.theme,
  (theme) => runAndReportError(() => invokeChannel('app.theme', { theme })),
)
</script>

<template>
  <div v-if="model" class="page narrow">
    <h1>Settings</h1>
    <section class="card">
      <h2>This campaign</h2>
      <TextField v-model="model.name" label="Campaign name" stored required />
      <h3>Table rulings</h3>
      <component :is="getCurrentGame().Settings" v-model="model.settings" />
      <div><button class="btn" @click="dispatchAction('rules')">Read the rules and rulings</button></div>
    </section>
    <section class="card">
      <h2>Files and backups</h2>
      <p class="muted">
        Every step is saved as you make it. Backups are taken every 15 minutes, on closing, and before each import,
        upgrade and restore.
      </p>
      <div class="row">
        <button class="btn" @click="dispatchAction('export')">Export</button>
        <button class="btn" @click="dispatchAction('import')">Import</button>
        <button class="btn" @click="showBackups = true">Backups</button>
      </div>
      <div class="row">
        <span class="grow"
          >Second backup directory: <b>{{ backupDirectory ?? 'none' }}</b></span
        >
        <button v-if="backupDirectory" class="btn subtle" @click="changeBackupDirectory('clear')">Stop using it</button>
        <button class="btn" @click="changeBackupDirectory('choose')">Choose a directory</button>
      </div>
    </section>
    <section class="card">
      <h2>This computer</h2>
      <SegmentedField v-model="overlays.theme" label="Theme" :options="THEMES" />
      <div><button class="btn" @click="dispatchAction('shortcuts')">Keyboard shortcuts</button></div>
    </section>
    <BackupsDialog
      v-if="showBackups && campaign.id"
      :id="campaign.id"
      :name="model.name"
      is-readable
      @close="showBackups = false"
    />
  </div>
</template>

<style scoped>
.narrow {
  max-width: 760px;
}
</style>
