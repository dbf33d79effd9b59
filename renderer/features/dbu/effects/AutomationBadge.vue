<script setup lang="ts">
import { AUTOMATION_NAMES, type Automation } from '@shared/dbu/effects/constants'

defineProps<{ automation: Automation }>()
const DESCRIPTIONS: Record<Automation, string> = {
  automated: 'The app applies this',
  assisted: 'The app shows this and counts its cost and uses. The table applies the rest',
  manual: 'The table applies this',
}
</script>

<template>
  <span class="automation" :class="automation" :title="DESCRIPTIONS[automation]">{{
    AUTOMATION_NAMES[automation]
  }}</span>
</template>

<style scoped>
.automation {
  margin-left: 3px;
  color: var(--warn);
  font-size: 11px;
  font-weight: 550;
  white-space: nowrap;
}
.automated {
  color: var(--muted);
  font-weight: 400;
}
</style>
