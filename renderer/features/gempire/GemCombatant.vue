<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { GemSheet } from '@shared/gempire/views'
import { useCampaign } from '@renderer/app/campaign'
import TextField from '@renderer/ui/TextField.vue'
import ComponentList from './ComponentList.vue'
import GemHealth from './GemHealth.vue'
import { useGemLab } from './lab'
import SocialContest from './SocialContest.vue'
import SummonedWeaponList from './SummonedWeaponList.vue'

const { sheet } = defineProps<{ sheet: GemSheet; isAlone: boolean }>()
const { run } = useCampaign()
const router = useRouter()
const label = ref('')

async function spendSlot(): Promise<void> {
  if (await run('gem.spend', { id: sheet.id, label: label.value, slots: 1 })) label.value = ''
}
function openFusionLab(): void {
  const initiatorIds = sheet.fusion?.components.map(({ id }) => id) ?? [sheet.id]
  const lab = useGemLab()
  lab.clear()
  lab.$patch({ parts: [sheet.id], initiatorIds })
  void router.push({ name: 'lab' })
}
</script>

<template>
  <GemHealth :sheet="sheet" />
  <template v-if="!sheet.inside && sheet.body === 'formed'">
    <div class="row">
      <button class="btn" @click="run('gem.roll', { id: sheet.id, rank: 'CPR', ask: true })">Combat Roll</button>
      <button class="btn" :disabled="isAlone" @click="openFusionLab">Fuse…</button>
      <span class="muted small">Melee {{ sheet.meleeDamage.total }} · Speed {{ sheet.speed.total }}</span>
    </div>
    <form class="row nowrap" @submit.prevent="spendSlot">
      <TextField
        v-model="label"
        class="grow"
        label="An action, by name"
        draft
        hide-label
        placeholder="Move, Ready Action…"
      />
      <button class="btn">Use a slot</button>
    </form>
    <SocialContest :id="sheet.id" />
    <ComponentList v-if="sheet.fusion" :sheet="sheet" />
    <SummonedWeaponList :sheet="sheet" />
  </template>
</template>
