/** The app-wide actions. The native menu, the command palette and the list of shortcuts all show these. */
export const ACTIONS = {
  newCharacter: { label: 'New character', keys: 'CmdOrCtrl+N' },
  campaigns: { label: 'Switch campaign', keys: 'CmdOrCtrl+Shift+O' },
  import: { label: 'Import…', keys: 'CmdOrCtrl+O' },
  export: { label: 'Export…', keys: 'CmdOrCtrl+E' },
  print: { label: 'Print…', keys: 'CmdOrCtrl+P' },
  undo: { label: 'Undo', keys: 'CmdOrCtrl+Z' },
  redo: { label: 'Redo', keys: 'CmdOrCtrl+Shift+Z' },
  palette: { label: 'Go to anything', keys: 'CmdOrCtrl+K' },
  roster: { label: 'Roster', keys: 'CmdOrCtrl+1' },
  lab: { label: 'Fusion Lab', keys: 'CmdOrCtrl+2' },
  encounters: { label: 'Encounter', keys: 'CmdOrCtrl+3' },
  ledger: { label: 'Ledger', keys: 'CmdOrCtrl+4' },
  sessions: { label: 'Sessions', keys: 'CmdOrCtrl+5' },
  library: { label: 'Library', keys: 'CmdOrCtrl+6' },
  settings: { label: 'Settings', keys: 'CmdOrCtrl+,' },
  rules: { label: 'Rules and rulings', keys: 'F1' },
  shortcuts: { label: 'Keyboard shortcuts', keys: 'CmdOrCtrl+/' },
} as const

export type Action = keyof typeof ACTIONS
