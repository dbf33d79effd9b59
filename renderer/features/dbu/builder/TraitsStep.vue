<script setup lang="ts">
import { isOfferedTrait } from '@shared/dbu/older-edition'
import { computed, ref } from 'vue'
import type { Build } from '@shared/dbu/character'
import type { EntryOf } from '@shared/dbu/entries'
import { TIER_NAMES } from '@shared/dbu/constants'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggleItem } from '@renderer/ui/format'
import { formatEntrySubtitle, useLibraryEntries } from '../entries'
import BudgetBadge from './BudgetBadge.vue'
import EntryEffects from './EntryEffects.vue'
import FeaturePicker from './FeaturePicker.vue'
import GrantedFeatures from './GrantedFeatures.vue'
import OptionPicks from './OptionPicks.vue'
import PickedTraits from './PickedTraits.vue'
import type { StepProps } from './step'

type Trait = EntryOf<'trait'>

const props = defineProps<StepProps>()
const build = defineModel<Build>({ required: true })
const BEAST_TIERS = ['bestial', 'monstrous'] as const
const traits = useLibraryEntries('trait')
const onlyFitting = ref(true)

const isFactorTrait = (trait?: Trait): boolean => Boolean(trait?.factor)
const isBeastTrait = (trait?: Trait): boolean =>
  !isFactorTrait(trait) && BEAST_TIERS.some((tier) => tier === trait?.tier)
const isRacialTrait = (trait?: Trait): boolean => !isFactorTrait(trait) && !isBeastTrait(trait)

const granted = computed(() => props.plan.granted.flatMap((id) => traits.find(id) ?? []))
const isKept = (id: string): boolean => !build.value.droppedTraits.includes(id) && !props.plan.replacedBy[id]
const untaken = computed(() => {
  const takenIds = new Set([...granted.value, ...build.value.traits, ...props.plan.grantedFeatures].map(({ id }) => id))
  return traits.selectable.value.filter((trait) => !takenIds.has(trait.id) && isOfferedTrait(trait))
})
const racialOffers = computed(() =>
  untaken.value
    .filter(isRacialTrait)
    .sort((a, b) => Number(b.race === build.value.race) - Number(a.race === build.value.race)),
)
const factorOffers = computed(() =>
  untaken.value
    .filter(isFactorTrait)
    .filter(({ id }) => !onlyFitting.value || props.plan.fittingFactorTraitIds.includes(id)),
)
const addTrait = (id: string): unknown => build.value.traits.push({ id })
const toggleDropped = (id: string): unknown => (build.value.droppedTraits = toggleItem(build.value.droppedTraits, id))
</script>

<template>
  <section v-if="granted.length > 0" class="card" aria-label="Traits of the race">
    <h2>Traits of the race</h2>
    <ul class="divided">
      <li v-for="trait in granted" :key="trait.id" class="stack tight">
        <div class="row">
          <s v-if="plan.replacedBy[trait.id]" class="muted">{{ trait.name }}</s>
          <CheckField
            v-else
            class="name"
            :label="trait.name"
            :model-value="isKept(trait.id)"
            @update:model-value="toggleDropped(trait.id)"
          />
          <span class="muted small">{{ formatEntrySubtitle(trait) }}</span>
          <span v-if="plan.replacedBy[trait.id]" class="badge">Replaced by {{ plan.replacedBy[trait.id] }}</span>
        </div>
        <template v-if="isKept(trait.id)">
          <EntryEffects :entry="trait" />
          <OptionPicks v-model="build.options" :entry="trait" />
        </template>
      </li>
    </ul>
  </section>
  <section class="card" aria-label="Picked traits">
    <h2 class="row">
      Picked traits
      <BudgetBadge v-if="plan.picks.primary.allowed" :budget="plan.picks.primary" noun="Primary" />
      <BudgetBadge v-if="plan.picks.secondary.allowed" :budget="plan.picks.secondary" noun="Secondary" />
    </h2>
    <PickedTraits v-slot="{ pick }" v-model="build" :filter="isRacialTrait">
      <CheckField v-if="plan.picks.primary.allowed" v-model="pick.primary" label="As Primary" />
    </PickedTraits>
    <div class="row"><FeaturePicker label="Add a trait" :entries="racialOffers" @pick="addTrait" /></div>
  </section>
  <section class="card" aria-label="Factors">
    <h2 class="row">
      Factors
      <BudgetBadge v-for="factor in plan.factors" :key="factor.id" :budget="factor" :noun="factor.name" />
      <BudgetBadge :budget="plan.exchanges" noun="given up" />
    </h2>
    <p class="muted small">Each Factor Trait replaces the Racial Trait that it names, or else a Secondary one.</p>
    <PickedTraits v-slot="{ trait }" v-model="build" :filter="isFactorTrait">
      <span v-if="trait?.replaces" class="badge">Replaces {{ traits.find(trait.replaces)?.name }}</span>
    </PickedTraits>
    <div
      v-if="plan.exchanges.spent < plan.exchanges.allowed && plan.exchangeableIds.length > 0"
      class="callout warning"
    >
      In exchange:
      <button v-for="id in plan.exchangeableIds" :key="id" class="btn compact" @click="toggleDropped(id)">
        Give up {{ traits.find(id)?.name }}
      </button>
    </div>
    <div class="row">
      <FeaturePicker label="Add a Factor Trait" :entries="factorOffers" @pick="addTrait" />
      <CheckField v-model="onlyFitting" label="Only those for this race" />
    </div>
  </section>
  <section class="card" aria-label="Bestial and Monstrous Traits">
    <h2 class="row">
      Bestial and Monstrous Traits
      <BudgetBadge v-for="tier in BEAST_TIERS" :key="tier" :budget="plan.picks[tier]" :noun="TIER_NAMES[tier]" />
    </h2>
    <p class="muted small">Only an effect gives these, such as that of the Beast-Man or the Monster Factor.</p>
    <PickedTraits v-model="build" :filter="isBeastTrait" />
    <div class="row">
      <FeaturePicker
        v-for="tier in BEAST_TIERS"
        :key="tier"
        :label="`Add a ${TIER_NAMES[tier]} Trait`"
        :entries="untaken.filter((trait) => isBeastTrait(trait) && trait.tier === tier)"
        @pick="addTrait"
      />
    </div>
  </section>
  <GrantedFeatures v-model="build.options" :features="plan.grantedFeatures" />
</template>

<style scoped>
.name {
  font-weight: 600;
}
</style>
