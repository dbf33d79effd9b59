<script setup lang="ts">
import { computed } from 'vue'
import type { Build } from '@shared/dbu/character'
import { ALIGNMENTS, ATTRIBUTE_NAMES, SAVE_NAMES, SIZES, SKILL_NAMES, type Attribute } from '@shared/dbu/constants'
import { capitalizeText } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggleItem } from '@renderer/ui/format'
import SelectField from '@renderer/ui/SelectField.vue'
import { useLibraryEntries } from '../entries'
import RoleCard from './RoleCard.vue'
import BudgetBadge from './BudgetBadge.vue'
import CountGrid from './CountGrid.vue'
import OptionPicks from './OptionPicks.vue'
import RaceField from './RaceField.vue'
import type { StepProps } from './step'

defineProps<StepProps>()
const build = defineModel<Build>({ required: true })
const races = useLibraryEntries('race')
const race = computed(() => races.find(build.value.race))
const NOT_YET = { value: null, label: 'Choose…' }

function setIncrease(index: number, attribute: Attribute | null | undefined): void {
  build.value.raceIncreases = (race.value?.increases ?? []).map(
    (_, each) => (each === index ? attribute : build.value.raceIncreases[each]) ?? null,
  )
}
</script>

<template>
  <section class="card">
    <h2>Race and body</h2>
    <div class="fields">
      <RaceField v-if="!build.fusion" v-model="build.race" />
      <SelectField
        v-if="race?.subraces?.length || build.subrace"
        v-model="build.subrace"
        label="Subrace"
        :options="[NOT_YET, ...(race?.subraces ?? []).map(({ id, name }) => ({ value: id, label: name }))]"
      />
      <SelectField
        v-model="build.size"
        label="Size"
        :options="SIZES.map((value) => ({ value, label: capitalizeText(value) }))"
      />
      <SelectField
        v-model="build.alignment"
        label="Alignment"
        :options="ALIGNMENTS.map((label, index) => ({ value: index - 2, label }))"
      />
    </div>
    <template v-if="race">
      <div v-if="!build.typedScores" class="fields">
        <SelectField
          v-for="({ amount, from }, index) in race.increases"
          :key="index"
          :label="`Racial increase ${index + 1}: +${amount}`"
          :options="[
            ...(from.length > 1 ? [NOT_YET] : []),
            ...from.map((value) => ({ value, label: ATTRIBUTE_NAMES[value] })),
          ]"
          :model-value="from.length > 1 ? (build.raceIncreases[index] ?? null) : from[0]"
          @update:model-value="setIncrease(index, $event)"
        />
      </div>
      <div v-if="race.saves.from.length > race.saves.pick" class="row">
        <span class="muted">Racial save, pick {{ race.saves.pick }}:</span>
        <CheckField
          v-for="save in race.saves.from"
          :key="save"
          :label="SAVE_NAMES[save]"
          :model-value="build.raceSaves.includes(save)"
          @update:model-value="build.raceSaves = toggleItem(build.raceSaves, save)"
        />
      </div>
      <p class="muted small">
        Racial Life Modifier {{ race.lifeModifier }} · racial save:
        {{ sheet.racialSaves.map((save) => SAVE_NAMES[save]).join(', ') || 'not chosen' }}
      </p>
      <OptionPicks v-model="build.options" :entry="race" />
      <h3>Racial Skill ranks <BudgetBadge :budget="plan.raceRanks" noun="ranks" /></h3>
      <CountGrid v-model="build.raceRanks" :names="SKILL_NAMES" />
    </template>
  </section>
  <RoleCard :id="sheet.id" v-model="build" />
</template>
