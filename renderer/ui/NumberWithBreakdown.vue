<script setup lang="ts">
import { computed, inject } from 'vue'
import type { Breakdown } from '@shared/breakdown'
import { formatSignedNumber } from '@shared/text'
import { getHue } from './format'
import { BREAKDOWN_ANNOTATIONS } from './injection-keys'
import { openBreakdown } from './overlay-state'

/** `stat` is the id under which the number's notes are listed. */
const props = defineProps<{ label: string; value: Breakdown; sign?: boolean; stat?: string }>()
const annotations = inject(BREAKDOWN_ANNOTATIONS, undefined)
const notes = computed(() => (props.stat && annotations?.listNotes(props.stat)) || [])
const hasNotes = computed(() => notes.value.length > 0)
const text = computed(() =>
  props.sign ? formatSignedNumber(props.value.total) : String(props.value.total).replace('-', '−'),
)
const sourceCharacter = computed(() => props.value.terms.find(({ from, cancelled }) => from && !cancelled)?.from)

function showBreakdown(event: Event): void {
  const { label, value } = props
  const effectTexts = value.terms.map(({ effectId }) => effectId && annotations?.findEffectText(effectId))
  openBreakdown.value = { label, value, effectTexts, notes: notes.value, source: event.currentTarget as HTMLElement }
}
</script>

<template>
  <button
    type="button"
    class="breakdown-trigger"
    :class="{ borrowed: sourceCharacter, annotated: hasNotes }"
    :style="sourceCharacter && { '--hue': getHue(sourceCharacter.id) }"
    :aria-label="`${label} ${text}`"
    @click.stop="showBreakdown"
  >
    {{ text }}
  </button>
</template>

<style scoped>
.breakdown-trigger {
  flex: none;
  min-width: 20px;
  padding: 0 3px;
  border-radius: 5px;
  font-weight: 650;
  text-align: center;
  text-decoration: underline dotted var(--line-strong) 1px;
  text-underline-offset: 3px;
  white-space: nowrap;
}
.breakdown-trigger:hover {
  color: var(--accent);
}
.annotated::after {
  content: '';
  display: inline-block;
  width: 4px;
  height: 4px;
  margin-right: -4px;
  border-radius: 50%;
  background: var(--warn);
  vertical-align: 0.6em;
}
.borrowed {
  text-decoration: underline solid oklch(0.65 0.15 var(--hue)) 2px;
}
</style>
