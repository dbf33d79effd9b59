<script setup lang="ts">
import { partition } from 'es-toolkit'
import { computed } from 'vue'
import type { Field } from '@shared/rolls'
import ChoiceFields from '@renderer/ui/ChoiceFields.vue'
import { useDigitShortcuts } from '@renderer/ui/pending-input'
import OptionCards from './OptionCards.vue'

const props = defineProps<{ fields: Field[] }>()
const emit = defineEmits<{ choose: [key: string, value: string] }>()
const hasOdds = ({ options }: Field): boolean =>
  options.some(({ chance, expectedDamage }) => chance !== undefined || expectedDamage !== undefined)
const groups = computed(() => {
  const [withOdds, plain] = partition(props.fields, hasOdds)
  return { withOdds, plain }
})

// With several fields, the arrow keys of each radio group choose instead.
useDigitShortcuts((digit) => {
  const [field, ...others] = groups.value.withOdds
  const option = field?.options[digit - 1]
  if (field && option && others.length === 0) emit('choose', field.key, option.value)
})
</script>

<template>
  <OptionCards
    v-for="field in groups.withOdds"
    :key="field.key"
    :field="field"
    :is-only="groups.withOdds.length === 1"
    @choose="emit('choose', field.key, $event)"
  />
  <ChoiceFields
    v-if="groups.plain.length > 0"
    :fields="groups.plain"
    @choose="(key, value) => emit('choose', key, value)"
  />
</template>
