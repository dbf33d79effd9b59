<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { DbuSheet } from '@shared/dbu/views'
import VictimList from '../bonds/VictimList.vue'
import { provideEffectAnnotations } from '../effects/annotations'
import CombatantEffects from '../effects/CombatantEffects.vue'
import PendingEffects from '../effects/PendingEffects.vue'
import ResourceList from '../effects/ResourceList.vue'
import TimedAdjustmentList from '../effects/TimedAdjustmentList.vue'
import TimedBonusButton from '../effects/TimedBonusButton.vue'
import { useDbuLab } from '../lab/lab'
import RoleControls from '../roles/RoleControls.vue'
import CombatNumbers from './CombatNumbers.vue'
import ConditionList from './ConditionList.vue'
import FusionStatus from './FusionStatus.vue'
import LifePools from './LifePools.vue'
import PowerList from './PowerList.vue'
import TransformationList from './TransformationList.vue'

const props = defineProps<{ sheet: DbuSheet; isAlone: boolean }>()
const router = useRouter()
provideEffectAnnotations(() => props.sheet)

function openFusionLab(): void {
  useDbuLab().$patch({ mode: 'fusion', members: [props.sheet.id] })
  void router.push({ name: 'lab' })
}
</script>

<template>
  <FusionStatus :sheet="sheet" />
  <PendingEffects :sheet="sheet" />
  <LifePools :sheet="sheet" />
  <CombatNumbers :sheet="sheet" />
  <RoleControls :id="sheet.id" />
  <ResourceList :sheet="sheet" />
  <TimedAdjustmentList :sheet="sheet" />
  <VictimList v-if="sheet.victims.length > 0" :sheet="sheet" brief />
  <template v-if="!sheet.heldBy">
    <TransformationList :sheet="sheet" />
    <PowerList :sheet="sheet" compact />
  </template>
  <ConditionList :sheet="sheet" />
  <CombatantEffects :sheet="sheet" />
  <div class="row">
    <TimedBonusButton :who="sheet" compact />
    <button v-if="!sheet.heldBy" class="btn compact" :disabled="isAlone" @click="openFusionLab">Fuse…</button>
  </div>
</template>
