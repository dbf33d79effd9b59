<script setup lang="ts">
import type { Build } from '@shared/dbu/character'
import type { EntryOf } from '@shared/dbu/entries'
import { LIMITS } from '@shared/limits'
import ListEditor from '@renderer/ui/ListEditor.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useLibraryEntries } from '../../entries'
import EntryEffects from '../EntryEffects.vue'
import GearPicker from './GearPicker.vue'

const build = defineModel<Build>({ required: true })
const entries = useLibraryEntries('item')

function addItem({ id, name }: EntryOf<'item'>): void {
  const row = build.value.gear.find(({ entryId }) => entryId === id)
  if (row) row.quantity = Math.min(LIMITS.number, row.quantity + 1)
  else build.value.gear.push({ name, quantity: 1, notes: '', entryId: id })
}
</script>

<template>
  <section class="card" aria-label="Items and other gear">
    <h2>Items and other gear <RuleLink rule="GEA-4" /></h2>
    <ListEditor v-model="build.gear" noun="gear" :create-item="() => ({ name: '', quantity: 1, notes: '' })">
      <template #default="{ item }">
        <TextField v-model="item.name" label="Item" stored />
        <NumberField v-model="item.quantity" label="How many" />
        <TextField v-model="item.notes" label="Notes on it" stored />
        <template v-for="entry in [entries.find(item.entryId)]" :key="entry?.id">
          <EntryEffects v-if="entry" :entry="entry" />
        </template>
      </template>
      <template #add>
        <GearPicker label="Add an item from the Library" :entries="entries.selectable.value" @pick="addItem" />
      </template>
    </ListEditor>
  </section>
</template>
