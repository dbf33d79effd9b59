import { expect, test } from 'vitest'
import type { JournalEvent } from '@shared/records'
import { listResultRows } from '@renderer/features/encounter/results'

const createRef = (name: string) => ({ id: name, name })
const createEvent = (fields: Partial<JournalEvent>): JournalEvent => ({ text: '', characterIds: [], ...fields })
const createClash = (actor: string, opponent: string | null, isWon: boolean) =>
  createEvent({
    rolls: [],
    clashes: [
      {
        actor: createRef(actor),
        opponent: opponent === null ? null : createRef(opponent),
        label: isWon ? 'won' : 'lost',
        isWon,
        totals: null,
      },
    ],
  })
const createDamage = (name: string, amount: number) => createEvent({ damage: { who: createRef(name), amount } })
const WOUND_ROLL = createEvent({ rolls: [] })

/** `steps` is oldest first. */
const formatRows = (...steps: JournalEvent[][]) =>
  listResultRows(steps.toReversed().map((events) => ({ events }))).map(({ clash, damage }) =>
    [clash?.actor.name, clash?.label, damage?.who.name, damage?.amount].filter((part) => part !== undefined).join(' '),
  )

test('each attack of a group gets the damage that followed it', () => {
  const events = [
    [createClash('A', 'T', true), WOUND_ROLL, createDamage('T', 5)],
    [createClash('B', 'T', false)],
    [createClash('C', 'T', true), WOUND_ROLL, createDamage('T', 0)],
  ].flat()
  expect(formatRows(events)).toEqual(['A won T 5', 'B lost', 'C won T 0'])
})

test('a Wound Roll is joined to the Clash of an earlier step, across a step between them', () => {
  const woundStep = [WOUND_ROLL, createDamage('T', 7)]
  expect(formatRows([createClash('A', 'T', true)], [createEvent({})], woundStep)).toEqual(['A won T 7'])
})

test('damage is not joined to an earlier Clash that missed, was already followed by damage, or had no roll after it', () => {
  const woundStep = [WOUND_ROLL, createDamage('T', 7)]
  expect(formatRows([createClash('A', 'T', false)], woundStep)).toEqual(['T 7'])
  expect(formatRows([createClash('A', 'T', true), createDamage('T', 3)], woundStep)).toEqual(['T 7'])
  expect(formatRows([createClash('A', 'T', true)], [createDamage('T', 7)])).toEqual(['T 7'])
})

test('a check is shown only if its step has no Clash or damage, and an older result is not shown', () => {
  const check = createClash('T', null, true)
  expect(formatRows([check])).toEqual(['T won'])
  expect(formatRows([createDamage('T', 7), check])).toEqual(['T 7'])
  expect(formatRows([createClash('A', 'T', true)], [createEvent({})])).toEqual([])
})
