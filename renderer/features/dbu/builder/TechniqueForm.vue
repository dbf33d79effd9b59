<script setup lang="ts">
import { computed } from 'vue'
import { omit } from 'es-toolkit'
import type { Build, Technique } from '@shared/dbu/character'
import type { EffectView } from '@shared/dbu/effects/views'
import { FOUNDATION_NAMES } from '@shared/dbu/constants'
import { createOptions } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import CountStepper from '@renderer/ui/CountStepper.vue'
import RemovableChip from '@renderer/ui/RemovableChip.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import EntryPicker from '../../pickers/EntryPicker.vue'
import { formatEntrySubtitle, useLibraryEntries } from '../entries'
import EffectLines from './EffectLines.vue'
import TechniquePicks from './TechniquePicks.vue'

/** `effects` are those of the technique on the sheet, each under the heading of its part. */
const { build, effects = [] } = defineProps<{ build: Build; effects?: EffectView[] }>()
const technique = defineModel<Technique>({ required: true })
const profiles = useLibraryEntries('profile')
const kinds = { Advantage: useLibraryEntries('advantage'), Disadvantage: useLibraryEntries('disadvantage') }
const findPart = (id: string) => kinds.Advantage.find(id) ?? kinds.Disadvantage.find(id)

function profileOptions(isSuper: boolean, chosen: string | undefined) {
  const fitting = profiles.selectable.value.filter(
    (each) => Boolean(each.super) === isSuper && each.foundations.includes(technique.value.foundation),
  )
  return [...new Set([...fitting, profiles.find(chosen) ?? []].flat())].map(({ id, name }) => ({
    value: id,
    label: name,
  }))
}
const supers = computed(() => [
  { value: undefined, label: 'None' },
  ...profileOptions(true, technique.value.superProfile),
])
const superProfile = computed(() => profiles.find(technique.value.superProfile))
const rankedParts = computed(() =>
  technique.value.parts.flatMap((part) => {
    const entry = findPart(part.id)
    return entry ? { part, entry } : []
  }),
)
const hasPicks = computed(() =>
  [superProfile.value, ...rankedParts.value.map(({ entry }) => entry)].some(
    (entry) => entry?.pickPerRank ?? entry?.options?.length,
  ),
)
const effectGroups = computed(() => Map.groupBy(effects, ({ heading }) => heading))
const prerequisites = computed(() =>
  [superProfile.value, ...rankedParts.value.map(({ entry }) => entry)].flatMap((entry) =>
    entry?.prerequisites ? `${entry.name}: ${entry.prerequisites}.` : [],
  ),
)

function setSuperProfile(id: string | undefined): void {
  technique.value.superProfile = id
  delete technique.value.superProfilePicks
}
</script>

<template>
  <div class="stack tight grow" role="group" :aria-label="technique.name || 'New technique'">
    <div class="row bottom">
      <TextField v-model="technique.name" label="Technique’s name" stored />
      <SelectField v-model="technique.foundation" label="Foundation" :options="createOptions(FOUNDATION_NAMES)" />
      <SelectField v-model="technique.profile" label="Profile" :options="profileOptions(false, technique.profile)" />
      <SelectField
        :model-value="technique.superProfile"
        label="Super Profile"
        :options="supers"
        @update:model-value="setSuperProfile"
      />
    </div>
    <div class="row">
      <RemovableChip
        v-for="(part, index) in technique.parts"
        :key="part.id"
        :label="findPart(part.id)?.name ?? ''"
        @remove="technique.parts.splice(index, 1)"
      >
        <CountStepper
          v-if="(findPart(part.id)?.tpPerRank.length ?? 1) > 1"
          v-model="part.rank"
          :label="`ranks of ${findPart(part.id)?.name}`"
          :min="1"
          :max="findPart(part.id)?.tpPerRank.length"
        />
      </RemovableChip>
      <EntryPicker
        v-for="({ selectable }, label) in kinds"
        :key="label"
        :label="label"
        :entries="selectable.value.filter(({ id }) => !technique.parts.some((part) => part.id === id))"
        :get-subtitle="formatEntrySubtitle"
        @pick="technique.parts.push({ id: $event.id, rank: 1 })"
      />
    </div>
    <div v-if="hasPicks" class="row bottom">
      <TechniquePicks
        v-if="superProfile"
        v-bind="{ entry: superProfile, rank: 1, technique, build }"
        :model-value="technique.superProfilePicks ?? {}"
        @update:model-value="technique.superProfilePicks = $event"
      />
      <TechniquePicks
        v-for="{ part, entry } in rankedParts"
        :key="part.id"
        v-bind="{ entry, rank: part.rank, technique, build }"
        :model-value="omit(part, ['id', 'rank'])"
        @update:model-value="Object.assign(part, $event)"
      />
    </div>
    <dl v-if="effects.length > 0" class="part-effects">
      <template v-for="[heading, lines] in effectGroups" :key="heading">
        <dt class="small">
          <b>{{ heading }}</b>
        </dt>
        <dd><EffectLines :effects="lines" /></dd>
      </template>
    </dl>
    <p v-if="prerequisites.length > 0" class="muted small">Prerequisites. {{ prerequisites.join(' ') }}</p>
    <div class="row">
      <CheckField v-model="technique.ultimate" label="Ultimate" />
      <CheckField v-model="technique.free" label="Free at creation" />
      <CheckField v-model="technique.isFavored" label="Favored" />
      <CheckField v-model="technique.isCopied" label="Copied" />
      <TextField v-model="technique.notes" label="Notes on the technique" hide-label placeholder="Notes" stored />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.part-effects {
  display: grid;
  grid-template-columns: fit-content(30%) 1fr;
  gap: 2px 12px;
  align-items: baseline;
  margin: 0;
}
dd {
  margin: 0;
}
</style>
