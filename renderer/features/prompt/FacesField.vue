<script setup lang="ts">
import { computed } from 'vue'
import { normalizeNumerals } from '@shared/amount'
import { throwValidationError } from '@shared/errors'
import ParsedField from '@renderer/ui/ParsedField.vue'

/** The faces of real dice, in order. Main checks each face against its die. */
const props = defineProps<{ label: string; dice: number[] }>()
const faces = defineModel<number[] | undefined>()
const placeholder = computed(
  () =>
    `Dice: ${props.dice
      .slice(0, 4)
      .map((sides) => `d${sides}`)
      .join(' ')}`,
)

function parseFaces(text: string): { value: number[] | undefined } {
  const items = normalizeNumerals(text)
    .split(/[\s,+]+/)
    .filter(Boolean)
  const invalidItem = items.find((item) => !/^\d+$/.test(item))
  if (invalidItem) throwValidationError(`“${invalidItem}” is not a face. Type the faces in order, with spaces between.`)
  return { value: items.length > 0 ? items.map(Number) : undefined }
}
</script>

<template>
  <ParsedField
    :label="label"
    hide-label
    live
    :text="faces?.join(' ') ?? ''"
    :parse="parseFaces"
    :input-attributes="{ placeholder, title: 'The faces, in order, with spaces between' }"
    @commit="faces = $event"
  />
</template>
