<script setup lang="ts">
import { ref } from 'vue'
import type { Build } from '@shared/dbu/character'
import { formatChoiceTerms } from '@shared/dbu/describe'
import type { DbuEntry } from '@shared/dbu/entries'
import type { EffectText } from '@shared/dbu/effects/views'
import { useQuery } from '@renderer/app/query'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggleItem } from '@renderer/ui/format'
import SelectField from '@renderer/ui/SelectField.vue'
import EffectLines from './EffectLines.vue'

type OptionGroup = NonNullable<DbuEntry['options']>[number]

const props = defineProps<{ entry?: DbuEntry }>()
const options = defineModel<Build['options']>({ required: true })
const description = useQuery('dbu.describeEntry', () => (props.entry?.options ? { id: props.entry.id } : null))
/** The groups whose picks are complete, and whose other options are shown anyway. */
const comparedGroupIds = ref<string[]>([])
const getChosenIds = (groupId: string): string[] => options.value[props.entry?.id ?? '']?.[groupId] ?? []
const isComplete = ({ id, pick, isOptional }: OptionGroup): boolean => isOptional ?? getChosenIds(id).length >= pick

function formatPrompt({ label, pick, choices, isOptional }: OptionGroup): string {
  if (!isOptional) return `Pick ${pick}`
  return pick < choices.length ? `${label}, up to ${pick}` : label
}

function setChosenIds(groupId: string, ids: string[]): void {
  if (props.entry) options.value[props.entry.id] = { ...options.value[props.entry.id], [groupId]: ids }
}

function listDescribedChoices(group: OptionGroup): { id: string; name: string; effects: EffectText[] }[] {
  const showsAll = !isComplete(group) || comparedGroupIds.value.includes(group.id)
  return group.choices.flatMap(({ id, name, effects, prerequisites }) => {
    if (!effects?.length || !(showsAll || getChosenIds(group.id).includes(id))) return []
    const effectIds = effects.map((effect) => `${props.entry?.id}#${effect.id}`)
    const texts = description.value?.groups.flatMap((each) => each.effects) ?? []
    return {
      id,
      name: name + formatChoiceTerms({ prerequisites }),
      effects: texts.filter((text) => effectIds.includes(text.id)),
    }
  })
}
</script>

<template>
  <div v-for="group in entry?.options" :key="group.id" class="stack tight options">
    <div class="row">
      <SelectField
        v-if="group.pick === 1 && !group.isOptional"
        :label="`${entry?.name}: ${group.label}`"
        hide-label
        :options="[
          { value: '', label: `Choose: ${group.label}` },
          ...group.choices.map(({ id, name }) => ({ value: id, label: name })),
        ]"
        :model-value="getChosenIds(group.id)[0] ?? ''"
        @update:model-value="setChosenIds(group.id, $event ? [$event] : [])"
      />
      <div v-else class="row small several" role="group" :aria-label="`${entry?.name}: ${group.label}`">
        <span class="muted">{{ formatPrompt(group) }}:</span>
        <CheckField
          v-for="{ id, name, tp } in group.choices"
          :key="id"
          :label="name + formatChoiceTerms({ tp })"
          :model-value="getChosenIds(group.id).includes(id)"
          @update:model-value="setChosenIds(group.id, toggleItem(getChosenIds(group.id), id))"
        />
      </div>
      <button
        v-if="isComplete(group) && group.choices.some(({ effects }) => effects?.length)"
        type="button"
        class="btn subtle compact"
        :aria-pressed="comparedGroupIds.includes(group.id)"
        @click="comparedGroupIds = toggleItem(comparedGroupIds, group.id)"
      >
        Compare options
      </button>
    </div>
    <div
      v-for="{ id, name, effects } in listDescribedChoices(group)"
      :key="id"
      :class="{ muted: !getChosenIds(group.id).includes(id) }"
    >
      <b class="small">{{ name }}</b>
      <EffectLines :effects="effects" />
    </div>
  </div>
</template>

<style scoped>
.options {
  width: 100%;
  padding-left: 12px;
  border-left: 2px solid var(--line);
}
.several {
  gap: 0 12px;
}
</style>
