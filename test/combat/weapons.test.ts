import { beforeEach, expect, test } from 'vitest'
import { getSituationalStats } from '@main/rules/dbu/derive/stats'
import { findWeaponViolation, listShields } from '@main/rules/dbu/gear/weapons'
import { captureFailure } from '../support/campaign-driver'
import { createAccessory, createPiece, createWeapon } from '../support/gear'
import { GearTestDriver } from '../support/gear-driver'

const [BASE_STRIKE, BASE_WOUND] = [7, 5]
const SPECIALIST = { levels: { 0: { talents: ['talent:weapon-specialist'] } } }

let driver: GearTestDriver
beforeEach(() => void (driver = new GearTestDriver()))

/** What each Weapon of a new character adds to Strike and Wound. */
const listWeaponBonuses = (build: object) =>
  driver.createSheet(build).weapons.map(({ strike, wound }) => [strike.total - BASE_STRIKE, wound.total - BASE_WOUND])
const listWieldedNames = (id: string) =>
  driver.getSheet(id).weapons.flatMap(({ name, isWielded }) => (isWielded ? name : []))

test('WPN-2, WPN-3, WPN-4: worked example 8 has Strike −9, Wound +12 and 112 Life', () => {
  const sheet = driver.createSheet({ weapons: [createWeapon('Cleaver', [], { size: 'big' })] })
  const [{ strike, wound, maxLife, damageReduction }] = sheet.weapons
  const listWeaponTerms = ({ terms }, ownCount: number) =>
    terms.slice(ownCount).map(({ label, amount }) => [label, amount])
  expect(listWeaponTerms(strike, 2)).toEqual([
    ['Big Weapon', -3],
    ['Weapon Penalty', -6],
  ])
  expect(listWeaponTerms(wound, 1)).toEqual([
    ['Big Weapon', 6],
    ['Slashing (Cleaver)', 6],
  ])
  expect([maxLife.total, damageReduction]).toEqual([112, 18])
  expect([sheet.strike.total, sheet.wounds.physical.total]).toEqual([BASE_STRIKE, BASE_WOUND])
})

test('WPN-2, WPN-3: each Weapon has its own size, wielded or not, and Weapon Specialist cancels the penalty', () => {
  const weapons = [
    createWeapon('Dagger', [], { size: 'small', category: null }),
    createWeapon('Club', [], { category: null }),
    createWeapon('Maul', [], { size: 'big', category: null, isWielded: false }),
  ]
  expect(listWeaponBonuses({ weapons, ...SPECIALIST })).toEqual([
    [3, -6],
    [0, 0],
    [-3, 6],
  ])
  expect(driver.createSheet({ weapons, ...SPECIALIST }).weapons[1].strike.terms.at(-1)).toMatchObject({
    label: 'Weapon Penalty',
    cancelled: 'Weapon Specialist',
  })
})

test('GEA-1: a Quality on two Weapons counts for each by its own slots, and once for their wielder', () => {
  const weapons = [1, 2].map((slots) =>
    createWeapon(`Blade ${slots}`, [['artisan', { slots }], ['durable', { slots }], 'warding-weapon'], {
      category: null,
    }),
  )
  const sheet = driver.createSheet({ weapons })
  expect(sheet.weapons.map(({ wound, maxLife }) => [wound.total - BASE_WOUND, maxLife.total])).toEqual([
    [3, 112 + 20],
    [6, 112 + 40],
  ])
  expect(sheet.damageReduction.total).toBe(6)
})

test('GEA-1: slots, types, prerequisites, picks and conflicts of Qualities are checked', () => {
  const qualities = ['far-sight', 'telekinetic', 'boomerang', 'multi-storage', 'karmic-edge']
  expect(driver.listGearWarnings({ weapons: [createWeapon('Axe', qualities)] })).toEqual([
    'Axe: its Qualities take 5 slots, and Craftsmanship 5 gives 4.',
    'Axe: Far Sight is not for Physical Weapons.',
    'Axe: Telekinetic gives nothing, since its prerequisite (Telekinesis) is not met.',
    'Axe: Boomerang needs Throwing Weapon.',
    'Axe: Boomerang cannot go with Multi-Storage.',
    'Axe: Multi-Storage needs Throwing Weapon.',
    'Axe: Multi-Storage cannot go with Boomerang.',
    'Axe: Karmic Edge needs a pick of Opposed alignment.',
  ])
  const club = createWeapon('Club', ['artisan'], { craftsmanship: 2, category: 'weapon-category:bludgeoning' })
  expect(driver.listGearWarnings({ weapons: [club] })).toEqual([])
  expect(driver.createSheet({ weapons: [club] }).weapons[0]).toMatchObject({
    craftDifficulty: 'qualified',
    qualities: [{ name: 'Artisan' }, { name: 'Staggering', slots: 0 }],
  })
})

test('Giant Weapon loses 1(T) Strike for each size below Enormous', () => {
  const weapons = [createWeapon('Slab', [['giant-weapon', { slots: 2 }]], { category: null })]
  const bonuses = ['small', 'large'].map((size) => listWeaponBonuses({ weapons, size, ...SPECIALIST })[0])
  expect(bonuses).toEqual([
    [-9, 9],
    [-3, 9],
  ])
})

test('WPN-1: a Weapon serves its own Foundation, and only while it is wielded', () => {
  const weapons = [createWeapon('Sword'), createWeapon('Spare', [], { isWielded: false })]
  const stats = driver.getStats(driver.addNpc('Ann', 10, { weapons }))
  expect(findWeaponViolation(stats, 'Sword', 'physical')).toBeUndefined()
  expect(findWeaponViolation(stats, 'Sword', 'energy')?.message).toBe('Sword serves only Physical attacks.')
  expect(findWeaponViolation(stats, 'Spare', 'physical')?.message).toBe('Ann is not wielding that Weapon.')
})

test('a defender gets nothing from their own Weapon that has the id of the attacker’s', () => {
  const id = driver.addNpc('Ann', 10, { weapons: [createWeapon('Sword')] })
  expect(getSituationalStats(driver.reader, id, { facts: ['attacked'], itemId: 'Sword' }).parry.total).toBe(BASE_STRIKE)
})

test('WPN-1: a third Weapon is drawn only in place of another, for the round’s No Effort Maneuver', () => {
  const weapons = [createWeapon('A'), createWeapon('B'), createWeapon('C', [], { isWielded: false })]
  const { ann } = driver.startFight({ weapons })
  expect(captureFailure(() => driver.wieldWeapon(ann, 'C', true)).message).toBe('Ann already wields 2 Weapons.')
  expect(driver.getSheet(ann).gearActions.map(({ label }) => label)).toEqual([
    'Sheathe A',
    'Sheathe B',
    'Draw C in place of A',
    'Draw C in place of B',
  ])
  driver.wieldWeapon(ann, 'C', true, 'A')
  expect([listWieldedNames(ann), driver.getCombatant(ann).actions]).toEqual([['B', 'C'], 3])
  expect(captureFailure(() => driver.wieldWeapon(ann, 'B', false)).message).toMatch(/No Effort|Instant/)
})

test('WPN-1: a Weapon changes only to a picked form, and a Category of its own type lasts one turn', () => {
  const weapon = createWeapon('Whip', [
    ['flexible', { categories: ['weapon-category:shield'] }],
    ['transforming-weapon', { categories: ['weapon-category:magic-orb'] }],
    ['variable', { sizes: ['big'] }],
    'durable',
  ])
  const { ann, bo } = driver.startFight({ weapons: [weapon] })
  const reshapeWeapon = (fields: object) => driver.run('dbu.reshapeWeapon', { id: ann, gearId: 'Whip', ...fields })
  expect(captureFailure(() => reshapeWeapon({ size: 'small' })).message).toBe('No Quality lets Whip change to small.')
  reshapeWeapon({ size: 'big' })
  reshapeWeapon({ category: 'weapon-category:shield' })
  expect(listShields(driver.getStats(ann))).toHaveLength(1)
  expect(driver.getSheet(ann).weapons[0].maxLife.total).toBe(112 + 30 + 20)
  driver.advanceToTurn(bo)
  expect(driver.getSheet(ann).weapons[0]).toMatchObject({ category: 'Slashing', size: 'big' })
  driver.advanceToTurn(ann)
  reshapeWeapon({ category: 'weapon-category:magic-orb' })
  driver.advanceToTurn(bo)
  // Durable is for Physical Weapons only.
  expect(driver.getSheet(ann).weapons[0]).toMatchObject({ type: 'magic', maxLife: { total: 112 } })
})

test('GEA-2: an Integrated Weapon has no penalty, needs no hand, and replaces the Active one', () => {
  const integrated = ['Claw', 'Tail'].map((name, index) =>
    createWeapon(name, [], { isIntegrated: true, isWielded: index === 0, category: null }),
  )
  expect(listWeaponBonuses({ weapons: integrated })[0]).toEqual([0, 0])
  const id = driver.addNpc('Ann', 10, { weapons: [createWeapon('A'), createWeapon('B'), ...integrated] })
  driver.wieldWeapon(id, 'Tail', true)
  expect(listWieldedNames(id)).toEqual(['A', 'B', 'Tail'])
})

test('GEA-2: the Weapon of Armed Apparel is in use only while that piece is worn', () => {
  const id = driver.addNpc('Ann', 10, {
    apparel: [createPiece('Gauntlet', 'armor', ['armed'])],
    weapons: [createWeapon('Spike', [], { apparelId: 'Gauntlet', craftsmanship: 3 })],
  })
  expect(driver.getSheet(id).weapons[0]).toMatchObject({ isWielded: true, isIntegrated: true })
  driver.wearApparel(id, 'Gauntlet', false)
  expect(listWieldedNames(id)).toEqual([])
})

test('WPN-4: a Weapon at 0 Life gives nothing until it is repaired, and an Unbreakable one loses no Life', () => {
  const weapons = [createWeapon('Ward', ['warding-weapon']), createWeapon('Relic', ['unbreakable'])]
  const id = driver.addNpc('Ann', 10, { weapons })
  for (const gearId of ['Ward', 'Relic']) driver.run('dbu.damageGear', { id, gearId, amount: 112 })
  expect([listWieldedNames(id), driver.getSheet(id).damageReduction.total]).toEqual([['Relic'], 0])
  driver.run('dbu.repairGear', { id, gearId: 'Ward', amount: 10 })
  expect(driver.getSheet(id)).toMatchObject({ weapons: [{ life: 10 }, { life: 112 }], damageReduction: { total: 6 } })
})

test('WPN-4: when an encounter ends, Regenerating repairs its Weapon and a Sheath a quarter of another', () => {
  const weapons = [
    createWeapon('Living', ['regenerating'], { life: 0 }),
    createWeapon('Worn', [], { life: 10 }),
    createWeapon('Shards', [], { life: 0, isWielded: false }),
  ]
  const { ann } = driver.startFight({ weapons, accessories: [createAccessory('sheath-holster')] })
  driver.endEncounter()
  expect(driver.getSheet(ann).weapons.map(({ life }) => life)).toEqual([112, 10 + 28, 0])
})
