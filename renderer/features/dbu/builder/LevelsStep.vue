<script setup lang="ts">
import { ChevronsUp } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Build } from '@shared/dbu/character'
import type { LevelBudgets } from '@shared/dbu/views'
import { useCampaign } from '@renderer/app/campaign'
import NumberField from '@renderer/ui/NumberField.vue'
import LevelPicks from './LevelPicks.vue'
import type { StepProps } from './step'
import TypedScores from './TypedScores.vue'

const props = defineProps<StepProps>()
const build = defineModel<Build>({ required: true })
const campaign = useCampaign()

const standing = ({ points, ranks, talents }: LevelBudgets): 'over' | 'open' | 'done' => {
  const budgets = [...(build.value.typedScores ? [] : [points]), ranks, talents]
  return budgets.some(({ spent, allowed }) => spent > allowed)
    ? 'over'
    : budgets.some(({ spent, allowed }) => spent < allowed)
      ? 'open'
      : 'done'
}
/** A level that was just gained comes before one that was left unfinished. */
function firstOpen(): number {
  const open = props.plan.levels.filter((each) => each.level > 0 && standing(each) !== 'done')
  const untouched = open.find(({ points, ranks, talents }) => points.spent + ranks.spent + talents.spent === 0)
  return (untouched ?? open[0])?.level ?? build.value.level
}
const chosen = ref(build.value.typedScores ? 0 : firstOpen())
const shown = computed(() => props.plan.levels[chosen.value] ?? props.plan.levels.at(-1))
const nextOpen = computed(() =>
  props.plan.levels.find((each) => each.level > chosen.value && !each.dormant && standing(each) === 'open'),
)
watch(
  () => props.sheet.level,
  (now, before) => now === before + 1 && (chosen.value = now),
)
</script>

<template>
  <section class="card">
    <div class="row bottom">
      <NumberField v-model="build.level" label="Power Level" :min="1" :max="30" />
      <button class="btn" @click="campaign.run('dbu.levelUp', { ids: [sheet.id] })">
        <ChevronsUp aria-hidden="true" />Level up
      </button>
      <span v-if="!build.adversary || build.minion" class="muted small align-end"
        >Score cap {{ plan.scoreCap }} · rank cap {{ plan.rankCap }}</span
      >
    </div>
    <TypedScores v-model="build.typedScores" :sheet="sheet" />
    <div class="row levels" role="group" aria-label="Levels">
      <button
        v-for="each in plan.levels"
        :key="each.level"
        class="btn compact"
        :class="each.dormant ? 'dormant' : each.level > 0 && standing(each)"
        :aria-pressed="each === shown"
        :aria-label="each.level ? `Level ${each.level}` : 'Awards'"
        @click="chosen = each.level"
      >
        {{ each.level || 'Awards' }}
      </button>
    </div>
  </section>
  <LevelPicks v-if="shown" :key="shown.level" v-model="build" :plan="shown" />
  <div v-if="nextOpen && !build.typedScores">
    <button class="btn" @click="chosen = nextOpen.level">On to level {{ nextOpen.level }}</button>
  </div>
</template>

<style scoped>
.levels {
  gap: 4px;
}
.levels .btn {
  min-width: 30px;
  border-bottom-width: 3px;
}
.levels .done {
  border-bottom-color: var(--good);
}
.levels .open {
  border-bottom-color: var(--warn);
}
.levels .over {
  border-bottom-color: var(--bad);
}
.levels .dormant {
  border-style: dashed;
}
</style>
