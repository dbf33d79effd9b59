<script setup lang="ts">
import { ref } from 'vue'
import type { LedgerRow } from '@shared/views'
import { capitalizeText, formatCount } from '@shared/text'
import { getCurrentGame } from '@renderer/app/games'
import BadgeList from '@renderer/ui/BadgeList.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import CharacterLink from '../character/CharacterLink.vue'
import BondDialog from './BondDialog.vue'
import { formatBondDate, formatBondHistory } from './format-bond-date'

defineProps<{ bond: LedgerRow }>()
const isEditing = ref(false)
</script>

<template>
  <li class="bond" :aria-label="`${bond.held.name} in ${bond.holder.name}`">
    <div class="stack tight">
      <div class="row">
        <CharacterLink :who="bond.held" />
        <span class="badge">{{ bond.kindLabel }}</span>
        <BadgeList :badges="bond.badges" />
        <span v-if="bond.hidden" class="badge deep">Secret</span>
        <span class="row align-end">
          <component :is="getCurrentGame().BondActions" v-if="!bond.ended" :bond="bond" />
          <button class="btn compact" :aria-label="`Details of ${bond.held.name}’s bond`" @click="isEditing = true">
            Details
          </button>
        </span>
      </div>
      <p class="muted">
        {{ capitalizeText(formatBondHistory(bond)) }} ·
        {{ formatCount(bond.lasted, 'play session') }}
      </p>
      <p v-if="bond.ended">
        {{ bond.ended.cause }} <RuleLink :rule="bond.ended.rule" />
        <span class="muted">· {{ formatBondDate(bond.ended) }}</span>
      </p>
      <p v-if="bond.lends.length > 0" class="small"><span class="overline">Lends</span> {{ bond.lends.join(' · ') }}</p>
      <p v-if="bond.notes" class="prose small">{{ bond.notes }}</p>
      <details v-if="bond.waysOut.length > 0" class="small">
        <summary>What could free them</summary>
        <ul class="bullets">
          <li v-for="{ text, rule } in bond.waysOut" :key="rule">{{ text }} <RuleLink :rule="rule" /></li>
        </ul>
      </details>
    </div>
    <ul v-if="bond.inner.length > 0">
      <BondRow v-for="inner in bond.inner" :key="inner.id" :bond="inner" />
    </ul>
    <BondDialog v-if="isEditing" :bond="bond" @close="isEditing = false" />
  </li>
</template>

<style scoped>
.bond {
  position: relative;
  margin-left: 16px;
  padding: 8px 0 6px 22px;
}
.bond::before,
.bond:not(:last-child)::after {
  content: '';
  position: absolute;
  top: 0;
  left: 0;
  border-left: 2px solid var(--line-strong);
}
.bond::before {
  width: 16px;
  height: 22px;
  border-bottom: 2px solid var(--line-strong);
  border-bottom-left-radius: 8px;
}
.bond::after {
  bottom: 0;
}
.bond .stack {
  gap: 3px;
}
</style>
