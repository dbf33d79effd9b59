<script setup lang="ts">
import { clamp } from 'es-toolkit'
import { computed, useTemplateRef } from 'vue'
import { parseAmount } from '@shared/amount'
import { throwValidationError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import ParsedField from './ParsedField.vue'

/** The app's numeric input. It takes a sign and arithmetic. An `optional` one commits undefined when it is blank. */
const {
  label,
  min = 0,
  max = LIMITS.number,
  optional,
  rollable,
  masked,
  placeholder,
} = defineProps<{
  label: string
  hideLabel?: boolean
  min?: number
  max?: number
  optional?: boolean
  /** Also takes dice. An expression with dice is committed to `v-model:dice`, and the number is cleared. */
  rollable?: boolean
  /** Hides the typed text, and leaves the value out of messages. */
  masked?: boolean
  placeholder?: string | number
}>()
const model = defineModel<number | undefined>()
const dice = defineModel<string | undefined>('dice')
const field = useTemplateRef<{ replaceText(text: string): unknown }>('field')
type Value = number | string | undefined

function throwRangeError(value?: number): never {
  const range = `${min.toLocaleString('en')} to ${max.toLocaleString('en')}`
  throwValidationError(`${label} must be a whole number from ${range}${value === undefined ? '' : `, not ${value}`}.`)
}

function parseText(text: string): { value: Value; preview?: string } {
  if (text.trim() === '') return optional ? { value: undefined } : throwRangeError()
  const amount = parseAmount(text)
  if (amount.diceCount > 0) {
    if (!rollable) throwValidationError('Dice are not rolled here: type a number.')
    return {
      value: amount.text,
      preview: `Rolls ${amount.text}: ${Math.max(0, amount.min)} to ${Math.max(0, amount.max)}`,
    }
  }
  const value = amount.min
  if (value < min || value > max) throwRangeError(masked ? undefined : value)
  if (masked) return { value }
  return { value, preview: String(value) === text ? undefined : `= ${value}${amount.isRounded ? ', rounded' : ''}` }
}

function commitValue(value: Value): void {
  dice.value = typeof value === 'string' ? value : undefined
  model.value = typeof value === 'string' ? undefined : value
}

function stepValue(event: KeyboardEvent): void {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key]
  const current = Number((event.target as HTMLInputElement).value)
  if (!step || event.isComposing || !Number.isInteger(current)) return
  event.preventDefault()
  field.value?.replaceText(String(clamp(current + step, min, max)))
}

const inputAttributes = computed(() =>
  masked
    ? { type: 'password', placeholder }
    : {
        role: 'spinbutton',
        placeholder,
        'aria-valuemin': min,
        'aria-valuemax': max,
        'aria-valuenow': model.value,
        'aria-valuetext': dice.value,
      },
)
</script>

<template>
  <ParsedField
    ref="field"
    class="number"
    :label="label"
    :hide-label="hideLabel"
    :text="String(dice ?? model ?? '')"
    :parse="parseText"
    :input-attributes="inputAttributes"
    @commit="commitValue"
    @keydown="stepValue"
  />
</template>

<style scoped>
.number {
  min-width: 72px;
}
:where(.row) > .number {
  flex: none;
  width: 92px;
}
.number :deep(.label) {
  white-space: nowrap;
}
</style>
