<script setup lang="ts">
import type { Opposition } from '@shared/dbu/odds/queries'
import { useQuery } from '@renderer/app/query'
import SelectField from '@renderer/ui/SelectField.vue'
import CharacterPicker from '../../pickers/CharacterPicker.vue'

const opposition = defineModel<Opposition | null>({ required: true })
const sides = useQuery('dbu.sides', () => ({}))
</script>

<template>
  <div class="row" role="group" aria-label="Attack odds">
    <span v-if="opposition && 'id' in opposition" class="small muted">Odds against</span>
    <CharacterPicker
      label="Odds against"
      :chosen="opposition && 'id' in opposition ? opposition.id : null"
      @pick="opposition = { id: $event }"
    />
    <SelectField
      v-if="sides?.length"
      label="Odds against a side"
      hide-label
      :options="[{ value: '', label: 'Or a whole side' }, ...sides]"
      :model-value="opposition && 'side' in opposition ? opposition.side : ''"
      @update:model-value="opposition = $event ? { side: $event } : null"
    />
  </div>
</template>
