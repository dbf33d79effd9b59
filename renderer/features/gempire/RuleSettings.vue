<script setup lang="ts">
import type { GemSettings } from '@shared/gempire/character'
import RuleLink from '@renderer/ui/RuleLink.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'

const settings = defineModel<GemSettings>({ required: true })
const COUNTS = [
  { value: 'all', label: 'Every component' },
  { value: 'rollers', label: 'Only those who roll' },
] as const
const SHARES = [
  { value: 'health', label: 'By Base Health' },
  { value: 'equal', label: 'Equal' },
] as const
</script>

<template>
  <SegmentedField v-model="settings.fusionCount" label="The number to beat when fusing counts" :options="COUNTS"
    ><RuleLink rule="GEM-5"
  /></SegmentedField>
  <SegmentedField v-model="settings.hpShare" label="A leaving gem’s share of the hp" :options="SHARES"
    ><RuleLink rule="GEM-15"
  /></SegmentedField>
</template>
