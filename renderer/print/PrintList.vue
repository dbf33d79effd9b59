<script setup lang="ts">
import type { EntityRef } from '@shared/breakdown'

export interface PrintEffect {
  heading?: string
  text: string
  note: string
}

export interface PrintItem {
  name?: string
  from?: EntityRef | null
  text?: string
  effects?: PrintEffect[]
  notes?: string
}

/** `lines` is the number of blank ruled lines after the items. */
const { items = [], lines = 0 } = defineProps<{ title: string; items?: PrintItem[]; lines?: number }>()
</script>

<template>
  <template v-if="items.length + lines > 0">
    <h2>{{ title }}</h2>
    <ul v-if="items.length > 0" class="items">
      <li v-for="({ name, from, text, effects = [], notes }, index) in items" :key="index">
        <b v-if="name">{{ name }}</b><template v-if="from"> [from {{ from.name }}]</template>
        <span :class="{ subtle: name }">{{ text }}</span>
        <p v-for="(effect, effectIndex) in effects" :key="effectIndex" class="effect">
          <b v-if="effect.heading">{{ effect.heading }}.</b> {{ effect.text }}
          <span v-if="effect.note" class="subtle">[{{ effect.note }}]</span>
        </p>
        <p v-if="notes" class="prose">{{ notes }}</p>
      </li>
    </ul>
    <ul v-if="lines > 0" class="ruled">
      <li v-for="line in lines" :key="line" />
    </ul>
  </template>
</template>
