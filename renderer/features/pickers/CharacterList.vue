<script setup lang="ts">
import { useQuery } from '@renderer/app/query'
import { toggleItem } from '@renderer/ui/format'
import RemovableChip from '@renderer/ui/RemovableChip.vue'
import CharacterPicker from './CharacterPicker.vue'

const { except = [] } = defineProps<{ label: string; except?: (string | null)[] }>()
const ids = defineModel<string[]>({ required: true })
const cards = useQuery('cards', () => ({ ids: ids.value }))
</script>

<template>
  <div class="row">
    <RemovableChip v-for="{ id, name } in cards" :key="id" :label="name" @remove="ids = toggleItem(ids, id, false)" />
    <CharacterPicker :label="label" :except="[...ids, ...except]" @pick="ids = toggleItem(ids, $event, true)" />
  </div>
</template>
