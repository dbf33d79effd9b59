<script setup lang="ts">
import { computed, defineAsyncComponent, ref, useId, useTemplateRef } from 'vue'
import { ACTION_GROUP_NAMES } from '@shared/dbu/maneuvers/constants'
import type { ActionBarItem } from '@shared/dbu/maneuvers/views'
import { rankMatches } from '@shared/text'

const SearchList = defineAsyncComponent(() => import('@renderer/ui/SearchList.vue'))

/** A searchable list of every item of the action bar. */
const props = defineProps<{ items: ActionBarItem[] }>()
const emit = defineEmits<{ pick: [item: ActionBarItem] }>()
const id = useId()
const button = useTemplateRef('button')
const popover = useTemplateRef('popover')
/** Null while the list is closed. */
const search = ref<string | null>(null)
const highlightedKey = ref('')

const matches = computed(() => {
  const usableFirst = props.items.toSorted(
    (a, b) => Number(Boolean(a.blockedReason)) - Number(Boolean(b.blockedReason)),
  )
  return rankMatches(
    usableFirst,
    search.value ?? '',
    ({ label }) => label,
    ({ group }) => ACTION_GROUP_NAMES[group],
  )
})
const options = computed(() =>
  matches.value.map(({ key, label, cost, blockedReason }) => ({
    value: key,
    label,
    note: blockedReason ? 'Not now' : cost,
  })),
)
const highlighted = computed(() => matches.value.find(({ key }) => key === highlightedKey.value))

function pickItem(pickedKey: string): void {
  const item = props.items.find(({ key }) => key === pickedKey)
  popover.value?.hidePopover()
  if (item) emit('pick', item)
}
defineExpose({ open: () => button.value?.click() })
</script>

<template>
  <div>
    <button ref="button" class="btn more" :popovertarget="id" aria-keyshortcuts="M">
      More actions <kbd aria-hidden="true">M</kbd>
    </button>
    <div
      :id="id"
      ref="popover"
      popover
      class="floating"
      @beforetoggle="search = $event.newState === 'open' ? '' : null"
    >
      <template v-if="search !== null">
        <SearchList
          v-model:search="search"
          label="Actions"
          :options="options"
          @pick="pickItem"
          @highlight="highlightedKey = $event"
        />
        <div class="stack tight scroll details" role="region" aria-label="Details" tabindex="0">
          <template v-if="highlighted">
            <p class="overline">{{ ACTION_GROUP_NAMES[highlighted.group] }}</p>
            <h3>{{ highlighted.label }}</h3>
            <p class="small">
              <b>{{ highlighted.cost }}</b>
            </p>
            <p v-if="highlighted.blockedReason" class="small bad">{{ highlighted.blockedReason }}</p>
            <p class="small prose">{{ highlighted.summary }}</p>
          </template>
        </div>
      </template>
    </div>
  </div>
</template>

<style scoped>
.more {
  width: 100%;
  height: 100%;
  padding: 0 8px;
  font-size: 12.5px;
}
.floating:popover-open {
  display: grid;
  grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr);
  gap: 10px;
  width: min(660px, 96vw);
  height: min(322px, 100vh - 16px);
}
@media (height >= 480px) {
  .floating {
    position-area: block-start span-inline-start;
  }
}
.details {
  padding: 10px 12px;
  border-radius: var(--radius-small);
  background: var(--surface-muted);
}
</style>
