<script setup lang="ts">
import { defineAsyncComponent, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useCampaign } from '@renderer/app/campaign'
import AppSidebar from './AppSidebar.vue'

const DamageBanner = defineAsyncComponent(() => import('../files/DamageBanner.vue'))
const PromptDock = defineAsyncComponent(() => import('../prompt/PromptDock.vue'))
const campaign = useCampaign()
const main = useTemplateRef('main')
const currentRoute = useRoute()

// Navigation may have unmounted the focused element.
watch(
  () => currentRoute.path,
  () => document.activeElement === document.body && main.value?.focus({ preventScroll: true }),
  { flush: 'post' },
)
</script>

<template>
  <div v-if="campaign.overview" class="layout">
    <AppSidebar :overview="campaign.overview" />
    <main ref="main" class="scroll" tabindex="-1">
      <DamageBanner v-if="campaign.id" :key="campaign.id" :campaign-id="campaign.id" />
      <RouterView v-slot="{ Component, route }">
        <component :is="Component" :key="route.name === 'character' ? route.params.id : route.name" />
      </RouterView>
    </main>
    <PromptDock
      v-if="campaign.overview.prompt"
      :key="campaign.overview.prompt.id"
      class="scroll"
      :pending="campaign.overview.prompt"
    />
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template: minmax(0, 1fr) fit-content(62%) / auto minmax(0, 1fr);
  height: 100%;
}
main {
  contain: strict;
  container-type: inline-size;
}
</style>
