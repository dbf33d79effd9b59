<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ImportUpdate } from '@shared/import'
import { formatCount } from '@shared/text'
import CheckField from '@renderer/ui/CheckField.vue'
import { toggleItem } from '@renderer/ui/format'

const props = defineProps<{ update: ImportUpdate; takenKeys: ReadonlySet<string>; startsExpanded: boolean }>()
const emit = defineEmits<{ take: [keys: string[]] }>()
const SIDE_LABELS = { file: 'In the file', campaign: 'Here', both: 'In both' }
const isExpanded = ref(props.startsExpanded)
const differences = computed(() => props.update.differences)
const ownKeys = computed(() => differences.value.map(({ key }) => key).filter((key) => props.takenKeys.has(key)))
const hasAncestor = computed(
  () => !props.update.older && differences.value.every(({ changedIn }) => changedIn !== 'unknown'),
)
const conflictCount = computed(() => differences.value.filter(({ changedIn }) => changedIn === 'both').length)

function toggleUpdate(isTaken: boolean | undefined): void {
  const suggested = differences.value.filter((difference) => difference.suggested)
  emit('take', isTaken ? (suggested.length > 0 ? suggested : differences.value).map(({ key }) => key) : [])
}
</script>

<template>
  <li class="stack tight">
    <div class="row">
      <b><CheckField :label="update.name" :model-value="ownKeys.length > 0" @update:model-value="toggleUpdate" /></b>
      <span v-if="update.kind === 'entry'" class="badge">Library entry</span>
      <span v-if="conflictCount > 0" class="badge bad">{{ conflictCount }} changed in both</span>
      <button type="button" class="btn small align-end" :aria-expanded="isExpanded" @click="isExpanded = !isExpanded">
        {{ ownKeys.length }} of {{ formatCount(differences.length, 'difference') }} taken
      </button>
    </div>
    <p v-if="update.status !== 'active'" class="callout warning small">
      {{ update.name }} {{ update.status === 'trashed' ? 'is in the bin' : 'has left the roster' }} in this campaign.
    </p>
    <p v-if="update.older" class="callout warning small">The file’s version is older than the one in this campaign.</p>
    <template v-if="isExpanded">
      <p v-if="!hasAncestor && !update.older && update.kind === 'character'" class="muted small">
        There is no record of which side made these changes, so check each one.
      </p>
      <table class="small" :aria-label="`Differences in ${update.name}`">
        <thead>
          <tr class="muted">
            <th scope="col">Take</th>
            <th scope="col">Here</th>
            <th scope="col">In the file</th>
            <th v-if="hasAncestor" scope="col" class="side">Changed</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ key, label, before, after, changedIn } in differences" :key="key">
            <th scope="row">
              <CheckField
                :label="label"
                :model-value="takenKeys.has(key)"
                @update:model-value="emit('take', toggleItem(ownKeys, key, $event))"
              />
            </th>
            <td :class="takenKeys.has(key) ? 'muted' : 'result'">{{ before ?? '—' }}</td>
            <td :class="takenKeys.has(key) ? 'result' : 'muted'">{{ after ?? '—' }}</td>
            <td v-if="hasAncestor && changedIn !== 'unknown'">
              <span class="badge" :class="{ bad: changedIn === 'both', accent: changedIn === 'file' }">
                {{ SIDE_LABELS[changedIn] }}
              </span>
            </td>
          </tr>
        </tbody>
      </table>
    </template>
  </li>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
  border-collapse: collapse;
}
th,
td {
  padding: 2px 10px 2px 0;
  font-weight: normal;
  text-align: left;
  overflow-wrap: anywhere;
}
td {
  white-space: pre-line;
}
tbody tr {
  border-top: 1px solid var(--line);
}
.side {
  width: 96px;
}
.result {
  font-weight: 600;
}
</style>
