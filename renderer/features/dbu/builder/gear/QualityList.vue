<script setup lang="ts">
import { computed } from 'vue'
import type { EntryOf } from '@shared/dbu/entries'
import { MAX_QUALITIES, type QualityPick } from '@shared/dbu/gear/stored'
import type { ApparelView, WeaponView } from '@shared/dbu/gear/views'
import ListEditor from '@renderer/ui/ListEditor.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useLibraryEntries } from '../../entries'
import BudgetBadge from '../BudgetBadge.vue'
import EntryEffects from '../EntryEffects.vue'
import GearOptions from './GearOptions.vue'
import GearPicker from './GearPicker.vue'

type QualityEntry = EntryOf<'weapon-quality' | 'apparel-quality'>

/** `view` is absent until the sheet has been derived with the item. */
const props = defineProps<{
  kind: QualityEntry['kind']
  view?: WeaponView | ApparelView
  isSuitable: (entry: QualityEntry) => boolean
}>()
const picks = defineModel<QualityPick[] | undefined>()
const qualities = useLibraryEntries(props.kind)
const availableEntries = computed(() =>
  qualities.selectable.value.filter(
    (entry) => props.isSuitable(entry) && !props.view?.qualities.some(({ id }) => id === entry.id),
  ),
)
const hasSlotChoice = (pick: QualityPick, entry?: QualityEntry): boolean =>
  entry !== undefined && (entry.minSlots < entry.maxSlots || pick.slots !== entry.minSlots)

function addQuality({ id, minSlots }: QualityEntry): void {
  if (!picks.value?.some((pick) => pick.id === id)) picks.value = [...(picks.value ?? []), { id, slots: minSlots }]
}
</script>

<template>
  <ListEditor v-model="picks" class="qualities" noun="Quality" :get-name="({ id }) => qualities.find(id)?.name">
    <template #default="{ item }">
      <template v-for="entry in [qualities.find(item.id)]" :key="entry?.id">
        <div class="description">
          <b>{{ entry?.name ?? 'Unknown Quality' }}</b>
          <EntryEffects v-if="entry" :entry="entry" />
        </div>
        <NumberField
          v-if="hasSlotChoice(item, entry)"
          v-model="item.slots"
          label="Slots"
          :min="entry?.minSlots"
          :max="entry?.maxSlots"
        />
        <GearOptions v-model="item.options" :entry="entry" />
        <slot :pick="item" :entry="entry" />
        <TextField v-model="item.notes" label="Notes on the Quality" stored />
      </template>
    </template>
    <template #add>
      <GearPicker
        v-if="(picks?.length ?? 0) < MAX_QUALITIES"
        label="Add a Quality"
        :entries="availableEntries"
        @pick="addQuality"
      />
      <template v-if="view">
        <BudgetBadge :budget="{ spent: view.spentSlots, allowed: view.slots }" noun="Quality Slots" />
        <span v-if="view.slots + view.spentSlots === 0" class="muted small">Craftsmanship 1 has no Quality Slot.</span>
      </template>
      <RuleLink rule="GEA-1" />
    </template>
  </ListEditor>
</template>

<style scoped>
.qualities {
  flex-basis: 100%;
  padding-left: 12px;
  border-left: 2px solid var(--line);
}
.description {
  flex: 1 1 220px;
  align-self: center;
}
</style>
