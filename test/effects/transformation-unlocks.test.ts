// Variants, Transcended Enhancements, Burst Limits and Grand Awakenings.
import { beforeEach, describe, expect, it } from 'vitest'
import { BattleTestDriver, FIGHTER, createAutomatic, createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'

let driver: BattleTestDriver
beforeEach(() => void (driver = new BattleTestDriver()))

const saveTransformation = (name: string, type: string, more = {}) =>
  driver.run('entry.save', {
    entry: { kind: 'transformation', name, type, requires: { kind: 'any' }, tier: 1, ...more },
  })
const addSoak = (amount: number) => ({ id: `soak${amount}`, ...createPassive({ stats: ['soak'], amount }) })
const getSoakGain = (id: string) => driver.getStats(id).soak.total - 5
const getRefusal = (action: () => unknown) => captureFailure(action).message
const unlockTransformation = (id: string, transformation: string) =>
  driver.run('dbu.unlockTransformation', { id, transformation })
function enterTransformation(id: string, transformation: string) {
  driver.run('dbu.transform', { id, transformation })
  if (driver.prompt) driver.declareWin()
}

describe('a Transcended Enhancement', () => {
  function addTranscender(mastery: number) {
    const original = saveTransformation('Aura', 'enhancement-power', { effects: [addSoak(1)] })
    const variant = saveTransformation('Dark Aura', 'enhancement-power', {
      variantOf: original,
      aspects: [{ id: 'aspect:transcendent' }],
    })
    const [other, form] = [
      saveTransformation('Focus', 'enhancement-power'),
      saveTransformation('Giant', 'alternate-form'),
    ]
    const transformations = [{ id: original }, { id: variant, mastery }, { id: other }, { id: form }]
    return { id: driver.addFighter('Ann', [], { transformations }), original, variant, other, form }
  }

  it.each([
    [2, 'variant', 'other'],
    [1, 'form', 'other'],
  ])('TRF-4: takes the Form slot only one Mastery beyond Full (%i Masteries)', (mastery, formKey, enhancementKey) => {
    const ids = addTranscender(mastery)
    for (const transformation of [ids.form, ids.variant, ids.other]) enterTransformation(ids.id, transformation)
    expect(driver.getState(ids.id)).toMatchObject({ form: ids[formKey], enhancement: ids[enhancementKey] })
  })

  it('TRF-3: a Variant has its original’s traits, and the two are never on together', () => {
    const { id, original, variant } = addTranscender(2)
    enterTransformation(id, variant)
    expect(getSoakGain(id)).toBe(1)
    expect(getRefusal(() => enterTransformation(id, original))).toMatch(/never on together, and Dark Aura is on/)
    driver.run('dbu.revert', { id, transformation: variant })
    enterTransformation(id, original)
    expect(getRefusal(() => enterTransformation(id, variant))).toMatch(/never on together, and Aura is on/)
  })
})

describe('TRF-5: a Burst Limit', () => {
  function startFight() {
    const drainKi = (id: string, amount: number) => ({
      id,
      ...createAutomatic('transform', { do: [{ op: 'lose', pool: 'ki', amount }] }),
    })
    const [first, second] = ['Rush', 'Blaze'].map((name) =>
      saveTransformation(name, 'enhancement-power', {
        effects: [drainKi('own', 1)],
        traits: [{ name: 'Limit', by: 'burst-limit', effects: [addSoak(4), drainKi('burst', 10)] }],
      }),
    )
    return { ...driver.startDuel([], [], { transformations: [{ id: first }, { id: second }] }), first, second }
  }

  it('costs no Action, triggers only its own effects, and ends with its Enhancement', () => {
    const { ann, first } = startFight()
    expect(getRefusal(() => unlockTransformation(ann, first))).toMatch(/Rush is off/)
    enterTransformation(ann, first)
    expect(getSoakGain(ann)).toBe(0)
    unlockTransformation(ann, first)
    expect([getSoakGain(ann), driver.getStats(ann).ki, driver.getCombatant(ann).actions]).toEqual([
      4,
      FIGHTER.ki - 11,
      2,
    ])
    driver.run('dbu.revert', { id: ann, transformation: first })
    enterTransformation(ann, first)
    expect(getSoakGain(ann)).toBe(0)
  })

  it('is used once in an encounter, over all Enhancements', () => {
    const { ann, first, second } = startFight()
    enterTransformation(ann, first)
    unlockTransformation(ann, first)
    enterTransformation(ann, second)
    expect(driver.getState(ann).unlockedTransformationIds).toEqual([])
    expect(captureFailure(() => unlockTransformation(ann, second))).toMatchObject({ rule: 'TRF-5', overridable: true })
  })

  it('cannot be taken after the turn of entering', () => {
    const { ann, first } = startFight()
    enterTransformation(ann, first)
    driver.nextTurn()
    expect(getRefusal(() => unlockTransformation(ann, first))).toMatch(/in the turn in which/)
  })
})

it('TRF-6: a Full Awakening costs 1 Action, restores a quarter rounded up, and lasts for the encounter', () => {
  const [first, second] = ['Awoken Mind', 'Awoken Body'].map((name) =>
    saveTransformation(name, 'manifested-power', {
      rank: 'super',
      traits: [{ name: 'Truth', by: 'grand-awakening', effects: [addSoak(4)] }],
    }),
  )
  const { ann } = driver.startDuel([], [], { transformations: [{ id: first }, { id: second }] })
  driver.dealDamage(ann, 100)
  driver.editCharacter(ann, ({ state }) => (state.ki = 10))
  expect(getSoakGain(ann)).toBe(0)
  unlockTransformation(ann, first)
  expect(driver.getStats(ann)).toMatchObject({ life: 168 + 67, ki: 10 + 40 })
  expect(driver.getCombatant(ann).actions).toBe(2)
  expect(captureFailure(() => unlockTransformation(ann, second)).rule).toBe('TRF-6')
  driver.advanceToTurn(ann)
  expect(getSoakGain(ann)).toBe(4)
  driver.run('encounter.end', {})
  expect(getSoakGain(ann)).toBe(0)
})
