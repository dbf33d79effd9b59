import { beforeEach, expect, test } from 'vitest'
import { captureFailure } from '../support/campaign-driver'
import { createAccessory, createItem, createPiece, createWeapon } from '../support/gear'
import { GearTestDriver } from '../support/gear-driver'

const SENZU = 'item:bag-of-senzu-beans'

let driver: GearTestDriver
beforeEach(() => void (driver = new GearTestDriver()))

const listQuantities = (id: string) => driver.getSheet(id).gear.map(({ quantity }) => quantity)

test('GEA-3: two Accessories are on at once, never two alike, and each change costs 1 Action', () => {
  const accessories = [
    createAccessory('helmet'),
    ...['armored-gloves', 'sash'].map((slug) => createAccessory(slug, { isEquipped: false })),
    createAccessory('helmet', { id: 'spare', isEquipped: false }),
  ]
  const { ann } = driver.startFight({ accessories })
  const equipAccessory = (gearId: string) => driver.run('dbu.equipAccessory', { id: ann, gearId, isEquipped: true })
  expect(captureFailure(() => equipAccessory('spare')).message).toBe('Ann already has another Helmet on.')
  equipAccessory('armored-gloves')
  expect([driver.getSheet(ann).damageReduction.total, driver.getCombatant(ann).actions]).toEqual([3 + 3, 2])
  expect(captureFailure(() => equipAccessory('sash')).message).toBe('Ann already has 2 Accessories on.')
})

test('GEA-3: two alike count once', () => {
  const build = { accessories: [createAccessory('helmet'), createAccessory('helmet', { id: 'spare' })] }
  expect(driver.createSheet(build).damageReduction.total).toBe(3)
  expect(driver.listGearWarnings(build)).toEqual(['Helmet is equipped twice, and counts once.'])
})

test('taking off an Accessory ends the Transformation that it gave', () => {
  const id = driver.addNpc('Ann', 10, { accessories: [createAccessory('transformation-device')] })
  driver.enterTransformation(id, 'hero')
  expect(driver.getState(id).enhancement).toBe('transformation:hero')
  driver.run('dbu.equipAccessory', { id, gearId: 'transformation-device', isEquipped: false })
  expect(driver.getState(id).enhancement).toBeNull()
})

test('GEA-4: using an item pays its cost, runs its effect and consumes one, until none is left', () => {
  const { ann } = driver.startFight({ gear: [createItem('torch', 1), createItem('bag-of-senzu-beans', 1)] })
  driver.dealDamage(ann, 100)
  for (const name of ['shaken', 'suffocating']) driver.inflictCondition(ann, name)
  driver.useEffect(ann, `${SENZU}#1`)
  driver.useEffect(ann, 'item:torch#1')
  expect([driver.getSheet(ann).life, driver.getConditions(ann)]).toEqual([268, { Suffocating: 1 }])
  expect([listQuantities(ann), driver.getCombatant(ann).actions]).toEqual([[1, 0], 1])
  expect(captureFailure(() => driver.useEffect(ann, `${SENZU}#1`)).message).toMatch(/does not have the effect/)
})

test('GEA-4: a Senzu Bean can be fed only to a Defeated character', () => {
  const { ann, bo } = driver.startFight({ gear: [createItem('bag-of-senzu-beans', 2)] })
  const feedBean = () => driver.useEffect(ann, `${SENZU}#2`, { targetId: bo })
  expect(captureFailure(feedBean).message).toMatch(/does not meet the requirements/)
  driver.dealDamage(bo, 268)
  driver.resolvePrompts()
  feedBean()
  expect([driver.getSheet(bo).life, listQuantities(ann)]).toEqual([268, [1]])
})

test('GEA-4: the last Flash Bang still blinds when its Clash is won', () => {
  const { ann, bo } = driver.startFight({ gear: [createItem('flash-bang', 1)] })
  driver.useEffect(ann, 'item:flash-bang#1', { targetId: bo })
  driver.declareWin()
  expect([driver.getConditions(bo), listQuantities(ann)]).toEqual([{ Blinded: 1 }, [0]])
})

test('GEA-5: a Fusion keeps gear in use within the limits, and returns its damage and its consumption', () => {
  const members = ['Ann', 'Bo'].map((name, index) =>
    driver.addNpc(name, 10, {
      weapons: [createWeapon('Sword'), ...(index === 1 ? [createWeapon('Knife')] : [])],
      apparel: [createPiece('Plate', 'armor')],
      accessories: [createAccessory('helmet')],
      gear: [createItem('medicine', index + 1)],
    }),
  )
  const id = driver.fuse(members)
  const { weapons, accessories, warnings } = driver.getSheet(id)
  expect(weapons.map(({ isWielded }) => isWielded)).toEqual([true, true, false])
  expect(accessories.map(({ isEquipped }) => isEquipped)).toEqual([true, false])
  expect(warnings.filter(({ step }) => step === 'apparel')).toEqual([])
  driver.run('dbu.damageGear', { id, gearId: '1-Sword', amount: 9999 })
  driver.run('dbu.damageGear', { id, gearId: '0-Plate', amount: 1 })
  driver.useEffect(id, 'item:medicine#1')
  driver.useEffect(id, 'item:medicine#1')
  driver.run('dbu.split', { id })
  expect(members.map((member) => driver.getSheet(member))).toMatchObject([
    { weapons: [{ life: 112 }], apparel: [{ breakValue: 2 }], gear: [{ quantity: 0 }] },
    { weapons: [{ life: 0 }, { life: 112 }], apparel: [{ breakValue: 3 }], gear: [{ quantity: 1 }] },
  ])
})

test('GEA-5: Absorbed Apparel has its Qualities and its own Break Value, and doffing it destroys it', () => {
  const majin = driver.addNpc('Gorm', 10, { race: 'majin', apparel: [createPiece('Robe', 'standard')] })
  const victim = driver.addNpc('Lio', 10, {
    apparel: [createPiece('Robe', 'standard', ['durable', 'stealth-suit'], { size: 'small' })],
    weapons: [createWeapon('Sword')],
  })
  driver.absorb(majin, victim, { choices: { apparel: victim } })
  driver.run('dbu.damageGear', { id: majin, gearId: 'absorbed-apparel', amount: 1 })
  expect(driver.getSheet(majin)).toMatchObject({
    apparel: [{ breakValue: 5, size: 'medium' }, { breakValue: 3 }],
    gearEffects: [{ name: 'Robe' }],
    weapons: [],
  })
  driver.wearApparel(majin, 'absorbed-apparel', false)
  expect([driver.getSheet(majin).apparel.length, driver.getBreakValues(victim)]).toEqual([1, { Robe: 6 }])
})
