// Weapons in real attacks. Ann and Bo have Tier 3, 268 Life, Soak 5, Strike +7 and Wound +5.
import { beforeEach, expect, test } from 'vitest'
import { BattleTestDriver } from '../support/battle'
import { captureFailure } from '../support/campaign-driver'
import { createTechnique } from '../support/dbu'
import { createPiece, createWeapon } from '../support/gear'

let driver: BattleTestDriver
beforeEach(() => void (driver = new BattleTestDriver()))

function startFight(annBuild: object, boBuild: object = {}) {
  const [ann, bo] = [driver.addNpc('Ann', 10, annBuild, [5, 5, 5, 9, 5, 5, 5]), driver.addNpc('Bo', 10, boBuild)]
  driver.startFirstTurn(ann, bo)
  return { ann, bo }
}

test('WPN-2, WPN-3: an attack rolls the Strike and the Wound that the sheet shows for its Weapon', () => {
  const { ann, bo } = startFight({
    weapons: [createWeapon('Other'), createWeapon('Cleaver', ['high-tech'], { size: 'big' })],
  })
  const { strike, wound } = driver.getSheet(ann).weapons[1]
  driver.attack(ann, bo, { weaponId: 'Cleaver' })
  const [strikeBonus] = driver.getRollBonuses()
  driver.declareWin()
  expect([strikeBonus, ...driver.getRollBonuses()]).toEqual([7 - 9, 9 + 12])
  expect([strike.total, wound.total]).toEqual([7 - 9, 9 + 12])
})

test('WPN-1: a Signature Technique uses a Weapon only with Weapon Assisted', () => {
  const fields = { foundation: 'physical', profile: 'profile:simple' }
  const parts = [{ id: 'advantage:weapon-assisted', rank: 1 }]
  const techniques = [createTechnique('Bare', fields), createTechnique('Assisted', { ...fields, parts })]
  const { ann, bo } = startFight({ weapons: [createWeapon('Sword')], techniques })
  const attackWith = (techniqueId: string) => driver.attack(ann, bo, { weaponId: 'Sword', techniqueId })
  expect(captureFailure(() => attackWith('Bare')).message).toMatch(/needs Weapon Assisted/)
  attackWith('Assisted')
  expect(driver.getRollBonuses()[0]).toBe(7 - 6)
})

test('Piercing ignores a quarter of Soak, and its Lasting Wounds inflicts Damage Over Time', () => {
  const { ann, bo } = startFight({ weapons: [createWeapon('Pick', [], { category: 'weapon-category:piercing' })] })
  expect(driver.landAttack(ann, bo, 30, { weaponId: 'Pick' })).toBe(30 - (5 - 2))
  expect(driver.getConditions(bo)).toMatchObject({ 'Damage Over Time': 1 })
})

test('Bludgeoning ignores half of Damage Reduction, and Spiked hurts only an Unarmed attacker', () => {
  const { ann, bo } = startFight(
    { weapons: [createWeapon('Club', [], { category: 'weapon-category:bludgeoning' })] },
    { apparel: [createPiece('Plate', 'armor', ['spiked'])] },
  )
  expect([driver.landAttack(ann, bo, 30, { weaponId: 'Club' }), driver.getStats(ann).life]).toEqual([30 - 5 - 3, 268])
  expect([driver.landAttack(ann, bo, 30), driver.getStats(ann).life]).toEqual([30 - 5 - 6, 268 - 6])
})

test.each([
  { qualities: [], expected: 112 - 12 },
  { qualities: ['breaker'], expected: 112 - 15 },
])(
  'WPN-4: worked example 8: a Wound of 30 on a Weapon leaves $expected Life with $qualities',
  ({ qualities, expected }) => {
    const { ann, bo } = startFight(
      { weapons: [createWeapon('Axe', qualities)] },
      { weapons: [createWeapon('Cleaver')] },
    )
    expect(driver.landAttack(ann, bo, 30, { weaponId: 'Axe', calledShot: 'weapon:Cleaver' })).toBe(0)
    expect(driver.getSheet(bo).weapons[0].life).toBe(expected)
  },
)

test('APP-4: a Called Shot with a Breaker takes 2 Break Value from the Top Layer', () => {
  const { ann, bo } = startFight(
    { weapons: [createWeapon('Axe', ['breaker'])] },
    { apparel: [createPiece('Coat', 'standard')] },
  )
  driver.landAttack(ann, bo, 30, { weaponId: 'Axe', calledShot: 'apparel' })
  expect(driver.getSheet(bo).apparel[0].breakValue).toBe(1)
})

test('a Dimension Blade loses a tenth of its Max Life for each attack', () => {
  const { ann, bo } = startFight({ weapons: [createWeapon('Rift', ['dimension-blade'])] })
  driver.landAttack(ann, bo, 30, { weaponId: 'Rift' })
  expect(driver.getSheet(ann).weapons[0].life).toBe(112 - 11)
})

test('a Sheath adds 2(T) to the first Strike after the first draw', () => {
  const { ann, bo } = startFight({
    weapons: [createWeapon('Katana', [], { isWielded: false })],
    accessories: [{ id: 'sheath', entryId: 'accessory:sheath-holster', isEquipped: true, notes: '' }],
  })
  driver.run('dbu.wieldWeapon', { id: ann, gearId: 'Katana', isWielded: true })
  const strikeBonuses = [1, 2].map(() => {
    driver.attack(ann, bo, { weaponId: 'Katana' })
    const [bonus] = driver.getRollBonuses()
    driver.declareLoss()
    return bonus
  })
  expect(strikeBonuses).toEqual([7 - 6 + 6, 7 - 6])
})
