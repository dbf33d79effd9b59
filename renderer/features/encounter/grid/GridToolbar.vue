<script setup lang="ts">
import { Eraser, Image, Paintbrush, ZoomIn, ZoomOut } from '@lucide/vue'
import { ref } from 'vue'
import { DIFFICULT_GROUND, OPEN_GROUND, type TerrainCode } from '@shared/grid/terrain'
import type { EncounterView } from '@shared/views'
import IconButton from '@renderer/ui/IconButton.vue'
import BackgroundDialog from './BackgroundDialog.vue'
import { formatBrush } from './paint-tool'
import { TERRAIN_COLORS } from './terrain-colors'

defineProps<{ encounter: EncounterView; status: string; canPaint: boolean }>()
const zoom = defineModel<number>('zoom', { required: true })
const brush = defineModel<TerrainCode | null>('brush', { required: true })
const MAX_ZOOM = 4
const isBackgroundOpen = ref(false)
</script>

<template>
  <div class="toolbar">
    <span class="grow truncate small status" aria-live="polite" :title="status">{{ status }}</span>
    <div v-if="brush" class="brushes" role="group" aria-label="Brush">
      <button
        v-for="[code, color] in TERRAIN_COLORS"
        :key="code"
        class="swatch"
        :class="{ difficult: code === DIFFICULT_GROUND }"
        :style="{ '--color': color }"
        :aria-label="formatBrush(code)"
        :title="formatBrush(code)"
        :aria-pressed="brush === code"
        @click="brush = code"
      >
        {{ code === DIFFICULT_GROUND ? '' : code }}
      </button>
      <IconButton label="Erase" :icon="Eraser" :aria-pressed="brush === OPEN_GROUND" @click="brush = OPEN_GROUND" />
    </div>
    <IconButton
      label="Paint terrain"
      title="Paint terrain: drag, with Shift for a rectangle"
      :icon="Paintbrush"
      :disabled="!canPaint"
      :aria-pressed="brush !== null"
      @click="brush = brush ? null : DIFFICULT_GROUND"
    />
    <IconButton label="Background image" :icon="Image" @click="isBackgroundOpen = true" />
    <IconButton label="Zoom out" data-repeatable :icon="ZoomOut" :disabled="zoom === 0" @click="zoom--" />
    <IconButton label="Zoom in" data-repeatable :icon="ZoomIn" :disabled="zoom === MAX_ZOOM" @click="zoom++" />
    <BackgroundDialog v-if="isBackgroundOpen" :encounter="encounter" @close="isBackgroundOpen = false" />
  </div>
</template>

<style scoped>
.toolbar,
.brushes {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
}
.toolbar {
  padding: 2px 4px 0 12px;
}
.status {
  font-weight: 550;
}
.brushes {
  gap: 2px;
  margin-right: 6px;
}
.swatch {
  width: 24px;
  height: 24px;
  border-radius: 6px;
  background: var(--color);
  font-size: 12px;
  font-weight: 650;
  text-align: center;
}
.difficult {
  background: repeating-linear-gradient(135deg, var(--color) 0 2px, var(--surface-muted) 0 6px);
}
.swatch[aria-pressed='true'] {
  box-shadow:
    inset 0 0 0 2px var(--accent),
    inset 0 0 0 3px var(--card);
}
</style>
