<script setup lang="ts">
import { ATTRIBUTE_NAMES, type Attribute } from '@shared/dbu/constants'
import NumberField from '@renderer/ui/NumberField.vue'

const scores = defineModel<Record<Attribute, number>>({ required: true })
</script>

<template>
  <div class="scores" role="group" aria-label="Scores">
    <NumberField v-for="(name, key) in ATTRIBUTE_NAMES" :key="key" v-model="scores[key]" :label="name" />
  </div>
</template>

<style scoped>
.scores {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(68px, 1fr));
  gap: 5px;
}
.scores .field {
  min-width: 0;
}
</style>
