<script setup lang="ts">
import { computed } from 'vue'
import { formatLabTitle } from '@shared/dbu/describe'
import type { LabRequest } from '@shared/dbu/lab-request'
import type { Opposition } from '@shared/dbu/odds/queries'
import { formatPercent } from '@shared/text'
import { useQuery } from '@renderer/app/query'
import CharacterPortrait from '@renderer/ui/CharacterPortrait.vue'
import ChoiceFields from '@renderer/ui/ChoiceFields.vue'
import OwnerChip from '@renderer/ui/OwnerChip.vue'
import RuleViolationList from '@renderer/ui/RuleViolationList.vue'
import RuleLink from '@renderer/ui/RuleLink.vue'
import LabMatchups from '../odds/LabMatchups.vue'
import PickValues from './PickValues.vue'
import StatComparison from './StatComparison.vue'
import CommitBar from './CommitBar.vue'
import EscapeOdds from './EscapeOdds.vue'
import ManeuverOdds from './ManeuverOdds.vue'

const props = defineProps<{ request: LabRequest; opposition: Opposition | null }>()
const emit = defineEmits<{ choose: [key: string, value: string]; committed: [] }>()
const preview = useQuery('dbu.preview', () => ({ request: props.request }))
const { errorMessage } = preview
const title = computed(() => formatLabTitle(props.request))
</script>

<template>
  <section class="card column" :aria-label="title">
    <div class="row nowrap">
      <CharacterPortrait v-if="preview" :who="preview.before" />
      <div class="grow">
        <h2>{{ title }}</h2>
        <p v-if="preview" class="muted small">
          {{ (preview.after ?? preview.before).name }} · {{ (preview.after ?? preview.before).summary }}
        </p>
      </div>
    </div>
    <p v-if="errorMessage" class="callout error">{{ errorMessage }}</p>
    <div v-else-if="preview?.refusal" class="callout error"><RuleViolationList :failure="preview.refusal" /></div>
    <template v-if="preview?.after">
      <CommitBar :request="request" :has-dance="Boolean(preview.dance)" @committed="emit('committed')" />
      <template v-if="request.lab === 'take'">
        <ManeuverOdds v-for="odds in preview.odds" :key="odds.target.id" :odds="odds" :kind="request.kind" />
      </template>
      <p v-if="preview.dance" class="callout">
        The dance: <b>{{ formatPercent(preview.dance.success) }}</b> perfect,
        <b>{{ formatPercent(preview.dance.flawed) }}</b> Frail or Plump,
        <b>{{ formatPercent(preview.dance.nothing) }}</b> nothing.
        <RuleLink rule="FUS-3" />
      </p>
      <ChoiceFields
        v-if="preview.fields.length > 0"
        :fields="preview.fields"
        @choose="(key, value) => emit('choose', key, value)"
      />
      <PickValues :request="request" @choose="(key, value) => emit('choose', key, value)" />
      <LabMatchups v-if="opposition" :request="request" :opposition="opposition" />
      <StatComparison :numbers="preview.numbers" />
      <div v-if="preview.gained.length > 0" role="group" aria-label="Gained">
        <h3 class="overline good">Gained</h3>
        <ul class="gains small">
          <li v-for="({ text, from, rule }, index) in preview.gained" :key="index">
            {{ text }} <OwnerChip v-if="preview.odds.length !== 1" :who="from" /> <RuleLink :rule="rule" />
          </li>
        </ul>
      </div>
      <div v-if="preview.lost.length > 0" role="group" aria-label="Lost or barred">
        <h3 class="overline bad">Lost or barred</h3>
        <ul class="gains small">
          <li v-for="({ text, rule }, index) in preview.lost" :key="index">{{ text }} <RuleLink :rule="rule" /></li>
        </ul>
      </div>
      <EscapeOdds v-for="odds in preview.odds" :key="odds.target.id" :odds="odds" />
      <p v-for="{ text, rule } in preview.notes" :key="text" class="muted small">
        {{ text }} <RuleLink :rule="rule" />
      </p>
    </template>
  </section>
</template>

<style scoped>
.column {
  gap: 12px;
}
.gains {
  padding-left: 16px;
  list-style: disc;
}
</style>
