<script setup lang="ts">
import type { Build } from '@shared/dbu/character'
import { MAX_WIELDED_WEAPONS } from '@shared/dbu/gear/constants'
import type { Weapon } from '@shared/dbu/gear/stored'
import type { DbuSheet } from '@shared/dbu/views'
import ListEditor from '@renderer/ui/ListEditor.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import WeaponForm from './WeaponForm.vue'

defineProps<{ sheet: DbuSheet }>()
const build = defineModel<Build>({ required: true })

const createWeapon = (): Weapon => ({
  id: crypto.randomUUID(),
  name: '',
  craftsmanship: 1,
  type: 'physical',
  size: 'standard',
  category: 'weapon-category:slashing',
  qualities: [],
  isWielded: (build.value.weapons ?? []).filter(({ isWielded }) => isWielded).length < MAX_WIELDED_WEAPONS,
  life: null,
  notes: '',
})
</script>

<template>
  <section class="card" aria-label="Weapons">
    <h2>Weapons <RuleLink rule="WPN-1" /></h2>
    <ListEditor
      v-slot="{ item }"
      v-model="build.weapons"
      noun="Weapon"
      :create-item="createWeapon"
      :get-name="({ name }) => name"
    >
      <WeaponForm :model-value="item" :view="sheet.weapons.find(({ id }) => id === item.id)" :apparel="build.apparel" />
    </ListEditor>
  </section>
</template>
