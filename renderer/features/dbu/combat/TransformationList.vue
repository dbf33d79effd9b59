<script setup lang="ts">
import { computed } from 'vue'
import { formatRestriction } from '@shared/dbu/describe'
import type { DbuSheet, TransformationView } from '@shared/dbu/views'
import { TYPE_NAMES } from '@shared/dbu/constants'
import { formatCount } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import LazyDetails from '@renderer/ui/LazyDetails.vue'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import EffectRows from '../effects/EffectRows.vue'

/** Without `detailed`, it lists only the Transformations that can be entered or unlocked, one line each. */
const props = defineProps<{ sheet: DbuSheet; detailed?: boolean }>()
const campaign = useCampaign()
const visibleTransformations = computed(() =>
  props.sheet.transformations.filter(
    ({ isAlwaysOn, barred, on, unlock }) => props.detailed || (isAlwaysOn ? on && unlock : on || !barred),
  ),
)
const toggleTransformation = ({ id, on }: TransformationView): unknown =>
  campaign.run(on ? 'dbu.revert' : 'dbu.transform', { id: props.sheet.id, transformation: id })
</script>

<template>
  <ul v-if="visibleTransformations.length > 0" :class="detailed ? 'divided' : 'stack tight'">
    <li v-for="each in visibleTransformations" :key="each.id">
      <div class="row nowrap">
        <div class="grow">
          <b>{{ each.name }}</b> <OwnerChip :who="each.from" /> <RuleLink :rule="each.rule" />
          <template v-if="detailed">
            <span v-for="{ text, rule } in each.details" :key="text" class="badge accent"
              >{{ text }} <RuleLink :rule="rule"
            /></span>
            <p v-if="each.barred" class="small bad">
              {{ formatRestriction(each) }}
            </p>
            <p class="small muted">
              {{
                [
                  TYPE_NAMES[each.type],
                  each.stress !== null && `Stress ${each.stress}`,
                  ...each.options,
                  ...each.aspects,
                ]
                  .filter(Boolean)
                  .join(' · ')
              }}
            </p>
          </template>
        </div>
        <span v-if="each.isAlwaysOn" class="badge always" :class="{ good: each.on }">{{
          each.on ? 'Always on' : 'Off'
        }}</span>
        <button
          v-else-if="each.on || !(each.barred && each.rule)"
          class="btn"
          :class="{ compact: !detailed, primary: each.on }"
          :aria-label="`${each.on ? 'Leave' : 'Enter'} ${each.name}`"
          @click="toggleTransformation(each)"
        >
          {{ each.on ? 'Leave' : 'Enter' }}
        </button>
      </div>
      <p v-if="each.on && each.unlock" class="row small unlock">
        <span v-if="each.unlock.isOn" class="badge good">{{ each.unlock.label }} is on</span>
        <template v-else>
          <button
            class="btn compact"
            :aria-label="`${each.unlock.label}: ${each.name}`"
            @click="campaign.run('dbu.unlockTransformation', { id: sheet.id, transformation: each.id })"
          >
            {{ each.unlock.label }}
          </button>
          <i v-if="each.unlock.blockedReason" class="muted grow">{{ each.unlock.blockedReason }}</i>
        </template>
      </p>
      <template v-if="detailed">
        <ul v-if="each.subTraits.length > 0" class="row sub-traits" :aria-label="`Traits of ${each.name}`">
          <li
            v-for="({ name, lockedReason }, index) in each.subTraits"
            :key="index"
            class="small"
            :class="lockedReason ? 'muted' : 'badge'"
          >
            {{ name }}<i v-if="lockedReason"> ({{ lockedReason }})</i>
          </li>
        </ul>
        <EffectRows v-if="each.on" :owner-id="sheet.id" :source="each" />
        <LazyDetails v-else-if="each.effects.length > 0" :summary="formatCount(each.effects.length, 'effect')">
          <EffectRows :owner-id="sheet.id" :source="each" is-source-off />
        </LazyDetails>
        <p v-if="each.notes" class="small prose">{{ each.notes }}</p>
      </template>
    </li>
  </ul>
</template>

<style scoped>
.unlock,
.sub-traits {
  margin-block: 4px;
}
.always {
  flex: none;
}
.badge.accent {
  margin-left: 4px;
}
</style>
