<script setup lang="ts">
import type { Settings } from '@shared/dbu/character'
import CheckField from '@renderer/ui/CheckField.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'

const settings = defineModel<Settings>({ required: true })
const TIERS = [
  { value: 'suppressed', label: 'The Suppressed’s' },
  { value: 'dominant', label: 'The Dominant’s' },
] as const
</script>

<template>
  <SegmentedField
    v-model="settings.strugglingTier"
    label="Whose Tier counts for Struggling and the last Clash"
    :options="TIERS"
    ><RuleLink rule="OSF-11"
  /></SegmentedField>
  <CheckField v-model="settings.tierDiceOnSaves" label="Add tier dice to saves and Might Clashes" />
</template>
