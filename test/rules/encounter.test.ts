import { beforeEach, describe, expect, test } from 'vitest'
import { SAMPLES } from '@main/campaign/samples'
import { DbuTestDriver, createTechnique } from '../support/dbu'
import { CampaignTestDriver, captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver, gorm: string, lio: string, mira: string
beforeEach(() => {
  driver = new DbuTestDriver()
  ;({ gorm, lio, mira } = driver.addExampleCharacters())
})
const listTurnOrder = () => driver.encounter.combatants.map(({ id }) => driver.campaign.createReader().getName(id))
const searchRoster = (search = '') =>
  driver.runQuery('roster', { search, offset: 0, limit: 50 }).items.map(({ name }) => name)

describe('turns', () => {
  test('CMB-2: Initiative is rolled, with ties to the higher Agility, and a newcomer who ranks above the current turn waits', () => {
    const encounter = driver.run('encounter.create', { name: 'Fight', grid: null })
    for (const id of [mira, gorm, lio]) driver.run('encounter.add', { encounter, id })
    driver.run('encounter.start', { id: encounter })
    for (const face of [9, 5, 4]) driver.answerWithFaces([face])
    expect([listTurnOrder(), driver.encounter.turn, driver.encounter.round]).toEqual([['Mira', 'Lio', 'Gorm'], mira, 1])
    driver.nextTurn()
    const newcomer = driver.addNpc('Late')
    driver.run('encounter.add', { encounter, id: newcomer })
    driver.answerWithTotals(30)
    driver.nextTurn()
    expect(driver.encounter.turn).toBe(gorm)
    driver.nextTurn()
    expect([driver.encounter.turn, driver.encounter.round]).toEqual([newcomer, 2])
  })

  test('a double click ends one turn and answers one prompt', () => {
    driver.absorb(lio, mira)
    driver.startGridlessEncounter(gorm, lio)
    const payload = { round: 1, turn: gorm }
    driver.run('encounter.next', payload)
    expect(captureFailure(() => driver.run('encounter.next', payload)).message).toMatch(/already over/)
    const { id } = driver.prompt
    driver.declareWin()
    expect(captureFailure(() => driver.run('prompt.answer', { id, answer: {} })).message).toMatch(
      /already been dealt with/,
    )
  })

  test('CMB-8: the Defeated are skipped, and a round in which nobody can act does not advance', () => {
    driver.startGridlessEncounter(gorm, lio)
    driver.dealDamage(lio, 9999)
    driver.nextTurn()
    expect([driver.encounter.turn, driver.encounter.round]).toEqual([gorm, 2])
    driver.dealDamage(gorm, 9999)
    driver.nextTurn()
    expect([driver.encounter.turn, driver.encounter.round]).toEqual([null, 3])
  })

  test('copies leave the roster with the encounter, unless held or kept', () => {
    const encounter = driver.run('encounter.create', { name: 'Fight', grid: null })
    driver.run('encounter.add', { encounter, id: gorm })
    driver.run('encounter.add', { encounter, id: mira, copies: 3 })
    driver.run('encounter.start', { id: encounter })
    driver.run('prompt.rollAll', { id: driver.prompt.id })
    const findCopyId = (name: string) => driver.runQuery('roster', { search: name, offset: 0, limit: 1 }).items[0].id
    driver.absorb(gorm, findCopyId('Mira 1'), { deep: true })
    driver.editCharacter(findCopyId('Mira 2'), (character) => (character.temporary = false))
    driver.run('encounter.end', {})
    expect(searchRoster('mira')).toEqual(['Mira', 'Mira 1', 'Mira 2'])
  })

  test('CMB-3: an illegal move is refused, and logged when overridden', () => {
    driver.startGridlessEncounter(gorm, lio)
    const payload = { id: lio, label: 'Dash', actions: 1, ki: 0 }
    expect(captureFailure(() => driver.run('dbu.spend', payload))).toMatchObject({ overridable: true })
    expect(driver.runWithOverride('dbu.spend', payload).events[0].text).toBe('Allowed anyway: It is not Lio’s turn.')
  })

  test('CMB-4: Capacity limits Ki within a round, and refills with the next', () => {
    driver.startGridlessEncounter(gorm)
    const spendKi = (ki: number) => driver.run('dbu.spend', { id: gorm, label: '', actions: 0, ki })
    spendKi(56)
    expect(captureFailure(() => spendKi(1)).message).toMatch(/0 Capacity/)
    driver.nextTurn()
    expect(driver.getSheet(gorm)).toMatchObject({ ki: 102, capacity: 56 })
  })
})

describe('prompts', () => {
  beforeEach(() => {
    driver.absorb(gorm, lio)
    driver.startGridlessEncounter(gorm)
  })
  const getChance = (answer: object) => driver.runQuery('prompt', { id: driver.prompt.id, answer }).chance

  test('CMB-1: typed faces trigger Criticals and Botches, and the log has every die and term', () => {
    const { events } = driver.campaign.runCommand('prompt.answer', {
      id: driver.prompt.id,
      answer: { rolls: [{ faces: [1], bonus: { label: 'Hope', amount: 2 } }, { faces: [10, 7] }] },
    })
    expect(events[0].rolls).toMatchObject([
      {
        total: 1 - 4 + 9 + 2,
        mark: 'botch',
        terms: [{ label: 'Botch' }, { label: 'Insight Score' }, { label: 'Hope' }],
      },
      {
        total: 10 + 7 + 6,
        mark: 'critical',
        dice: [
          { sides: 10, face: 10 },
          { sides: 10, face: 7 },
        ],
      },
    ])
  })

  test('a face that the die lacks, or one die too many, is refused and changes nothing', () => {
    const before = driver.dumpRecords()
    expect(captureFailure(() => driver.answerWithFaces([11])).message).toBe('A d10 has no face 11 (Lio’s Cognitive).')
    expect(captureFailure(() => driver.answerWithFaces([5, 2])).message).toMatch(/has 1 die, not 2/)
    expect(driver.dumpRecords()).toEqual(before)
  })

  test('the odds follow what is entered', () => {
    // Against a total of 15 she needs a face of 7, or of 5 with +2.
    expect(getChance({ rolls: [{}, { total: 15 }] })).toBeCloseTo(0.4, 9)
    expect(getChance({ rolls: [{ bonus: { label: '', amount: 2 } }, { total: 15 }] })).toBeCloseTo(0.6, 9)
    expect([
      getChance({ rolls: [{ thrown: true }] }),
      getChance({ rolls: [{ trump: true }] }),
      getChance({ rolls: [{ trump: true }, { trump: true }] }),
    ]).toEqual([0, 1, 0])
  })

  test('CMB-1: Karma wins a Clash, and is spent', () => {
    driver.answerPrompt({ rolls: [{ faces: [2], trump: true }, { faces: [9] }] })
    expect([driver.getHolderId(lio), driver.getSheet(lio).karma]).toEqual([undefined, 1])
  })

  test('one side’s dice are kept on the prompt', () => {
    driver.run('prompt.roll', { id: driver.prompt.id, answer: {}, index: 1 })
    const { faces } = driver.prompt.partial.rolls[1]
    const { events } = driver.campaign.runCommand('prompt.answer', {
      id: driver.prompt.id,
      answer: driver.prompt.partial,
    })
    expect(events[0].rolls[1].dice.map(({ face }) => face)).toEqual(faces)
  })

  test('a change that invalidates a prompt cancels it and logs the reason', () => {
    driver.run('bond.release', { id: driver.getHoldingBondId(lio) })
    driver.answerPrompt()
    expect([driver.prompt, driver.getLogLines()]).toEqual([
      null,
      expect.arrayContaining(['A prompt is cancelled: that bond has ended.']),
    ])
  })
})

describe('attacks and thresholds', () => {
  const makeAttack = (overrides = {}) =>
    driver.run('dbu.attack', {
      attackerId: gorm,
      targetIds: [lio],
      defence: 'dodge',
      ...overrides,
    })

  // Lio's Soak is 6.
  test.each([
    ['standard', 'dodge', 24],
    ['direct', 'dodge', 27],
    ['lethal', 'dodge', 30],
    ['standard', 'directHit', 21],
    ['lethal', 'guard', 12],
  ])('CMB-6: a Wound of 30, %s against %s, deals %i', (category, defence, expectedDamage) => {
    makeAttack({ category, defence })
    if (defence === 'dodge') driver.answerWithTotals(11, 10)
    driver.answerWithTotals(30)
    expect(driver.getSheet(lio)).toMatchObject({ life: 216 - expectedDamage, ki: 122 - (defence === 'guard' ? 16 : 0) })
  })

  test('CMB-5: a tie misses; each attack lowers Dodge, and the fourth lowers Strike, until the round ends', () => {
    driver.startGridlessEncounter(gorm, lio)
    driver.run('encounter.actions', { id: gorm, actions: 4 })
    for (let attackIndex = 0; attackIndex < 4; attackIndex++) {
      makeAttack()
      driver.answerWithTotals(10, 10)
    }
    expect([driver.getSheet(lio).life, driver.getSheet(lio).dodge.total, driver.getSheet(gorm).strike.total]).toEqual([
      216, 6, 7,
    ])
    driver.advanceToTurn(gorm)
    expect([driver.getSheet(lio).dodge.total, driver.getSheet(gorm).strike.total]).toEqual([10, 10])
  })

  test('CMB-7: Massive Damage rolls only for the lowest threshold; healing above a line clears it', () => {
    driver.dealDamage(lio, 216 - 54)
    expect(driver.prompt).toMatchObject({ title: expect.stringContaining('Injured'), waiting: 0 })
    driver.answerWithFaces([6])
    expect([driver.getSheet(lio).thresholds.map(({ failed }) => failed), driver.getSheet(lio).strike.total]).toEqual([
      [true, false, false],
      12,
    ])
    driver.run('dbu.heal', { id: lio, amount: 54 })
    expect(driver.getSheet(lio).strike.total).toBe(12)
    driver.run('dbu.heal', { id: lio, amount: 1 })
    expect(driver.getSheet(lio).strike.total).toBe(14)
  })

  test.each([
    ['karma', false, 1],
    ['die', true, 2],
  ])('CMB-8: a killing blow, answered with %s', (fate, dead, karma) => {
    driver.run('dbu.damage', { id: lio, amount: 999, attack: true, kill: true })
    driver.answerPrompt({ choices: { fate } })
    expect(driver.getSheet(lio)).toMatchObject({ dead, karma, life: 0 })
  })
})

describe('the Ledger, recaps and the roster', () => {
  const listLedgerRows = (show = 'present') =>
    driver.runQuery('ledger', { show, search: '', offset: 0, limit: 50 }).items

  test('the Ledger nests bonds, dates them, and back-dates', () => {
    driver.startSession(2, 'One')
    const first = driver.runQuery('sessions', {})[0].id
    driver.startSession(1, 'Two')
    driver.absorb(lio, mira, { since: first, deep: true })
    driver.absorb(gorm, lio)
    driver.startSession(0, 'Three')
    expect(listLedgerRows()).toMatchObject([
      {
        held: { name: 'Lio' },
        lasted: 2,
        inner: [{ held: { name: 'Mira' }, began: { session: { number: 1 } }, lasted: 3 }],
      },
    ])
    expect(listLedgerRows()[0].inner[0].waysOut.map(({ rule }) => rule)).toEqual(['EJE-1', 'OSF-9', 'ABS-6'])
  })

  test('binning asks about bonds, and history keeps the name', () => {
    driver.absorb(gorm, lio)
    expect(captureFailure(() => driver.run('character.trash', { id: gorm })).message).toMatch(/what should happen/)
    driver.run('character.trash', { id: gorm, bonds: 'trashHeld' })
    expect([searchRoster(), listLedgerRows('past')[0].holder.name]).toEqual([['Mira'], 'Gorm'])
    driver.run('character.restore', { id: lio })
    expect(searchRoster()).toEqual(['Lio', 'Mira'])
  })

  test('a recap for players leaves out secret characters, secret bonds and private notes', () => {
    const [spy, mayor] = [driver.addNpc('Spy'), driver.addNpc('Mayor')]
    driver.editCharacter(spy, (character) => (character.secret = true))
    driver.startSession(1, 'One', 'Open notes')
    driver.run('session.edit', {
      id: driver.runQuery('sessions', {})[0].id,
      edits: [{ path: ['gmNotes'], after: 'Hidden notes' }],
    })
    driver.absorb(gorm, lio)
    driver.possess(mira, mayor, { secret: true })
    driver.run('dbu.levelUp', { ids: [spy, gorm] })
    driver.startSession(0, 'Two')
    driver.eject(lio)
    const getRecap = (forPlayers: boolean) =>
      driver.runQuery('recap', { id: driver.runQuery('sessions', {})[0].id, previously: true, forPlayers })
    expect(getRecap(true)).toMatchObject({
      held: ['Lio is absorbed by Gorm, since session 1.'],
      happened: ['Gorm absorbs Lio.', 'Gorm reaches Power Level 11.'],
      notes: 'Open notes',
    })
    for (const secret of ['Spy', 'Mayor', 'Hidden'])
      expect([getRecap(true).text.includes(secret), getRecap(false).text.includes(secret)]).toEqual([false, true])
  })

  test('the roster is searched by name, race, player and tag, ignoring accents and SQL syntax', () => {
    driver.editCharacter(lio, (character) =>
      Object.assign(character, {
        name: 'Líò 100%',
        player: 'Sam',
        tags: ['Party'],
        build: { ...character.build, race: 'race:saiyan' },
      }),
    )
    expect(['LIO', 'saiy sam', 'party', '%', "' OR 1=1 --", '_'].map((search) => searchRoster(search).length)).toEqual([
      1, 1, 1, 1, 0, 0,
    ])
  })

  test('CMB-12: a party rests in one step', () => {
    for (const id of [gorm, lio]) driver.dealDamage(id, 100, false)
    driver.run('character.rest', { ids: [gorm, lio], rest: 'hour' })
    expect([driver.getSheet(gorm).life, driver.getSheet(lio).life]).toEqual([248 + 34, 116 + 21])
  })

  test.each(['dbu', 'gempire'] as const)('the %s sample has history, bonds and a fight in progress', (game) => {
    const driver = new CampaignTestDriver(game)
    SAMPLES[game].fill(driver.campaign)
    expect([driver.runQuery('sessions', {}).length, driver.encounter.status, driver.prompt]).toEqual([
      3,
      'running',
      null,
    ])
    for (const show of ['present', 'past'])
      expect(driver.runQuery('ledger', { show, search: '', offset: 0, limit: 9 }).total).toBeGreaterThan(0)
  })
})

test('a technique’s Advantages and Disadvantages change its Strike, Wound and Ki cost, per rank and Tier', () => {
  const driver = new DbuTestDriver()
  const parts = [
    { id: 'advantage:accurate', rank: 2 },
    { id: 'advantage:power-shot', rank: 1 },
    { id: 'disadvantage:inefficiency', rank: 1 },
  ]
  const [attacker, target] = [
    driver.addNpc('A', 10, { techniques: [createTechnique('Lance', { parts })] }),
    driver.addNpc('B'),
  ]
  expect(driver.getSheet(attacker).techniques[0].kp.terms).toContainEqual(
    expect.objectContaining({ label: 'Inefficiency', amount: 4 * 3 }),
  )
  driver.run('dbu.attack', { attackerId: attacker, targetIds: [target], techniqueId: 'Lance', defence: 'dodge' })
  expect(driver.prompt.contest.actors[0].bonus.total).toBe(2 + 5 + 2 * 3)
  driver.declareWin()
  expect(driver.prompt.contest.actors[0].bonus.total).toBe(5 + 2 * 3)
})
