<script setup lang="ts">
import type { Field } from '@shared/rolls'
import RuleLink from './RuleLink.vue'
import SegmentedField from './SegmentedField.vue'
import SelectField from './SelectField.vue'

defineProps<{ fields: Field[] }>()
const emit = defineEmits<{ choose: [key: string, value: string] }>()
const isSegmented = ({ options }: Field): boolean => options.length === 2 && options.every(({ value }) => value !== '')
</script>

<template>
  <div class="row bottom choices" :class="{ many: fields.length > 6 }">
    <component
      :is="isSegmented(field) ? SegmentedField : SelectField"
      v-for="field in fields"
      :key="field.key"
      :class="{ list: !isSegmented(field) }"
      :label="field.label"
      :options="field.options"
      :model-value="field.value"
      @update:model-value="emit('choose', field.key, String($event))"
    >
      <RuleLink :rule="field.rule" />
    </component>
  </div>
</template>

<style scoped>
.choices {
  gap: 8px 12px;
}
/* More than six fields use a grid. */
.many {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
}
.list {
  flex: 1 1 230px;
  max-width: 380px;
}
</style>
