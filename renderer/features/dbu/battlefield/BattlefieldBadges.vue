<script setup lang="ts">
import { formatBattlefieldEntry } from '@shared/dbu/battlefield/entry'
import type { BattlefieldEntries } from '@shared/battlefield'
import { useLibraryEntries } from '../entries'

defineProps<{ entries: BattlefieldEntries }>()
const library = useLibraryEntries('battlefield')
</script>

<template>
  <span v-for="{ id, tier } in entries" :key="id" class="badge truncate">
    {{ formatBattlefieldEntry(library.find(id)?.name ?? '', tier) }}
  </span>
</template>
