<script setup lang="ts">
import type { WeaponView } from '@shared/gempire/views'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import AbilityList from './AbilityList.vue'

defineProps<{ weapon: WeaponView }>()
</script>

<template>
  <div class="grow">
    <b>{{ weapon.name }}</b> <OwnerChip :who="weapon.from" />
    <p class="row small">
      <span v-for="{ name, value } in weapon.stats" :key="name"
        ><span class="muted">{{ name }}</span> <NumberWithBreakdown :label="`${weapon.name} ${name}`" :value="value"
      /></span>
    </p>
    <p v-if="weapon.notes" class="small prose">{{ weapon.notes }}</p>
    <AbilityList class="small" :abilities="weapon.abilities" />
  </div>
</template>
