// Maps a key event to a shortcut, on any keyboard layout.
import { ACTIONS, type Action } from './actions'
import { getKeys } from './text'

interface KeyPress {
  key: string
  code: string
  shiftKey: boolean
}

const PUNCTUATION_BY_CODE: Record<string, string> = { Comma: ',', Slash: '/' }

/**
 * The key as `ACTIONS` spells it. A Latin layout such as Dvorak or AZERTY is read by character (`key`), and any other
 * by position (`code`). The digit row is read by position too, because French and Czech type digits only with Shift.
 */
export function getShortcutKey({ key, code, shiftKey }: KeyPress): string {
  if (/^[a-z\d,/]$/i.test(key)) return key.toUpperCase()
  if (code.startsWith('Digit') && !shiftKey) return code.slice('Digit'.length)
  // Russian and Hebrew have a full stop on the slash key.
  const isNonLatin = /^[^\p{ASCII}\p{Script=Latin}]/u.test(key) || (code === 'Slash' && key === '.')
  return isNonLatin ? (PUNCTUATION_BY_CODE[code] ?? code.replace(/^Key/, '')) : key
}

/** `hasCommandKey` is whether Ctrl, or Command on macOS, is held. */
export function findShortcutAction(press: KeyPress, hasCommandKey: boolean): Action | undefined {
  const key = getShortcutKey(press)
  const keys = [hasCommandKey && 'CmdOrCtrl', press.shiftKey && /^[A-Z]$/.test(key) && 'Shift', key]
  const accelerator = keys.filter(Boolean).join('+')
  return accelerator === 'CmdOrCtrl+Y'
    ? 'redo'
    : getKeys(ACTIONS).find((action) => ACTIONS[action].keys === accelerator)
}
