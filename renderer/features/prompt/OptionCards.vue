<script setup lang="ts">
import { useId } from 'vue'
import type { Field } from '@shared/rolls'
import { formatPercent } from '@shared/text'
import RuleLink from '@renderer/ui/RuleLink.vue'
import { formatAverage } from '@renderer/ui/format'

/** A field whose options have odds. A blocked option stays selectable, because the game master can override that. */
defineProps<{
  field: Field
  /** It is the prompt's only such field, so it has the digit keys and room for a line for each number. */
  isOnly: boolean
}>()
const emit = defineEmits<{ choose: [value: string] }>()
const name = useId()
</script>

<template>
  <div class="field" role="radiogroup" :aria-label="field.label">
    <span class="label">{{ field.label }}{{ isOnly ? '' : ' (hit · damage)' }} <RuleLink :rule="field.rule" /></span>
    <div class="options">
      <label
        v-for="(option, index) in field.options"
        :key="option.value"
        :class="{ blocked: option.blockedReason }"
        :title="option.blockedReason ?? option.note"
      >
        <input
          type="radio"
          :name="name"
          :value="option.value"
          :checked="option.value === field.value"
          :aria-label="option.label"
          :aria-describedby="`${name}-${index}`"
          :aria-keyshortcuts="isOnly ? String(index + 1) : undefined"
          @change="emit('choose', option.value)"
        />
        <b
          >{{ option.label }} <kbd v-if="isOnly" aria-hidden="true">{{ index + 1 }}</kbd></b
        >
        <span v-if="option.blockedReason && option.value !== field.value" :id="`${name}-${index}`" hidden>{{
          option.blockedReason
        }}</span>
        <span v-else :id="`${name}-${index}`" class="details">
          <span v-if="!isOnly && option.chance !== undefined"
            ><b>{{ formatPercent(option.chance) }}</b> · <b>{{ formatAverage(option.expectedDamage ?? 0) }}</b>{{
              ' '
            }}</span
          >
          <template v-else>
            <span v-if="option.chance !== undefined"
              ><b>{{ formatPercent(option.chance) }}</b> hit{{ ' ' }}</span
            >
            <span v-if="option.expectedDamage !== undefined"
              ><b>{{ formatAverage(option.expectedDamage) }}</b> damage{{ ' ' }}</span
            >
          </template>
          <span v-if="option.chance === undefined && option.note">{{ option.note }}{{ ' ' }}</span>
          <span :class="option.blockedReason ? 'bad' : 'muted'">{{ option.blockedReason ?? option.cost }}</span>
        </span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.options {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}
label {
  position: relative;
  flex: 1 1 min-content;
  max-width: 190px;
  padding: 3px 5px;
  border: 1px solid var(--line-strong);
  border-radius: var(--radius-small);
  background: var(--card);
  font-size: 12.5px;
  overflow-wrap: normal;
}
label > b {
  white-space: nowrap;
}
kbd {
  position: absolute;
  right: 3px;
  bottom: 3px;
  padding: 0 3px;
  border-color: var(--line-strong);
  color: var(--muted);
  font-size: 10px;
  line-height: 1.3;
}
label input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  appearance: none;
  border-radius: inherit;
  cursor: pointer;
}
label:hover {
  border-color: var(--accent);
}
label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
  box-shadow: 0 0 0 1px var(--accent);
}
label:has(:checked) > b {
  color: var(--accent);
}
.blocked:not(:has(:checked)) {
  flex-grow: 0;
  border-style: dashed;
  background: none;
  color: var(--muted);
}
label:has(kbd) .details > :last-child,
.blocked:not(:has(.details)):has(kbd) > b {
  padding-right: 10px;
}
.details {
  display: grid;
  font-size: 11.5px;
  font-variant-numeric: tabular-nums;
  line-height: 1.3;
}
.details > :has(b) {
  white-space: nowrap;
}
</style>
