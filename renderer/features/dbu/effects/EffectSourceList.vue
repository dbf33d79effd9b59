<script setup lang="ts">
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import EffectRows from './EffectRows.vue'
import type { EffectSource } from './sources'

defineProps<{ ownerId: string; sources: EffectSource[] }>()
</script>

<template>
  <ul class="stack tight">
    <li v-for="(source, index) in sources" :key="`${index} ${source.name}`">
      <b>{{ source.name }}</b> <OwnerChip :who="source.from" />
      <EffectRows :owner-id="ownerId" :source="source" />
    </li>
  </ul>
</template>
