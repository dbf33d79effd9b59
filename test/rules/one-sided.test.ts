import { beforeEach, describe, expect, test } from 'vitest'
import { DbuTestDriver, createTransformationPick, createTechnique } from '../support/dbu'
import { captureFailure } from '../support/campaign-driver'

let driver: DbuTestDriver, gorm: string, lio: string, mira: string
beforeEach(() => {
  driver = new DbuTestDriver()
  ;({ gorm, lio, mira } = driver.addExampleCharacters())
})

describe('worked examples', () => {
  test('OSF-2: Modifiers gain a quarter of the Scores, rounded up, and no value derived from Scores changes', () => {
    const before = driver.getSheet(gorm)
    driver.absorb(gorm, lio)
    expect(driver.getModifiers(gorm)).toEqual([11, 13, 11, 3, 9, 5, 6])
    for (const key of ['scores', 'maxLife', 'saves', 'initiative'])
      expect(driver.getSheet(gorm)[key]).toEqual(before[key])
    expect(driver.getSheet(gorm).skills.map(({ bonus }) => bonus)).toEqual(before.skills.map(({ bonus }) => bonus))
    expect(driver.getSheet(gorm).modifiers.AG.terms).toContainEqual(
      expect.objectContaining({ amount: 3, from: { id: lio, name: 'Lio' } }),
    )
  })

  test('ABS-1: only the highest Score of several victims counts', () => {
    driver.absorb(gorm, [lio, mira])
    expect(driver.getModifiers(gorm)).toEqual([11, 14, 11, 4, 9, 6, 6])
    expect(driver.getSheet(gorm).modifiers.FO.terms.filter(({ cancelled }) => cancelled)).toMatchObject([
      { from: { name: 'Lio' }, amount: 2 },
    ])
  })

  test('POS-1: the body’s Modifiers start from the Host’s Scores, before any other bonus', () => {
    driver.possess(gorm, lio)
    expect(driver.getModifiers(gorm)).toEqual([12, 8, 9, 3, 9, 2, 6])
    driver.editBuild(gorm, { transformations: [createTransformationPick('kaioken')] })
    driver.enterTransformation(gorm, 'kaioken')
    expect(driver.getModifiers(gorm)).toEqual([15, 11, 9, 3, 9, 5, 6])
  })

  test('ABS-2, POS-2: the odds of the Maneuvers', () => {
    const [absorb, possess] = [driver.preview(gorm, [lio]).odds[0], driver.preview(gorm, [lio], 'possession').odds[0]]
    const actual = [
      absorb.clashes.strike,
      absorb.clashes.dodge,
      absorb.clashes.second,
      possess.clashes.second,
      absorb.maneuver,
      possess.maneuver,
    ]
    expect(actual).toEqual(
      [0.284484, 0.531062, 0.679375, 0.3225, 0.193272, 0.091746].map((chance) => expect.closeTo(chance, 5.69)),
    )
  })

  test.each([
    ['Lio', [0.6775, 0.6775, 0.774125, 0.85425, 0.85425, 0.14575, 0.047004, 0.000774]],
    ['Mira', [0.392625, 0.392625, 0.5445, 0.6775, 0.6775, 0.3225, 0.195878, 0.023053]],
  ])('OSF-10, OSF-11, OSF-12: the odds of %s escaping', (name, expected) => {
    const { turns, escapeAtEnd, deep } = driver.preview(gorm, [name === 'Lio' ? lio : mira], 'absorption', 7).odds[0]
    const actual = [
      turns[0].escape,
      turns[2].escape,
      turns[3].escape,
      turns[6].escape,
      escapeAtEnd,
      deep[0],
      deep[1],
      deep[4],
    ]
    expect(actual).toEqual(expected.map((chance) => expect.closeTo(chance, 5.69)))
  })
})

describe('who can hold whom', () => {
  test('OSF-1: one Host, no mixing of kinds, no self, no second holder and no cycle', () => {
    const fourth = driver.addNpc('Fourth')
    driver.possess(gorm, lio)
    for (const attempt of [
      () => driver.possess(gorm, mira),
      () => driver.absorb(gorm, mira),
      () => driver.absorb(mira, mira),
      () => driver.absorb(mira, lio),
      () => driver.absorb(lio, gorm),
    ]) {
      expect(captureFailure(attempt)).toEqual({ kind: 'refused', rule: 'OSF-1', message: expect.any(String) })
    }
    driver.absorb(mira, gorm)
    expect(captureFailure(() => driver.absorb(lio, mira)).rule).toBe('OSF-1')
    expect(captureFailure(() => driver.possess(mira, fourth)).message).toMatch(/never mix/)
  })

  test('bonds nest at most 16 deep', () => {
    const ids = Array.from({ length: 18 }, (_, index) => driver.addNpc(`Doll ${index}`))
    for (let index = 0; index < 16; index++) driver.absorb(ids[15 - index], ids[16 - index])
    expect(captureFailure(() => driver.absorb(ids[16], ids[17])).message).toMatch(/16 deep/)
    expect(captureFailure(() => driver.absorb(ids[17], ids[0])).message).toMatch(/16 deep/)
  })

  test('OSF-14: neither a Dominant nor a victim can fuse, and a Fusion’s victims go free when it splits', () => {
    const fourth = driver.addNpc('Fourth')
    driver.absorb(gorm, lio)
    expect(captureFailure(() => driver.fuse([gorm, mira])).rule).toBe('OSF-14')
    expect(captureFailure(() => driver.fuse([lio, mira])).rule).toBe('OSF-14')
    const fused = driver.fuse([mira, fourth])
    driver.absorb(fused, gorm, { deep: true })
    driver.run('dbu.split', { id: fused })
    expect([driver.getHolderId(gorm), driver.getHolderId(lio), driver.getConditions(gorm)]).toEqual([
      undefined,
      gorm,
      {},
    ])
  })

  test('OSF-14: when Defeat splits a Fusion, its victims are Defeated before they go free', () => {
    const fused = driver.fuse([gorm, mira])
    driver.absorb(fused, lio)
    driver.dealDamage(fused, 9999, false)
    driver.answerPrompt()
    expect([driver.getHolderId(lio), driver.getSheet(lio).life, driver.getSheet(gorm).defeated]).toEqual([
      undefined,
      0,
      false,
    ])
  })
})

describe('Defeat', () => {
  test('OSF-9: victims share the Dominant’s Defeat and stay held; one who recovers first is freed at once', () => {
    driver.absorb(gorm, [lio, mira], { deep: true })
    driver.dealDamage(gorm, 9999, false)
    expect([lio, mira].map((id) => [driver.getSheet(id).life, driver.getHolderId(id)])).toEqual([
      [0, gorm],
      [0, gorm],
    ])
    expect(driver.prompt).toMatchObject({ rule: 'OSF-9', title: expect.stringContaining('Lio') })
    driver.answerPrompt({ amount: 7 })
    driver.answerPrompt()
    expect([driver.getHolderId(lio), driver.getSheet(lio).life, driver.getHolderId(mira)]).toEqual([undefined, 7, gorm])
  })

  test('OSF-9: a Dominant who recovers keeps the Absorbed, still Defeated, but lets a Defeated Host go', () => {
    const host = driver.addNpc('Host')
    driver.absorb(gorm, lio)
    driver.possess(mira, host)
    for (const id of [gorm, mira]) {
      driver.dealDamage(id, 9999, false)
      driver.resolvePrompts()
      driver.run('dbu.heal', { id, amount: 5 })
    }
    expect([
      driver.getHolderId(lio),
      driver.getSheet(lio).life,
      driver.getHolderId(host),
      driver.getSheet(host).life,
    ]).toEqual([gorm, 0, undefined, 0])
    driver.run('dbu.heal', { id: lio, amount: 5 })
    expect(driver.getHolderId(lio)).toBe(gorm)
  })

  test.each([
    ['free', undefined],
    ['clash', 'held'],
  ])('OSF-9: the encounter ends with the Dominant Defeated, and the ARC says %s', (fate, isHeld) => {
    driver.absorb(gorm, lio, { deep: true })
    driver.absorb(gorm, mira)
    driver.startGridlessEncounter(gorm)
    driver.resolvePrompts()
    driver.dealDamage(gorm, 9999, false)
    driver.resolvePrompts()
    driver.run('encounter.end', {})
    driver.answerPrompt({ choices: { fate } })
    expect(driver.prompt?.rule).toBe(isHeld && 'OSF-12')
    driver.resolvePrompts()
    expect([driver.getHolderId(lio), driver.getHolderId(mira)]).toEqual(isHeld ? [gorm, gorm] : [undefined, undefined])
    // A tenth of Lio's 48 + 7 × (12 + 12).
    expect(driver.getSheet(lio).life).toBe(21)
  })

  test('OSF-9: victims die with the Dominant, make no last Clash, and the bond ends with the encounter', () => {
    driver.absorb(gorm, lio, { fight: true })
    driver.run('dbu.setDead', { id: gorm, dead: true })
    expect([driver.getSheet(lio).dead, driver.getHolderId(lio)]).toEqual([true, gorm])
    driver.run('encounter.end', {})
    expect([driver.prompt, driver.getHolderId(lio), driver.getSheet(lio).life]).toEqual([null, undefined, 0])
  })
})

describe('while held', () => {
  test('OSF-15: a victim cannot become a Dominant, unless the bond is back-dated', () => {
    driver.absorb(gorm, lio)
    const payload = { kind: 'absorption', dominant: lio, targets: [mira], choices: {}, fight: false }
    expect(captureFailure(() => driver.run('dbu.take', payload))).toMatchObject({ rule: 'OSF-15', overridable: true })
    driver.run('dbu.take', { ...payload, since: null })
    expect(driver.getHolderId(mira)).toBe(lio)
  })

  test('OSF-15: they leave the map and the order, cannot be targeted, and keep their Initiative', () => {
    driver.editBuild(lio, { transformations: [createTransformationPick('absorbed-power')] })
    driver.enterTransformation(lio, 'absorbed-power')
    driver.startEncounter('Grid', [
      [gorm, 9, 5, 5],
      [lio, 8, 6, 5],
      [mira, 7, 0, 0],
    ])
    driver.absorb(gorm, lio, { deep: true })
    expect([
      driver.getCombatant(lio).position,
      driver.findTransformation(lio, 'Absorbed Power').on,
      captureFailure(() => driver.dealDamage(lio, 1)).rule,
    ]).toEqual([null, false, 'OSF-15'])
    driver.nextTurn()
    expect(driver.encounter.turn).toBe(mira)
    driver.nextTurn()
    driver.eject(lio)
    expect(driver.prompt.detail).toBe('Gorm chooses.')
    expect(driver.prompt.place.options).toHaveLength(8)
    expect(captureFailure(() => driver.answerPrompt({ square: { x: 7, y: 5 } })).message).toMatch(/marked squares/)
    driver.answerPrompt({ square: { x: 4, y: 4 } })
    expect([driver.prompt, driver.getCombatant(lio).initiative, driver.getCombatant(lio).position]).toEqual([
      null,
      8,
      { x: 4, y: 4 },
    ])
  })

  test('OSF-15: with no free adjacent Square the nearest are offered, and with no Initiative they roll', () => {
    const [a, b] = [driver.addNpc('A'), driver.addNpc('B')]
    driver.absorb(gorm, lio, { deep: true })
    driver.startEncounter('Corner', [
      [gorm, 9, 0, 0],
      [mira, 7, 1, 0],
      [a, 6, 0, 1],
      [b, 5, 1, 1],
    ])
    driver.eject(lio)
    expect(driver.prompt.place.options.map(({ x, y }) => Math.max(x, y))).toEqual([2, 2, 2, 2, 2])
    driver.answerPrompt()
    expect(driver.prompt.contest.actors[0]).toMatchObject({ who: { name: 'Lio' }, label: 'Initiative' })
  })

  test('OSF-15: their conditions expire with the Dominant’s turns, and do no damage', () => {
    driver.startGridlessEncounter(mira, gorm, lio)
    driver.inflictCondition(lio, 'shaken', 1, 'nextTurn')
    driver.inflictCondition(lio, 'poisoned')
    driver.absorb(gorm, lio, { deep: true })
    driver.nextTurn()
    expect(driver.getConditions(lio)).toEqual({ Shaken: 1, Poisoned: 1 })
    driver.nextTurn()
    expect([driver.getConditions(lio), driver.getSheet(lio).life]).toEqual([{ Poisoned: 1 }, 216])
  })

  test('OSF-16: a held Dominant lends only their own; inner victims Clash only at the end, first, and come out beside the outermost', () => {
    driver.editBuild(mira, { techniques: [createTechnique('Ray')] })
    driver.absorb(lio, mira)
    driver.startEncounter('Chain', [
      [gorm, 9, 5, 5],
      [lio, 8, 0, 0],
    ])
    driver.absorb(gorm, lio)
    expect([driver.getModifiers(gorm), driver.getSheet(gorm).techniques]).toEqual([[11, 13, 11, 3, 9, 5, 6], []])
    driver.nextTurn()
    expect(driver.prompt).toMatchObject({ title: 'Lio tries to escape Gorm', waiting: 0 })
    driver.declareLoss()
    driver.run('encounter.end', {})
    driver.answerWithTotals(1)
    expect(driver.prompt.title).toBe('Mira’s last Clash against Lio')
    driver.declareWin()
    expect(driver.prompt.place.options).toContainEqual({ x: 6, y: 6 })
    driver.answerPrompt()
    expect(driver.prompt.title).toBe('Lio’s last Clash against Gorm')
  })

  test('OSF-16: damage passes down a chain of Hosts, and Defeat down the whole chain', () => {
    const deepest = driver.addNpc('Deepest')
    driver.absorb(mira, deepest)
    driver.possess(lio, mira)
    driver.possess(gorm, lio)
    driver.dealDamage(gorm, 10)
    expect(
      [gorm, lio, mira, deepest].map((id) => driver.getSheet(id).maxLife.total - driver.getSheet(id).life),
    ).toEqual([10, 10, 10, 0])
    driver.dealDamage(gorm, 9999)
    expect([gorm, lio, mira, deepest].map((id) => driver.getSheet(id).life)).toEqual([0, 0, 0, 0])
  })
})
