<script setup lang="ts">
const { marks = [], tone = 'good' } = defineProps<{
  label: string
  value: number
  max: number
  marks?: number[]
  tone?: 'good' | 'ki' | 'accent' | 'bad'
}>()
</script>

<template>
  <div
    class="gauge"
    role="meter"
    :aria-label="label"
    :aria-valuenow="Math.min(value, max)"
    aria-valuemin="0"
    :aria-valuemax="max"
  >
    <div
      class="fill"
      :style="{ width: `${Math.min(100, (100 * value) / (max || 1))}%`, background: `var(--${tone})` }"
    />
    <i v-for="(tick, index) in marks" :key="index" :style="{ left: `${(100 * tick) / max}%` }" />
  </div>
</template>

<style scoped>
.gauge {
  position: relative;
  flex: none;
  height: 7px;
  overflow: hidden;
  border-radius: 4px;
  background: var(--line);
}
.fill {
  height: 100%;
}
i {
  position: absolute;
  inset-block: 0;
  width: 2px;
  background: var(--card);
}
</style>
