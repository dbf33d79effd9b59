// The effects of format-1 homebrew. The character has Power Level 10, Tier 3, Strike 12, Soak 8 and Initiative 4.
import { range } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import version1Schemas from '@main/format/version-2/version-1.schema.json'
import { getEffectErrors } from '@main/rules/dbu/effects/entry-effects'
import { getStats } from '@main/rules/dbu/derive/stats'
import { listAllEffects } from '@shared/dbu/entries'
import { createVersion1Effect as createEffect, importVersion1 } from '../support/version-1'

const ID = 'homebrew'
const createEntry = (kind: string, fields: object) => ({ id: ID, kind, name: 'Homebrew', ...fields })
const createTransformation = (type: string, fields: object) =>
  createEntry('transformation', { type, requires: { kind: 'any' }, tier: 1, ...fields })
const createBonus = (amount: number, when?: string) => [createEffect('initiative', amount, 'flat', when)]
const WITH_TALENT = { levels: { 0: { talents: [ID] } } }

it('keeps every stat at every scale', () => {
  const stats: string[] = JSON.parse(/"enum":(\["mod\.AG"[^\]]+\])/.exec(JSON.stringify(version1Schemas))![1])
  expect(stats).toEqual(expect.arrayContaining(['life', 'size', 'tp', 'skill.stealth']))
  for (const [scale, multiplier] of Object.entries({ flat: 1, T: 4, bT: 3, PL: 10 })) {
    const effects = stats.map((stat) => createEffect(stat, 2, scale))
    const { reader, id } = importVersion1([createEntry('talent', { effects })], WITH_TALENT, { breakthrough: 1 })
    const index = getStats(reader, id).effects
    const amounts = stats.map((stat) => [stat, index.getTerms(stat).map(({ amount }) => amount)])
    expect(amounts).toEqual(stats.map((stat) => [stat, [2 * multiplier]]))
  }
})

it('keeps full lists, with amounts of 0 and a switch on each effect', () => {
  const createList = (prefix: string) =>
    range(1000).map((index) => createEffect('soak', index % 2, 'flat', `${prefix}${index}`))
  const trait = createEntry('trait', {
    tier: 'primary',
    effects: createList('a'),
    primaryEffects: createList('b'),
    options: [{ label: 'Option', pick: 1, choices: [{ name: 'One', effects: createList('c') }] }],
  })
  const { sheet, reader } = importVersion1(
    [trait],
    { traits: [{ id: ID }], options: { [ID]: { Option: ['One'] } } },
    { switches: [`${ID}/a1`, `${ID}/a2`, `${ID}/b999`, `${ID}/c999`] },
  )
  const entry = reader.findEntry(ID)
  expect([listAllEffects(entry).length, getEffectErrors(entry).size, sheet.soak.total]).toEqual([3000, 0, 8 + 3])
})

it.each([
  [false, 4 + 1],
  [true, 4 + 1 + 10],
])('applies `primaryEffects` only to a Primary trait (%s)', (primary, expected) => {
  const trait = createEntry('trait', { tier: 'secondary', effects: createBonus(1), primaryEffects: createBonus(10) })
  expect(importVersion1([trait], { traits: [{ id: ID, primary }] }).sheet.initiative.total).toBe(expected)
})

it.each([
  [{ stacks: 1 }, 4 + 1 + 10],
  [{ stacks: 3 }, 4 + 1 + 30 + 100],
  [{ stacks: 1, mastery: 1 }, 4 + 1 + 10 + 1000],
])('applies `stackEffects` and unlocks with %o', (pick, expected) => {
  const entry = createTransformation('manifested-power', {
    maxStacks: 3,
    effects: createBonus(1),
    stackEffects: createBonus(10),
    unlocks: [
      { name: 'Second', by: 'stacks', at: 2, effects: createBonus(100) },
      { name: 'Mastered', by: 'mastery', effects: createBonus(1000) },
    ],
  })
  expect(importVersion1([entry], { transformations: [{ id: ID, ...pick }] }).sheet.initiative.total).toBe(expected)
})

it.each([
  ['legendary', 'legendary-form', 4 + 5, []],
  ['legendary', 'alternate-form', 4, [false]],
  ['grade', 'alternate-form', 4, [false]],
])('puts a %s unlock of a %s behind a switch if it had no effect', (by, type, expected, expectedToggles) => {
  const entry = createTransformation(type, { unlocks: [{ name: 'Gift', by, effects: createBonus(5) }] })
  const { sheet } = importVersion1([entry], { transformations: [{ id: ID }] }, { form: ID })
  expect([sheet.initiative.total, sheet.toggles.map(({ on }) => on)]).toEqual([expected, expectedToggles])
})

describe('a condition', () => {
  function importCondition(fields: object, stacks: number, state: object = {}) {
    const entry = createEntry('condition', { maxStacks: 5, ...fields })
    return importVersion1([entry], {}, { conditions: [{ id: ID, stacks, until: null }], ...state })
  }
  const importCopy = (name: string, stacks: number, state?: object) =>
    importCondition({ countsAs: `condition:${name}` }, stacks, state)

  it('counts its effects once for each stack', () => {
    expect(importCondition({ effects: [createEffect('strike', -1, 'T')] }, 2).sheet.strike.total).toBe(12 - 2 * 3)
  })

  // Max Capacity is 56, Speed 6, Defense Value 8 and Surgency 8.
  it.each([
    ['broken', 1, 'soak', 8 - 2 * 3],
    ['drained', 2, 'surgency', 4],
    ['fatigued', 3, 'maxCapacity', 56 / 8],
    ['power', 3, 'maxCapacity', 56 * 1.75],
    ['prone', 2, 'defense', 4],
    ['slowed', 2, 'speed', 3],
    // Their Strike and Dodge penalties were effects of the entry, which this copy has removed.
    ['power', 1, 'strike', 12],
    ['guard-down', 1, 'dodge', 8],
    ['transfigured', 1, 'strike', 12],
  ])('that counts as %s with %i stacks has its %s', (name, stacks, key, expected) => {
    expect(importCopy(name, stacks).sheet[key].total).toBe(expected)
  })

  it.each([
    ['compelled', 1, 'compelled'],
    ['pinned', 1, 'noAttacks'],
    ['sleeping', 1, 'isHitAutomatically'],
    ['slowed', 3, 'skipsTurn'],
    ['stress-exhaustion', 1, 'noTransforming'],
    ['transfigured', 1, 'noSignatures'],
  ] as const)('that counts as %s with %i stacks has the flag %s', (name, stacks, flag) => {
    const { reader, id } = importCopy(name, stacks)
    expect(getStats(reader, id).effects.hasFlag(flag)).toBe(true)
  })

  // Max Life is 48 + 12 × 10 + 2 × 8 × 10 = 328.
  it.each([
    ['poisoned', 2 * 32],
    ['suffocating', 2 * 65],
    ['damage-over-time', 2 * 3],
  ])('that counts as %s takes Life for each stack', (name, expectedLoss) => {
    const { driver, id } = importCopy(name, 2)
    driver.startGridlessEncounter(id, driver.addNpc('Rival'))
    driver.nextTurn()
    expect(driver.getSheet(id).life).toBe(328 - expectedLoss)
  })

  it('that counts as Sleeping ends with damage', () => {
    const { driver, id } = importCopy('sleeping', 1)
    driver.dealDamage(id, 5)
    expect(driver.getConditions(id)).toEqual({})
  })

  it('that counts as Stress Exhaustion ends a Form', () => {
    const entry = createEntry('condition', { maxStacks: 1, countsAs: 'condition:stress-exhaustion' })
    const form = 'transformation:super-saiyan-1'
    const { driver, id } = importVersion1([entry], { transformations: [{ id: form }] }, { form })
    driver.run('dbu.condition', { id, condition: ID, stacks: 1, until: 'removed' })
    expect(driver.campaign.createReader().getCharacter(id).state.form).toBeNull()
  })

  it('has valid effects as a copy of any built-in condition', () => {
    const originals = importCondition({}, 1).reader.library.listEntries('condition')
    const copies = originals.map(({ id, name }) => createEntry('condition', { id: name, maxStacks: 100, countsAs: id }))
    const { reader } = importVersion1(copies)
    expect(originals.flatMap(({ name }) => [...getEffectErrors(reader.findEntry(name)).values()])).toEqual([])
  })
})
