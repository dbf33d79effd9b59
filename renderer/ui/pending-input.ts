// Whether a key belongs to the focused text field or to the app.
import { useEventListener } from '@vueuse/core'
import { getShortcutKey } from '@shared/shortcuts'
import { openDialogs } from './overlay-state'

type TextInput = HTMLInputElement | HTMLTextAreaElement

export const isTextInput = (target: EventTarget | null): target is TextInput =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])')

export const isTyping = (): boolean => isTextInput(document.activeElement)

/** Each field's value after the user's last edit. It differs from the current value once the app has replaced that. */
const typedValues = new WeakMap<TextInput, string>()

export function recordTextEdit({ target }: Event): void {
  if (isTextInput(target)) typedValues.set(target, target.value)
}

export const clearTextEdit = (input: TextInput): void => void typedValues.delete(input)

/** False for a field with no typing to undo: a committed number, or a field that the app has emptied. */
export function hasTextUndo(): boolean {
  const input = document.activeElement
  if (!isTextInput(input)) return false
  const isIdle = (input.value === '' || input.role === 'spinbutton') && typedValues.get(input) !== input.value
  return !isIdle || openDialogs.value.length > 0
}

/** Calls `handler` with each key that is pressed alone, outside text fields and dialogs. */
function usePlainKeys(handler: (key: string, event: KeyboardEvent) => unknown): void {
  useEventListener('keydown', (event) => {
    const isModified = event.ctrlKey || event.metaKey || event.altKey
    // A dropdown list searches its options by the typed keys.
    const isFieldKey = isTyping() || event.target instanceof HTMLSelectElement
    if (!isModified && !event.repeat && !isFieldKey && openDialogs.value.length === 0)
      handler(getShortcutKey(event), event)
  })
}

/** `letter` is a capital. The key is not typed into a field that `handler` focuses. */
export function useLetterShortcut(letter: string, handler: () => unknown): void {
  usePlainKeys((key, event) => key === letter && (event.preventDefault(), handler()))
}

/** Calls `handler` for the digits 1 to 9. */
export function useDigitShortcuts(handler: (digit: number) => unknown): void {
  usePlainKeys((key, event) => {
    if (!/^[1-9]$/.test(key)) return
    event.preventDefault()
    handler(Number(key))
  })
}
