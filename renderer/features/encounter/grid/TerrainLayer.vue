<script setup lang="ts">
import { computed, useId } from 'vue'
import type { GridSize } from '@shared/grid/footprint'
import { DIFFICULT_GROUND, getTerrainCode, type Terrain } from '@shared/grid/terrain'
import { traceRegion } from './region'
import { TERRAIN_COLORS } from './terrain-colors'

const props = defineProps<{ grid: GridSize; terrain: Terrain; featureDamage?: Record<string, number> }>()
const patternId = useId()
const regions = computed(() =>
  [...TERRAIN_COLORS]
    .filter(([code]) => props.terrain.some((row) => row.includes(code)))
    .map(([code, color]) => ({
      code,
      color,
      ...traceRegion(props.grid, (square) => getTerrainCode(props.terrain, square) === code),
    })),
)
const cracks = computed(() =>
  Object.keys(props.featureDamage ?? {})
    .map((key) => `M${key}m.3 .08l.2 .3l-.15 .2l.3 .34m-.15 -.54l.3 -.08`)
    .join(''),
)
</script>

<template>
  <svg class="terrain" :viewBox="`0 0 ${grid.width} ${grid.height}`" aria-hidden="true">
    <template v-for="{ code, color, fill, outline } in regions" :key="code">
      <pattern :id="patternId + code" width="1" height="1" patternUnits="userSpaceOnUse">
        <rect width="1" height="1" :style="{ fill: color }" :opacity="code === DIFFICULT_GROUND ? 0.15 : 1" />
        <path v-if="code === DIFFICULT_GROUND" d="M0 .5L.5 0M0 1L1 0M.5 1L1 .5" :style="{ stroke: color }" />
        <circle v-for="index in Number(code) || 0" :key="index" :cx="index * 0.165" cy="0.82" r="0.055" />
      </pattern>
      <path :d="fill" :fill="`url(#${patternId + code})`" :data-terrain="code" />
      <path v-if="code !== DIFFICULT_GROUND" class="edge" :d="outline" />
    </template>
    <path class="edge" :d="cracks" />
  </svg>
</template>

<style scoped>
pattern path {
  stroke-width: 0.04;
}
circle {
  fill: light-dark(#0000008c, #ffffffa6);
}
.edge {
  fill: none;
  stroke: light-dark(#00000080, #ffffff73);
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}
</style>
