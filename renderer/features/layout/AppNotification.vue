<script setup lang="ts">
import { X } from '@lucide/vue'
import { useNotifications } from '@renderer/app/notifications'
import EventRow from '@renderer/ui/EventRow.vue'
import IconButton from '@renderer/ui/IconButton.vue'

const notifications = useNotifications()
</script>

<template>
  <div class="container" aria-live="polite">
    <div
      v-if="notifications.notification"
      :key="notifications.notification.id"
      class="notification"
      :class="{ error: notifications.notification.isError }"
      :role="notifications.notification.isError ? 'alert' : 'status'"
    >
      <div class="grow stack tight">
        <EventRow v-for="(event, index) in notifications.notification.events" :key="index" :event="event" />
      </div>
      <IconButton label="Dismiss this message" :icon="X" @click="notifications.notification = null" />
    </div>
  </div>
</template>

<style scoped>
/* Anchored above the prompt, if any, and transparent to pointer events. */
.container {
  position: fixed;
  right: 18px;
  bottom: anchor(--prompt top, 0px);
  z-index: 10;
  padding-bottom: 14px;
  pointer-events: none;
}
/* Keeps the dialog's footer buttons uncovered. */
dialog .container {
  inset: 6px 18px auto auto;
}
.notification {
  display: flex;
  align-items: start;
  gap: 8px;
  width: min(400px, 70vw);
  max-height: 40vh;
  overflow: hidden;
  padding: 10px 6px 10px 14px;
  border: 1px solid var(--line-strong);
  border-left: 4px solid var(--accent);
  border-radius: var(--radius-small);
  background: var(--card);
  box-shadow: var(--shadow);
}
.notification .grow {
  align-self: center;
}
.notification :deep(button) {
  pointer-events: auto;
}
.notification.error {
  border-left-color: var(--bad);
}
</style>
