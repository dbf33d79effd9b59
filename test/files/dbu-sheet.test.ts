// Importing from DBU-Sheet. The expected numbers are the ones that DBU-Sheet shows for the same files.
import { capitalize, mapKeys, mapValues, toMerged } from 'es-toolkit'
import { expect, it } from 'vitest'
import { readSource } from '@main/files/read'
import { ATTRIBUTE_NAMES, SKILL_NAMES } from '@shared/dbu/constants'
import { DbuTestDriver } from '../support/dbu'
import { readSample } from '../support/dbu-sheet'
import { importCampaign, importText, getAllSheets } from '../support/files'

const importSheet = (json) => getAllSheets(importCampaign(JSON.stringify(json)))[0]
function createSaiyanIn(form: string | null) {
  const json = readSample('saiyan')
  for (const row of json.payload.transformations) row.active = row.name === form
  return json
}

const DERIVED_VALUES = readSample('derived-values')

/** The sheet's numbers, under DBU-Sheet's names. */
function toDerivedValues(sheet) {
  const { wounds, maxLife, maxKi, maxCapacity, haste, awareness, soak, might, initiative, strike, dodge } = sheet
  const getTotals = (breakdowns) => mapValues(breakdowns, ({ total }) => total)
  const getAttributeTotals = (breakdowns) =>
    mapKeys(getTotals(breakdowns), (_, key) => ATTRIBUTE_NAMES[key].toLowerCase())
  return {
    ...getTotals({ maxLife, maxKi, maxCapacity, haste, awareness, soak, might, initiative, strike, dodge }),
    ...getTotals({ woundPhysical: wounds.physical, woundEnergy: wounds.energy, woundMagic: wounds.magic }),
    ...getTotals({ tierOfPower: sheet.tier, defenseValue: sheet.defense }),
    powerLevel: sheet.level,
    baseTierOfPower: sheet.baseTier,
    scores: getAttributeTotals(sheet.scores),
    modifiers: getAttributeTotals(sheet.modifiers),
    currentLife: sheet.life,
    currentKi: sheet.ki,
    currentCapacity: sheet.capacity,
    healthStatus: capitalize(sheet.band ?? 'healthy'),
    healthThresholdPenalty: sheet.thresholds.filter(({ failed }) => failed).length * sheet.baseTier,
    saves: getTotals(sheet.saves),
    saveCriticalTargets: mapValues(sheet.saves, (_, save) => (sheet.racialSaves.includes(save) ? 9 : 10)),
    strikeDice: sheet.dice.combat.replaceAll(' ', ''),
    skillBonuses: Object.fromEntries(
      sheet.skills.map(({ key, bonus }) => [SKILL_NAMES[key].replace(': ', ' – '), bonus.total]),
    ),
    signatureCosts: Object.fromEntries(sheet.techniques.map(({ name, tp, kp }) => [name, getTotals({ tp, kp })])),
  }
}

/** What Amalgam derives otherwise for the Saiyan, by the rulebook. */
function createSaiyanDifferences(tenacity: number, force: number, isSuperSaiyan: boolean) {
  return {
    // Resilience adds 3. Powerful Physique reads the Force Modifier, where DBU-Sheet reads 12 in any Form.
    soak: tenacity + 3 + Math.ceil(force / 4),
    // Warrior's Pride makes Cognitive a racial save.
    saves: { cognitive: 8 + 3 },
    saveCriticalTargets: { cognitive: 9 },
    // The Super Saiyan Form Aspect repeats the Tier dice.
    ...(isSuperSaiyan && { strikeDice: '1d10+2d6' }),
  }
}

it.each([
  ['majin.json', readSample('majin'), {}],
  // Small is −1 Intimidation, which DBU-Sheet does not take below 0.
  ['neo-tuffle-parasite.json', readSample('neo-tuffle-parasite'), { skillBonuses: { Intimidation: -1 } }],
  ['saiyan.json', readSample('saiyan'), createSaiyanDifferences(14, 17, true)],
  ['saiyan.json with every active flag false', createSaiyanIn(null), createSaiyanDifferences(11, 14, false)],
  [
    'saiyan.json with only Super Saiyan 2 active',
    createSaiyanIn('Super Saiyan 2'),
    createSaiyanDifferences(17, 20, true),
  ],
])('%s has DBU-Sheet’s numbers, except for the stated differences', (key, json, differences) => {
  expect(toDerivedValues(importSheet(json))).toEqual(toMerged(DERIVED_VALUES[key], differences))
})

it('differs from DBU-Sheet’s Soak of 20 only in the Force that Powerful Physique reads', () => {
  const { soak, scores, modifiers } = importSheet(readSample('saiyan'))
  const physique = soak.terms.find(({ label }) => label === 'Powerful Physique').amount
  expect([scores.FO.total, modifiers.FO.total, physique]).toEqual([12, 17, Math.ceil(17 / 4)])
  expect(soak.total - physique + Math.ceil(12 / 4)).toBe(DERIVED_VALUES['saiyan.json'].soak)
})

it('brings current Life, conditions and technique costs', () => {
  const parasite = importSheet(readSample('neo-tuffle-parasite'))
  expect(parasite).toMatchObject({ life: 60, ki: 71, capacity: 26, band: 'bruised', conditions: [{ name: 'Shaken' }] })
  const getCosts = (sheet) => sheet.techniques.map(({ tp, kp }) => [tp.total, kp.total])
  expect([parasite, importSheet(readSample('majin'))].map(getCosts)).toEqual([[[8, 14]], [[11, 22]]])
})

it('reads many characters, bare ones and share codes, and names the one that it skips', () => {
  const [majin, saiyan] = [readSample('majin').payload, readSample('saiyan').payload]
  const readNames = (text) => readSource({ text }).file.characters.map(({ name }) => name)
  expect(readNames(JSON.stringify({ dbu: 1, kind: 'characters', payload: [majin, saiyan] }))).toEqual([
    'Marzi',
    'Kohlra',
  ])
  expect(readNames(Buffer.from(JSON.stringify(majin)).toString('base64url').replace(/.{76}/g, '$&\n'))).toEqual([
    'Marzi',
  ])
  const { file, skipped } = readSource({ text: JSON.stringify([majin, { ...saiyan, powerLevel: 'high' }]) })
  expect([file.characters.length, skipped]).toEqual([1, [expect.stringMatching(/^Character 2 \(Kohlra\)/)]])
})

it('does not guess the day and month of a timestamp that is not ISO', () => {
  const json = readSample('majin')
  json.payload.updatedAt = '7/8/2026 18:30'
  const { file, remarks } = readSource({ text: JSON.stringify(json) })
  expect(file.characters[0].editedAt).toBe('1970-01-01T00:00:00.000Z')
  expect(remarks.join()).toContain('7/8/2026 18:30')
})

it('keeps what it does not understand as notes, and lists it', () => {
  const json = readSample('majin')
  json.payload.transformations.push({ name: 'Toffee Overdrive', notes: 'From a lost pack' })
  json.payload.customBuffs.push({ name: 'Odd luck', target: 'somethingNew', flat: 2 })
  const { remarks } = readSource({ text: JSON.stringify(json) })
  for (const text of [remarks.join(), importSheet(json).notes]) expect(text).toMatch(/Odd luck.*Toffee Overdrive/s)
  expect(importSheet(json).strike.total).toBe(8)
})

it('brings homebrew, with its effects', () => {
  const json = readSample('majin')
  const automations = [{ affectedStats: ['soak'], coefficient: 2, tierScaling: 'current' }]
  json.homebrew = [{ id: '1', category: 'talent', name: 'Hard Candy', effectText: 'Crunchy.', automations }]
  json.payload.homebrewSelections = [{ name: 'hard candy', active: true }]
  expect(importSheet(json).soak.terms).toContainEqual(expect.objectContaining({ label: 'Hard Candy', amount: 2 * 2 }))
})

it.each([false, true])('turns an Absorption entry into a bond that counts once (imported before: %s)', (before) => {
  const driver = new DbuTestDriver()
  const victim = driver.addNpc('Victim', 3, {}, [8, 8, 8, 1, 1, 1, 1])
  const text = JSON.stringify(readSample('majin'))
  const [link] = readSource({ text }).links
  if (before) importText(driver.campaign, text, 'update')
  importText(driver.campaign, text, 'update', [], { [link.key]: victim })
  expect(driver.getHolderId(victim)).toBe(link.character.id)
  // Her Scores, and a quarter of the victim's (OSF-2).
  expect(driver.getModifiers(link.character.id)).toEqual([6 + 2, 1 + 2, 7 + 2, 1 + 1, 5 + 1, 9 + 1, 5 + 1])
})
