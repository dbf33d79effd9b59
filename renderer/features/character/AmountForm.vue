<script setup lang="ts">
import { ref } from 'vue'
import NumberField from '@renderer/ui/NumberField.vue'

/** A number or dice expression, with a submit button for each of `actions`. Enter triggers the first. */
const props = defineProps<{ label: string; actions: Record<string, (amount: number | string) => Promise<unknown>> }>()
const amount = ref<number>()
const dice = ref<string>()
let isSubmitting = false

async function submitAmount({ submitter }: SubmitEvent): Promise<void> {
  const submitted = dice.value ?? amount.value
  if (!submitted || isSubmitting) return
  isSubmitting = true
  const result = await props.actions[(submitter as HTMLButtonElement).value]?.(submitted)
  isSubmitting = false
  if (result && submitted === (dice.value ?? amount.value)) [amount.value, dice.value] = [undefined, undefined]
}
</script>

<template>
  <form class="row" @submit.prevent="submitAmount">
    <NumberField
      v-model="amount"
      v-model:dice="dice"
      :label="label"
      hide-label
      :min="1"
      optional
      rollable
      placeholder="Amount"
    />
    <button v-for="(_, name) in actions" :key="name" class="btn" :value="name">{{ name }}</button>
    <slot />
  </form>
</template>
