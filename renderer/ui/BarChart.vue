<script setup lang="ts">
import { computed } from 'vue'
import { formatPercent } from '@shared/text'

/** Each `chance` is from 0 to 1. */
const props = defineProps<{ title: string; axis: string; bars: { label: string; chance: number }[] }>()
const MAX_AXIS_LABELS = 11
const labelInterval = computed(() => Math.ceil(props.bars.length / MAX_AXIS_LABELS))
</script>

<template>
  <figure class="stack tight">
    <figcaption class="small">
      <b>{{ title }}</b> <slot />
    </figcaption>
    <ol class="bars">
      <li v-for="({ label, chance }, index) in bars" :key="label" :title="`${axis} ${label}: ${formatPercent(chance)}`">
        <span class="value" :class="{ 'visually-hidden': bars.length > 6 }">{{ formatPercent(chance) }}</span>
        <span class="bar" :style="{ height: `${Math.max(1, chance * 64)}px` }" />
        <span class="tick muted"
          ><span :class="{ 'visually-hidden': index % labelInterval > 0 }">{{ label }}</span></span
        >
      </li>
    </ol>
    <span class="axis muted">{{ axis }}</span>
  </figure>
</template>

<style scoped>
.bars {
  display: flex;
  align-items: end;
  gap: 1%;
  height: 100px;
  font-size: 11px;
}
li {
  position: relative;
  display: grid;
  flex: 1;
  min-width: 0;
  text-align: center;
  white-space: nowrap;
}
.tick {
  display: flex;
  justify-content: center;
  min-width: 0;
  height: 1lh;
}
.bar {
  border-radius: 4px 4px 0 0;
  background: var(--accent);
}
.axis {
  margin-top: -6px;
  font-size: 11px;
  text-align: center;
}
</style>
