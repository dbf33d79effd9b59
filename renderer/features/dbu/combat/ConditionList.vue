<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DbuCommands } from '@shared/dbu/commands'
import type { DbuSheet } from '@shared/dbu/views'
import { formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import CountStepper from '@renderer/ui/CountStepper.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import EntryPicker from '../../pickers/EntryPicker.vue'
import EffectRows from '../effects/EffectRows.vue'
import { useLibraryEntries } from '../entries'

/** `detailed` lists the effects of each condition and State. */
const props = defineProps<{ sheet: DbuSheet; detailed?: boolean }>()
const campaign = useCampaign()
const conditions = useLibraryEntries('condition')
const entriesByKind = computed(() => ({
  Condition: conditions.selectable.value.filter(({ isState }) => !isState),
  State: conditions.selectable.value.filter(({ isState }) => isState),
}))
const until = ref<DbuCommands['dbu.condition']['until']>('removed')
const DURATIONS = [
  { value: 'removed', label: 'Until removed' },
  { value: 'thisTurn', label: 'This turn' },
  { value: 'nextTurn', label: 'Their next turn' },
  { value: 'round', label: 'This round' },
  ...[1, 2, 3, 4, 5, 10].map((value) => ({ value, label: formatCount(value, 'round') })),
] as const

const getStacks = (condition: string): number => props.sheet.conditions.find(({ id }) => id === condition)?.stacks ?? 0
const isStackable = (condition: string): boolean => (conditions.find(condition)?.maxStacks ?? 1) > 1
const setStacks = (condition: string, stacks: number): unknown =>
  campaign.run('dbu.condition', {
    id: props.sheet.id,
    condition,
    stacks,
    until: campaign.overview?.encounter ? until.value : 'removed',
  })
</script>

<template>
  <div class="stack tight" role="group" aria-label="Conditions">
    <div v-for="condition in sheet.conditions" :key="condition.id">
      <div class="row nowrap">
        <div class="grow">
          <b>{{ condition.name }}</b>{{ ' ' }} <span v-if="condition.isState" class="badge accent">State</span>{{ ' ' }}
          <span v-if="condition.sources.length === 1" class="small bad">{{ condition.until }}</span>
          <ul v-if="condition.sources.length > 1" :aria-label="`Sources of ${condition.name}`">
            <li v-for="(source, sourceIndex) in condition.sources" :key="sourceIndex" class="row nowrap small">
              <span class="grow bad">
                <template v-if="isStackable(condition.id)">{{ formatCount(source.stacks, 'stack') }}{{ ' ' }}</template
                >{{ source.until }}
              </span>
              <button
                class="btn compact"
                :aria-label="`End ${condition.name} ${source.until}`"
                @click="campaign.run('dbu.endConditionSource', { id: sheet.id, condition: condition.id, sourceIndex })"
              >
                End
              </button>
            </li>
          </ul>
          <p v-if="!detailed || condition.effects.length === 0" class="muted small">{{ condition.summary }}</p>
        </div>
        <CountStepper
          :label="condition.name"
          :model-value="condition.stacks"
          :max="conditions.find(condition.id)?.maxStacks"
          @update:model-value="setStacks(condition.id, $event ?? 0)"
        />
      </div>
      <EffectRows v-if="detailed" :owner-id="sheet.id" :source="condition" />
    </div>
    <p v-if="sheet.rampaging" class="row small">
      <span><b>Rampaging:</b> Compelled against {{ sheet.rampaging }}.</span>
      <button class="btn compact" @click="campaign.run('dbu.suspendRampage', { id: sheet.id })">
        Hold it back for 1 Karma
      </button>
    </p>
    <div class="row">
      <EntryPicker
        v-for="(entries, label) in entriesByKind"
        :key="label"
        :label="label"
        :entries="entries"
        :get-subtitle="({ summary }) => summary"
        @pick="setStacks($event.id, Math.min($event.maxStacks, getStacks($event.id) + 1))"
      />
      <SelectField
        v-if="campaign.overview?.encounter"
        v-model="until"
        class="duration"
        label="How long a new condition lasts"
        hide-label
        :options="DURATIONS"
      />
    </div>
  </div>
</template>

<style scoped>
.duration {
  flex: 1 1 130px;
}
</style>
