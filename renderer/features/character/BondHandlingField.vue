<script setup lang="ts">
import SegmentedField from '@renderer/ui/SegmentedField.vue'

const handling = defineModel<'release' | 'trashHeld'>({ required: true })
const OPTIONS = [
  { value: 'release', label: 'End the bonds' },
  { value: 'trashHeld', label: 'Bin those they hold too' },
] as const
</script>

<template>
  <SegmentedField v-model="handling" label="What should happen" :options="OPTIONS" />
</template>
