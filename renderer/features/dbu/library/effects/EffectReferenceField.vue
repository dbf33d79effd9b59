<script setup lang="ts">
import { computed } from 'vue'
import { splitEffectId, UNSET_ID } from '@shared/dbu/effects/references'
import { useQuery } from '@renderer/app/query'
import ChoiceField from './ChoiceField.vue'
import type { ChoiceControl } from './descriptor'
import { useEntryContext } from './entry-context'

defineProps<{ label: string }>()
const effectId = defineModel<string>({ required: true })
const ENTRY_CONTROL: ChoiceControl = {
  type: 'choice',
  entryKinds: [
    'trait',
    'talent',
    'transformation',
    'race',
    'mutation-trait',
    'ability',
    'aura',
    'condition',
    'aspect',
    'resource',
  ],
}
const { entry, previews } = useEntryContext()
const entryId = computed(() => splitEffectId(effectId.value).entryId)
const isOwnEffect = computed(() => entryId.value === entry.value.id)
const description = useQuery('dbu.describeEntry', () =>
  isOwnEffect.value || entryId.value === UNSET_ID ? null : { id: entryId.value },
)
const effectControl = computed((): ChoiceControl => {
  const effects = isOwnEffect.value
    ? previews.value
    : (description.value?.groups.flatMap((group) => group.effects) ?? [])
  const labels = effects.map(({ id, text }, index) => [id, `${index + 1}. ${text}`])
  return { type: 'choice', names: Object.fromEntries(labels) }
})
</script>

<template>
  <ChoiceField
    label="Entry"
    :control="ENTRY_CONTROL"
    :model-value="entryId"
    @update:model-value="effectId = `${$event}#${UNSET_ID}`"
  />
  <ChoiceField
    v-if="entryId !== UNSET_ID"
    :label="label"
    :control="effectControl"
    :model-value="splitEffectId(effectId).localId === UNSET_ID ? UNSET_ID : effectId"
    @update:model-value="effectId = $event ?? effectId"
  />
</template>
