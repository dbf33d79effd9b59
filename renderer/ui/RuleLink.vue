<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import { inject } from 'vue'
import { SHOW_RULE } from './injection-keys'

defineProps<{ rule?: string | null }>()
const showRule = inject(SHOW_RULE, () => undefined)
</script>

<template>
  <button
    v-if="rule"
    type="button"
    class="rule"
    :aria-label="`Read rule ${rule}`"
    :title="`Read rule ${rule}`"
    @click.stop="showRule(rule)"
  >
    <CircleHelp aria-hidden="true" />
  </button>
</template>

<style scoped>
.rule {
  display: inline-flex;
  flex: none;
  border-radius: 50%;
  color: var(--muted);
  vertical-align: -2px;
}
.rule:hover {
  color: var(--accent);
}
.rule svg {
  width: 14px;
  height: 14px;
}
</style>
