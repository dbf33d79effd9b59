<script setup lang="ts">
import { computed, watch } from 'vue'
import { formatCount } from '@shared/text'
import { useQuery } from '@renderer/app/query'
import SelectField from '@renderer/ui/SelectField.vue'
import { lastTargets } from './last-targets'

const { actor } = defineProps<{ actor: string }>()
const target = defineModel<string>({ required: true })
const targets = useQuery('targets', () => ({ id: actor }))
const options = computed(() =>
  (targets.value ?? []).map(({ id, name, squares }) => ({
    value: id,
    label: squares === null ? name : `${name} (${formatCount(squares, 'Square')} away)`,
  })),
)

watch(targets, (all = []) => {
  const preferredId = target.value || lastTargets.get(actor)
  target.value = (all.find(({ id }) => id === preferredId) ?? all[0])?.id ?? ''
})
watch(target, (id) => lastTargets.set(actor, id))
</script>

<template>
  <SelectField v-model="target" label="Target" :options="options" />
  <p v-if="targets?.length === 0" class="callout warning">Nobody else is in a fight that is under way.</p>
</template>
