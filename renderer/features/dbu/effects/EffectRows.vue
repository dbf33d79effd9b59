<script setup lang="ts">
import { PARTIAL_ENTRY_NOTE } from '@shared/dbu/describe'
import EffectRow from './EffectRow.vue'
import type { EffectSource } from './sources'

defineProps<{ ownerId: string; source: EffectSource; isSourceOff?: boolean }>()
</script>

<template>
  <p v-if="source.grantedBy" class="small muted">Granted by {{ source.grantedBy }}</p>
  <ul v-if="source.effects.length > 0" :aria-label="`Effects of ${source.name}`">
    <EffectRow
      v-for="(effect, index) in source.effects"
      :key="`${index} ${effect.id}`"
      :owner-id="ownerId"
      :source-name="source.name"
      :effect="effect"
      :is-source-off="isSourceOff"
    />
  </ul>
  <p v-if="source.isPartial" class="small muted">{{ PARTIAL_ENTRY_NOTE }}</p>
</template>
