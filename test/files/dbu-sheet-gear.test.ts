// Gear from DBU-Sheet. The Majin sample has Power Level 7, Tier 2, Strike 8 (Physical 10), a Physical Wound of 2 and Soak 12.
import { expect, it } from 'vitest'
import { readSource } from '@main/files/read'
import { createHomebrew, readSample } from '../support/dbu-sheet'
import { getAllSheets, importCampaign } from '../support/files'

const WEAPON = {
  name: 'Cleaver',
  type: 'physical',
  size: 'big',
  category: 'Slashing',
  craftsmanshipGrade: 4,
  wielded: true,
}
const ARMOR = { name: 'Plate', category: 'armor', size: 'medium', layer: 'top', craftsmanshipGrade: 3, worn: true }

function importGear(fields: object, homebrew: object[] = []) {
  const json = readSample('majin')
  const text = JSON.stringify({ ...json, payload: { ...json.payload, inventory: [], ...fields }, homebrew })
  const remarks = readSource({ text }).remarks.filter((line) => /Weapon|Apparel|Accessory|Item|Homebrew/.test(line))
  return { sheet: getAllSheets(importCampaign(text))[0], remarks }
}

it('maps Weapons, Accessories and Basic Items, and lists nothing about them', () => {
  const qualities = [
    { name: 'artisan', slots: 2 },
    { name: 'Karmic Edge', notes: 'Evil or Pure Evil' },
  ]
  const { sheet, remarks } = importGear({
    weapons: [{ ...WEAPON, lifePoints: 17, qualities }],
    accessories: [{ name: 'Helmet', equipped: true }],
    basicItems: [{ name: 'Medicine', quantity: 3 }],
  })
  expect(sheet).toMatchObject({
    weapons: [
      {
        ...{ isWielded: true, life: 17, maxLife: { total: 32 + 8 * 7 } },
        ...{ strike: { total: 10 - 2 - 4 }, wound: { total: 2 + 4 + 4 + 4 } },
        qualities: [{ slots: 2 }, { picks: ['Evil or Pure Evil'] }],
      },
    ],
    damageReduction: { total: 2 },
    gear: [{ entryId: 'item:medicine', quantity: 3 }],
  })
  expect(remarks).toEqual([])
})

it('maps Natural Armor, whose Craftsmanship is the base Tier', () => {
  const { sheet } = importGear({ apparel: [{ ...ARMOR, isNaturalArmor: true }] })
  expect(sheet).toMatchObject({ apparel: [{ status: 'active', craftsmanship: 2 }], damageReduction: { total: 2 } })
})

it('lists a Category, a size or a Quality that it does not know', () => {
  const { sheet, remarks } = importGear({
    weapons: [{ ...WEAPON, category: 'Ladle', size: 'vast', qualities: [{ name: 'Sticky' }] }],
  })
  expect(sheet.weapons).toMatchObject([{ category: null, size: 'standard', qualities: [] }])
  expect(remarks.join('\n')).toMatch(/category: Ladle; size: vast\n.*“Sticky” \(not in the Library\)/)
})

it('applies homebrew Qualities to the items that have them', () => {
  const weaponQualityData = {
    ...{ types: ['physical'], maxSlots: 2, lifePointsPerLevel: 1 },
    statEffects: [{ target: 'strike', coefficient: 1, basis: 'perTier', perSlot: true }],
  }
  const apparelQualityData = {
    breakValueBonus: 2,
    statEffects: [{ stats: ['soak'], coefficient: 1, basis: 'apparelBonus' }],
  }
  const { sheet, remarks } = importGear(
    {
      weapons: [{ ...WEAPON, qualities: [{ name: 'Barbed', slots: 2 }] }],
      apparel: [{ ...ARMOR, qualities: [{ name: 'Quilted' }] }],
    },
    [
      createHomebrew('weaponQuality', 'Barbed', { weaponQualityData }),
      createHomebrew('apparelQuality', 'Quilted', { apparelQualityData }),
    ],
  )
  expect(sheet).toMatchObject({
    weapons: [{ strike: { total: 10 - 2 - 4 + 4 }, maxLife: { total: 88 + 7 } }],
    apparel: [{ maxBreakValue: 5 }],
    ...{ strike: { total: 8 }, soak: { total: 12 + 4 } },
  })
  expect(remarks).toEqual([])
})
