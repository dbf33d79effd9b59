<script setup lang="ts">
import { Printer } from '@lucide/vue'
import { dispatchAction } from '@renderer/app/actions'
import { getCurrentGame } from '@renderer/app/games'
import { useOverlays } from '@renderer/app/overlays'

const overlays = useOverlays()
</script>

<template>
  <div class="page">
    <header class="row">
      <h1>Fusion Lab</h1>
      <span class="muted">Nothing is stored until you go ahead.</span>
      <button class="btn align-end" :disabled="!overlays.printable?.()" @click="dispatchAction('print')">
        <Printer aria-hidden="true" />Print
      </button>
    </header>
    <component :is="getCurrentGame().Lab" />
  </div>
</template>
