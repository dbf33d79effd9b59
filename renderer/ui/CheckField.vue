<script setup lang="ts">
defineProps<{ label: string; hideLabel?: boolean }>()
const model = defineModel<boolean | undefined>()
</script>

<template>
  <label class="check"
    ><input v-model="model" type="checkbox" /><span :class="{ 'visually-hidden': hideLabel }">{{ label }}</span></label
  >
</template>
