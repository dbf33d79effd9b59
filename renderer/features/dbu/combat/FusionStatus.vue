<script setup lang="ts">
import type { DbuSheet } from '@shared/dbu/views'
import { METHOD_NAMES } from '@shared/dbu/constants'
import { formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import RuleLink from '@renderer/ui/RuleLink.vue'
import CharacterLink from '../../character/CharacterLink.vue'

defineProps<{ sheet: DbuSheet }>()
const campaign = useCampaign()
</script>

<template>
  <p v-if="sheet.heldBy" class="callout">
    {{ sheet.name }} {{ sheet.heldBy.relation }} <CharacterLink :who="sheet.heldBy.who" />
    <span v-if="sheet.heldBy.struggling" class="badge">Struggling {{ sheet.heldBy.struggling }}</span>
    <RuleLink v-if="sheet.heldBy.struggling !== null" rule="OSF-15" />
  </p>
  <p v-if="sheet.fusion" class="callout">
    {{ sheet.fusion.flaw }} {{ METHOD_NAMES[sheet.fusion.method] }} Fusion of
    <CharacterLink v-for="member in sheet.fusion.members" :key="member.id" :who="member" />
    <span class="badge accent">{{
      sheet.fusion.roundsLeft === null ? 'Lasting' : `${formatCount(sheet.fusion.roundsLeft, 'round')} left`
    }}</span>
    <span v-for="modifier in sheet.fusion.modifiers" :key="modifier" class="badge">{{ modifier }}</span>
    <RuleLink rule="FUS-1" />
    <button
      v-if="sheet.status === 'active'"
      class="btn compact align-end"
      @click="campaign.run('dbu.split', { id: sheet.id })"
    >
      Split
    </button>
  </p>
  <p v-if="sheet.unified.length > 0" class="callout">
    Unified with <CharacterLink v-for="other in sheet.unified" :key="other.id" :who="other" /> <RuleLink rule="UNI-1" />
  </p>
</template>
