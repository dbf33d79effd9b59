<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Build } from '@shared/dbu/character'
import CheckField from '@renderer/ui/CheckField.vue'
import ListEditor from '@renderer/ui/ListEditor.vue'
import { useLibraryEntries } from '../entries'
import FeaturePicker from './FeaturePicker.vue'
import type { StepProps } from './step'
import TransformationPick from './TransformationPick.vue'

const props = defineProps<StepProps>()
const build = defineModel<Build>({ required: true })
const transformations = useLibraryEntries('transformation')
const onlyFitting = ref(true)
const open = computed(() => {
  const fitting = new Set(props.plan.fitting)
  return transformations.selectable.value.filter(
    ({ id }) => (!onlyFitting.value || fitting.has(id)) && !build.value.transformations.some((pick) => pick.id === id),
  )
})
</script>

<template>
  <section class="card">
    <h2>Transformations</h2>
    <ListEditor
      v-model="build.transformations"
      noun="Transformation"
      :get-name="({ id }) => transformations.find(id)?.name"
    >
      <template #default="{ item }">
        <TransformationPick
          v-model:options="build.options"
          :model-value="item"
          :entry="transformations.find(item.id)"
          :fields="plan.transformationFields[item.id]"
        />
      </template>
      <template #add>
        <FeaturePicker
          label="Add a Transformation"
          :entries="open"
          @pick="build.transformations.push({ id: $event })"
        />
        <CheckField v-model="onlyFitting" label="Only those for this race and Tier" />
      </template>
    </ListEditor>
  </section>
</template>
