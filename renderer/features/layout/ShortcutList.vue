<script setup lang="ts">
import { ACTIONS } from '@shared/actions'
import { formatShortcut } from '@renderer/app/actions'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

const SHORTCUTS = [
  ...Object.values(ACTIONS),
  { label: 'Answer the prompt, with the app’s dice for any left blank', keys: 'R' },
  { label: 'Roll all: answer the prompts of the whole Maneuver', keys: 'A' },
  { label: 'Use an action of the action bar, or choose a defence', keys: '1 to 9' },
  { label: 'Search all of the combatant’s actions', keys: 'M' },
  { label: 'Change the target of an action', keys: '↑ ↓' },
  { label: 'Add or remove one of several targets', keys: 'Space' },
  { label: 'Set an attack’s Ki Wager', keys: 'W' },
  { label: 'Confirm the action', keys: 'Enter' },
  { label: 'Next turn, on the Encounter screen', keys: 'N' },
  { label: 'Move the token that has the focus, or aim on the grid', keys: '← ↑ → ↓' },
  { label: 'Cancel an action, or close a dialog or a number’s terms', keys: 'Esc' },
]
</script>

<template>
  <ModalDialog title="Keyboard shortcuts">
    <table tabindex="0" aria-label="Shortcuts">
      <tbody>
        <tr v-for="{ label, keys } in SHORTCUTS" :key="keys">
          <th scope="row">{{ label }}</th>
          <td class="end muted">
            <kbd>{{ formatShortcut(keys) }}</kbd>
          </td>
        </tr>
      </tbody>
    </table>
  </ModalDialog>
</template>
