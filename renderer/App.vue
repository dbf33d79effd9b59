<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { provide, watchEffect } from 'vue'
import { handleKey } from './app/actions'
import { useCampaign } from './app/campaign'
import { useOverlays } from './app/overlays'
import AppOverlays from './features/layout/AppOverlays.vue'
import { useActivationGuard } from './ui/activation'
import { PORTRAIT_URL, SHOW_RULE, getPortraitUrl } from './ui/injection-keys'
import { recordTextEdit } from './ui/pending-input'

const campaign = useCampaign()
const overlays = useOverlays()

provide(SHOW_RULE, (rule) => overlays.show({ name: 'rules', rule }))
provide(PORTRAIT_URL, (hash) => getPortraitUrl(campaign.id ?? '', hash))
watchEffect(() => {
  document.documentElement.dataset.game = campaign.overview?.game ?? ''
  document.title = campaign.overview ? `${campaign.overview.name} · Amalgam` : 'Amalgam'
})

useActivationGuard()
useEventListener('keydown', handleKey)
useEventListener('input', recordTextEdit, { capture: true })
useEventListener('dragover', (event) => event.preventDefault())
useEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0]
  if (!file) return
  event.preventDefault()
  window.amalgam.drop(file)
})
</script>

<template>
  <RouterView />
  <AppOverlays />
</template>
