<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { GlobalWorkerOptions, getDocument } from 'pdfjs-dist'
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url'
import { onUnmounted, ref, useTemplateRef, watch } from 'vue'
import IconButton from '@renderer/ui/IconButton.vue'

const props = defineProps<{ bytes: Uint8Array }>()
const canvas = useTemplateRef('canvas')
const pageNumber = ref(1)
const pageCount = ref(0)

GlobalWorkerOptions.workerPort ??= new Worker(workerUrl, { type: 'module' })
// pdf.js detaches the buffer, so it receives a copy.
const loadingTask = getDocument({ data: props.bytes.slice(), useSystemFonts: false, disableFontFace: true })
onUnmounted(() => loadingTask.promise.then((pdf) => pdf.cleanup()).catch(() => undefined))

watch([canvas, pageNumber], async ([visibleCanvas, requestedPage], _previous, onCleanup) => {
  let isCurrent = true
  onCleanup(() => (isCurrent = false))
  const pdf = await loadingTask.promise
  const page = await pdf.getPage(requestedPage)
  const viewport = page.getViewport({ scale: 1.6 })
  const offscreenCanvas = Object.assign(document.createElement('canvas'), {
    width: viewport.width,
    height: viewport.height,
  })
  await page.render({ canvas: offscreenCanvas, viewport }).promise
  if (!isCurrent || !visibleCanvas) return
  Object.assign(visibleCanvas, { width: offscreenCanvas.width, height: offscreenCanvas.height })
    .getContext('2d')
    ?.drawImage(offscreenCanvas, 0, 0)
  pageCount.value = pdf.numPages
})
</script>

<template>
  <div class="scroll viewport" tabindex="0" role="group" aria-label="Preview">
    <canvas ref="canvas" role="img" :aria-label="`Page ${pageNumber}`" />
  </div>
  <div v-if="pageCount > 0" class="row">
    <IconButton
      label="Previous page"
      data-repeatable
      :icon="ChevronLeft"
      :disabled="pageNumber === 1"
      @click="pageNumber--"
    />
    <span class="small">Page {{ pageNumber }} of {{ pageCount }}</span>
    <IconButton
      label="Next page"
      data-repeatable
      :icon="ChevronRight"
      :disabled="pageNumber === pageCount"
      @click="pageNumber++"
    />
  </div>
</template>

<style scoped>
.viewport {
  flex: 1;
  width: 100%;
}
canvas {
  display: block;
  width: 100%;
}
</style>
