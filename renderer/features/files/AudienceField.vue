<script setup lang="ts">
import SegmentedField from '@renderer/ui/SegmentedField.vue'

const forPlayers = defineModel<boolean>({ required: true })
const AUDIENCES = [
  { value: true, label: 'Players' },
  { value: false, label: 'Game master' },
]
</script>

<template>
  <div class="stack tight">
    <SegmentedField v-model="forPlayers" label="For" :options="AUDIENCES" />
    <p class="muted small">
      {{
        forPlayers
          ? 'Secret characters, secret bonds and private notes are left out.'
          : 'Everything is included, secrets too.'
      }}
    </p>
  </div>
</template>
