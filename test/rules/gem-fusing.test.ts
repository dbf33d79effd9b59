import { beforeEach, describe, expect, test } from 'vitest'
import { GemTestDriver } from '../support/gems'
import { captureFailure } from '../support/campaign-driver'

let driver: GemTestDriver
beforeEach(() => void (driver = new GemTestDriver()))
const getStatTotals = (id: string) =>
  ['baseHealth', 'size', 'baseArms', 'meleeDamage'].map((key) => driver.getSheet(id)[key].total)
const addRubies = (count: number) => Array.from({ length: count }, (_, index) => driver.addGem(`Ruby ${index}`))

describe('forming', () => {
  test('GEM-1: a Homo-Fusion takes 1 slot and a Hetero-Fusion 2, paid by the instigator even for a failure', () => {
    const [a, b, jasper] = [...addRubies(2), driver.addGem('Jasper', 'jasper')]
    driver.startGridlessEncounter(a, b, jasper)
    driver.attemptFusion([a, b])
    driver.declareLoss()
    expect([driver.getCombatant(a).actions, driver.getCombatant(b).actions]).toEqual([1, 2])
    expect(captureFailure(() => driver.attemptFusion([a, jasper])).message).toMatch(/takes 2 Action Slots/)
    expect([driver.preview([a, b]), driver.preview([a, b, jasper])]).toMatchObject([
      { type: 'homo', slots: 1 },
      { type: 'hetero', slots: 2 },
    ])
  })

  test('GEM-2: everyone consents, and nobody has a Limb Enhancer attached', () => {
    const createEnhancerBuild = (attached: boolean) => ({
      enhancers: [{ id: 'enhancer:arm-enhancer', attached, abilities: [] }],
    })
    const [a, detachedId, attachedId] = [
      driver.addGem('A'),
      driver.addGem('Off', 'ruby', 0, createEnhancerBuild(false)),
      driver.addGem('On', 'ruby', 0, createEnhancerBuild(true)),
    ]
    expect(driver.preview([a, detachedId, attachedId], { unwilling: [a] }).unmet.map(({ text }) => text)).toEqual([
      'A does not consent.',
      'On has a Limb Enhancer attached.',
    ])
    expect(captureFailure(() => driver.attemptFusion([a, attachedId])).rule).toBe('GEM-2')
    expect(
      captureFailure(() =>
        driver.runWithOverride('gem.fuse', {
          parts: [a, detachedId],
          unwilling: [detachedId],
          instigator: a,
          name: '',
        }),
      ).rule,
    ).toBe('GEM-2')
  })

  test('GEM-3: only the instigator needs the unlock, and the best one has it and the lowest SPR', () => {
    const [locked, low, high] = [
      driver.addGem('Locked', 'ruby', 0, { unlocks: { homo: false, hetero: true } }),
      driver.addGem('Low', 'ruby', 1),
      driver.addGem('High', 'ruby', 5),
    ]
    expect(captureFailure(() => driver.attemptFusion([locked, low])).rule).toBe('GEM-3')
    expect(driver.preview([locked, high, low]).instigators.map(({ best }) => best)).toEqual([false, false, true])
    expect(driver.getSheet(driver.fuse([low, locked])).fusion.components).toHaveLength(2)
  })

  test('GEM-4: on a grid they form one connected group; diagonals and a shared tile count', () => {
    const [a, b, c, d, e] = addRubies(5)
    driver.startEncounter('Grid', [
      [a, 9, 1, 1],
      [b, 8, 2, 2],
      [c, 7, 2, 2],
      [d, 6, 4, 2],
      [e, 5, 5, 2],
    ])
    expect(driver.preview([a, b, c]).unmet).toEqual([])
    expect(driver.preview([a, b, d, e]).unmet.map(({ text }) => text)).toEqual([
      'Ruby 3 is not on a connected tile.',
      'Ruby 4 is not on a connected tile.',
    ])
    expect(captureFailure(() => driver.attemptFusion([a, d])).rule).toBe('GEM-4')
  })

  test.each([
    [[0], 'ruby', 14, 0.3, 0],
    [[3], 'ruby', 14, 0.45, 0],
    [[8], 'jasper', 28, 0, 1],
    [[9], 'jasper', 28, 0.05, 0],
    [[12], 'jasper', 28, 0.2, 0],
    [[2, 4], 'ruby', 21, 0.7375, 0],
    [[2, 4], 'jasper', 42, 0.025, 0],
    [[5, 5, 5], 'jasper', 56, 0.16625, 0],
    [[1, 1, 1, 1], 'ruby', 35, 0.811594, 0],
  ])('GEM-5: a Ruby leads SPR %j of %s: more than %i, a chance of %f', (ranks, gemstone, target, chance, missing) => {
    const preview = driver.preview([
      driver.addGem('Leader'),
      ...ranks.map((spr) => driver.addGem('Other', gemstone, spr)),
    ])
    expect([preview.target, preview.instigators[0]]).toMatchObject([
      target,
      { chance: expect.closeTo(chance, 5.69), missing },
    ])
  })

  test('GEM-5: equalling the number fails, and the setting counts only those who roll', () => {
    const parts = addRubies(2)
    driver.attemptFusion(parts)
    expect(driver.answerWithFaces([14])).toBe('')
    driver.updateSettings({ fusionCount: 'rollers' })
    driver.attemptFusion(parts)
    expect(driver.prompt.contest.target).toBe(7)
    expect(driver.answerWithFaces([8])).toBe(driver.getHolderId(parts[0]))
  })

  test('GEM-6: summed Base Health and hp, the highest ranks, and each ability once at its highest level', () => {
    const createHeavyHandsPick = (level: number) => ({ id: 'ability:heavy-hands', level })
    const [a, b] = [
      driver.addGem('A', 'ruby', 2, { abilities: [createHeavyHandsPick(1), { id: 'ability:heat', level: 1 }] }),
      driver.addGem('B', 'sapphire', 5, { abilities: [createHeavyHandsPick(3)] }),
    ]
    driver.reduceHpTo(a, 10)
    const sheet = driver.getSheet(driver.fuse([a, b]))
    expect(sheet).toMatchObject({
      hp: 32,
      baseHealth: { total: 52 },
      ranks: { SPR: { total: 5 } },
      speed: { total: 6 },
      caste: { total: 8 },
      meleeDamage: { total: 2 * 2 + 3 },
    })
    expect(sheet.abilities.map(({ name, level }) => [name, level])).toEqual([
      ['Heavy Hands', 3],
      ['Heat', 1],
    ])
  })

  test('GEM-7: the size is the nearest perfect square', () => {
    const gemIds = addRubies(21)
    expect(
      [2, 3, 6, 7, 12, 13, 20, 21].map((count) => driver.preview(gemIds.slice(0, count)).sheet.size.total),
    ).toEqual([1, 4, 4, 9, 9, 16, 16, 25])
  })

  test('GEM-7: she is placed over or beside her gems, and where she cannot fit there is no roll', () => {
    const [a, b, c, x, y] = addRubies(5)
    driver.startEncounter('Tight', [
      [a, 9, 0, 0],
      [b, 8, 1, 0],
      [c, 7, 0, 1],
      [x, 6, 1, 1],
      [y, 5, 1, 1],
    ])
    expect(driver.preview([a, b, c]).unmet).toEqual([])
    driver.run('encounter.edit', {
      id: driver.encounter.id,
      edits: [{ path: ['grid'], after: { width: 2, height: 2 } }],
    })
    expect(captureFailure(() => driver.attemptFusion([a, b, c])).rule).toBe('GEM-7')
    driver.run('encounter.remove', { encounter: driver.encounter.id, id: y })
    driver.attemptFusion([a, b, c])
    expect(driver.prompt.place).toEqual({ side: 2, options: [{ x: 0, y: 0 }] })
  })

  test('GEM-8, GEM-9: the worked example; a Homo-Fusion does not add arms', () => {
    expect(getStatTotals(driver.fuse(driver.addExampleGems()))).toEqual([120, 4, 6, 12])
    expect(getStatTotals(driver.fuse(addRubies(3)))).toEqual([90, 4, 2, 6])
  })

  test('GEM-10: any component’s weapon, or several with summed stats and pooled abilities', () => {
    const addArmedGem = (name: string, weapon: string, level: number) =>
      driver.addGem(name, 'ruby', 0, {
        weapons: [{ id: `weapon:${weapon}`, abilities: [{ id: 'weapon-ability:knockback', level }] }],
      })
    const [a, b] = [addArmedGem('A', 'gauntlets', 1), addArmedGem('B', 'spear', 2)]
    const [id, keys] = [driver.fuse([a, b]), [`${a}/weapon:gauntlets`, `${b}/weapon:spear`]]
    driver.run('gem.summon', { id, weapons: keys.slice(1) })
    expect(driver.getSheet(id).summoned).toMatchObject([{ name: 'Spear' }])
    driver.run('gem.summon', { id, weapons: keys })
    expect(driver.getSheet(id).summoned).toMatchObject([
      {
        stats: [
          { name: 'Damage', value: { total: 9 } },
          { name: 'Reach', value: { total: 3 } },
        ],
        abilities: [{ name: 'Knockback', level: 2 }],
      },
    ])
    expect(captureFailure(() => driver.run('gem.summon', { id, weapons: [`${a}/weapon:whip`] })).rule).toBe('GEM-10')
  })

  test('GEM-19: the preview reports the social taboo that applies', () => {
    const [a, b, jasper] = [...addRubies(2), driver.addGem('Jasper', 'jasper')]
    expect(driver.preview([a, b]).frown).toMatch(/Outside combat/)
    driver.startGridlessEncounter(a, b, jasper)
    expect([driver.preview([a, b]).frown, driver.preview([a, jasper]).frown]).toEqual([
      '',
      expect.stringMatching(/Hetero/),
    ])
  })

  test('the same gems make the same fusion again, with her name and notes', () => {
    const [a, b, c] = addRubies(3)
    const id = driver.fuse([a, b], { name: 'Garnet' })
    driver.editCharacter(id, (fusion) => (fusion.notes = 'Calm'))
    driver.fuse([id, c])
    driver.leave(c)
    expect(driver.getSheet(driver.getHolderId(a))).toMatchObject({ id, name: 'Garnet', notes: 'Calm' })
  })
})
