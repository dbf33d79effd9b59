import { beforeEach, describe, expect, it } from 'vitest'
import { areAllies, areOpponents } from '@main/rules/common/sides'
import { findManeuverViolation } from '@main/rules/dbu/combat/maneuver-costs'
import { payManeuver } from '@main/rules/dbu/combat/maneuver-payment'
import { createPreviewDraft } from '@main/rules/engine/run-command'
import { findMinionAttackViolation, getMinionEmpowerLimit } from '@main/rules/dbu/combat/minion-limits'
import { createAutomatic, createPassive } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { createApparel, createTechnique, createTransformationPick } from '../support/dbu'
import { RoleTestDriver } from '../support/roles'

let driver: RoleTestDriver
beforeEach(() => void (driver = new RoleTestDriver()))

const getPools = (id: string) => {
  const { maxLife, maxKi, maxCapacity } = driver.getStats(id)
  return [maxLife.total, maxKi.total, maxCapacity.total]
}
const setMinion = (id: string, masterId: string | null = null) =>
  driver.run('dbu.setRole', { id, role: { minionKind: 'ordinary', masterId } })

describe('a Minion’s numbers', () => {
  it('MIN-1, MIN-2, MIN-5: worked example 9', () => {
    const race = driver.run('entry.save', {
      entry: {
        kind: 'race',
        name: 'Plain',
        lifeModifier: 3,
        increases: [],
        saves: { pick: 0, from: [] },
        skillRanks: 0,
      },
    })
    const id = driver.addNpc('Imp', 10, {}, [5, 5, 8, 5, 5, 5, 5])
    driver.editBuild(id, { race })
    expect(getPools(id)).toEqual([358, 158, 56])
    setMinion(id)
    expect(getPools(id)).toEqual([90, 79, 56])
    const { baseTier, thresholds, karma } = driver.getSheet(id)
    expect([baseTier, karma]).toEqual([2, 0])
    expect(thresholds.map(({ at }) => at)).toEqual([22])
  })

  it('MIN-1: 198 Life becomes 50 by a named term, from the stored flag alone', () => {
    const id = driver.addNpc('Imp', 5, {}, [5, 5, 9, 5, 5, 5, 5])
    expect(driver.getStats(id).maxLife.total).toBe(198)
    driver.editBuild(id, { minion: true })
    expect(driver.getStats(id).maxLife).toMatchObject({ total: 50 })
    expect(driver.getStats(id).maxLife.terms.at(-1)).toEqual({
      label: 'Minion: a quarter',
      amount: -148,
      rule: 'MIN-1',
    })
  })

  it('MIN-1: the Master’s bonus to Life is added after the quartering', () => {
    const master = driver.addFighter('Master', [createPassive({ stats: ['minion-life'], amount: 2, scale: 'PL' })])
    expect(driver.getStats(driver.addMinion('Imp', master)).maxLife.total).toBe(67 + 20)
  })

  it.each([30, 268])('MIN-1: a typed Life of %i is final', (life) => {
    const id = driver.addMinion('Imp', null)
    driver.run('dbu.typeTotals', { id, totals: { life } })
    expect(getPools(id)).toEqual([life, 79, 56])
  })

  it('MIN-2: at base Tier 1, Combat Rolls and saves take −1 instead', () => {
    const [id, control] = [driver.addNpc('Imp', 4, { minion: true }), driver.addNpc('Control', 4)]
    const getNumbers = (each: string) => {
      const { baseTier, strike, dodge, wounds, saves } = driver.getStats(each)
      return [baseTier, ...[strike, dodge, wounds.physical, saves.morale].map(({ total }) => total)]
    }
    expect(getNumbers(control)).toEqual([1, 7, 5, 5, 5])
    expect(getNumbers(id)).toEqual([1, 6, 4, 4, 4])
    expect(driver.getStats(driver.addMinion('Older', null)).strike.total).toBe(7)
  })

  it('MIN-2: Weakness does not lower the Score cap', () => {
    expect(driver.runQuery('dbu.plan', { id: driver.addMinion('Imp', null) }).scoreCap).toBe(14)
  })

  it('MIN-5: only Injured calls for a Steadfast Check', () => {
    const id = driver.addMinion('Imp', null)
    driver.dealDamage(id, 50)
    expect(driver.prompt).toBeNull()
    driver.dealDamage(id, 16)
    expect(driver.prompt.title).toBe('Imp’s Steadfast Check at Injured')
    driver.declareLoss()
    expect(driver.getStats(id).failedThresholds).toEqual(['injured'])
  })

  it('MIN-5: no Ultimate, no Spectator State, and Empower moves a fifth of its Ki', () => {
    const id = driver.addMinion('Imp', null)
    expect(findMinionAttackViolation(driver.reader, id, true)?.rule).toBe('MIN-5')
    expect(driver.getStats(id).effects.findImmunity('condition:spectator')).toBeDefined()
    expect(getMinionEmpowerLimit(driver.getStats(id))).toBe(15)
  })

  it('MIN-10: a Special Minion has quartered Life, and keeps its Ki, Tier and thresholds', () => {
    const id = driver.addMinion('Imp', null, 'special')
    expect([...getPools(id), driver.getStats(id).baseTier]).toEqual([67, 158, 56, 3])
    expect(driver.getSheet(id).thresholds).toHaveLength(3)
  })
})

describe('turns', () => {
  it('MIN-3: a Minion that is not Commanded has no Counter Action and is skipped', () => {
    const { minion } = driver.startMasterFight()
    expect([driver.getCombatant(minion).actions, driver.countCounterActions(minion)]).toEqual([2, 0])
    driver.nextTurn()
    expect(driver.getTurnNames()).toEqual(['Foe'])
  })

  it('MIN-3: Command costs 1 Action, gives a turn and a Counter Action, and lasts one round', () => {
    const { master, minion } = driver.startMasterFight()
    driver.run('dbu.commandMinions', { id: master })
    expect([driver.getCombatant(master).actions, driver.countCounterActions(minion)]).toEqual([2, 1])
    expect(captureFailure(() => driver.run('dbu.commandMinions', { id: master })).rule).toBe('MIN-3')
    const turns = [1, 2, 3, 4].map(() => (driver.nextTurn(), driver.getTurnNames().join()))
    expect(turns).toEqual(['Imp', 'Foe', 'Master', 'Foe'])
  })

  it('MIN-3: a Master with no Action left cannot Command, nor Command another’s Minion', () => {
    const { master, foe, minion } = driver.startMasterFight()
    expect(captureFailure(() => driver.run('dbu.commandMinions', { id: foe, minionIds: [minion] })).rule).toBe('MIN-3')
    driver.run('encounter.actions', { id: master, actions: 0 })
    expect(captureFailure(() => driver.run('dbu.commandMinions', { id: master })).message).toContain('takes 1 Action')
  })

  it.each([
    [4, 1],
    [1, 2],
  ])('MIN-3, MIN-6: a Villain for %i fields four Minions, and Commands them for %i Actions', (playerCount, cost) => {
    const { villain } = driver.startVillainFight(playerCount)
    driver.run('dbu.commandMinions', { id: villain })
    expect(driver.getCombatant(villain).actions).toBe(3 - cost)
  })

  it('MIN-4: Minions share one turn straight after their Master, in the order of their Initiatives', () => {
    const { villain, minions } = driver.startVillainFight()
    driver.run('encounter.initiative', { encounter: driver.encounter.id, id: minions[2], initiative: 500 })
    expect(driver.getCombatantViews().map(({ name }) => name)).toEqual(['Vex', 'C', 'A', 'B', 'D', 'Hero'])
    driver.run('dbu.commandMinions', { id: villain, minionIds: minions.slice(1) })
    driver.nextTurn()
    expect(driver.getTurnNames()).toEqual(['C', 'B', 'D'])
    driver.run('dbu.powerUp', { id: minions[3] })
    expect(captureFailure(() => driver.run('dbu.powerUp', { id: minions[0] })).message).toContain('not A’s turn')
    driver.nextTurn()
    expect(driver.getTurnNames()).toEqual(['Hero'])
  })

  it('MIN-4: Minions move with their Master’s Initiative, and never displace anyone else', () => {
    const { villain, hero } = driver.startVillainFight()
    const encounter = driver.encounter.id
    driver.run('encounter.initiative', { encounter, id: villain, initiative: 2 })
    driver.run('encounter.initiative', { encounter, id: hero, initiative: 1 })
    expect(driver.getCombatantViews().map(({ name }) => name)).toEqual(['Vex', 'A', 'B', 'C', 'D', 'Hero'])
    driver.run('encounter.initiative', { encounter, id: hero, initiative: 3 })
    expect(driver.getCombatantViews().map(({ name }) => name)).toEqual(['Hero', 'Vex', 'A', 'B', 'C', 'D'])
  })

  it('MIN-4: the group keeps its turn when one of it leaves', () => {
    const { villain, minions } = driver.startVillainFight()
    driver.run('dbu.commandMinions', { id: villain })
    driver.nextTurn()
    driver.run('encounter.remove', { encounter: driver.encounter.id, id: minions[0] })
    expect(driver.getTurnNames()).toEqual(['B', 'C', 'D'])
  })

  it('MIN-3, MIN-4: Minions with no Master in the fight act together, with no Command', () => {
    const absentMaster = driver.addFighter('Away')
    const ids = [driver.addMinion('A', absentMaster), driver.addFighter('Hero'), driver.addMinion('B', null)]
    driver.startFirstTurn(...ids)
    expect(driver.getTurnNames()).toEqual(['A', 'B'])
  })

  it('MIN-3: the Minions of a Defeated Master act with no Command', () => {
    const { master } = driver.startMasterFight()
    driver.dealDamage(master, 999)
    driver.nextTurn()
    expect(driver.getTurnNames()).toEqual(['Imp'])
  })
})

describe('Masters', () => {
  it('MIN-6: a Master fields 1 Minion, and more by an effect', () => {
    const { master } = driver.startMasterFight()
    const addSecond = (masterId: string) =>
      driver.run('encounter.add', { encounter: driver.encounter.id, id: driver.addMinion('Second', masterId) })
    expect(captureFailure(() => addSecond(master))).toMatchObject({ rule: 'MIN-6', overridable: true })
    driver = new RoleTestDriver()
    addSecond(driver.startMasterFight('ordinary', [createPassive({ stats: ['fielded-minions'], amount: 1 })]).master)
    expect(driver.encounter.combatants).toHaveLength(4)
  })

  it.each([0, 2])('MIN-6: a Master keeps 1 + bT Minions, and %i more by an effect', (amount) => {
    const master = driver.addFighter('Master', amount ? [createPassive({ stats: ['kept-minions'], amount })] : [])
    for (let index = 0; index < 4 + amount; index++) driver.addMinion(`Imp ${index}`, master)
    expect(captureFailure(() => driver.addMinion('Extra', master)).rule).toBe('MIN-6')
  })

  it('MIN-6: a Minion has no Minions, and loses a Master who is trashed', () => {
    const master = driver.addFighter('Master')
    const minion = driver.addMinion('Imp', master)
    expect(captureFailure(() => driver.addMinion('Mite', minion)).rule).toBe('MIN-6')
    expect(driver.getRoleView(minion).summary.title).toBe('Minion of Master')
    driver.run('character.trash', { id: master })
    driver.run('trash.empty', {})
    expect(driver.getRoleView(minion).summary.title).toBe('Minion')
  })

  it('MIN-6: a Fusion Commands its members’ Minions', () => {
    const { master, foe, minion } = driver.startMasterFight()
    const fusion = driver.fuse([master, foe])
    driver.resolvePrompts()
    expect(driver.getCombatantViews().find(({ id }) => id === minion).masterId).toBe(fusion)
  })

  it('copies of a Minion keep its Master, and join the Master’s side', () => {
    const villain = driver.addAdversary('Vex')
    const encounter = driver.run('encounter.create', { name: 'Fight', grid: null })
    driver.run('encounter.add', { encounter, id: villain })
    driver.run('encounter.setSide', { encounter, id: villain, sideId: 'third' })
    driver.run('encounter.add', { encounter, id: driver.addMinion('Imp', villain), copies: 4 })
    const copies = driver.getCombatantViews(encounter).slice(1)
    expect(copies.map(({ masterId, sideId }) => [masterId, sideId])).toEqual(Array(4).fill([villain, 'third']))
  })

  it('MIN-7: a created Minion has its Master’s level, its Primary Traits and two others', () => {
    const masterId = driver.addNpc('Master', 13)
    const id = driver.run('dbu.createMinion', { masterId, name: 'Imp', race: 'race:saiyan' })
    const listTiers = (each: string) => driver.getStats(each).baseStats.traits.map(({ tier }) => tier)
    const usualTiers = listTiers(driver.addNpc('Control', 13, { race: 'saiyan' }))
    expect(usualTiers.filter((tier) => tier === 'secondary').length).toBeGreaterThan(2)
    expect(listTiers(id).toSorted()).toEqual([
      ...usualTiers.filter((tier) => tier === 'primary'),
      'secondary',
      'secondary',
    ])
    expect(driver.getStats(id).level).toBe(13)
    driver.editBuild(id, { droppedTraits: [] })
    expect(driver.getWarningTexts(id).join()).toContain('A created Minion has 2')
  })
})

describe('MIN-8: limits', () => {
  const findRule = (id: string, slug: string) =>
    findManeuverViolation(driver.reader, id, `maneuver:${slug}`, {
      ignoresAccess: true,
      isOutOfSequence: true,
      rule: 'limit',
    })?.rule
  function useManeuver(id: string, slug: string) {
    const draft = createPreviewDraft(driver.reader)
    payManeuver(draft, id, `maneuver:${slug}`, { ignoresAccess: true, isOutOfSequence: true })
    driver.campaign.commit('Use a Maneuver', draft.listChanges(), [])
  }

  it.each([
    ['dirty-trick', 'limit'],
    ['analysis', undefined],
    ['empower', undefined],
  ])('after a Minion uses %s, its Master is refused for: %s', (slug, expectedRule) => {
    const { master, foe, minion } = driver.startMasterFight()
    useManeuver(minion, slug)
    expect([minion, master, foe].map((id) => findRule(id, slug))).toEqual(['limit', expectedRule, undefined])
  })

  it('a Minion cannot use a Non-Minion Maneuver', () => {
    const { master, minion } = driver.startMasterFight()
    expect([findRule(minion, 'absorb'), findRule(master, 'absorb')]).toEqual(['MIN-8', undefined])
  })
})

describe('death and recovery', () => {
  it('MIN-9: a Defeated Minion dies with no prompt, unless its Master then pays 1 Karma', () => {
    const { master, minion } = driver.startMasterFight()
    driver.dealDamage(minion, 999)
    expect([driver.getState(minion).dead, driver.prompt]).toEqual([true, null])
    driver.run('dbu.saveMinion', { id: minion })
    expect(driver.getState(minion)).toMatchObject({ dead: false, life: 0 })
    expect(driver.getState(master).karma).toBe(1)
  })

  it('MIN-9: a Master with no Karma cannot save it', () => {
    const { master, minion } = driver.startMasterFight()
    driver.editCharacter(master, ({ state }) => (state.karma = 0))
    driver.dealDamage(minion, 999)
    expect(captureFailure(() => driver.run('dbu.saveMinion', { id: minion })).rule).toBe('MIN-9')
  })

  it('MIN-9: Minions regain 1d8(T) only after a round with no Command', () => {
    const { master, minion } = driver.startMasterFight()
    driver.dealDamage(minion, 30)
    driver.run('dbu.spendKi', { id: minion, amount: 30 })
    driver.run('dbu.commandMinions', { id: master })
    driver.advanceToTurn(master)
    expect(driver.getStats(minion)).toMatchObject({ life: 37, ki: 49 })
    driver.campaign.environment.dice = (sides: number) => sides - 1
    driver.advanceToTurn(master)
    expect(driver.getStats(minion)).toMatchObject({ life: 37 + 14, ki: 49 + 14 })
  })
})

describe('MIN-11: a Duplicate', () => {
  function startWithDuplicate() {
    const { ann: master, bo: foe } = driver.startDuel([], [], {
      techniques: [createTechnique('Ray')],
      transformations: [createTransformationPick('kaioken')],
      apparel: [createApparel('Gi'), createApparel('Spare', null)],
    })
    const id = driver.run('dbu.createDuplicate', { id: master })
    driver.resolvePrompts()
    return { master, foe, id }
  }

  it('is a Special Minion with its Master’s build and worn gear, who acts after them', () => {
    const { master, id } = startWithDuplicate()
    const [original, copy] = [master, id].map((each) => driver.reader.getCharacter(each).build)
    for (const key of ['typedScores', 'techniques', 'transformations']) expect(copy[key]).toEqual(original[key])
    expect(copy.apparel.map(({ name }) => name)).toEqual(['Gi'])
    expect(getPools(id)).toEqual([67, 158, 56])
    driver.run('dbu.commandMinions', { id: master })
    driver.nextTurn()
    expect(driver.getTurnNames()).toEqual(['Ann (Duplicate 1)'])
  })

  it('is neither its Master’s Ally nor their Opponent, and cannot Empower', () => {
    const { master, foe, id } = startWithDuplicate()
    const { reader } = driver
    expect([areAllies(reader, id, master), areOpponents(reader, id, master)]).toEqual([false, false])
    expect(areOpponents(reader, id, foe)).toBe(true)
    expect(getMinionEmpowerLimit(driver.getStats(id))).toBe(0)
  })

  it('shares its Master’s limits for the encounter', () => {
    const { master, id } = startWithDuplicate()
    driver.run('dbu.surge', { id: master, pool: 'ki' })
    expect(captureFailure(() => driver.run('dbu.surge', { id, pool: 'ki' })).overridable).toBe(true)
  })

  it.each(['the encounter ends', 'the Master leaves', 'the Master is absorbed'])('vanishes when %s', (cause) => {
    const { master, foe, id } = startWithDuplicate()
    if (cause === 'the encounter ends') driver.run('encounter.end', {})
    else if (cause === 'the Master leaves')
      driver.run('encounter.remove', { encounter: driver.encounter.id, id: master })
    else driver.absorb(foe, master)
    driver.resolvePrompts()
    expect(driver.reader.getCharacter(id).status).toBe('archived')
  })
})

it.each([
  ['won', 'steadfastPassed'],
  ['lost', 'steadfastFailed'],
])('a Steadfast Check that is %s triggers %s alone', (declared, expectedEvent) => {
  const createKiLoss = (event: string) =>
    createAutomatic(event, { do: [{ op: 'lose', pool: 'ki', amount: event === expectedEvent ? 5 : 50 }] })
  const { ann } = driver.startDuel(['steadfastPassed', 'steadfastFailed'].map(createKiLoss))
  driver.dealDamage(ann, 140)
  driver.answerPrompt({ declared })
  expect(driver.getStats(ann).ki).toBe(153)
})
