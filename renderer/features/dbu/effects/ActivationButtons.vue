<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'
import type { Activation } from '@shared/dbu/effects/views'
import SelectField from '@renderer/ui/SelectField.vue'
import TargetField from '../../pickers/TargetField.vue'

/** The buttons stay enabled while `activation` is blocked, because the game master can override the refusal. */
const props = defineProps<{ ownerId: string; sourceName: string; verb: string; activation: Activation }>()
const emit = defineEmits<{ use: [parameters: { variant?: string; targetId?: string }] }>()
const MAX_VARIANT_BUTTONS = 3
const MAX_BUTTON_LABEL_LENGTH = 24
const isExpanded = ref(false)
const selectedVariant = ref<string>()
const targetId = ref('')
const toggleButton = useTemplateRef('toggleButton')
const fields = useTemplateRef('fields')

const needsFields = ({ needsTarget, variants }: Activation): boolean =>
  needsTarget ||
  variants.length > MAX_VARIANT_BUTTONS ||
  variants.some(({ label }) => label.length > MAX_BUTTON_LABEL_LENGTH)

async function toggleFields(): Promise<void> {
  isExpanded.value = !isExpanded.value
  selectedVariant.value = props.activation.variants[0]?.value
  await nextTick()
  ;(fields.value?.querySelector('select') ?? toggleButton.value)?.focus()
}

function submitFields(): void {
  emit('use', { variant: selectedVariant.value, targetId: props.activation.needsTarget ? targetId.value : undefined })
  void toggleFields()
}
</script>

<template>
  <template v-if="needsFields(activation)">
    <button
      ref="toggleButton"
      type="button"
      class="btn compact"
      :class="{ blocked: activation.blockedReason }"
      :aria-label="`${verb} ${sourceName}…`"
      :aria-expanded="isExpanded"
      @click="toggleFields"
    >
      {{ verb }}…
    </button>
    <div v-if="isExpanded" ref="fields" class="row bottom parameters" @keydown.esc.stop="toggleFields">
      <SelectField
        v-if="activation.variants.length > 0"
        v-model="selectedVariant"
        label="Option"
        :options="activation.variants"
      />
      <TargetField v-if="activation.needsTarget" v-model="targetId" :actor="ownerId" />
      <button
        type="button"
        class="btn primary"
        :aria-label="`${verb} ${sourceName}`"
        :disabled="activation.needsTarget && !targetId"
        @click="submitFields"
      >
        {{ verb }}
      </button>
    </div>
  </template>
  <template v-else>
    <button
      v-for="variant in activation.variants.length > 0 ? activation.variants : [undefined]"
      :key="variant?.value"
      type="button"
      class="btn compact"
      :class="{ blocked: activation.blockedReason }"
      :aria-label="`${verb} ${sourceName}${variant ? `: ${variant.label}` : ''}`"
      @click="emit('use', { variant: variant?.value })"
    >
      {{ variant?.label ?? verb }}
    </button>
  </template>
</template>

<style scoped>
.btn.compact {
  min-height: 24px;
  border-color: var(--accent);
  color: var(--accent);
}
.btn.blocked {
  border: 1px dashed var(--line-strong);
  color: var(--muted);
}
.parameters {
  flex-basis: 100%;
  order: 1;
}
.parameters > :deep(.field) {
  flex: 1 1 140px;
}
</style>
