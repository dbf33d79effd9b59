// The rules that version 1 had in code for a built-in condition, and so for each homebrew copy of it.
import { range } from 'es-toolkit'

const per = ['stacks']
const NOT_SUPERIOR = { value: 'condition:superior', max: 0 }

const createPassive = (...adjust: object[]): object => ({ adjust })
const createAutomatic = (event: string, operation: object): object => ({
  on: [event],
  automatic: true,
  do: [operation],
})
const createLifeLoss = (event: string, expression: object): object =>
  createAutomatic(event, { op: 'lose', pool: 'life', amount: 1, ...expression })

/** A copy could have a higher `maxStacks` than its original. */
function createEffectsById(maxStacks: number): Record<string, object[]> {
  const loseLifeFraction = (divisor: number): object =>
    createLifeLoss('turnEnd', { per: ['life'], ...(maxStacks > 1 ? { every: divisor, times: 'stacks' } : { divisor }) })
  return {
    'condition:broken': [createPassive({ stats: ['soak'], amount: -2, scale: 'bT', per }, { flag: 'soakOverflow' })],
    'condition:compelled': [createPassive({ flag: 'compelled' })],
    'condition:damage-over-time': [createLifeLoss('turnStart', { scale: 'bT', per })],
    'condition:diminishing-offense': [
      {
        when: [{ any: [{ is: 'clash' }, { is: 'parry' }] }, { not: { is: 'attacking' } }],
        adjust: [{ stats: ['strike'], amount: 1, scale: 'bT', per }],
      },
    ],
    'condition:drained': [
      createPassive({ stats: ['surgency'], factor: 0.5 }, { stats: ['ki-cost.attack'], amount: 2, scale: 'T' }),
    ],
    'condition:fatigued': range(1, maxStacks + 1).map((min) => ({
      ...(min > 1 && { when: [{ value: 'stacks', min }] }),
      adjust: [{ stats: ['capacity'], factor: 0.5 }],
    })),
    'condition:guard-down': [
      createPassive({ stats: ['parry'], amount: -2, scale: 'T' }, { stats: ['ki-cost.guard'], factor: 1.5 }),
    ],
    'condition:impaired': [createPassive({ stats: ['combat'], amount: -1, part: 'natural', per })],
    'condition:impediment': [
      { when: [NOT_SUPERIOR], adjust: [{ stats: ['combat'], amount: -1, part: 'tierDice' }] },
      { when: [NOT_SUPERIOR, { value: 'tier', max: 1 }], adjust: [{ stats: ['combat'], amount: -2, scale: 'bT' }] },
    ],
    'condition:pinned': [createPassive({ stats: ['actions'], amount: 1, mode: 'atMost' }, { flag: 'noAttacks' })],
    'condition:poisoned': [loseLifeFraction(10), createPassive({ stats: ['threshold-penalty'], factor: 2 })],
    'condition:power': [createPassive({ stats: ['capacity'], factor: 1.25, perStack: true })],
    'condition:prone': [
      createPassive(
        { stats: ['speed', 'defense', 'haste'], factor: 0.5 },
        { stats: ['category-taken'], amount: 1, per },
      ),
    ],
    'condition:sleeping': [
      createPassive({ flag: 'noManeuvers' }, { flag: 'isHitAutomatically' }),
      createAutomatic('lifeLost', { op: 'remove', id: 'condition:sleeping' }),
    ],
    'condition:slowed': [
      createPassive({ stats: ['actions'], amount: -1, per }, { stats: ['speed'], factor: 0.75, perStack: true }),
      { when: [{ value: 'stacks', min: 3 }], adjust: [{ flag: 'noManeuvers' }, { flag: 'skipsTurn' }] },
    ],
    'condition:stress-exhaustion': [
      createPassive({ flag: 'noTransforming' }),
      { ...createAutomatic('gained', { op: 'exhaust' }), when: [{ subject: 'condition:stress-exhaustion' }] },
    ],
    'condition:suffocating': [loseLifeFraction(5)],
    'condition:transfigured': [
      createPassive({ flag: 'physicalOnly' }, { flag: 'noSignatures' }, { flag: 'noAbilities' }),
    ],
  }
}

/** The effects, without ids, of a condition that counts as `originalId`. */
export const listConditionEffects = (originalId: string | undefined, maxStacks: number): object[] =>
  originalId?.startsWith('condition:') ? (structuredClone(createEffectsById(maxStacks)[originalId]) ?? []) : []
