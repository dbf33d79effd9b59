<script setup lang="ts">
import { computed } from 'vue'
import { SCALE_NAMES, STAT_NAMES, type Scale, type Stat } from '@shared/dbu/constants'
import { LIMITS } from '@shared/limits'
import { createOptions } from '@shared/text'
import NumberField from '@renderer/ui/NumberField.vue'
import SelectField from '@renderer/ui/SelectField.vue'

const props = defineProps<{ stats: readonly Stat[] }>()
const bonus = defineModel<{ stat: Stat; amount: number; scale: Scale }>({ required: true })
const SCALES = createOptions(SCALE_NAMES)
// A stored bonus may name a stat that is not in `stats`.
const statOptions = computed(() =>
  createOptions(STAT_NAMES).filter(({ value }) => props.stats.includes(value) || value === bonus.value.stat),
)
</script>

<template>
  <SelectField v-model="bonus.stat" class="stat" label="Changes" :options="statOptions" />
  <NumberField v-model="bonus.amount" label="By" :min="-LIMITS.number" />
  <SelectField v-model="bonus.scale" label="Scale" :options="SCALES" />
</template>

<style scoped>
.stat {
  width: 180px;
}
</style>
