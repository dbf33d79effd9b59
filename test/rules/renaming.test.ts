// Rules read ids, so a name can be changed at any time.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { UserError } from '@shared/errors'
import { DbuTestDriver, createTechnique } from '../support/dbu'

const getEntry = (driver, id) => structuredClone(driver.campaign.createReader().findEntry(id))
const saveEntry = (driver, entry) => driver.run('entry.save', { entry })

it('a renamed option and a renamed switch keep their effects', () => {
  const driver = new DbuTestDriver()
  const choices = [
    { id: 'a', name: 'Spiks', effects: [{ id: 'a-1', adjust: [{ stats: ['strike'], amount: 3, scale: 'T' }] }] },
  ]
  const traitId = saveEntry(driver, {
    ...{ kind: 'trait', name: 'Hide', tier: 'secondary', toggles: [{ id: 't', name: 'Curld' }] },
    effects: [{ id: '1', when: [{ toggle: 't' }], adjust: [{ stats: ['soak'], amount: 2 }] }],
    options: [{ id: 'g', label: 'Kind', pick: 1, choices }],
  })
  const id = driver.addNpc('Bo', 10)
  const base = driver.getSheet(id)
  driver.editBuild(id, { traits: [{ id: traitId }], options: { [traitId]: { g: ['a'] } } })
  driver.editCharacter(id, ({ state }) => (state.toggles = [`${traitId}/t`]))

  const entry = getEntry(driver, traitId)
  entry.options[0].label = 'Covering'
  entry.options[0].choices[0].name = 'Spikes'
  entry.toggles[0].name = 'Curled'
  driver.run('entry.save', { id: traitId, entry })

  const { strike, soak, traits, toggles } = driver.getSheet(id)
  expect([strike.total - base.strike.total, soak.total - base.soak.total]).toEqual([9, 2])
  expect([traits[0].options, toggles]).toMatchObject([['Spikes'], [{ label: 'Hide: Curled', on: true }]])
})

describe('two Talents of one name', () => {
  function getGains(secondTalent: (firstId: string) => object) {
    const driver = new DbuTestDriver()
    const id = driver.addNpc('Bo', 10)
    const base = driver.getSheet(id)
    const saveTalent = (stat, amount, more = {}) =>
      saveEntry(driver, {
        kind: 'talent',
        name: 'Tough',
        effects: [{ id: '1', adjust: [{ stats: [stat], amount }] }],
        ...more,
      })
    const firstId = saveTalent('life', 10)
    driver.editBuild(id, { levels: { 1: { talents: [firstId, saveTalent('soak', 3, secondTalent(firstId))] } } })
    const { maxLife, soak } = driver.getSheet(id)
    return [maxLife.total - base.maxLife.total, soak.total - base.soak.total]
  }

  it('both apply', () => expect(getGains(() => ({}))).toEqual([10, 3]))
  it('count once if one is a copy of the other', () => expect(getGains((countsAs) => ({ countsAs }))).toEqual([10, 0]))
})

describe('renaming every entry, option, subrace and technique', () => {
  const ORIGINAL_IDS = [
    ...['race:neo-tuffle', 'trait:android:energy-core', 'trait:android:damage-inhibitor', 'talent:alert'],
    ...['transformation:super-form', 'transformation:agile-style', 'condition:broken'],
  ]

  /** Three characters whose every pick is homebrew. Two of them have copies that count as the built-in entries. */
  function createCampaign() {
    const driver = new DbuTestDriver()
    const trait = driver.campaign.createReader().findEntry(ORIGINAL_IDS[1])
    const entryIds = []
    const characters = [0, 1, 2].map((index) => {
      const ids = ORIGINAL_IDS.map((id) =>
        saveEntry(driver, { ...getEntry(driver, id), ...(index > 0 && { countsAs: id }) }),
      )
      entryIds.push(...ids)
      const [race, optionTrait, plainTrait, talent, form, enhancement, condition] = ids
      const [group] = trait.options
      const id = driver.addNpc(`Fighter ${index}`, 15)
      driver.editBuild(id, {
        ...{ race, subrace: 'parasite', traits: [{ id: optionTrait }, { id: plainTrait }] },
        options: { [optionTrait]: { [group.id]: [group.choices[0].id] } },
        levels: { 1: { talents: [talent] } },
        transformations: [{ id: form }, { id: enhancement }],
        techniques: ['first', 'second'].map((id) =>
          createTechnique(id, { ultimate: true, profile: 'profile:simple', foundation: 'physical' }),
        ),
      })
      return { id, form, enhancement, condition }
    })
    driver.startGridlessEncounter(...characters.map(({ id }) => id))
    return { driver, entryIds, characters }
  }

  function renameAll({ driver, entryIds, characters }, createName: () => string) {
    const renameParts = (value) => {
      if (typeof value !== 'object' || !value) return
      for (const key of ['name', 'label']) if (key in value) value[key] = createName()
      Object.values(value).forEach(renameParts)
    }
    for (const id of entryIds) {
      const entry = getEntry(driver, id)
      renameParts(entry)
      driver.run('entry.save', { id, entry })
    }
    for (const { id } of characters) driver.editCharacter(id, ({ build }) => renameParts(build.techniques))
  }

  const ACTIONS = [
    (driver, { id, form }) => driver.run('dbu.transform', { id, transformation: form }),
    (driver, { id, enhancement }) => driver.run('dbu.transform', { id, transformation: enhancement }),
    (driver, { id, form }) => driver.run('dbu.revert', { id, transformation: form }),
    (driver, { id }) => driver.run('dbu.use', { id, what: 'first' }),
    (driver, { id }) => driver.run('dbu.use', { id, what: 'second' }),
    (driver, { id }, { condition }) => driver.run('dbu.condition', { id, condition, stacks: 1, until: 'removed' }),
    (driver, { id }, other) => driver.absorb(id, other.id),
    (driver, { id }, other) => driver.absorb(id, other.id, { kind: 'possession' }),
    (driver) => driver.run('encounter.next', { round: driver.encounter.round, turn: driver.encounter.turn }),
  ]

  const listTotals = (value) =>
    typeof value !== 'object' || !value
      ? []
      : 'terms' in value
        ? [value.total]
        : Object.values(value).flatMap(listTotals)

  /** Returns the index of each accepted step with the numbers after it, and the kind of each refusal. */
  function playSteps(steps: number[][], createName?: () => string) {
    const campaign = createCampaign()
    const { driver, characters } = campaign
    return steps.map(([action, actor, other], index) => {
      if (createName && index % 4 === 0) renameAll(campaign, createName)
      try {
        ACTIONS[action](driver, characters[actor], characters[other])
        while (driver.prompt) driver.answerPrompt()
      } catch (error) {
        if (error instanceof UserError && error.failure.kind !== 'invalid') return { refused: error.failure.kind }
        throw error
      }
      return { action, totals: characters.map(({ id }) => listTotals(driver.getSheet(id))) }
    })
  }

  it('changes no number and no refusal', () => {
    const acceptedActions = new Set()
    const step = fc.tuple(fc.nat(ACTIONS.length - 1), fc.nat(2), fc.nat(2))
    const property = fc.property(fc.array(step, { minLength: 16, maxLength: 16 }), fc.boolean(), (steps, isOneName) => {
      let nameCount = 0
      const expected = playSteps(steps)
      expect(playSteps(steps, () => (isOneName ? 'Same' : `Name ${nameCount++}`))).toEqual(expected)
      for (const { action } of expected) acceptedActions.add(action)
    })
    // A Form is entered, left and entered again, and an Ultimate is used twice, each time after a rename.
    const repeats = [0, 3, 2, 8, 0, 3, 4, 2].map((action) => [action, 0, 1])
    fc.assert(property, { seed: 2027, numRuns: 12, endOnFailure: true, examples: [[repeats, false]] })
    expect([...acceptedActions].toSorted()).toEqual([...ACTIONS.keys(), undefined])
  })
})
