<script setup lang="ts">
import type { FeatureView } from '@shared/dbu/views'
import { capitalizeText } from '@shared/text'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import EffectRows from '../effects/EffectRows.vue'

defineProps<{ ownerId: string; feature: FeatureView; kind: string; lost?: string | null }>()
</script>

<template>
  <li>
    <component :is="lost ? 's' : 'b'">{{ feature.name }}</component>
    <span class="muted small kind">{{ capitalizeText(kind) }}</span> <OwnerChip :who="feature.from" />
    <RuleLink :rule="feature.rule" />
    <p v-if="lost" class="small bad">{{ lost }}</p>
    <template v-else>
      <p v-if="feature.options.length > 0" class="small muted">
        {{ feature.options.map((option) => (feature.areOptionsLocked ? `${option} (locked)` : option)).join(' · ') }}
        <RuleLink v-if="feature.areOptionsLocked" rule="OSF-7" />
      </p>
      <EffectRows :owner-id="ownerId" :source="feature" />
    </template>
    <p v-if="feature.notes" class="small prose">{{ feature.notes }}</p>
  </li>
</template>

<style scoped>
.kind {
  margin-left: 6px;
}
</style>
