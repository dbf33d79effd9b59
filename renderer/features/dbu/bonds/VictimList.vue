<script setup lang="ts">
import { ref } from 'vue'
import type { DbuSheet } from '@shared/dbu/views'
import { capitalizeText, formatPercent } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import CharacterLink from '../../character/CharacterLink.vue'
import { formatBondHistory } from '../../ledger/format-bond-date'
import PicksDialog from './PicksDialog.vue'

defineProps<{ sheet: DbuSheet; brief?: boolean }>()
const campaign = useCampaign()
const isPicksDialogOpen = ref(false)
</script>

<template>
  <div class="stack tight">
    <div class="row">
      <h2 class="grow">
        {{ sheet.victims[0]?.kind === 'possession' ? 'Host' : 'Absorbed' }}
        <RuleLink :rule="sheet.victims[0]?.kind === 'possession' ? 'POS-1' : 'ABS-1'" />
      </h2>
      <button class="btn compact" @click="isPicksDialogOpen = true">Picks and boosts</button>
    </div>
    <ul class="divided">
      <li v-for="victim in sheet.victims" :key="victim.bond">
        <div class="row">
          <CharacterLink :who="victim.who" />
          <span v-if="victim.defeated" class="badge bad">Defeated <RuleLink rule="OSF-9" /></span>
          <span v-if="victim.deep" class="badge deep">Deeply Suppressed <RuleLink rule="OSF-13" /></span>
          <span v-else class="badge">Struggling {{ victim.struggling }} <RuleLink rule="OSF-11" /></span>
          <span v-if="victim.escape !== null" class="muted small"
            >{{ formatPercent(victim.escape) }} to escape next turn <RuleLink rule="OSF-10"
          /></span>
          <span class="row align-end">
            <button
              class="btn compact"
              :aria-label="`Eject ${victim.who.name}`"
              @click="campaign.run('dbu.eject', { bond: victim.bond })"
            >
              Eject
            </button>
            <RuleLink rule="EJE-1" />
          </span>
        </div>
        <template v-if="!brief">
          <p class="small muted">{{ capitalizeText(formatBondHistory(victim)) }}</p>
          <p class="small"><span class="overline">Lends</span> {{ victim.lends.join(' · ') }}</p>
        </template>
      </li>
    </ul>
    <template v-if="!brief">
      <p v-for="{ source, from, target, counting, effect } in sheet.boosts" :key="source" class="small">
        Boost for {{ source }} <OwnerChip :who="from" />: <b>{{ target ? `${effect} on ${target}` : 'unused' }}</b>
        <span v-if="target && !counting" class="muted">(counts only while that is on)</span> <RuleLink rule="OSF-5" />
      </p>
    </template>
    <PicksDialog v-if="isPicksDialogOpen" :dominant="sheet" @close="isPicksDialogOpen = false" />
  </div>
</template>
