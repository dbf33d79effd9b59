<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ label: string; icon: Component }>()
</script>

<template>
  <button type="button" class="btn subtle icon" :aria-label="label" :title="label">
    <component :is="icon" aria-hidden="true" />
  </button>
</template>
