<script setup lang="ts">
import type { ActionSetting } from '@shared/dbu/maneuvers/views'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'

/** `defaults` is the item's payload. The model holds only the values that the user has set. */
const props = defineProps<{ settings: ActionSetting[]; defaults: Record<string, unknown> }>()
const values = defineModel<Record<string, unknown>>({ required: true })
const getValue = <T,>(field: string): T => (values.value[field] ?? props.defaults[field]) as T
const setValue = (field: string, value: unknown): void => void (values.value = { ...values.value, [field]: value })
</script>

<template>
  <template v-for="setting in settings" :key="setting.field">
    <SelectField
      v-if="setting.kind === 'select'"
      :label="setting.label"
      :options="setting.options"
      :model-value="getValue<string>(setting.field)"
      @update:model-value="setValue(setting.field, $event)"
    />
    <NumberField
      v-else-if="setting.kind === 'number'"
      :label="setting.label"
      :min="setting.min"
      :max="setting.max"
      :optional="defaults[setting.field] === undefined"
      :model-value="getValue<number>(setting.field)"
      @update:model-value="setValue(setting.field, $event)"
    />
    <CheckField
      v-else-if="setting.kind === 'check'"
      :label="setting.label"
      :model-value="getValue<boolean>(setting.field)"
      @update:model-value="setValue(setting.field, $event)"
    />
    <TextField
      v-else
      :label="setting.label"
      :model-value="getValue<string>(setting.field)"
      @update:model-value="setValue(setting.field, $event)"
    />
  </template>
</template>
