<script setup lang="ts">
import type { EffectText } from '@shared/dbu/effects/views'
import AutomationBadge from '../effects/AutomationBadge.vue'

defineProps<{ effects: EffectText[] }>()
</script>

<template>
  <ul v-if="effects.length > 0" class="bullets small">
    <li v-for="{ id, text, automation } in effects" :key="id">
      {{ text }} <AutomationBadge v-if="automation !== 'automated'" :automation="automation" />
    </li>
  </ul>
</template>

<style scoped>
li::marker {
  color: var(--line-strong);
}
</style>
