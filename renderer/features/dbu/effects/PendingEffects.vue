<script setup lang="ts">
import type { DbuSheet } from '@shared/dbu/views'
import OfferList from './OfferList.vue'

/** A character's free Maneuvers, and the offers that belong to no prompt. */
defineProps<{ sheet: DbuSheet }>()
</script>

<template>
  <OfferList :offers="sheet.offers" />
  <p v-if="sheet.freeManeuvers.length > 0" class="callout small">
    <b>Free this turn:</b>
    {{ sheet.freeManeuvers.map(({ label, count }) => `${label}${count > 1 ? ` × ${count}` : ''}`).join(', ') }}
  </p>
</template>
