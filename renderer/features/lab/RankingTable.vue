<script setup lang="ts">
import { ref, shallowRef, watchEffect } from 'vue'
import type { Ranking } from '@shared/views'
import { formatPercent } from '@shared/text'
import { useCampaign } from '@renderer/app/campaign'
import { useNotifications } from '@renderer/app/notifications'
import CharacterPortrait from '@renderer/ui/CharacterPortrait.vue'

/** `fetchPage` ranks one page of the roster. It is called again when its reactive dependencies change. */
const props = defineProps<{
  fetchPage: (campaign: string, offset: number) => Promise<Ranking>
  formatValue: (value: number) => string
  valueLabel: string
}>()
const emit = defineEmits<{ pick: [id: string] }>()
const campaign = useCampaign()
const MAX_ROWS = 25
const rows = shallowRef<Ranking['rows']>([])
const isBusy = ref(false)

watchEffect((onCleanup) => {
  let isCurrent = campaign.revision >= 0
  onCleanup(() => (isCurrent = false))
  isBusy.value = true
  void useNotifications().runAndReportError(async () => {
    let topRows: Ranking['rows'] = []
    for (let offset: number | null = 0; offset !== null;) {
      const ranking: Ranking = await props.fetchPage(campaign.id ?? '', offset)
      if (!isCurrent) return
      rows.value = topRows = [...topRows, ...ranking.rows]
        .sort((a, b) => b.value - a.value || b.chance - a.chance)
        .slice(0, MAX_ROWS)
      offset = ranking.next
    }
    isBusy.value = false
  })
})
</script>

<template>
  <table v-if="rows.length > 0" aria-label="Ranking" :aria-busy="isBusy">
    <thead>
      <tr>
        <th>{{ isBusy ? 'Ranking…' : 'Candidate' }}</th>
        <th class="end">{{ valueLabel }}</th>
        <th class="end">Chance</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ who, summary, value, chance } in rows" :key="who.id">
        <td>
          <button class="row pick" @click="emit('pick', who.id)">
            <span class="visually-hidden">Try</span>
            <CharacterPortrait :who="who" :size="24" /><b>{{ who.name }}</b>
            <span class="muted small">{{ summary }}</span>
          </button>
        </td>
        <td class="end">
          <b>{{ formatValue(value) }}</b>
        </td>
        <td class="end">{{ formatPercent(chance) }}</td>
      </tr>
    </tbody>
  </table>
  <p v-else class="muted">{{ isBusy ? 'Ranking…' : 'Nobody else on the roster is a possible candidate.' }}</p>
</template>

<style scoped>
.pick:hover {
  color: var(--accent);
}
</style>
