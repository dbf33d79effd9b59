<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { GemPreview } from '@shared/gempire/views'
import { FUSION_NAMES } from '@shared/gempire/constants'
import { formatPercent, formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggleItem } from '@renderer/ui/format'
import PoolGauge from '@renderer/ui/PoolGauge.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useGemLab } from './lab'

const props = defineProps<{ preview: GemPreview }>()
const campaign = useCampaign()
const router = useRouter()
const lab = useGemLab()
const instigator = computed(() => {
  const rows = props.preview.instigators
  const initiators = rows.filter(({ who, unlocked }) => unlocked && lab.initiatorIds.includes(who.id))
  const bestInitiator = initiators.sort((a, b) => b.chance - a.chance)[0]
  return (
    rows.find(({ who }) => who.id === lab.instigatorId) ?? bestInitiator ?? rows.find(({ best }) => best) ?? rows[0]
  )
})

async function attemptFusion(): Promise<void> {
  if (
    !(await campaign.run('gem.fuse', {
      parts: lab.parts,
      unwilling: lab.unwilling,
      instigator: instigator.value?.who.id ?? '',
      name: lab.fusionName,
    }))
  )
    return
  lab.attemptedPartId = lab.parts[0]
  await router.push({ name: campaign.overview?.encounter ? 'encounters' : 'roster' })
}
</script>

<template>
  <form class="card" aria-label="The attempt" @submit.prevent="attemptFusion">
    <div>
      <h2>{{ FUSION_NAMES[preview.type] }} of {{ preview.components }} <RuleLink rule="GEM-1" /></h2>
      <p class="muted small">
        {{ formatCount(preview.slots, 'Action Slot') }}, {{ preview.hasDance ? 'with a dance' : 'no dance' }}.
        {{ preview.frown }} <RuleLink v-if="preview.frown" rule="GEM-19" />
      </p>
    </div>
    <p v-for="{ text, rule } in preview.unmet" :key="text" class="callout error">
      {{ text }} <RuleLink :rule="rule" />
    </p>
    <template v-if="instigator">
      <p>
        <span class="figure chance">{{ formatPercent(instigator.chance) }}</span> that the others’ rolls add up to more
        than {{ preview.target }} <RuleLink rule="GEM-5" />
      </p>
      <PoolGauge label="Chance of fusing" :value="instigator.chance" :max="1" tone="accent" />
      <p v-if="instigator.missing > 0" class="callout warning">
        This cannot succeed. Those who roll need {{ instigator.missing }} more SPR between them to have any chance.
      </p>
      <div class="row">
        <TextField
          v-model="lab.fusionName"
          class="grow"
          label="Her name"
          hide-label
          :placeholder="preview.returning ? preview.sheet?.name : 'Her name'"
        />
        <button class="btn primary">Attempt the fusion</button>
      </div>
      <table>
        <thead>
          <tr>
            <th>Instigator <RuleLink rule="GEM-3" /></th>
            <th class="end">SPR</th>
            <th class="end">Chance</th>
            <th class="end">Consents</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in preview.instigators" :key="row.who.id" v-memo="[row, row === instigator, lab.unwilling]">
            <td>
              <label class="check"
                ><input
                  type="radio"
                  name="instigator"
                  :checked="row === instigator"
                  @change="lab.instigatorId = row.who.id"
                />{{ row.who.name }}</label
              >
              <span v-if="row.best || !row.unlocked" class="badge" :class="{ good: row.best }">{{
                row.best ? 'Best' : 'Not unlocked'
              }}</span>
            </td>
            <td class="end">{{ row.spr }}</td>
            <td class="end">
              <b>{{ formatPercent(row.chance) }}</b>
            </td>
            <td class="end">
              <CheckField
                :label="`${row.who.name} consents`"
                hide-label
                :model-value="!lab.unwilling.includes(row.who.id)"
                @update:model-value="lab.unwilling = toggleItem(lab.unwilling, row.who.id)"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </template>
  </form>
</template>

<style scoped>
.chance {
  color: var(--accent);
}
td .badge {
  margin-left: 6px;
  vertical-align: 3px;
}
</style>
