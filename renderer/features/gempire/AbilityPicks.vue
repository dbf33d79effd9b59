<script setup lang="ts">
import type { AbilityPicks } from '@shared/gempire/character'
import { ABILITY_LEVELS } from '@shared/gempire/constants'
import CountStepper from '@renderer/ui/CountStepper.vue'
import { useLibraryEntries } from './entries'

/** A level stepper for each ability in `offered`, and for any picked ability that is no longer in it. */
const props = defineProps<{ kind: 'ability' | 'weapon-ability'; offered: { id: string; era?: number }[] }>()
const picks = defineModel<AbilityPicks>({ required: true })
const abilities = useLibraryEntries(props.kind)
const getLevel = (id: string): number => picks.value.find((pick) => pick.id === id)?.level ?? 0
const listRows = (): { id: string; era?: number }[] => [
  ...props.offered.filter(({ id }) => getLevel(id) > 0 || !abilities.find(id)?.retired),
  ...picks.value.filter(({ id }) => !props.offered.some((each) => each.id === id)),
]

function setLevel(id: string, level: number | undefined): void {
  const others = picks.value.filter((pick) => pick.id !== id)
  picks.value = level ? [...others, { id, level }] : others
}
</script>

<template>
  <ul class="grow">
    <li v-for="{ id, era } in listRows()" :key="id" class="row nowrap">
      <CountStepper
        :label="`${abilities.find(id)?.name} level`"
        :max="ABILITY_LEVELS"
        :model-value="getLevel(id)"
        @update:model-value="setLevel(id, $event)"
      />
      <span class="grow">
        <b>{{ abilities.find(id)?.name }}</b> <span v-if="era" class="badge">Era {{ era }}</span>
        <span class="muted small">{{ ` ${abilities.find(id)?.levels[Math.max(0, getLevel(id) - 1)] ?? ''}` }}</span>
      </span>
    </li>
  </ul>
</template>
