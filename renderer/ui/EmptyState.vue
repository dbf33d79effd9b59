<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string; text: string }>()
</script>

<template>
  <div class="empty">
    <span class="icon"><component :is="icon" aria-hidden="true" /></span>
    <h2>{{ title }}</h2>
    <p class="muted">{{ text }}</p>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  justify-items: center;
  gap: 8px;
  max-width: 440px;
  margin: auto;
  padding: 36px 16px;
  text-align: center;
}
.icon {
  padding: 16px;
  border-radius: 30%;
  background: var(--accent-soft);
  color: var(--accent);
  line-height: 0;
}
.icon svg {
  width: 28px;
  height: 28px;
}
</style>
