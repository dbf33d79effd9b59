<script setup lang="ts">
defineProps<{ labels: string[]; index: number }>()
</script>

<template>
  <ol class="steps" aria-label="Sequence">
    <li
      v-for="(label, each) in labels"
      :key="each"
      :class="{ done: each < index }"
      :aria-current="each === index ? 'step' : undefined"
    >
      {{ label }}
    </li>
  </ol>
</template>

<style scoped>
.steps {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}
li {
  padding: 2px 6px 0;
  border-top: 3px solid var(--line-strong);
  color: var(--muted);
  font-size: 11px;
  font-weight: 550;
  white-space: nowrap;
}
.done {
  border-color: color-mix(in oklab, var(--accent) 55%, var(--card));
}
[aria-current] {
  border-color: var(--accent);
  color: var(--accent);
  font-weight: 700;
}
</style>
