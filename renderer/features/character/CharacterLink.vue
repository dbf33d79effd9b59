<script setup lang="ts">
import type { CharacterAvatar } from '@shared/views'
import CharacterPortrait from '@renderer/ui/CharacterPortrait.vue'

const { size = 24 } = defineProps<{ who: CharacterAvatar; size?: number }>()
</script>

<template>
  <RouterLink class="link" :to="{ name: 'character', params: { id: who.id, tab: '' } }"
    ><CharacterPortrait :who="who" :size="size" /><span class="truncate">{{ who.name }}</span></RouterLink
  >
</template>

<style scoped>
.link {
  display: inline-flex;
  align-items: center;
  gap: 7px;
  min-width: 0;
  max-width: min(100%, 320px);
}
</style>
