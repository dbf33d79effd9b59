<script setup lang="ts">
import type { Build } from '@shared/dbu/character'
import { BONUS_STATS } from '@shared/dbu/stat-groups'
import CheckField from '@renderer/ui/CheckField.vue'
import ListEditor from '@renderer/ui/ListEditor.vue'
import TextField from '@renderer/ui/TextField.vue'
import BonusFields from '../effects/BonusFields.vue'

const bonuses = defineModel<Build['bonuses']>({ required: true })
const createBonus = (): Build['bonuses'][number] => ({ label: '', stat: 'strike', amount: 1, scale: 'flat', on: true })
</script>

<template>
  <section class="card" aria-label="Free-form bonuses">
    <h2>Free-form bonuses</h2>
    <ListEditor v-model="bonuses" noun="bonus" :create-item="createBonus">
      <template #default="{ item }">
        <TextField v-model="item.label" label="Reason" stored />
        <BonusFields :model-value="item" :stats="BONUS_STATS" />
        <CheckField v-model="item.on" label="On" />
      </template>
      <template #add><slot /></template>
    </ListEditor>
  </section>
</template>
