<script setup lang="ts">
import type { SkillView } from '@shared/dbu/views'
import { SKILL_NAMES } from '@shared/dbu/constants'
import NumberWithBreakdown from '@renderer/ui/NumberWithBreakdown.vue'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import { rollFromSheet } from '../combat/roll'

defineProps<{ id: string; skills: SkillView[]; giftedStudent: number }>()
</script>

<template>
  <section class="card" aria-label="Skills">
    <h2>Skills <RuleLink v-if="skills.some(({ best }) => best)" rule="ABS-7" /></h2>
    <p v-if="giftedStudent" class="muted small">Gifted Student adds {{ giftedStudent }} to each check.</p>
    <ul>
      <li v-for="skill in skills" :key="skill.key" v-memo="[skill]" class="row nowrap">
        <button
          class="name"
          :class="{ muted: skill.untrained && !skill.best }"
          :aria-label="`Roll ${SKILL_NAMES[skill.key]}`"
          :title="skill.untrained ? 'Needs a rank' : undefined"
          @click="rollFromSheet(id, `skill.${skill.key}`)"
        >
          {{ SKILL_NAMES[skill.key] }}
        </button>
        <span class="ranks" role="img" :aria-label="`${skill.ranks} ranks`">{{
          '●'.repeat(Math.min(6, skill.ranks))
        }}</span>
        <span class="align-end" />
        <OwnerChip class="source" :who="skill.best?.from" />
        <NumberWithBreakdown
          v-if="skill.best"
          :label="`${skill.best.from.name}’s ${SKILL_NAMES[skill.key]}`"
          :value="skill.best.bonus"
          sign
        />
        <NumberWithBreakdown
          :class="{ muted: skill.best }"
          :label="SKILL_NAMES[skill.key]"
          :value="skill.bonus"
          :stat="`skill.${skill.key}`"
          sign
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
li.row {
  gap: 4px;
  min-height: 25px;
}
.name {
  flex: none;
}
.name:hover {
  color: var(--accent);
}
.ranks {
  flex: none;
  color: var(--accent);
  font-size: 8px;
}
.source {
  min-width: 0;
}
</style>
