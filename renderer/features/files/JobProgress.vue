<script setup lang="ts">
import { useNotifications } from '@renderer/app/notifications'

const notifications = useNotifications()
</script>

<template>
  <label class="row muted" role="status"
    ><progress :value="notifications.progress?.done ?? 0.05" />{{ notifications.progress?.label ?? 'Working' }}…</label
  >
</template>
