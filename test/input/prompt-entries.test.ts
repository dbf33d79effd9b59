import { expect, test } from 'vitest'
import { mergeRollEntries } from '@renderer/features/prompt/entries'
import type { Roll } from '@shared/rolls'

const createRoll = (id: string, overrides: Partial<Roll> = {}): Roll => ({
  who: { id, name: id },
  label: 'Strike',
  dice: [10, 4],
  bonus: { total: 5, terms: [] },
  critical: { from: 10, dice: [6] },
  ...overrides,
})

test('an entry follows its character, and a new roller starts blank', () => {
  const [ann, bo, cy] = ['ann', 'bo', 'cy'].map((id) => createRoll(id))
  expect(mergeRollEntries([{ faces: [3, 1] }, { total: 12 }], [ann, bo], [cy, bo, ann])).toEqual([
    {},
    { total: 12 },
    { faces: [3, 1] },
  ])
})

test.each([
  ['another bonus keeps the faces', { faces: [10, 2, 5] }, { bonus: { total: 7, terms: [] } }, { faces: [10, 2, 5] }],
  ['another bonus clears a total', { total: 12 }, { bonus: { total: 7, terms: [] } }, {}],
  ['another second die clears its face', { faces: [8, 2] }, { dice: [10, 6] }, { faces: [8] }],
  ['a lost Critical clears its die', { faces: [10, 2, 5] }, { critical: undefined }, { faces: [10, 2] }],
  ['an urgent roll cannot be failed on purpose', { thrown: true }, { urgent: true }, {}],
])('%s', (_title, entry, overrides, expected) => {
  expect(mergeRollEntries([entry], [createRoll('bo')], [createRoll('bo', overrides)])).toEqual([expected])
})
