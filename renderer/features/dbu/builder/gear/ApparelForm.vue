<script setup lang="ts">
import { computed } from 'vue'
import { APPAREL_NAMES, LAYERS, SIZES } from '@shared/dbu/constants'
import { CRAFT_DIFFICULTY_NAMES, MAX_CRAFTSMANSHIP } from '@shared/dbu/gear/constants'
import type { Apparel } from '@shared/dbu/gear/stored'
import type { ApparelView } from '@shared/dbu/gear/views'
import { capitalizeText, createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import QualityList from './QualityList.vue'

defineProps<{ view?: ApparelView }>()
const piece = defineModel<Apparel>({ required: true })
const toOptions = <T extends string>(values: readonly T[]) =>
  values.map((value) => ({ value, label: capitalizeText(value) }))
const LAYER_OPTIONS = [...toOptions(LAYERS), { value: null, label: 'Not worn' }]
const SIZE_OPTIONS = [{ value: undefined, label: 'Its wearer’s' }, ...toOptions(SIZES)]
const category = computed(() => (piece.value.natural ? 'armor' : piece.value.category))
</script>

<template>
  <TextField v-model="piece.name" :label="piece.natural ? 'Natural Armor’s name' : 'Piece'" stored />
  <template v-if="!piece.natural">
    <SelectField v-model="piece.category" label="Category" :options="createOptions(APPAREL_NAMES)" />
    <template v-if="!piece.isIntegrated">
      <SelectField v-model="piece.layer" label="Layer" :options="LAYER_OPTIONS" />
      <SelectField v-model="piece.size" label="Size that it fits" :options="SIZE_OPTIONS" />
    </template>
    <NumberField v-model="piece.craftsmanship" label="Craftsmanship" :min="1" :max="MAX_CRAFTSMANSHIP" />
  </template>
  <NumberField
    label="Break Value"
    optional
    :placeholder="view?.maxBreakValue"
    :model-value="piece.breakValue ?? undefined"
    @update:model-value="piece.breakValue = $event ?? null"
  />
  <TextField v-model="piece.notes" label="Notes on the piece" stored />
  <div class="row whole">
    <CheckField
      v-if="piece.natural"
      label="Has it even if no effect gives it"
      :model-value="piece.natural === 'innate'"
      @update:model-value="piece.natural = $event ? 'innate' : 'granted'"
    />
    <template v-else>
      <CheckField v-model="piece.isIntegrated" label="Integrated" />
      <CheckField
        v-if="piece.isIntegrated"
        label="Active"
        :model-value="piece.layer !== null"
        @update:model-value="piece.layer = $event ? 'top' : null"
      />
    </template>
    <span v-if="view" class="small align-end">
      <span v-if="piece.natural && view.status === 'spare'" class="badge">Not in effect</span>
      Apparel Bonus <b>{{ view.bonus }}</b> · Max Break Value <b>{{ view.maxBreakValue }}</b> ·
      <span class="muted">{{
        piece.natural
          ? `Craftsmanship ${view.craftsmanship}`
          : `${CRAFT_DIFFICULTY_NAMES[view.craftDifficulty]} to craft`
      }}</span>
    </span>
  </div>
  <QualityList
    v-model="piece.qualities"
    kind="apparel-quality"
    :view="view"
    :is-suitable="(entry) => 'apparelCategories' in entry && entry.apparelCategories.includes(category)"
  />
</template>

<style scoped>
.whole {
  flex-basis: 100%;
}
</style>
