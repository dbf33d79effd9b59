<script setup lang="ts">
import { sumBy } from 'es-toolkit'
import { computed } from 'vue'
import type { DbuSheet } from '@shared/dbu/views'
import LazyDetails from '@renderer/ui/LazyDetails.vue'
import EffectSourceList from './EffectSourceList.vue'
import { filterEffects, isActive, listEffectSources } from './sources'
import type { EffectView } from '@shared/dbu/effects/views'

const props = defineProps<{ sheet: DbuSheet }>()
const isActivatable = (effect: EffectView): boolean => effect.activation !== null && isActive(effect)
const sources = computed(() => listEffectSources(props.sheet))
const activatableSources = computed(() => filterEffects(sources.value, isActivatable))
const otherSources = computed(() => filterEffects(sources.value, (effect) => !isActivatable(effect)))
const otherCount = computed(() => sumBy(otherSources.value, ({ effects }) => effects.length))
</script>

<template>
  <div v-if="activatableSources.length > 0" role="group" aria-label="Effects to use">
    <h3 class="overline">Effects to use</h3>
    <EffectSourceList :key="sheet.id" :owner-id="sheet.id" :sources="activatableSources" />
  </div>
  <LazyDetails v-if="otherCount > 0" :summary="`Other effects (${otherCount})`">
    <EffectSourceList :key="sheet.id" :owner-id="sheet.id" :sources="otherSources" />
  </LazyDetails>
</template>
