<script setup lang="ts">
import { computed, defineAsyncComponent as lazy, type Component } from 'vue'
import { getCurrentGame } from '@renderer/app/games'
import { useNotifications } from '@renderer/app/notifications'
import { useOverlays, type Overlay } from '@renderer/app/overlays'
import { openDialogs } from '@renderer/ui/overlay-state'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import RuleViolationList from '@renderer/ui/RuleViolationList.vue'
import BreakdownPopover from '@renderer/ui/BreakdownPopover.vue'
import AppNotification from './AppNotification.vue'
import UnsavedDialogs from './UnsavedDialogs.vue'

const DIALOGS: Partial<Record<Overlay['name'], Component>> = {
  palette: lazy(() => import('./CommandPalette.vue')),
  shortcuts: lazy(() => import('./ShortcutList.vue')),
  rules: lazy(() => import('../rules/RulesDialog.vue')),
  print: lazy(() => import('../print/PrintDialog.vue')),
  export: lazy(() => import('../files/ExportDialog.vue')),
  import: lazy(() => import('../files/ImportDialog.vue')),
}

const overlays = useOverlays()
const notifications = useNotifications()
const teleportTarget = computed(() => openDialogs.value.at(-1) ?? 'body')
</script>

<template>
  <component
    :is="DIALOGS[name] ?? getCurrentGame().NewCharacter"
    v-for="{ name, ...settings } in overlays.open"
    :key="name + JSON.stringify(settings)"
    v-bind="settings"
    @close="overlays.hide(name)"
  />
  <ModalDialog
    v-if="notifications.overrideRequest"
    title="The rules say no"
    action="Do it anyway"
    @submit="notifications.overrideRequest.resolve(true)"
    @close="notifications.overrideRequest.resolve(false)"
  >
    <RuleViolationList :failure="notifications.overrideRequest.failure" />
    <p class="muted small">The game master has the last word. The log will say that this was allowed anyway.</p>
  </ModalDialog>
  <UnsavedDialogs />
  <Teleport :to="teleportTarget">
    <AppNotification />
    <BreakdownPopover />
  </Teleport>
</template>
