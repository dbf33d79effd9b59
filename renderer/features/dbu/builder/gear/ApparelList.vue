<script setup lang="ts">
import { computed } from 'vue'
import type { Apparel, Build } from '@shared/dbu/character'
import { LAYERS } from '@shared/dbu/constants'
import { GRANTED_NATURAL_ARMOR } from '@shared/dbu/gear/stored'
import type { DbuSheet } from '@shared/dbu/views'
import ListEditor from '@renderer/ui/ListEditor.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import ApparelForm from './ApparelForm.vue'

const { sheet } = defineProps<{ sheet: DbuSheet }>()
const build = defineModel<Build>({ required: true })
const isNaturalArmorGranted = computed(() => sheet.apparel.some(({ natural }) => natural))

function createApparel(): Apparel {
  const usedLayers = build.value.apparel.filter(({ isIntegrated }) => !isIntegrated).map(({ layer }) => layer)
  const layer = LAYERS.find((each) => !usedLayers.includes(each)) ?? null
  return {
    id: crypto.randomUUID(),
    name: '',
    category: 'standard',
    craftsmanship: 1,
    layer,
    breakValue: null,
    notes: '',
  }
}

function addNaturalArmor(): void {
  build.value.apparel.push({ ...GRANTED_NATURAL_ARMOR, natural: isNaturalArmorGranted.value ? 'granted' : 'innate' })
}
</script>

<template>
  <section class="card" aria-label="Apparel">
    <h2>Apparel <RuleLink rule="APP-1" /></h2>
    <ListEditor v-model="build.apparel" noun="Apparel" :create-item="createApparel" :get-name="({ name }) => name">
      <template #default="{ item }">
        <ApparelForm :model-value="item" :view="sheet.apparel.find(({ gearId }) => gearId === item.id)" />
      </template>
      <template v-if="!build.apparel.some(({ natural }) => natural)" #add>
        <button type="button" class="btn subtle" @click="addNaturalArmor">
          {{ isNaturalArmorGranted ? 'Choose the Qualities of your Natural Armor' : 'Add Natural Armor' }}
        </button>
      </template>
    </ListEditor>
  </section>
</template>
