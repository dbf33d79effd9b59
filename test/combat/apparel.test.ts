import { beforeEach, expect, test } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { createPiece } from '../support/gear'
import { GearTestDriver } from '../support/gear-driver'

const [BASE_STRIKE, BASE_DODGE, BASE_SOAK] = [7, 5, 5]

let driver: GearTestDriver
beforeEach(() => void (driver = new GearTestDriver()))

const getStrikeBonus = (id: string) => driver.getSheet(id).strike.total - BASE_STRIKE
const listLayers = (id: string) => driver.getSheet(id).apparel.map(({ name, layer }) => `${name} ${layer}`)
const createNaturalArmorBuild = () => ({
  traits: [{ id: driver.addHomebrewTrait('Shell', [{ id: '1', adjust: [{ flag: 'naturalArmor' }] }]) }],
})

test('APP-1: Qualities work from any layer with their own piece’s bonus, and Categories only from the top', () => {
  const sheet = driver.createSheet({
    apparel: [
      createPiece('Cloak', 'standard', ['divine-apparel'], { craftsmanship: 5 }),
      createPiece('Gi', 'combat', ['enchanted'], { layer: 'middle' }),
    ],
  })
  expect(sheet.apparel.map(({ bonus }) => bonus)).toEqual([9 + 3, 6])
  expect([sheet.soak.total, sheet.dodge.total]).toEqual([BASE_SOAK + 6, BASE_DODGE])
  expect(sheet.soak.terms.at(-1)?.label).toBe('Enchanted (Gi)')
})

test('APP-1: Weights stack, and exempt pieces are left out of the count of layers', () => {
  const createLayers = (qualities: string[]) => [
    createPiece('Plate', 'armor', qualities),
    createPiece('Vest', 'weights', [], { layer: 'middle' }),
    createPiece('Cuffs', 'weights', [], { layer: 'bottom' }),
  ]
  const [plain, sleek] = [[], ['sleek-design']].map((qualities) =>
    driver.createSheet({ apparel: createLayers(qualities) }),
  )
  expect([plain.strike.total, plain.damageReduction.total]).toEqual([BASE_STRIKE - 12 - 2 * 2, 6])
  expect([sleek.strike.total, sleek.damageReduction.total]).toEqual([BASE_STRIKE - 12 - 2, 3])
})

test('GEA-1: a Quality works only while the wearer meets its prerequisite', () => {
  const apparel = [createPiece('Gown', 'standard', [['beautiful-attire', { options: { skill: ['bluff'] } }]])]
  const getBluffBonus = (personality: number) =>
    driver
      .getSheet(driver.addNpc('Ann', 10, { apparel }, [5, 5, 5, 5, 5, 5, personality]))
      .skills.find(({ key }) => key === 'bluff')?.bonus.total
  expect([getBluffBonus(3), getBluffBonus(4)]).toEqual([1, 2 + 2])
  expect(driver.createSheet({ apparel }).apparel[0]).toMatchObject({ craftDifficulty: 'qualified', slots: 2 })
})

test('APP-2: donning costs 2 Actions and goes on top, and doffing 1 and 1 more for each layer above', () => {
  const { ann } = driver.startFight({
    apparel: [createPiece('Shirt', 'standard'), createPiece('Coat', 'standard', [], { layer: null })],
  })
  driver.wearApparel(ann, 'Coat', true)
  expect([listLayers(ann), driver.getCombatant(ann).actions]).toEqual([['Coat top', 'Shirt middle'], 1])
  driver.advanceToTurn(ann)
  driver.wearApparel(ann, 'Shirt', false)
  expect([listLayers(ann), driver.getCombatant(ann).actions]).toEqual([['Coat top', 'Shirt null'], 1])
})

test('APP-2: only a Jacket goes on over Armor, which then still counts', () => {
  const id = driver.addNpc('Ann', 10, {
    apparel: [
      createPiece('Plate', 'armor'),
      createPiece('Cape', 'standard', [], { layer: null }),
      createPiece('Bomber', 'standard', ['jacket'], { layer: null }),
    ],
  })
  expect(captureFailure(() => driver.wearApparel(id, 'Cape', true)).message).toBe(
    'Nothing goes on over Armor, such as Plate.',
  )
  driver.wearApparel(id, 'Bomber', true)
  expect(driver.getSheet(id)).toMatchObject({ damageReduction: { total: 6 }, soak: { total: BASE_SOAK + 3 } })
})

test.each([
  { round: 3, expected: 3 },
  { round: 4, expected: 5 },
])('APP-3: worked example 8: Grade 1 Weights doffed in round $round give +$expected', ({ round, expected }) => {
  const { ann, bo } = driver.startFight({ apparel: [createPiece('Cuffs', 'weights', [], { craftsmanship: 1 })] })
  while (driver.encounter.round < round) driver.advanceToTurn(ann)
  driver.wearApparel(ann, 'Cuffs', false)
  driver.advanceToTurn(ann)
  expect(getStrikeBonus(ann)).toBe(expected)
  driver.advanceToTurn(bo)
  expect(getStrikeBonus(ann)).toBe(0)
})

test('APP-3: only the largest Doff Bonus counts, and each piece gives it once an encounter', () => {
  const { ann } = driver.startFight({
    apparel: [
      createPiece('Cape', 'standard'),
      createPiece('Shirt', 'standard', [], { layer: 'middle', craftsmanship: 1 }),
    ],
  })
  for (const gearId of ['Cape', 'Shirt']) driver.wearApparel(ann, gearId, false)
  expect(getStrikeBonus(ann)).toBe(6)
  driver.advanceToTurn(ann)
  driver.advanceToTurn(ann)
  driver.wearApparel(ann, 'Cape', true)
  driver.wearApparel(ann, 'Cape', false)
  expect(getStrikeBonus(ann)).toBe(0)
})

test('APP-3: Focal narrows the penalty and the bonus to one roll, and Segmented Weight extends the bonus', () => {
  const { ann } = driver.startFight({
    apparel: [createPiece('Boots', 'weights', [['focal', { options: { roll: ['dodge'] } }], 'segmented-weight'])],
  })
  const getBonuses = () => [getStrikeBonus(ann), driver.getSheet(ann).dodge.total - BASE_DODGE]
  expect(getBonuses()).toEqual([0, -6])
  driver.wearApparel(ann, 'Boots', false)
  driver.advanceToTurn(ann)
  driver.advanceToTurn(ann)
  expect(getBonuses()).toEqual([0, 6])
  driver.advanceToTurn(ann)
  expect(getBonuses()).toEqual([0, 0])
})

test('APP-4: each Health Threshold takes 1 Break Value from the outermost unbroken piece, which at 0 gives nothing', () => {
  const { ann } = driver.startFight({
    apparel: [
      createPiece('Plate', 'armor', ['enchanted'], { breakValue: 1 }),
      createPiece('Shirt', 'standard', ['durable'], { layer: 'middle' }),
    ],
  })
  driver.dealDamage(ann, 100)
  expect(driver.getBreakValues(ann)).toEqual({ Plate: 1, Shirt: 6 })
  driver.dealDamage(ann, 110)
  expect(driver.getBreakValues(ann)).toEqual({ Plate: 0, Shirt: 5 })
  expect(driver.getSheet(ann)).toMatchObject({ damageReduction: { total: 0 }, soak: { total: BASE_SOAK } })
})

test('APP-4: Weights that break give their Doff Bonus in place of their penalty', () => {
  const { ann } = driver.startFight({ apparel: [createPiece('Cuffs', 'weights')] })
  driver.run('dbu.damageGear', { id: ann, gearId: 'Cuffs', amount: 3 })
  expect(getStrikeBonus(ann)).toBe(6)
})

test('APP-4: Joint Protection ignores the first loss of an encounter', () => {
  const { ann } = driver.startFight({ apparel: [createPiece('Plate', 'armor', ['joint-protection'])] })
  const breakValues = [1, 2].map(() => {
    driver.run('dbu.damageGear', { id: ann, gearId: 'Plate', amount: 1 })
    return driver.getBreakValues(ann).Plate
  })
  expect(breakValues).toEqual([3, 2])
})

test('APP-5: growing 2 sizes past a piece destroys it, unless it has Stretching', () => {
  const growth = { op: 'adjust', adjust: [{ stats: ['size'], amount: 1 }], until: 'encounter' } as const
  const effects = ['1', '2'].map((id) => ({ id, on: ['activate'], do: [growth] }))
  const traitId = driver.addHomebrewTrait('Growth', effects as never)
  const { ann } = driver.startFight({
    traits: [{ id: traitId }],
    apparel: [createPiece('Coat', 'standard'), createPiece('Suit', 'standard', ['stretching'], { layer: 'middle' })],
  })
  driver.useEffect(ann, `${traitId}#1`)
  expect(driver.getBreakValues(ann)).toEqual({ Coat: 3, Suit: 3 })
  driver.useEffect(ann, `${traitId}#2`)
  expect([driver.getBreakValues(ann), listLayers(ann)]).toEqual([{ Coat: 0, Suit: 3 }, ['Suit top', 'Coat null']])
})

test('APP-5: a piece of another size cannot be donned', () => {
  const id = driver.addNpc('Ann', 10, {
    apparel: [createPiece('Tent', 'standard', [], { layer: null, size: 'large' })],
  })
  expect(captureFailure(() => driver.wearApparel(id, 'Tent', true)).message).toBe(
    'Tent fits a Large wearer, not a Medium one.',
  )
})

test('APP-6: an effect gives Natural Armor, whose Craftsmanship is the base Tier', () => {
  const build = createNaturalArmorBuild()
  const reductions = [1, 10, 30].map(
    (level) => driver.getSheet(driver.addNpc('Ann', level, build)).damageReduction.total,
  )
  expect(reductions).toEqual([1 * 1, 2 * 3, 3 * 7])
})

test('APP-6, APP-1: Natural Armor allows one layer, and the larger Armor counts', () => {
  const apparel = [
    createPiece('Plate', 'armor', [], { craftsmanship: 5 }),
    createPiece('Bomber', 'standard', ['jacket'], { layer: null }),
  ]
  const id = driver.addNpc('Ann', 10, { ...createNaturalArmorBuild(), apparel })
  expect([driver.getSheet(id).damageReduction.total, getStrikeBonus(id)]).toEqual([9, 0])
  expect(captureFailure(() => driver.wearApparel(id, 'Bomber', true)).message).toMatch(/only one worn layer/)
})

test('APP-6: Natural Armor breaks, is repaired after an encounter even if its owner fell, and ends with its effect', () => {
  const { ann } = driver.startFight(createNaturalArmorBuild())
  driver.dealDamage(ann, 268)
  expect(driver.getSheet(ann).damageReduction.total).toBe(0)
  driver.resolvePrompts()
  driver.endEncounter()
  expect([driver.getBreakValues(ann), driver.getSheet(ann).damageReduction.total]).toEqual([{ 'Natural Armor': 3 }, 6])
  driver.editBuild(ann, { traits: [] })
  expect(driver.getSheet(ann).damageReduction.total).toBe(0)
})

test('GEA-2: Integrated Apparel takes no layer, and one piece is Active', () => {
  const id = driver.addNpc('Ann', 10, {
    apparel: [
      createPiece('Gi', 'combat'),
      createPiece('Hull', 'armor', [], { isIntegrated: true }),
      createPiece('Ballast', 'weights', [], { isIntegrated: true, layer: null }),
    ],
  })
  expect([driver.getSheet(id).damageReduction.total, getStrikeBonus(id)]).toEqual([6, 0])
  driver.wearApparel(id, 'Ballast', true)
  expect([driver.getSheet(id).damageReduction.total, getStrikeBonus(id)]).toEqual([0, -6])
})
