// Runs the app-wide actions for keyboard shortcuts, the menu and the palette.
import type { Action } from '@shared/actions'
import { findShortcutAction } from '@shared/shortcuts'
import { flushDrafts, getUnsavedDrafts } from '../ui/drafts'
import { openDialogs } from '../ui/overlay-state'
import { hasTextUndo } from '../ui/pending-input'
import { useCampaign } from './campaign'
import { invokeChannel } from './ipc'
import { useNotifications } from './notifications'
import { useOverlays } from './overlays'
import { router } from './router'

const IS_MAC = navigator.platform.startsWith('Mac')
const ACTIONS_WITHOUT_CAMPAIGN: Action[] = ['campaigns', 'import', 'palette', 'rules', 'shortcuts']

export const formatShortcut = (keys: string): string => keys.replace('CmdOrCtrl', IS_MAC ? '⌘' : 'Ctrl')
export const isActionAvailable = (action: Action): boolean =>
  Boolean(useCampaign().id) || ACTIONS_WITHOUT_CAMPAIGN.includes(action)

const isHistoryAction = (action: Action): action is 'undo' | 'redo' => action === 'undo' || action === 'redo'
/** A text field has its own undo. So does a dialog with unsaved input, whose record the campaign's undo could remove. */
const isEditingText = (): boolean => hasTextUndo() || (openDialogs.value.length > 0 && getUnsavedDrafts().length > 0)

export async function dispatchAction(action: Action): Promise<unknown> {
  const overlays = useOverlays()
  if (isHistoryAction(action) && isEditingText()) return invokeChannel('app.editText', { action })
  if (!isActionAvailable(action)) return useNotifications().showMessage('Open a campaign first.')
  await flushDrafts()
  switch (action) {
    case 'undo':
    case 'redo':
      return useCampaign().applyHistoryStep(action)
    case 'newCharacter':
    case 'palette':
    case 'shortcuts':
    case 'rules':
      return overlays.show({ name: action })
    case 'import':
      return overlays.show({ name: 'import', source: null })
    case 'export':
      return overlays.show({ name: 'export', ids: null })
    case 'print':
      return overlays.show({ name: 'print', subject: overlays.printable?.() ?? { kind: 'roster' } })
    default:
      return router.push({ name: action })
  }
}

export function handleKey(event: KeyboardEvent): void {
  const action = findShortcutAction(event, IS_MAC ? event.metaKey : event.ctrlKey)
  if (!action || event.altKey || (isHistoryAction(action) && isEditingText())) return
  event.preventDefault()
  if (!event.repeat || isHistoryAction(action)) void dispatchAction(action)
}
