<script setup lang="ts">
import { computed } from 'vue'
import { useQuery } from '@renderer/app/query'
import SelectField from '@renderer/ui/SelectField.vue'

const session = defineModel<string | null>()
const sessions = useQuery('sessions', () => ({}))
const options = computed(() => [
  ...(sessions.value ?? []).map(({ id, number, title }) => ({
    value: id,
    label: `Session ${number}${title && `: ${title}`}`,
  })),
  { value: null, label: 'Before session 1' },
])
</script>

<template>
  <SelectField v-model="session" label="Began in" :options="options" />
</template>
