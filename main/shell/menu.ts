import { Menu, type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron'
import { ACTIONS, type Action } from '@shared/actions'
import type { ZoomChange } from './zoom'

/** Cut, copy and paste for a text field, and copy for selected text. */
export function showContextMenu(window: BrowserWindow, { isEditable, editFlags }: ContextMenuParams): void {
  if (!isEditable && !editFlags.canCopy) return
  const items: MenuItemConstructorOptions[] = [
    { role: 'undo', enabled: editFlags.canUndo },
    { role: 'redo', enabled: editFlags.canRedo },
    { type: 'separator' },
    { role: 'cut', enabled: editFlags.canCut },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste },
    { type: 'separator' },
    { role: 'selectAll', enabled: editFlags.canSelectAll },
  ]
  Menu.buildFromTemplate(isEditable ? items : [{ role: 'copy' }]).popup({ window })
}

export function setMenu(onAction: (action: Action) => void, onZoom: (change: ZoomChange) => void): void {
  // The renderer handles the shortcuts, for the same behaviour on every platform. The menu only displays them.
  const createItem = (action: Action): MenuItemConstructorOptions => ({
    id: action,
    label: ACTIONS[action].label,
    accelerator: ACTIONS[action].keys,
    registerAccelerator: false,
    click: () => onAction(action),
  })
  const createItems = (...actions: Action[]): MenuItemConstructorOptions[] => actions.map(createItem)
  const createRoleItems = (...names: NonNullable<MenuItemConstructorOptions['role']>[]): MenuItemConstructorOptions[] =>
    names.map((role) => ({ role }))
  const createZoomItem = (change: ZoomChange, label: string, key: string): MenuItemConstructorOptions => ({
    id: `zoom.${change}`,
    label,
    accelerator: `CmdOrCtrl+${key}`,
    registerAccelerator: false,
    click: () => onZoom(change),
  })
  const separator = { type: 'separator' } as const
  const isMac = process.platform === 'darwin'
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? createRoleItems('appMenu') : []),
      {
        label: '&File',
        submenu: [
          ...createItems('newCharacter', 'campaigns'),
          separator,
          ...createItems('import', 'export', 'print'),
          separator,
          createItem('settings'),
          ...createRoleItems(isMac ? 'close' : 'quit'),
        ],
      },
      {
        label: '&Edit',
        submenu: [...createItems('undo', 'redo'), separator, ...createRoleItems('cut', 'copy', 'paste', 'selectAll')],
      },
      {
        label: '&Go',
        submenu: [
          createItem('palette'),
          separator,
          ...createItems('roster', 'lab', 'encounters', 'ledger', 'sessions', 'library'),
        ],
      },
      {
        label: '&View',
        submenu: [
          createZoomItem('in', 'Zoom in', '='),
          createZoomItem('out', 'Zoom out', '-'),
          createZoomItem('reset', 'Actual size', '0'),
          separator,
          ...createRoleItems('togglefullscreen'),
        ],
      },
      ...(isMac ? createRoleItems('windowMenu') : []),
      { label: '&Help', submenu: [...createItems('rules', 'shortcuts'), separator, ...createRoleItems('about')] },
    ]),
  )
}
