<script setup lang="ts">
import { Plus, SearchX, Trash2, Upload, Users } from '@lucide/vue'
import { useVirtualizer } from '@tanstack/vue-virtual'
import { storeToRefs } from 'pinia'
import { computed, defineAsyncComponent, ref, useTemplateRef, watch } from 'vue'
import { onBeforeRouteLeave, useRoute, useRouter } from 'vue-router'
import { LIMITS } from '@shared/limits'
import { dispatchAction } from '@renderer/app/actions'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel } from '@renderer/app/ipc'
import { usePrintable } from '@renderer/app/overlays'
import { useQuery } from '@renderer/app/query'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { toggleItem } from '@renderer/ui/format'
import TextField from '@renderer/ui/TextField.vue'
import RosterRow from './RosterRow.vue'
import { useRosterView } from './view'

const SelectionBar = defineAsyncComponent(() => import('./SelectionBar.vue'))
const EmptyBinButton = defineAsyncComponent(() => import('./EmptyBinButton.vue'))
const ROW_HEIGHT = 58
/** Rows are fetched in blocks, so that scrolling sends fewer queries. */
const BLOCK_SIZE = 8

const campaign = useCampaign()
const { search, tag, scroll } = storeToRefs(useRosterView())
const route = useRoute()
const router = useRouter()
const trashed = computed(() => 'bin' in route.query)
const selected = ref<string[]>([])
const selectedIdSet = computed(() => new Set(selected.value))
const filter = computed(() => ({
  search: search.value.slice(0, LIMITS.nameLength),
  tag: trashed.value ? undefined : tag.value,
  trashed: trashed.value,
}))

const scroller = useTemplateRef('scroller')
const restoredScroll = scroll.value.trashed === trashed.value ? scroll.value : undefined
// The list needs its height before the first page arrives, or it cannot scroll to the restored offset.
const total = ref(restoredScroll?.rowCount ?? 0)
const virtualizer = useVirtualizer(
  computed(() => ({
    count: total.value,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 1,
    initialOffset: restoredScroll?.offset ?? 0,
  })),
)
const offset = computed(() =>
  Math.max(0, Math.floor((virtualizer.value.getVirtualItems()[0]?.index ?? 0) / BLOCK_SIZE - 1) * BLOCK_SIZE),
)
const page = useQuery('roster', () => ({
  ...filter.value,
  offset: offset.value,
  limit: Math.ceil(innerHeight / ROW_HEIGHT) + (virtualizer.value.scrollOffset ? 2 * BLOCK_SIZE : 1),
}))
const { errorMessage } = page
const tags = useQuery('tags', () => ({}))

const visibleRows = computed(() =>
  virtualizer.value.getVirtualItems().flatMap(({ index }) => {
    const card = page.value?.items[index - page.value.offset]
    return card ? [{ card, top: index * ROW_HEIGHT }] : []
  }),
)

watch(page, (response) => (total.value = response?.total ?? 0), { flush: 'sync' })
watch(filter, () => virtualizer.value.scrollOffset && scroller.value?.scrollTo(0, 0), { flush: 'post' })
watch(trashed, () => (selected.value = []))
watch(tags, (existing) => tag.value && !existing?.includes(tag.value) && (tag.value = undefined))
onBeforeRouteLeave(() => {
  scroll.value = { trashed: trashed.value, offset: scroller.value?.scrollTop ?? 0, rowCount: total.value }
})
usePrintable(() =>
  selected.value.length > 0 ? { kind: 'sheets', ids: selected.value } : { kind: 'roster', tag: tag.value },
)

async function selectAll(): Promise<void> {
  selected.value = await invokeChannel('rosterIds', { campaign: campaign.id ?? '', ...filter.value })
}
</script>

<template>
  <div class="page fixed">
    <header class="row">
      <h1>{{ trashed ? 'Bin' : 'Roster' }}</h1>
      <span v-if="page" class="badge">{{ page.total }}</span>
      <button
        class="btn subtle align-end"
        :aria-pressed="trashed"
        @click="router.replace({ query: trashed ? {} : { bin: null } })"
      >
        <Trash2 aria-hidden="true" />Bin
      </button>
      <button class="btn" @click="dispatchAction('import')"><Upload aria-hidden="true" />Import</button>
      <button class="btn primary" @click="dispatchAction('newCharacter')">
        <Plus aria-hidden="true" />New character
      </button>
    </header>
    <div class="row nowrap">
      <TextField
        v-model="search"
        class="search"
        label="Search the roster"
        hide-label
        placeholder="Search the roster"
        type="search"
      />
      <div v-if="!trashed" class="row nowrap grow tags">
        <button
          v-for="each in tags"
          :key="each"
          class="btn compact"
          :aria-pressed="tag === each"
          @click="tag = tag === each ? undefined : each"
        >
          {{ each }}
        </button>
      </div>
      <EmptyBinButton v-if="trashed" />
      <button v-else-if="total > 0" class="btn subtle compact" @click="selectAll">Select all</button>
    </div>
    <SelectionBar v-if="selected.length > 0" v-model="selected" />
    <div ref="scroller" class="card flush scroll grow list">
      <ul v-if="total > 0" aria-label="Characters" :style="{ height: `${total * ROW_HEIGHT}px` }">
        <RosterRow
          v-for="({ card, top }, slot) in visibleRows"
          :key="slot"
          :card="card"
          :top="top"
          :trashed="trashed"
          :selected="selectedIdSet.has(card.id)"
          @select="selected = toggleItem(selected, card.id)"
        />
      </ul>
      <p v-else-if="page === undefined" class="bad" role="alert">{{ errorMessage }}</p>
      <EmptyState
        v-else-if="search || filter.tag"
        :icon="SearchX"
        title="Nobody matches"
        text="Try fewer words, or clear the tag."
      />
      <EmptyState
        v-else-if="trashed"
        :icon="Trash2"
        title="The bin is empty"
        text="Binned characters wait here until you restore them or empty the bin."
      />
      <EmptyState
        v-else
        :icon="Users"
        title="No characters yet"
        text="Make two, then take them to the Fusion Lab to see what happens when they merge."
      >
        <button class="btn primary" @click="dispatchAction('newCharacter')">Make the first one</button>
      </EmptyState>
    </div>
  </div>
</template>

<style scoped>
.search {
  flex: none;
  width: min(280px, 36%);
}
.tags {
  overflow-x: auto;
  padding: 2px;
}
.list {
  contain: strict;
}
ul {
  position: relative;
  flex: none;
}
</style>
