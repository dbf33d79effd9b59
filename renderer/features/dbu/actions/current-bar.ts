import { shallowRef } from 'vue'
import type { ActionBar } from '@shared/dbu/maneuvers/views'

/** The result that the action bar shows. The combatant panel reads its Counter Actions. */
export const currentActionBar = shallowRef<ActionBar | null>()
