<script setup lang="ts">
import { CalendarDays } from '@lucide/vue'
import { computed } from 'vue'
import { useQuery } from '@renderer/app/query'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { formatDate } from '@renderer/ui/format'
import SessionPage from './SessionPage.vue'
import StartSession from './StartSession.vue'

const props = defineProps<{ id?: string }>()
const sessions = useQuery('sessions', () => ({}))
const currentSession = computed(() => sessions.value?.find(({ id }) => id === props.id) ?? sessions.value?.[0])
</script>

<template>
  <div class="page fixed">
    <h1>Sessions</h1>
    <div v-if="currentSession" class="with-list">
      <nav class="card flush scroll" aria-label="Play sessions">
        <a
          v-for="{ id, number, title, date } in sessions"
          :key="id"
          class="choice"
          :href="`#/sessions/${id}`"
          :aria-current="id === currentSession.id"
        >
          <b>Session {{ number }}</b> <span class="muted small date">{{ formatDate(date) }}</span>
          <div class="truncate muted">{{ title }}</div>
        </a>
      </nav>
      <SessionPage :id="currentSession.id" :key="currentSession.id" />
    </div>
    <EmptyState
      v-else-if="sessions"
      :icon="CalendarDays"
      title="No play sessions yet"
      text="Start one each time that you sit down to play. The Ledger dates every bond by them, and each opens with a recap."
    >
      <StartSession class="btn primary" />
    </EmptyState>
  </div>
</template>

<style scoped>
.with-list {
  --list-width: 220px;
}
.date {
  white-space: nowrap;
}
</style>
