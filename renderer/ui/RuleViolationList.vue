<script setup lang="ts">
import { listViolations, type Failure } from '@shared/errors'
import RuleLink from './RuleLink.vue'

defineProps<{ failure: Failure }>()
</script>

<template>
  <ul :class="{ bullets: failure.also }">
    <li v-for="{ message, rule } in listViolations(failure)" :key="message">{{ message }} <RuleLink :rule="rule" /></li>
  </ul>
</template>
