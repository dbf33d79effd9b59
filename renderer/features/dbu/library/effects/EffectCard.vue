<script setup lang="ts">
import { ChevronDown, ChevronRight, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { AUTOMATION_NAMES } from '@shared/dbu/effects/constants'
import type { Effect } from '@shared/dbu/effects/schema'
import IconButton from '@renderer/ui/IconButton.vue'
import { EFFECT_FIELDS } from './descriptor-tables'
import { useEntryContext } from './entry-context'
import NodeEditor from './NodeEditor.vue'

const props = defineProps<{ startsOpen: boolean }>()
const effect = defineModel<Effect>({ required: true })
const emit = defineEmits<{ remove: [] }>()
const BADGE_TONES = { automated: 'good', assisted: 'deep', manual: '' }
const { previews } = useEntryContext()
const isOpen = ref(props.startsOpen)
const index = computed(() => previews.value.findIndex(({ localId }) => localId === effect.value.id))
const preview = computed(() => previews.value[index.value])
const title = computed(() => (preview.value ? `Effect ${index.value + 1}` : 'Effect'))
</script>

<template>
  <div class="effect" :class="{ invalid: preview?.error }" role="group" :aria-label="title">
    <div class="head">
      <button type="button" class="summary grow" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        <component :is="isOpen ? ChevronDown : ChevronRight" class="muted" aria-hidden="true" />
        <b class="position">{{ index + 1 || '' }}</b>
        <span class="grow preview" :class="{ bad: preview?.error }">{{
          preview?.error ?? preview?.text ?? title
        }}</span>
        <span v-if="preview" class="badge" :class="preview.error ? 'bad' : BADGE_TONES[preview.automation]">
          {{ preview.error ? 'Invalid' : AUTOMATION_NAMES[preview.automation] }}
        </span>
      </button>
      <IconButton :label="`Remove ${title.toLowerCase()}`" :icon="Trash2" @click="emit('remove')" />
    </div>
    <NodeEditor
      v-if="isOpen"
      :fields="EFFECT_FIELDS"
      :model-value="effect"
      @update:model-value="effect = $event as Effect"
    />
  </div>
</template>

<style scoped>
.effect {
  overflow: clip;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
.effect.invalid {
  border-color: color-mix(in oklab, var(--bad) 55%, var(--card));
}
/* The preview stays in view while a long effect is edited. The offset cancels the dialog's padding. */
.head {
  position: sticky;
  top: -6px;
  z-index: 1;
  display: flex;
  align-items: start;
  padding: 4px 6px 4px 4px;
  background: var(--surface-muted);
}
.invalid > .head {
  background: color-mix(in oklab, var(--bad) 7%, var(--card));
}
.summary {
  display: flex;
  align-items: start;
  gap: 6px;
  padding: 4px;
  border-radius: var(--radius-small);
}
.position {
  flex: none;
  min-width: 20px;
  margin-right: 2px;
  border: 1px solid var(--line-strong);
  border-radius: 99px;
  background: var(--card);
  color: var(--muted);
  font-size: 11px;
  line-height: 18px;
  text-align: center;
}
.summary > svg {
  margin-top: 2px;
}
.effect :deep(:is(input, select, textarea, button)) {
  scroll-margin-top: 72px;
}
</style>
