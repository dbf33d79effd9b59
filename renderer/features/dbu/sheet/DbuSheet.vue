<script setup lang="ts">
import type { Dbu } from '@shared/dbu/character'
import { useCampaign } from '@renderer/app/campaign'
import { useCharacter } from '@renderer/app/editable'
import { useQuery } from '@renderer/app/query'
import AmountForm from '../../character/AmountForm.vue'
import CharacterNotes from '../../character/CharacterNotes.vue'
import RestButtons from '../../character/RestButtons.vue'
import VictimList from '../bonds/VictimList.vue'
import ConditionList from '../combat/ConditionList.vue'
import FusionStatus from '../combat/FusionStatus.vue'
import LifePools from '../combat/LifePools.vue'
import PowerList from '../combat/PowerList.vue'
import TransformationList from '../combat/TransformationList.vue'
import { provideEffectAnnotations } from '../effects/annotations'
import EffectSourceList from '../effects/EffectSourceList.vue'
import PendingEffects from '../effects/PendingEffects.vue'
import ResourceList from '../effects/ResourceList.vue'
import TimedAdjustmentList from '../effects/TimedAdjustmentList.vue'
import TimedBonusButton from '../effects/TimedBonusButton.vue'
import EquipmentCard from './EquipmentCard.vue'
import RoleLines from '../roles/RoleLines.vue'
import BonusList from './BonusList.vue'
import BuildWarnings from './BuildWarnings.vue'
import FeatureRow from './FeatureRow.vue'
import PlayCounters from './PlayCounters.vue'
import SheetNumbers from './SheetNumbers.vue'
import SkillTable from './SkillTable.vue'

const { id } = defineProps<{ id: string }>()
const sheet = useQuery('dbu.sheet', () => ({ id }))
const { errorMessage } = sheet
const character = useCharacter<Dbu>(id)
const campaign = useCampaign()
const kiActions = { 'Spend Ki': (amount: number | string) => campaign.run('dbu.spendKi', { id, amount }) }
provideEffectAnnotations(() => sheet.value)
</script>

<template>
  <p v-if="errorMessage" class="callout error" role="alert">This sheet cannot be worked out. {{ errorMessage }}</p>
  <template v-else-if="sheet && character">
    <FusionStatus :sheet="sheet" />
    <RoleLines v-if="sheet.role" :summary="sheet.role" />
    <BuildWarnings :warnings="sheet.warnings" />
    <PendingEffects :sheet="sheet" />
    <div class="with-aside">
      <div class="stack">
        <SheetNumbers :sheet="sheet" />
        <section v-if="sheet.victims.length > 0" class="card" aria-label="Held">
          <VictimList :sheet="sheet" />
        </section>
        <section v-if="sheet.transformations.length > 0" class="card" aria-label="Transformations">
          <h2>Transformations</h2>
          <TransformationList :sheet="sheet" detailed />
        </section>
        <section
          v-if="sheet.techniques.length + sheet.abilities.length + sheet.auras.length > 0"
          class="card"
          aria-label="Techniques"
        >
          <h2>Techniques, abilities and Auras</h2>
          <PowerList :sheet="sheet" />
        </section>
        <section v-if="sheet.traits.length + sheet.talents.length > 0" class="card" aria-label="Traits and Talents">
          <h2>Traits and Talents</h2>
          <ul class="traits">
            <FeatureRow
              v-for="trait in sheet.traits"
              :key="trait.id"
              :owner-id="id"
              :feature="trait"
              :kind="trait.tier"
              :lost="trait.lost"
            />
            <FeatureRow
              v-for="talent in sheet.talents"
              :key="talent.id"
              :owner-id="id"
              :feature="talent"
              kind="talent"
            />
          </ul>
        </section>
        <section v-if="sheet.otherEffects.length > 0" class="card" aria-label="Other effects">
          <h2>Other effects</h2>
          <EffectSourceList :owner-id="id" :sources="sheet.otherEffects" />
        </section>
        <EquipmentCard :sheet="sheet" />
        <BonusList v-model="character.build.bonuses"
          ><TimedBonusButton v-if="campaign.overview?.encounter" :who="sheet"
        /></BonusList>
        <CharacterNotes v-model="character" />
      </div>
      <div class="stack">
        <section class="card" aria-label="Life and Ki">
          <LifePools :sheet="sheet" />
          <template v-if="sheet.status === 'active' && !sheet.dead">
            <AmountForm v-if="!sheet.heldBy" label="Amount of Ki" :actions="kiActions" />
            <div class="row" role="group" aria-label="Rest"><RestButtons :ids="[id]" /></div>
          </template>
          <ResourceList :sheet="sheet" detailed />
          <TimedAdjustmentList :sheet="sheet" />
          <ConditionList :sheet="sheet" detailed />
          <PlayCounters v-model="character.state" :sheet="sheet" />
        </section>
        <SkillTable :id="id" :skills="sheet.skills" :gifted-student="sheet.giftedStudent" />
      </div>
    </div>
  </template>
</template>

<style scoped>
.with-aside {
  --aside-width: clamp(290px, 30cqw, 360px);
}
.traits {
  columns: 400px;
  column-gap: 28px;
}
.traits > li {
  padding: 7px 0;
  border-top: 1px solid var(--line);
  break-inside: avoid;
}
</style>
