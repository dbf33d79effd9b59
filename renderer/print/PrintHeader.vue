<script setup lang="ts">
import { inject } from 'vue'
import { PORTRAIT_URL } from '../ui/injection-keys'

defineProps<{ title: string; portrait?: string | null; facts?: unknown[]; badges?: string[] }>()
const getPortraitUrl = inject(PORTRAIT_URL, () => '')
</script>

<template>
  <header>
    <div>
      <h1>{{ title }}</h1>
      <p v-if="facts">{{ facts.filter(Boolean).join(' · ') }}</p>
      <p v-if="badges?.length">
        <b>{{ badges.join(' · ') }}</b>
      </p>
    </div>
    <img v-if="portrait" :src="getPortraitUrl(portrait)" alt="Portrait" />
  </header>
</template>
