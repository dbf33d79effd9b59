<script setup lang="ts">
import type { Build } from '@shared/dbu/character'
import type { StepProps } from '../step'
import AccessoryList from './AccessoryList.vue'
import ApparelList from './ApparelList.vue'
import ItemList from './ItemList.vue'
import WeaponList from './WeaponList.vue'

defineProps<StepProps>()
const build = defineModel<Build>({ required: true })
</script>

<template>
  <WeaponList :model-value="build" :sheet="sheet" />
  <ApparelList :model-value="build" :sheet="sheet" />
  <AccessoryList :model-value="build" />
  <ItemList :model-value="build" />
</template>
