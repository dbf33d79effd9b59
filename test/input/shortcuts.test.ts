import { expect, test } from 'vitest'
import { findShortcutAction, getShortcutKey } from '@shared/shortcuts'

test.each([
  ['US', 'k', 'KeyK', false, 'palette'],
  ['US', 'Z', 'KeyZ', true, 'redo'],
  ['US with Caps Lock', 'Z', 'KeyZ', false, 'undo'],
  ['US', '!', 'Digit1', true, undefined],
  ['US', '.', 'Period', false, undefined],
  ['Russian', 'л', 'KeyK', false, 'palette'],
  ['Russian', 'Я', 'KeyZ', true, 'redo'],
  ['Russian', 'н', 'KeyY', false, 'redo'],
  ['Russian', 'б', 'Comma', false, 'settings'],
  ['Russian', '.', 'Slash', false, 'shortcuts'],
  ['Greek', 'ζ', 'KeyZ', false, 'undo'],
  ['Hebrew', 'ז', 'KeyZ', false, 'undo'],
  ['Hindi', '्', 'KeyD', false, undefined],
  ['Thai', 'ื', 'KeyN', false, 'newCharacter'],
  ['French', "'", 'Digit4', false, 'ledger'],
  ['French', '4', 'Digit4', true, 'ledger'],
  ['French', 'é', 'Digit2', false, 'lab'],
  ['French', 'z', 'KeyW', false, 'undo'],
  ['French', 'w', 'KeyZ', false, undefined],
  ['Bépo', 'à', 'KeyZ', false, undefined],
  ['German', '/', 'Digit7', true, 'shortcuts'],
  ['German', 'z', 'KeyY', false, 'undo'],
  ['Dvorak', 'z', 'Slash', false, 'undo'],
  ['Dvorak', ';', 'KeyZ', false, undefined],
  ['Dvorak', '.', 'KeyE', false, undefined],
  ['Dvorak', 't', 'KeyK', false, undefined],
])('%s: Ctrl+%s at %s, with Shift %s, is %s', (_layout, key, code, shiftKey, expected) => {
  expect(findShortcutAction({ key, code, shiftKey }, true)).toBe(expected)
})

test('without Ctrl, only F1 is an action, and a letter is still recognised', () => {
  expect(findShortcutAction({ key: 'F1', code: 'F1', shiftKey: false }, false)).toBe('rules')
  expect(findShortcutAction({ key: 'k', code: 'KeyK', shiftKey: false }, false)).toBeUndefined()
  expect(getShortcutKey({ key: 'к', code: 'KeyR', shiftKey: false })).toBe('R')
})
