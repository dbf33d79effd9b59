<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'

/** A hint or an error under `anchor`. It is in the top layer, so it is never clipped and moves no button under a click. */
const props = defineProps<{ anchor: HTMLElement | null; isError?: boolean }>()
const popover = useTemplateRef('popover')
onMounted(() => popover.value?.showPopover({ source: props.anchor ?? undefined }))
</script>

<template>
  <span
    ref="popover"
    popover="manual"
    class="floating small message"
    :class="{ bad: isError }"
    :role="isError ? 'alert' : 'status'"
    ><slot
  /></span>
</template>

<style scoped>
.message {
  width: max-content;
  max-width: 260px;
  padding: 3px 8px;
  border-radius: var(--radius-small);
  position-anchor: auto;
  position-visibility: anchors-visible;
  pointer-events: none;
}
.bad {
  border-color: var(--bad);
  color: var(--bad);
}
</style>
