<script setup lang="ts">
import type { EntityRef } from '@shared/breakdown'
import { capitalizeText } from '@shared/text'
import ListEditor from '@renderer/ui/ListEditor.vue'
import TextField from '@renderer/ui/TextField.vue'

defineProps<{ noun: string }>()
const items = defineModel<EntityRef[] | undefined>()
const createItem = (): EntityRef => ({ id: crypto.randomUUID(), name: '' })
</script>

<template>
  <ListEditor v-slot="{ item }" v-model="items" :noun="noun" :create-item="createItem">
    <TextField v-model="item.name" :label="`${capitalizeText(noun)}’s name`" required />
  </ListEditor>
</template>
