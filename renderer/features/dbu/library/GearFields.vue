<script setup lang="ts">
import { computed } from 'vue'
import { APPAREL_NAMES, FOUNDATION_NAMES } from '@shared/dbu/constants'
import { ALTERNATIVE_NAMES, CRAFT_DIFFICULTY_NAMES, MAX_QUALITY_SLOTS } from '@shared/dbu/gear/constants'
import type { GearEntry } from '@shared/dbu/gear/describe'
import { createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import CheckGroup from '@renderer/ui/CheckGroup.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { useLibraryEntries } from '../entries'
import type { FieldDescriptor } from './effects/descriptor'
import { EFFECT_FIELDS } from './effects/descriptor-tables'
import EntryFields from './EntryFields.vue'

/** The fields that only Weapon Categories, Qualities, Accessories and items have. */
const entry = defineModel<GearEntry>({ required: true })
const weaponQualities = useLibraryEntries('weapon-quality')
const freeQualityOptions = computed(() => [
  { value: undefined, label: 'None' },
  ...weaponQualities.selectable.value.map(({ id, name }) => ({ value: id, label: name })),
])
const NO_VALUE = { value: undefined, label: 'None' }

const requirementFields = computed((): FieldDescriptor[] => {
  const control = { type: 'choice' as const, entryKinds: [entry.value.kind], isList: true }
  return [
    { path: 'requiredQualities', label: 'Needs', control, emptyLabel: 'No other Quality' },
    { path: 'excludedQualities', label: 'Cannot go with', control, emptyLabel: 'No other Quality' },
    ...EFFECT_FIELDS.filter(({ path }) => path === 'when').map((field) => ({
      ...field,
      path: 'wearerTests',
      label: 'Works only if',
    })),
  ]
})
</script>

<template>
  <div class="fields">
    <template v-if="entry.kind === 'weapon-category'">
      <SelectField v-model="entry.weaponType" label="Weapon type" :options="createOptions(FOUNDATION_NAMES)" />
      <SelectField v-model="entry.freeQuality" label="Quality for no slot" :options="freeQualityOptions" />
    </template>
    <template v-else-if="'minSlots' in entry">
      <NumberField v-model="entry.minSlots" label="Fewest slots" :min="1" :max="entry.maxSlots" />
      <NumberField v-model="entry.maxSlots" label="Most slots" :min="entry.minSlots" :max="MAX_QUALITY_SLOTS" />
      <SelectField
        v-if="entry.kind === 'weapon-quality'"
        v-model="entry.alternatives"
        label="Other form for each slot"
        :options="[NO_VALUE, ...createOptions(ALTERNATIVE_NAMES)]"
      />
    </template>
    <SelectField
      v-else
      v-model="entry.craftDifficulty"
      label="Craft difficulty"
      :options="[NO_VALUE, ...createOptions(CRAFT_DIFFICULTY_NAMES)]"
    />
  </div>
  <CheckGroup
    v-if="entry.kind === 'weapon-quality'"
    v-model="entry.weaponTypes"
    label="Weapon types"
    :options="createOptions(FOUNDATION_NAMES)"
  />
  <CheckGroup
    v-else-if="entry.kind === 'apparel-quality'"
    v-model="entry.apparelCategories"
    label="Apparel Categories"
    :options="createOptions(APPAREL_NAMES)"
  />
  <CheckField v-else-if="entry.kind === 'item'" v-model="entry.isConsumable" label="Each use consumes one" />
  <CheckField
    v-if="entry.kind !== 'weapon-category'"
    v-model="entry.isSpecial"
    label="Special: only the ARC awards it"
  />
  <EntryFields v-if="'minSlots' in entry" :model-value="entry" :fields="requirementFields" />
  <p v-if="entry.kind === 'weapon-category' || entry.kind === 'weapon-quality'" class="muted small">
    Its effects apply while the Weapon is wielded. For one that concerns only its own attacks, add the test “with this
    Weapon”.
  </p>
</template>
