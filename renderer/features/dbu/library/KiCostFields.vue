<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Amount } from '@shared/dbu/entries'
import { SCALE_NAMES } from '@shared/dbu/constants'
import { createOptions } from '@shared/text'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'

const cost = defineModel<Amount | undefined>()
const amount = ref(cost.value?.amount)
/** Held apart from `cost`, which is undefined while the amount is blank. */
const scale = ref(cost.value?.scale ?? 'T')
watch(
  [amount, scale],
  () => (cost.value = amount.value === undefined ? undefined : { amount: amount.value, scale: scale.value }),
  { flush: 'sync' },
)
</script>

<template>
  <NumberField v-model="amount" label="Ki cost" optional />
  <SelectField v-model="scale" label="Ki cost’s scale" :options="createOptions(SCALE_NAMES)" />
</template>
