<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { Dbu } from '@shared/dbu/character'
import { useCharacter } from '@renderer/app/editable'
import { useQuery } from '@renderer/app/query'
import CharacterDetails from '../../character/CharacterDetails.vue'
import GearStep from './gear/GearStep.vue'
import LevelsStep from './LevelsStep.vue'
import LiveTotals from './LiveTotals.vue'
import RaceStep from './RaceStep.vue'
import TechniquesStep from './TechniquesStep.vue'
import TraitsStep from './TraitsStep.vue'
import TransformationsStep from './TransformationsStep.vue'

const { id } = defineProps<{ id: string }>()
const character = useCharacter<Dbu>(id)
const sheet = useQuery('dbu.sheet', () => ({ id }))
const plan = useQuery('dbu.plan', () => ({ id }))

const STEPS = [
  { key: 'race', label: 'Race', part: RaceStep },
  { key: 'levels', label: 'Attributes, Skills and Talents', part: LevelsStep },
  { key: 'traits', label: 'Traits', part: TraitsStep },
  { key: 'transformations', label: 'Transformations', part: TransformationsStep },
  { key: 'techniques', label: 'Techniques', part: TechniquesStep },
  { key: 'apparel', label: 'Gear', part: GearStep },
] as const
// A Fusion's level and picks come from its members.
const steps = computed(() => STEPS.filter(({ key }) => key !== 'levels' || !character.value?.build.fusion))
const index = ref(0)
const step = computed(() => steps.value[index.value] ?? STEPS[0])
const body = useTemplateRef('body')
watch(index, () => {
  document.querySelector('main')?.scrollTo(0, 0)
  body.value?.focus({ preventScroll: true })
})
const next = computed(() => steps.value[index.value + 1])
const warningsAt = (key: string): string[] =>
  (sheet.value?.warnings ?? []).filter((warning) => warning.step === key).map(({ text }) => text)
</script>

<template>
  <template v-if="character && sheet && plan">
    <nav class="row" aria-label="Steps">
      <button
        v-for="({ key, label }, place) in steps"
        :key="key"
        class="btn"
        :aria-pressed="place === index"
        @click="index = place"
      >
        <span class="muted" aria-hidden="true">{{ place + 1 }}</span>{{ label }}
        <span v-if="warningsAt(key).length > 0" class="dot" role="img" aria-label="has things to check" />
      </button>
    </nav>
    <div class="with-aside">
      <div ref="body" class="stack" tabindex="-1">
        <CharacterDetails v-if="step.key === 'race'" v-model="character" />
        <component :is="step.part" v-model="character.build" :sheet="sheet" :plan="plan" />
        <div class="row">
          <button v-if="next" class="btn primary align-end" @click="index++">Next: {{ next.label }}</button>
          <RouterLink v-else class="btn primary align-end" :to="{ params: { tab: '' } }"
            >Done: see the sheet</RouterLink
          >
        </div>
      </div>
      <LiveTotals :sheet="sheet" :warnings="warningsAt(step.key)" />
    </div>
  </template>
</template>

<style scoped>
.with-aside {
  --aside-width: 230px;
}
.dot {
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--warn);
}
</style>
