<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed } from 'vue'
import type { Square } from '@shared/primitive-schemas'
import { formatSquare } from '@renderer/ui/format'
import SelectField from '@renderer/ui/SelectField.vue'

const props = defineProps<{ squares: Square[] }>()
const model = defineModel<Square | undefined>()
/** A free move can have thousands of destinations. The grid offers all of them. */
const MAX_LISTED_SQUARES = 200

const options = computed(() =>
  props.squares
    .filter((square, index) => index < MAX_LISTED_SQUARES || isEqual(square, model.value))
    .map((square) => ({ value: square, label: formatSquare(square) })),
)
</script>

<template>
  <SelectField v-model="model" label="Where (or click on the grid)" :options="options" />
</template>
