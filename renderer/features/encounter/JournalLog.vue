<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue'
import { useNotifications } from '@renderer/app/notifications'
import { useQuery } from '@renderer/app/query'
import EventRow from '@renderer/ui/EventRow.vue'
import ResultBanner from './ResultBanner.vue'
import { listResultRows } from './results'

/** A `live` log replaces the notifications of command results, and shows the newest result large. */
const props = defineProps<{ encounter?: string; session?: string; live?: boolean }>()
const PAGE_SIZE = 20
const limit = ref(PAGE_SIZE)
const steps = useQuery('log', () => ({ encounter: props.encounter, session: props.session, limit: limit.value }))
const resultRows = computed(() => (props.live ? listResultRows(steps.value ?? []) : []))

const notifications = useNotifications()
if (props.live) {
  notifications.liveLogCount++
  onUnmounted(() => notifications.liveLogCount--)
}
</script>

<template>
  <section class="card scroll" aria-label="Log" tabindex="0">
    <div class="steps">
      <button v-if="steps?.length === limit" class="btn compact" @click="limit += 10 * PAGE_SIZE">Show earlier</button>
      <ol v-if="steps?.length" class="divided small">
        <li v-for="step in steps.toReversed()" :key="`${step.id} ${step.at}`" v-memo="[step.at]">
          <EventRow v-for="(event, index) in step.events" :key="index" :event="event" />
        </li>
      </ol>
      <p v-else class="muted">Every roll and every change will be written here.</p>
      <div v-if="live" aria-live="polite">
        <ResultBanner v-if="resultRows.length > 0" :key="steps?.[0]?.id" :rows="resultRows" />
      </div>
    </div>
  </section>
</template>

<style scoped>
/* The reversed direction anchors the scroll position to the newest line. */
.card {
  flex-direction: column-reverse;
  padding: 6px 12px;
}
.steps {
  margin-bottom: auto;
}
</style>
