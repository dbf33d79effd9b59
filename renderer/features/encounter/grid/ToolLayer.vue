<script setup lang="ts">
import type { GridSize } from '@shared/grid/footprint'
import type { GridTool } from './tool'

defineProps<{ grid: GridSize; tool: GridTool }>()
</script>

<template>
  <svg :viewBox="`0 0 ${grid.width} ${grid.height}`" aria-hidden="true">
    <g v-for="({ region, tone }, index) in tool.highlights" :key="index" :class="tone">
      <path class="fill" :d="region.fill" />
      <path class="stroke" :d="region.outline" />
    </g>
    <polyline v-if="tool.path" class="stroke route" :points="tool.path.map(({ x, y }) => `${x},${y}`).join(' ')" />
  </svg>
</template>

<style scoped>
.area {
  color: var(--bad);
}
.near,
.option {
  color: var(--good);
}
.far {
  color: var(--ki);
}
.brush {
  color: var(--accent);
}
.fill {
  fill: currentColor;
  opacity: 0.2;
}
.stroke {
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.5;
  vector-effect: non-scaling-stroke;
}
.route {
  color: var(--text);
  stroke-dasharray: 1 7;
  stroke-width: 4;
}
</style>
