<script setup lang="ts">
import { Check } from '@lucide/vue'
import { ref } from 'vue'
import { LAB_STAT_NAMES, type LabStat } from '@shared/dbu/lab'
import type { LabRequest } from '@shared/dbu/lab-request'
import { createOptions, formatSignedNumber } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel } from '@renderer/app/ipc'
import { useNotifications } from '@renderer/app/notifications'
import { useQuery } from '@renderer/app/query'
import SelectField from '@renderer/ui/SelectField.vue'

const props = defineProps<{ request: LabRequest }>()
const emit = defineEmits<{ choose: [key: string, value: string] }>()
const campaign = useCampaign()
const { runAndReportError } = useNotifications()
const groups = useQuery('dbu.pickValues', () => ({ request: props.request }))
const stat = ref<LabStat>('soak')
const STAT_OPTIONS = createOptions(LAB_STAT_NAMES)

async function applySuggestion(): Promise<void> {
  const choices = await runAndReportError(() =>
    invokeChannel('dbu.suggestPicks', { campaign: campaign.id ?? '', request: props.request, stat: stat.value }),
  )
  for (const [key, value] of Object.entries(choices ?? {})) emit('choose', key, value)
}
</script>

<template>
  <div v-if="groups?.length" class="stack" role="group" aria-label="What each pick is worth">
    <div class="row bottom">
      <SelectField v-model="stat" label="Picks that do most for" :options="STAT_OPTIONS" />
      <button class="btn" @click="applySuggestion">Suggest</button>
    </div>
    <div v-for="{ label, options } in groups" :key="label" role="group" :aria-label="`Options: ${label}`">
      <h3 class="overline">{{ label }}</h3>
      <details v-for="option in options" :key="`${option.key} ${option.value}`" class="option small">
        <summary>
          <b>{{ option.name }}</b> <Check v-if="option.isChosen" class="good chosen" role="img" aria-label="Chosen" />
          <span v-if="option.assumption" class="muted">{{ option.assumption }}:</span>
          <span
            v-for="{ label: statName, delta } in option.changes"
            :key="statName"
            class="badge"
            :class="delta > 0 ? 'good' : 'bad'"
            >{{ formatSignedNumber(delta) }} {{ statName }}</span
          >
          <span v-if="option.changes.length === 0" class="muted">No number moves now</span>
        </summary>
        <ul class="bullets">
          <li v-for="{ id, text } in option.effects" :key="id">{{ text }}</li>
        </ul>
        <button v-if="!option.isChosen" class="btn compact" @click="emit('choose', option.key, option.value)">
          Pick {{ option.name }}
        </button>
      </details>
    </div>
  </div>
</template>

<style scoped>
.option {
  padding: 4px 0;
  border-bottom: 1px solid var(--line);
}
summary > * {
  margin-right: 4px;
}
summary b {
  color: var(--text);
}
summary .muted {
  font-weight: 400;
}
.bullets {
  margin: 6px 0;
}
.chosen {
  display: inline;
  vertical-align: text-bottom;
}
</style>
