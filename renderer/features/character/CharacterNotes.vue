<script setup lang="ts">
import type { Character } from '@shared/records'
import TextField from '@renderer/ui/TextField.vue'

const character = defineModel<Character>({ required: true })
</script>

<template>
  <section class="card">
    <h2>Notes</h2>
    <TextField v-model="character.notes" label="Notes" hide-label multiline stored />
    <TextField v-model="character.gmNotes" label="Private notes, for the game master only" multiline stored />
  </section>
</template>
