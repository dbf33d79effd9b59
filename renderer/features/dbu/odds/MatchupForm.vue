<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { capitalizeText, formatPercent } from '@shared/text'
import type { CombatantView } from '@shared/views'
import { useQuery } from '@renderer/app/query'
import SelectField from '@renderer/ui/SelectField.vue'

const props = defineProps<{ combatants: CombatantView[] }>()
const [first, ...others] = props.combatants
const attackerId = ref(first?.id ?? '')
const targetId = ref((others.find(({ sideId }) => sideId !== first?.sideId) ?? others[0])?.id ?? '')
const attack = ref('physical')
const options = computed(() => props.combatants.map(({ id, name }) => ({ value: id, label: name })))
watch(attackerId, (id, previousId) => {
  attack.value = 'physical'
  if (id === targetId.value) targetId.value = previousId
})
const matchup = useQuery('dbu.matchup', () =>
  targetId.value ? { attackerId: attackerId.value, targetId: targetId.value, attack: attack.value } : null,
)
</script>

<template>
  <section class="stack tight" aria-label="One attack">
    <h3 class="overline">One attack, against Dodge</h3>
    <div class="row bottom">
      <SelectField v-model="attackerId" label="Attacker" :options="options" />
      <SelectField v-model="attack" label="Attack" :options="matchup?.attacks ?? []" />
      <SelectField v-model="targetId" label="Target" :options="options.filter(({ value }) => value !== attackerId)" />
    </div>
    <dl v-if="matchup" class="results">
      <div>
        <dt class="muted small">Hit</dt>
        <dd class="figure">{{ formatPercent(matchup.hitChance) }}</dd>
      </div>
      <div>
        <dt class="muted small">Expected damage</dt>
        <dd class="figure">{{ matchup.expectedDamage.toFixed(1) }}</dd>
      </div>
      <div v-for="{ line, chance } in matchup.crossings" :key="line">
        <dt class="muted small">{{ capitalizeText(line) }}</dt>
        <dd class="figure">{{ formatPercent(chance) }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.results {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 24px;
  margin: 0;
  padding: 10px 12px;
  border-radius: var(--radius-small);
  background: var(--accent-soft);
}
dd {
  margin: 0;
}
</style>
