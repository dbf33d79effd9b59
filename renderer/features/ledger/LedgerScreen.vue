<script setup lang="ts">
import { Plus, Printer, ScrollText } from '@lucide/vue'
import { computed, ref } from 'vue'
import { LIMITS } from '@shared/limits'
import { dispatchAction } from '@renderer/app/actions'
import { getCurrentGame } from '@renderer/app/games'
import { usePrintable } from '@renderer/app/overlays'
import { useQuery } from '@renderer/app/query'
import EmptyState from '@renderer/ui/EmptyState.vue'
import SegmentedField from '@renderer/ui/SegmentedField.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import CharacterLink from '../character/CharacterLink.vue'
import BondRow from './BondRow.vue'
import LedgerTimeline from './LedgerTimeline.vue'

const PAGE_SIZE = 25
const STATUS_OPTIONS = [
  { value: 'present', label: 'Now' },
  { value: 'past', label: 'Past' },
  { value: 'all', label: 'All' },
] as const
const LAYOUT_OPTIONS = [
  { value: false, label: 'Tree' },
  { value: true, label: 'Timeline' },
]
const show = ref<'present' | 'past' | 'all'>('present')
const search = ref('')
const kind = ref<string>()
const timeline = ref(false)
const offset = ref(0)
const isAdding = ref(false)

const filter = computed(() => ({
  show: show.value,
  search: search.value.slice(0, LIMITS.nameLength),
  kind: kind.value,
}))
const ledger = useQuery('ledger', () => ({ ...filter.value, offset: offset.value, limit: PAGE_SIZE }))
const bondsByHolder = computed(() => [
  ...Map.groupBy(ledger.value?.items ?? [], ({ holder, ended }) => `${holder.id} ${Boolean(ended)}`),
])
usePrintable(() => ({
  kind: 'ledger',
  show: show.value,
  search: filter.value.search,
  bondKind: kind.value,
  timeline: timeline.value,
}))
</script>

<template>
  <div class="page">
    <header class="row">
      <h1>Ledger</h1>
      <span v-if="ledger" class="badge">{{ ledger.total }}</span>
      <button class="btn align-end" @click="dispatchAction('print')"><Printer aria-hidden="true" />Print</button>
      <button v-if="getCurrentGame().NewBond" class="btn primary" @click="isAdding = true">
        <Plus aria-hidden="true" />Add a bond
      </button>
    </header>
    <div class="row" @input="offset = 0">
      <SegmentedField v-model="show" label="Which bonds" hide-label :options="STATUS_OPTIONS" />
      <TextField v-model="search" label="Search the Ledger" hide-label placeholder="Search by name" type="search" />
      <SelectField
        v-if="ledger?.kinds.length"
        v-model="kind"
        label="Kind of bond"
        hide-label
        :options="[{ value: undefined, label: 'Every kind' }, ...ledger.kinds]"
      />
      <SegmentedField v-model="timeline" class="align-end" label="Layout" hide-label :options="LAYOUT_OPTIONS" />
    </div>
    <template v-if="ledger?.items.length">
      <LedgerTimeline v-if="timeline" :rows="ledger.items" :sessions="ledger.sessions" />
      <template v-else>
        <section
          v-for="[key, bonds] in bondsByHolder"
          :key="key"
          class="card holder"
          :aria-label="`${bonds[0]?.ended ? 'Once' : 'Now'} inside ${bonds[0]?.holder.name}`"
        >
          <h2 v-if="bonds[0]" class="row">
            <CharacterLink :who="bonds[0].holder" :size="34" /><span v-if="bonds[0].ended" class="badge"
              >In the past</span
            >
          </h2>
          <ul>
            <BondRow v-for="bond in bonds" :key="bond.id" :bond="bond" />
          </ul>
        </section>
      </template>
    </template>
    <EmptyState
      v-else-if="ledger"
      :icon="ScrollText"
      :title="show === 'present' && !search && !kind ? 'Nobody is inside anybody' : 'No bonds to show'"
      text="When characters merge, the Ledger remembers who, how and since when. Try one in the Fusion Lab."
    >
      <RouterLink class="btn" :to="{ name: 'lab' }">Open the Fusion Lab</RouterLink>
    </EmptyState>
    <div v-if="offset > 0 || ledger?.items.length === PAGE_SIZE" class="row">
      <button class="btn" :disabled="offset === 0" @click="offset -= PAGE_SIZE">Newer</button>
      <button class="btn" :disabled="ledger?.items.length !== PAGE_SIZE" @click="offset += PAGE_SIZE">Older</button>
    </div>
    <component :is="getCurrentGame().NewBond" v-if="isAdding" @close="isAdding = false" />
  </div>
</template>

<style scoped>
.holder {
  gap: 4px;
}
</style>
