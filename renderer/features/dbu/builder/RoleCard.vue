<script setup lang="ts">
import { ref } from 'vue'
import type { Build } from '@shared/dbu/character'
import { ATTRIBUTE_NAMES } from '@shared/dbu/constants'
import type { Role } from '@shared/dbu/roles/commands'
import { useCampaign } from '@renderer/app/campaign'
import { useQuery } from '@renderer/app/query'
import RuleLink from '@renderer/ui/RuleLink.vue'
import BudgetBadge from './BudgetBadge.vue'
import CountGrid from './CountGrid.vue'
import NewMinion from './NewMinion.vue'
import RoleFields from '../roles/RoleFields.vue'
import RoleLines from '../roles/RoleLines.vue'

const { id } = defineProps<{ id: string }>()
const build = defineModel<Build>({ required: true })
const campaign = useCampaign()
const view = useQuery('dbu.role', () => ({ id }))
const isCreatingMinion = ref(false)
const setRole = (role: Role): unknown => campaign.run('dbu.setRole', { id, role })
</script>

<template>
  <section v-if="view" class="card" aria-label="Minions and Adversaries">
    <h2>Minions and Adversaries</h2>
    <RoleFields :character-id="id" :model-value="view.role" @update:model-value="setRole" />
    <RoleLines v-if="view.summary" :summary="view.summary" />
    <template v-if="view.budgets && build.adversary && view.budgets.points.allowed + view.budgets.points.spent > 0">
      <h3>Extra Attribute points <BudgetBadge :budget="view.budgets.points" noun="points" /></h3>
      <CountGrid v-model="build.adversary.points" :names="ATTRIBUTE_NAMES" />
    </template>
    <div class="row">
      <template v-if="view.role && !build.fusion">
        <button class="btn" title="Ranked as the present Scores are" @click="campaign.run('dbu.quickplay', { id })">
          Use Quickplay Scores
        </button>
        <RuleLink rule="ADV-6" />
        <BudgetBadge v-if="view.budgets && build.typedScores" :budget="view.budgets.talents" noun="Talents" />
      </template>
      <button v-if="!build.minion" class="btn align-end" @click="isCreatingMinion = true">Create a Minion…</button>
    </div>
    <NewMinion v-if="isCreatingMinion" :master-id="id" @close="isCreatingMinion = false" />
  </section>
</template>
