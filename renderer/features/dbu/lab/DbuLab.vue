<script setup lang="ts">
import { ArrowRight, Blend } from '@lucide/vue'
import { computed } from 'vue'
import { BOND_NAMES, METHOD_NAMES } from '@shared/dbu/constants'
import { DBU_LIMITS } from '@shared/dbu/limits'
import { createOptions } from '@shared/text'
import { usePrintable } from '@renderer/app/overlays'
import EmptyState from '@renderer/ui/EmptyState.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import CharacterList from '../../pickers/CharacterList.vue'
import CharacterPicker from '../../pickers/CharacterPicker.vue'
import OppositionField from '../odds/OppositionField.vue'
import { useDbuLab } from './lab'
import PreviewColumn from './PreviewColumn.vue'
import TargetRanking from './TargetRanking.vue'

const lab = useDbuLab()
const COMPARISONS = [
  { value: 'kind', label: 'The other kind' },
  { value: 'victim', label: 'Another victim' },
  { value: 'nothing', label: 'Nothing' },
] as const
const oneSided = computed(() => (lab.mode === 'absorption' || lab.mode === 'possession' ? lab.mode : null))
usePrintable(() => (lab.requests.length > 0 ? { kind: 'dbuLab', requests: lab.requests } : null))
</script>

<template>
  <section class="card" aria-label="Who and how">
    <div class="row bottom">
      <SegmentedField v-model="lab.mode" label="How" :options="createOptions(BOND_NAMES)" />
      <SelectField
        v-if="lab.mode === 'fusion'"
        v-model="lab.method"
        label="Method"
        :options="createOptions(METHOD_NAMES)"
      />
      <template v-if="oneSided">
        <SelectField v-model="lab.compare" class="align-end" label="Compare with" :options="COMPARISONS" />
        <CharacterPicker
          v-if="lab.compare === 'victim'"
          label="Other victim"
          :chosen="lab.alternateTarget"
          :except="[lab.dominant]"
          @pick="lab.alternateTarget = $event"
        />
        <NumberField v-model="lab.turns" label="Turns of fight" :max="DBU_LIMITS.labTurns" />
      </template>
    </div>
    <CharacterList v-if="lab.mode === 'fusion'" v-model="lab.members" label="Add a member" />
    <div v-else class="row">
      <CharacterPicker
        :label="oneSided ? 'Dominant' : 'Survivor'"
        :chosen="lab.dominant"
        :except="lab.targets"
        @pick="lab.dominant = $event"
      />
      <ArrowRight class="muted" aria-hidden="true" />
      <CharacterList v-if="oneSided" v-model="lab.targets" label="Add a target" :except="[lab.dominant]" />
      <CharacterPicker
        v-else
        label="Willing partner"
        :chosen="lab.targets[0] ?? null"
        :except="[lab.dominant]"
        @pick="lab.targets = [$event]"
      />
    </div>
    <OppositionField v-if="lab.requests.length > 0" v-model="lab.opposition" />
    <p v-if="lab.mode === 'possession' && lab.targets.length > 1" class="muted small">
      A Possession takes one Host, so this uses the first target. The others stay listed for Absorption.
    </p>
  </section>
  <div v-if="lab.requests.length > 0" class="columns">
    <PreviewColumn
      v-for="(request, index) in lab.requests"
      :key="index"
      :request="request"
      :opposition="lab.opposition"
      @choose="(key, value) => lab.setChoice(index, key, value)"
      @committed="lab.clear"
    />
  </div>
  <EmptyState
    v-else-if="!(oneSided && lab.dominant)"
    :icon="Blend"
    title="What if?"
    :text="
      lab.mode === 'fusion'
        ? 'Add two or more members to see the Fusion that they would make.'
        : 'Pick who takes whom, to see every number before and after, and the exact odds.'
    "
  />
  <TargetRanking
    v-if="oneSided && lab.dominant"
    :key="lab.requests.length === 0 ? 'open' : 'closed'"
    :kind="oneSided"
    :dominant="lab.dominant"
    :turns="lab.turns"
    :initially-open="lab.requests.length === 0"
    @pick="lab.targets = [$event]"
  />
</template>
