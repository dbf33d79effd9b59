<script setup lang="ts">
import type { Recap } from '@shared/views'
import PrintHeader from './PrintHeader.vue'
import PrintList, { type PrintItem } from './PrintList.vue'
import PrintNotes from './PrintNotes.vue'

const { recap } = defineProps<{ recap: Recap }>()
const secrets = new Set(recap.secrets)
const createItem = (text: string): PrintItem => ({ text, name: secrets.has(text) ? 'Secret' : undefined })
</script>

<template>
  <PrintHeader :title="recap.title" />
  <PrintList title="What happened" :items="recap.happened.map(createItem)" />
  <PrintList title="Still inside someone" :items="recap.held.map(createItem)" />
  <PrintNotes :notes="recap.notes" :gm-notes="recap.gmNotes" />
</template>
