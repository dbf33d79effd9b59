<script setup lang="ts" generic="T extends string | number">
import { parseAmount } from '@shared/amount'
import { throwValidationError } from '@shared/errors'
import ParsedField from './ParsedField.vue'

/** A short list typed with commas between. `parseItem` is `String` or `Number`; a number is typed as in a NumberField. */
const props = defineProps<{ label: string; parseItem: (item: string) => T }>()
const items = defineModel<T[] | undefined>()
const isNumeric = typeof props.parseItem('0') === 'number'

function evaluateItem(item: string): string {
  const { diceCount, min } = parseAmount(item)
  return diceCount > 0 ? throwValidationError('Dice are not rolled here: type a number.') : String(min)
}

function parseText(text: string): { value: T[] | undefined; preview?: string } {
  const parts = text.split(/[,，、]/).map((part) => part.trim())
  if (parts.at(-1) === '') parts.pop()
  if (parts.includes('')) throwValidationError('An item is missing before a comma.')
  const value = (isNumeric ? parts.map(evaluateItem) : parts).map(props.parseItem)
  const formatted = value.join(', ')
  return {
    value: value.length > 0 ? value : undefined,
    preview: isNumeric && formatted !== text.trim() ? `= ${formatted}` : undefined,
  }
}
</script>

<template>
  <ParsedField :label="label" :text="items?.join(', ') ?? ''" :parse="parseText" @commit="items = $event" />
</template>
