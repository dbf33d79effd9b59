<script setup lang="ts">
import { computed, inject } from 'vue'
import type { CharacterAvatar } from '@shared/views'
import { getHue } from './format'
import { PORTRAIT_URL } from './injection-keys'

const { who, size = 36 } = defineProps<{ who: CharacterAvatar; size?: number }>()
const getPortraitUrl = inject(PORTRAIT_URL, () => '')
const initials = computed(() => {
  const words = who.name.match(/[\p{L}\p{N}]+/gu) ?? ['?']
  const [initial, second = ''] = words[0] ?? ''
  if (words.length === 1) return `${initial?.toUpperCase()}${second}`
  const last = words.at(-1) ?? ''
  return `${initial}${/^\d\d?$/.test(last) ? last : ([...last][0] ?? '')}`.toUpperCase()
})
</script>

<template>
  <span
    class="portrait"
    :style="{ '--hue': getHue(who.id), '--size': `${size}px` }"
    :data-initials="who.portrait ? undefined : initials"
    aria-hidden="true"
  >
    <img v-if="who.portrait" :src="getPortraitUrl(who.portrait)" alt="" draggable="false" />
  </span>
</template>

<style scoped>
.portrait {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: var(--size);
  overflow: hidden;
  border-radius: 30%;
  background: linear-gradient(140deg, oklch(0.56 0.13 var(--hue)), oklch(0.42 0.12 calc(var(--hue) + 30)));
  color: #fff;
  font: 700 calc(var(--size) * 0.38) var(--display-font);
  white-space: nowrap;
}
.portrait[data-initials]::before {
  content: attr(data-initials);
}
img {
  width: var(--size);
  height: var(--size);
  object-fit: cover;
  object-position: top;
}
</style>
