<script setup lang="ts">
import { shallowRef, useTemplateRef } from 'vue'
import ActionForm from './ActionForm.vue'
import ActionSettings from './ActionSettings.vue'
import type { ArmedActionProps } from './armed-action'

/** An action that has settings and no target. */
defineProps<ArmedActionProps>()
const emit = defineEmits<{ close: [] }>()
const form = useTemplateRef('form')
const values = shallowRef<Record<string, unknown>>({})
</script>

<template>
  <ActionForm
    ref="form"
    :item="item"
    hint=""
    confirm-label="Confirm"
    :blocked-reason="item.blockedReason"
    @confirm="form?.submitValues(values)"
    @close="emit('close')"
  >
    <ActionSettings v-model="values" :settings="item.settings ?? []" :defaults="item.command.payload" />
  </ActionForm>
</template>
