<script setup lang="ts">
import { computed } from 'vue'
import type { Build, LevelPicks } from '@shared/dbu/character'
import type { Budget, LevelBudgets } from '@shared/dbu/views'
import { ATTRIBUTE_NAMES, PERK_NAMES, SKILL_NAMES } from '@shared/dbu/constants'
import { createOptions } from '@shared/text'
import ListEditor from '@renderer/ui/ListEditor.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { useLibraryEntries } from '../entries'
import BudgetBadge from './BudgetBadge.vue'
import CountGrid from './CountGrid.vue'
import EntryEffects from './EntryEffects.vue'
import FeaturePicker from './FeaturePicker.vue'
import OptionPicks from './OptionPicks.vue'

const props = defineProps<{ plan: LevelBudgets }>()
const build = defineModel<Build>({ required: true })
const talents = useLibraryEntries('talent')
const picks = computed(() => build.value.levels[props.plan.level] ?? {})
// ADV-2: an Adversary's ranks have no budget.
const isAdversary = computed(() => build.value.adversary !== undefined && !build.value.minion)
const isAwards = props.plan.level === 0
const set = (change: LevelPicks): unknown => (build.value.levels[props.plan.level] = { ...picks.value, ...change })
const applies = ({ spent, allowed }: Budget): boolean => isAwards || spent + allowed > 0
const untaken = computed(() =>
  talents.selectable.value.filter(
    ({ id }) => !Object.values(build.value.levels).some((level) => level.talents?.includes(id)),
  ),
)
</script>

<template>
  <section class="card" :aria-label="isAwards ? 'Awards' : `Level ${plan.level} picks`">
    <h2>{{ isAwards ? 'Awards' : `Level ${plan.level}` }}</h2>
    <p v-if="isAwards" class="muted small">
      What the game master gives outside the progression table. It is always in force, and has no budget.
    </p>
    <p v-if="plan.dormant" class="callout warning small">
      This level is above the character’s. Its picks are kept, but not in force.
    </p>
    <div class="row bottom">
      <SelectField
        v-for="(perk, index) in plan.perks"
        :key="index"
        :label="`Perk ${index + 1} becomes`"
        :options="createOptions(PERK_NAMES)"
        :model-value="perk"
        @update:model-value="set({ perks: plan.perks.with(index, $event ?? perk) })"
      />
      <template v-if="isAwards">
        <button class="btn" @click="set({ perks: [...plan.perks, 'skill'] })">Award a Perk</button>
        <button v-if="plan.perks.length > 0" class="btn subtle" @click="set({ perks: plan.perks.slice(0, -1) })">
          Take one back
        </button>
      </template>
    </div>
    <template v-if="applies(plan.points) && !build.typedScores">
      <h3>Attributes <BudgetBadge v-if="!isAwards" :budget="plan.points" noun="points" /></h3>
      <CountGrid :names="ATTRIBUTE_NAMES" :model-value="picks.points" @update:model-value="set({ points: $event })" />
    </template>
    <template v-if="applies(plan.talents)">
      <h3>Talents <BudgetBadge v-if="!isAwards" :budget="plan.talents" noun="Talents" /></h3>
      <ListEditor
        noun="Talent"
        :get-name="(id) => talents.find(id)?.name"
        :model-value="picks.talents"
        @update:model-value="set({ talents: $event })"
      >
        <template #default="{ item }">
          <b>{{ talents.find(item)?.name }}</b>
          <EntryEffects v-if="talents.find(item)" :entry="talents.find(item)!" />
          <OptionPicks v-model="build.options" :entry="talents.find(item)" />
        </template>
        <template #add
          ><FeaturePicker
            label="Add a Talent"
            :entries="untaken"
            @pick="set({ talents: [...(picks.talents ?? []), $event] })"
        /></template>
      </ListEditor>
    </template>
    <template v-if="isAdversary || applies(plan.ranks)">
      <h3>Skills <BudgetBadge v-if="!isAwards" :budget="plan.ranks" noun="ranks" /></h3>
      <CountGrid :names="SKILL_NAMES" :model-value="picks.ranks" @update:model-value="set({ ranks: $event })" />
    </template>
  </section>
</template>
