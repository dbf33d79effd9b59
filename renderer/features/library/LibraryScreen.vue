<script setup lang="ts">
import { getCurrentGame } from '@renderer/app/games'
</script>

<template>
  <component :is="getCurrentGame().Library" />
</template>
