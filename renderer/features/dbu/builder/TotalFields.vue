<script setup lang="ts">
import { SAVE_NAMES, type TypedTotal } from '@shared/dbu/constants'
import NumberField from '@renderer/ui/NumberField.vue'

const totals = defineModel<Partial<Record<TypedTotal, number>>>({ required: true })
const NAMES = {
  life: 'Max Life',
  ki: 'Max Ki',
  capacity: 'Max Capacity',
  strike: 'Strike',
  dodge: 'Dodge',
  soak: 'Soak',
  ...SAVE_NAMES,
}
</script>

<template>
  <div class="stack tight">
    <p class="muted small">As they stand with no Form, condition or victim. A blank one is worked out.</p>
    <div class="row">
      <NumberField v-for="(name, key) in NAMES" :key="key" v-model="totals[key]" :label="name" optional />
    </div>
  </div>
</template>
