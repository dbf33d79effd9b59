<script setup lang="ts">
defineProps<{ boxes: [label: string, value?: string | number, below?: string][] }>()
</script>

<template>
  <div class="boxes">
    <p v-for="[label, value, below] in boxes" :key="label" class="box">
      {{ label }} <b>{{ value }}</b> {{ below }}
    </p>
  </div>
</template>
