<script setup lang="ts">
defineProps<{ notes?: string; gmNotes?: string }>()
</script>

<template>
  <template v-for="(text, heading) in { Notes: notes, 'Private notes': gmNotes }" :key="heading">
    <template v-if="text"
      ><h2>{{ heading }}</h2>
      <p class="prose">{{ text }}</p></template
    >
  </template>
</template>
