// The app-wide guard against repeated activation: a double click or a held key is one action.
import { useEventListener } from '@vueuse/core'
import { isTextInput } from './pending-input'

const DOUBLE_CLICK_MS = 500
const DOUBLE_CLICK_PIXELS = 8

function suppressEvent(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

function isActivationKey({ key, target }: KeyboardEvent): boolean {
  if (key === 'Enter') return !(target instanceof HTMLTextAreaElement)
  return (
    key === 'Escape' ||
    (key === ' ' && target instanceof Element && target.matches('button, summary, input') && !isTextInput(target))
  )
}

const getRepeatable = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest('[data-repeatable]') : null

/**
 * Drops the second click of a double click, whichever element is under the pointer by then, and the auto-repeat of
 * Enter, Space and Escape. An element with `data-repeatable`, such as a stepper's button, receives every one.
 */
export function useActivationGuard(): void {
  let firstPress: { timeStamp: number; x: number; y: number; target: EventTarget | null } | undefined
  let isRepeatedPress = false

  function handleMove({ screenX, screenY }: MouseEvent): void {
    if (firstPress && Math.hypot(screenX - firstPress.x, screenY - firstPress.y) > DOUBLE_CLICK_PIXELS)
      firstPress = undefined
  }

  function handlePress(event: MouseEvent): void {
    if (event.button !== 0) return
    handleMove(event)
    const { timeStamp, screenX: x, screenY: y, target, detail: clickCount } = event
    // `clickCount` follows the system's settings, which may allow a slower or less precise double click.
    const isSecondClick = clickCount === 2 || timeStamp - (firstPress?.timeStamp ?? -Infinity) < DOUBLE_CLICK_MS
    const repeatable = getRepeatable(target)
    isRepeatedPress = isSecondClick && !(repeatable && repeatable === getRepeatable(firstPress?.target ?? null))
    if (!isRepeatedPress) firstPress = { timeStamp, x, y, target }
    // On the same element the press keeps its default action, which selects a word.
    else if (firstPress && target !== firstPress.target) suppressEvent(event)
  }

  function handleClick(event: MouseEvent): void {
    // A click from the keyboard or from assistive technology has a `detail` of 0.
    if (isRepeatedPress && event.detail > 0) suppressEvent(event)
  }

  function handleKey(event: KeyboardEvent): void {
    if (!event.repeat) firstPress = undefined
    else if (isActivationKey(event) && !getRepeatable(event.target)) suppressEvent(event)
  }

  useEventListener('mousemove', handleMove, { capture: true, passive: true })
  useEventListener('mousedown', handlePress, { capture: true })
  useEventListener('click', handleClick, { capture: true })
  useEventListener('keydown', handleKey, { capture: true })
}
