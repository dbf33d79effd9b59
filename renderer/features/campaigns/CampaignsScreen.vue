<script setup lang="ts">
import { Plus, Sparkles, Upload } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { getErrorMessage } from '@shared/errors'
import type { GameId } from '@shared/records'
import type { CampaignSummary } from '@shared/views'
import { dispatchAction } from '@renderer/app/actions'
import { useCampaign } from '@renderer/app/campaign'
import { GAMES } from '@renderer/app/games'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import { enterCampaign } from '@renderer/app/router'
import AppLogo from '@renderer/ui/AppLogo.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import TextField from '@renderer/ui/TextField.vue'
import BackupsDialog from '../files/BackupsDialog.vue'
import CampaignCard from './CampaignCard.vue'

const { runAndReportError, showMessage } = useNotifications()
const campaigns = shallowRef<CampaignSummary[]>([])
const secondDirectoryCampaigns = shallowRef<CampaignSummary[]>([])
const trashRequest = shallowRef<{ campaign: CampaignSummary; cause: string | null } | null>(null)
const newCampaign = ref<{ game: GameId; name: string } | null>(null)
const backupsCampaign = shallowRef<CampaignSummary | null>(null)
const existingCampaigns = computed(() => campaigns.value.filter(({ deleted }) => !deleted))
const deletedCampaigns = computed(() => [
  ...campaigns.value.filter((each) => each.deleted),
  ...secondDirectoryCampaigns.value,
])

/** Reloads the list even if `operation` fails, because a failed open changes a campaign's status. */
async function runAndReload(operation: () => Promise<unknown>): Promise<void> {
  await runAndReportError(operation)
  campaigns.value = await invokeChannel('campaigns.list', {})
}
const openCampaign = (id: () => Promise<string> | string): Promise<void> =>
  runAndReload(async () => enterCampaign(await id()))

const deleteCampaign = (campaign: CampaignSummary): Promise<void> =>
  runAndReload(() =>
    invokeChannel('campaigns.delete', { campaign: campaign.id }).then(
      () => showMessage(`${campaign.name} is deleted. It can be restored from “Deleted campaigns”.`),
      (error: unknown) => (trashRequest.value = { campaign, cause: `It was not deleted. ${getErrorMessage(error)}` }),
    ),
  )

const moveToTrash = ({ id, name }: CampaignSummary): Promise<void> =>
  runAndReload(async () => {
    trashRequest.value = null
    await invokeChannel('campaigns.moveToTrash', { campaign: id })
    showMessage(`${name} is in the system’s trash.`)
  })

void runAndReload(() => useCampaign().open(null))
// The second backup directory may be a slow share, so the list does not wait for it.
void runAndReportError(
  async () => (secondDirectoryCampaigns.value = await invokeChannel('campaigns.listInSecondDirectory', {})),
)
</script>

<template>
  <main class="scroll screen">
    <header class="hero">
      <AppLogo class="logo" />
      <h1>Amalgam</h1>
      <p>Character sheets and campaigns for games in which characters merge.</p>
    </header>
    <div class="content stack">
      <section v-if="existingCampaigns.length > 0" class="stack">
        <h2>Your campaigns</h2>
        <ul class="cards">
          <CampaignCard
            v-for="each in existingCampaigns"
            :key="each.id"
            :campaign="each"
            @open="openCampaign(() => each.id)"
            @backups="backupsCampaign = each"
            @delete="deleteCampaign(each)"
            @trash="trashRequest = { campaign: each, cause: each.problem }"
          />
        </ul>
      </section>
      <div class="row">
        <h2 class="grow">Start a campaign</h2>
        <button class="btn" @click="dispatchAction('import')"><Upload aria-hidden="true" />Import a file</button>
      </div>
      <div class="cards">
        <section
          v-for="({ name, tagline }, game) in GAMES"
          :key="game"
          class="card game"
          :data-game="game"
          :aria-label="name"
        >
          <div>
            <h3>{{ name }}</h3>
            <p class="muted">{{ tagline }}</p>
          </div>
          <div class="row">
            <button class="btn primary" @click="newCampaign = { game, name: '' }">
              <Plus aria-hidden="true" />New campaign
            </button>
            <button class="btn" @click="openCampaign(() => invokeChannel('campaigns.sample', { game }))">
              <Sparkles aria-hidden="true" />Try the sample
            </button>
          </div>
        </section>
      </div>
      <details v-if="deletedCampaigns.length > 0">
        <summary>Deleted campaigns ({{ deletedCampaigns.length }})</summary>
        <ul class="cards">
          <CampaignCard
            v-for="each in deletedCampaigns"
            :key="each.id"
            :campaign="each"
            @backups="backupsCampaign = each"
          />
        </ul>
      </details>
      <p class="muted small">An unofficial fan tool. It works offline, saves every step, and sends nothing anywhere.</p>
    </div>

    <ModalDialog
      v-if="newCampaign"
      :title="`New ${GAMES[newCampaign.game].name} campaign`"
      action="Create"
      @close="newCampaign = null"
      @submit="openCampaign(() => invokeChannel('campaigns.create', { ...newCampaign! }))"
    >
      <TextField v-model="newCampaign.name" label="Campaign name" required />
    </ModalDialog>
    <ModalDialog
      v-if="trashRequest"
      :title="`Move ${trashRequest.campaign.name} to the trash?`"
      action="Move to the trash"
      @close="trashRequest = null"
      @submit="moveToTrash(trashRequest.campaign)"
    >
      <p class="bad">{{ trashRequest.cause }}</p>
      <p>Its file goes to the system’s trash without a last backup. The backups that it already has are kept.</p>
    </ModalDialog>
    <BackupsDialog
      v-if="backupsCampaign"
      :id="backupsCampaign.id"
      :name="backupsCampaign.name"
      :is-readable="!backupsCampaign.problem"
      @close="backupsCampaign = null"
    />
  </main>
</template>

<style scoped>
.screen {
  height: 100%;
}
.hero {
  display: grid;
  justify-items: center;
  gap: 4px;
  padding: 44px 20px 36px;
  background:
    radial-gradient(480px 220px at 38% 110%, #ff9a4738, transparent),
    radial-gradient(480px 220px at 62% 110%, #f0569f38, transparent), var(--chrome-background);
  color: #d5d1e3;
  text-align: center;
}
.hero h1 {
  color: #fff;
  font-size: 40px;
}
.logo {
  width: 84px;
}
.content {
  max-width: 860px;
  margin: 0 auto;
  padding: 26px 24px;
}
.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}
.game {
  gap: 16px;
  padding: 20px;
  background: linear-gradient(150deg, var(--accent-soft), var(--card) 60%);
}
.game h3 {
  color: var(--accent);
  font-size: 21px;
}
details .cards {
  margin-top: 10px;
}
@media (height < 480px) {
  .hero {
    padding: 10px 12px;
  }
  .hero h1 {
    font-size: 24px;
  }
  .logo {
    display: none;
  }
}
</style>
