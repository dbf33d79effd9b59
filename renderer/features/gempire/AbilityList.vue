<script setup lang="ts">
import type { AbilityView } from '@shared/gempire/views'
import OwnerChip from '@renderer/ui/OwnerChip.vue'

defineProps<{ abilities: AbilityView[] }>()
</script>

<template>
  <ul v-if="abilities.length > 0" class="stack tight">
    <li v-for="{ id, name, level, type, levels, from, notes } in abilities" :key="id">
      <b>{{ name }} {{ level }}</b> <span class="muted small">{{ type }}</span> <OwnerChip :who="from" />
      <p v-for="(text, index) in levels" :key="index" class="muted small">
        {{ levels.length > 1 ? `${index + 1}: ` : '' }}{{ text }}
      </p>
      <p v-if="notes" class="small prose">{{ notes }}</p>
    </li>
  </ul>
</template>
