<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import type { Roll, RollEntry } from '@shared/rolls'
import type { Term } from '@shared/breakdown'
import { formatDice, formatSignedNumber } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import FacesField from './FacesField.vue'

const props = defineProps<{
  roll: Roll
  entry: RollEntry
  showsOptions: boolean
  isFirstOpponent: boolean
  hasOutcomes: boolean
  /** In a separate contest: the actor's chance against this roll, and the terms that apply only against it. */
  chance?: string
  actorTerms?: Term[]
}>()
const emit = defineEmits<{ change: [entry: RollEntry]; roll: [] }>()
const updateEntry = (changes: RollEntry): void => emit('change', { ...props.entry, ...changes })
const name = computed(() => props.roll.who.name)

const label = ref(props.entry.bonus?.label ?? '')
const setBonus = (amount: number | undefined): void =>
  updateEntry({ bonus: amount === undefined ? undefined : { label: label.value, amount } })
watch(label, (text) => props.entry.bonus && text !== props.entry.bonus.label && setBonus(props.entry.bonus.amount))
watch(
  () => props.entry.bonus?.label,
  (text) => (label.value = text ?? label.value),
)
</script>

<template>
  <div class="row" role="group" :aria-label="`${name}’s ${roll.label}`">
    <div class="grow roller">
      <div class="truncate">
        <span v-if="isFirstOpponent" class="muted">against </span><b>{{ name }}</b
        >{{ ' ' }}
        <span v-if="chance" class="badge accent">{{ chance }}</span>
      </div>
      <div class="muted small">
        {{ roll.label }}: {{ formatDice(roll.dice) }}
        <NumberWithBreakdown :label="`${roll.label} bonus`" :value="roll.bonus" sign />
        <template v-if="roll.critical">
          · {{ roll.critical.from }}{{ roll.critical.from < (roll.dice[0] ?? 0) ? '+' : '' }} adds
          {{ formatDice(roll.critical.dice) }}</template
        >
        <template v-if="roll.keep"> · twice, keep the {{ roll.keep }}</template>
        <template v-for="({ label: reason, amount, cancelled }, index) in actorTerms" :key="index"
          ><template v-if="amount && !cancelled">
            · {{ reason }}: {{ formatSignedNumber(amount) }} to the opposing roll</template
          ></template
        >
      </div>
    </div>
    <FacesField
      class="faces"
      :label="`${name}’s dice`"
      :dice="roll.dice"
      :model-value="entry.faces"
      @update:model-value="updateEntry({ faces: $event })"
    />
    <NumberField
      :model-value="entry.total"
      :label="`${name}’s total`"
      hide-label
      optional
      placeholder="or total"
      @update:model-value="updateEntry({ total: $event })"
    />
    <IconButton :label="`Roll only ${name}’s dice`" :icon="Dices" @click="emit('roll')" />
    <div v-if="showsOptions" class="row options small">
      <NumberField
        :model-value="entry.bonus?.amount"
        :label="`${name}’s one-off bonus`"
        hide-label
        optional
        :min="-1000"
        placeholder="Bonus"
        @update:model-value="setBonus"
      />
      <TextField v-model="label" :label="`Reason for ${name}’s bonus`" hide-label placeholder="For what?" />
      <CheckField
        v-if="roll.trump && hasOutcomes"
        :model-value="entry.trump"
        :label="roll.trump"
        @update:model-value="updateEntry({ trump: $event })"
      />
      <CheckField
        v-if="!roll.urgent && hasOutcomes"
        :model-value="entry.thrown"
        label="Fail on purpose"
        @update:model-value="updateEntry({ thrown: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.roller {
  max-width: min(420px, 100%);
}
.faces {
  width: 140px;
}
.options {
  flex-basis: 100%;
}
@media (width < 940px) {
  .roller {
    flex-basis: 100%;
  }
  .faces {
    width: 112px;
  }
}
</style>
