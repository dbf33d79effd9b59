<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { UNSET_ID } from '@shared/dbu/effects/references'
import { throwValidationError } from '@shared/errors'
import CheckField from '@renderer/ui/CheckField.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import ParsedField from '@renderer/ui/ParsedField.vue'
import TextField from '@renderer/ui/TextField.vue'
import ChoiceField from './ChoiceField.vue'
import { getFieldValue, type FieldDescriptor } from './descriptor'
import EffectReferenceField from './EffectReferenceField.vue'

/** The input for a field of `node` that holds no other nodes. */
const { field, node } = defineProps<{ field: FieldDescriptor; node: unknown; hideLabel?: boolean }>()
const emit = defineEmits<{ change: [value: unknown] }>()
const value = computed(() => getFieldValue(node, field.path))
const numberValue = computed(() => value.value as number | undefined)
const textValue = computed(() => value.value as string | undefined)
const optionOwnerId = computed(() => getFieldValue(node, 'has') as string | undefined)
const items = computed(() => (value.value as string[] | undefined) ?? [])

function parseDecimal(text: string, { min, max }: { min: number; max: number }): { value: number } {
  const parsed = text.trim() ? Number(text) : NaN
  if (parsed >= min && parsed <= max) return { value: parsed }
  throwValidationError(`${field.label} must be a number from ${min} to ${max}, such as 1.5.`)
}

function setItem(index: number, item: string | undefined): void {
  const updated = items.value.toSpliced(index, 1, ...(item ? [item] : []))
  emit('change', updated.length > 0 ? updated : undefined)
}

const addItem = (names: object = {}): void =>
  setItem(items.value.length, Object.keys(names).find((key) => !items.value.includes(key)) ?? UNSET_ID)
</script>

<template>
  <template v-for="control in [field.control]" :key="control.type">
    <!-- A live blank would remove the parent object while its number is being retyped. -->
    <NumberField
      v-if="control.type === 'integer'"
      class="numeric"
      :label="field.label"
      :min="control.min"
      :max="control.max"
      :optional="field.emptyLabel !== undefined"
      :placeholder="field.emptyLabel"
      :live="!field.removesParent"
      :model-value="numberValue"
      @update:model-value="emit('change', $event)"
    />
    <ParsedField
      v-else-if="control.type === 'decimal'"
      class="numeric"
      live
      :label="field.label"
      :text="String(value)"
      :parse="(text) => parseDecimal(text, control)"
      @commit="emit('change', $event)"
    />
    <CheckField
      v-else-if="control.type === 'checkbox'"
      class="checkbox"
      :label="field.label"
      :model-value="Boolean(value)"
      @update:model-value="emit('change', $event || undefined)"
    />
    <TextField
      v-else-if="control.type === 'text'"
      class="text"
      multiline
      :label="field.label"
      :model-value="textValue"
      @update:model-value="emit('change', $event || undefined)"
    />
    <EffectReferenceField
      v-else-if="control.type === 'effect'"
      :label="field.label"
      :model-value="String(value)"
      @update:model-value="emit('change', $event)"
    />
    <div v-else-if="control.type === 'choice' && control.isList" class="row bottom items">
      <template v-for="position in Math.max(1, items.length)" :key="position">
        <ChoiceField
          :label="position > 1 ? `${field.label} ${position}` : field.label"
          :hide-label="hideLabel || position > 1"
          :control="control"
          :empty-label="field.emptyLabel"
          :model-value="items[position - 1]"
          @update:model-value="setItem(position - 1, $event)"
        />
        <IconButton
          v-if="items.length > 1"
          :label="`Remove item ${position} of “${field.label}”`"
          :icon="X"
          @click="setItem(position - 1, undefined)"
        />
      </template>
      <IconButton
        v-if="items.length > 0"
        :label="`Add to “${field.label}”`"
        :icon="Plus"
        @click="addItem(control.names)"
      />
    </div>
    <ChoiceField
      v-else-if="control.type === 'choice'"
      :hide-label="hideLabel"
      :label="field.label"
      :control="control"
      :empty-label="field.emptyLabel"
      :option-owner-id="optionOwnerId"
      :model-value="textValue"
      @update:model-value="emit('change', $event)"
    />
  </template>
</template>

<style scoped>
.field.numeric {
  width: auto;
}
.numeric :deep(input) {
  width: 72px;
  min-width: 100%;
}
.checkbox {
  min-height: 32px;
  margin-right: 4px;
}
.text {
  flex-basis: 100%;
}
.text :deep(textarea) {
  min-height: 32px;
}
.items {
  gap: 6px 1px;
}
.items > .icon {
  width: 24px;
  min-height: 32px;
}
</style>
