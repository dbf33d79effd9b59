<script setup lang="ts">
import { computed } from 'vue'
import type { Build } from '@shared/dbu/character'
import { MAX_EQUIPPED_ACCESSORIES } from '@shared/dbu/gear/constants'
import CheckField from '@renderer/ui/CheckField.vue'
import ListEditor from '@renderer/ui/ListEditor.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useLibraryEntries } from '../../entries'
import BudgetBadge from '../BudgetBadge.vue'
import EntryEffects from '../EntryEffects.vue'
import GearOptions from './GearOptions.vue'
import GearPicker from './GearPicker.vue'

const build = defineModel<Build>({ required: true })
const entries = useLibraryEntries('accessory')
const equipped = computed(() => (build.value.accessories ?? []).filter((each) => each.isEquipped && !each.isIntegrated))

function addAccessory(entryId: string): void {
  const isEquipped =
    equipped.value.length < MAX_EQUIPPED_ACCESSORIES && !equipped.value.some((each) => each.entryId === entryId)
  build.value.accessories = [
    ...(build.value.accessories ?? []),
    { id: crypto.randomUUID(), entryId, isEquipped, notes: '' },
  ]
}
</script>

<template>
  <section class="card" aria-label="Accessories">
    <h2>
      Accessories
      <BudgetBadge :budget="{ spent: equipped.length, allowed: MAX_EQUIPPED_ACCESSORIES }" noun="equipped" />
      <RuleLink rule="GEA-3" />
    </h2>
    <ListEditor v-model="build.accessories" noun="Accessory" :get-name="({ entryId }) => entries.find(entryId)?.name">
      <template #default="{ item }">
        <template v-for="entry in [entries.find(item.entryId)]" :key="entry?.id">
          <b class="name">{{ entry?.name ?? 'Unknown Accessory' }}</b>
          <CheckField v-model="item.isEquipped" :label="item.isIntegrated ? 'Active' : 'Equipped'" />
          <CheckField v-model="item.isIntegrated" label="Integrated" />
          <GearOptions v-model="item.options" :entry="entry" />
          <TextField v-model="item.notes" label="Notes on the Accessory" stored />
          <EntryEffects v-if="entry" :entry="entry" />
        </template>
      </template>
      <template #add>
        <GearPicker label="Add an Accessory" :entries="entries.selectable.value" @pick="addAccessory($event.id)" />
      </template>
    </ListEditor>
  </section>
</template>

<style scoped>
.name {
  flex: 1 1 140px;
  padding-bottom: 4px;
}
</style>
