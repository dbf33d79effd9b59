<script setup lang="ts">
import { ref } from 'vue'

/** A disclosure that renders its content only while it is open. */
defineProps<{ summary: string }>()
const isOpen = ref(false)
</script>

<template>
  <details @toggle="isOpen = $event.newState === 'open'">
    <summary class="small">{{ summary }}</summary>
    <slot v-if="isOpen" />
  </details>
</template>
