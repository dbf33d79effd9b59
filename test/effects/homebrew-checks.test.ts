// Saving, copying and importing homebrew effects.
import { beforeEach, describe, expect, it } from 'vitest'
import { runQuery } from '@main/campaign/queries'
import { KIND_NAMES } from '@shared/dbu/constants'
import { copyEntry } from '@shared/dbu/copy-entry'
import { UNSET_ID } from '@shared/dbu/effects/references'
import { captureFailure } from '../support/campaign-driver'
import { DbuTestDriver } from '../support/dbu'
import { exportText, importCampaign } from '../support/files'

const NEW_ID = '11111111-1111-4111-8111-111111111111'
const SOAK_BONUS = { stats: ['soak'], amount: 2 }
let driver: DbuTestDriver
beforeEach(() => void (driver = new DbuTestDriver()))

const getEntry = (id: string) => driver.campaign.createReader().findEntry(id)!
const saveTrait = (effects: object[], fields = {}) =>
  driver.run('entry.save', {
    newId: NEW_ID,
    entry: { kind: 'trait', name: 'Iron Hide', tier: 'secondary', effects, ...fields },
  })
const createOperationEffect = (operation: object) => ({ on: ['turnStart'], do: [operation] })
const createTestedEffect = (test: object) => ({ when: [test], adjust: [SOAK_BONUS] })

describe('saving', () => {
  it.each([
    ['reads what it changes', { adjust: [{ ...SOAK_BONUS, per: ['soak'] }] }, 'cycle Soak → Soak'],
    ['reads a later phase', { adjust: [{ stats: ['mod.TE'], amount: 1, per: ['soak'] }] }, 'Tenacity Modifier → Soak'],
    ['limits dice', { adjust: [{ stats: ['strike'], amount: 1, die: 6, mode: 'set' }] }, 'applies only to a number'],
    ['does nothing', {}, 'It does nothing'],
    ['has an operation and no event', { do: [{ op: 'revert' }] }, 'need an event'],
    ['has an empty range', createTestedEffect({ value: 'level', min: 5, max: 2 }), 'minimum 5 is above its maximum 2'],
    [
      'multiplies by an amount that it does not spend',
      createOperationEffect({ op: 'regain', pool: 'ki', amount: 1, times: 'spent' }),
      'no “up to” cost',
    ],
    ['tests an unknown switch', createTestedEffect({ toggle: 'rain' }), 'a switch that its entry does not have'],
    ['has an unset reference', { adjust: [{ grant: UNSET_ID }] }, 'not chosen yet'],
    [
      'has a missing reference',
      createTestedEffect({ not: { any: [{ has: 'trait:x' }] } }),
      '“trait:x”, which is not in',
    ],
    ['reads an unknown quantity', { adjust: [{ ...SOAK_BONUS, per: ['luck'] }] }, '“luck”, which is not in'],
    ['grants a race', { adjust: [{ grant: 'race:saiyan' }] }, 'Saiyan, which is in Races, not in Racial Traits or'],
    ['marks with a counter', createOperationEffect({ op: 'mark', id: 'resource:comfort' }), 'not a mark'],
    ['overrides a missing effect', { adjust: [{ override: `${NEW_ID}#9` }] }, '“9”, which Iron Hide does not have'],
    ['tests an unknown option', createTestedEffect({ has: 'race:saiyan', option: 'x' }), 'the option “x”'],
  ])('refuses an effect that %s', (_, effect, cause) => {
    const records = driver.dumpRecords()
    const { message, overridable } = captureFailure(() =>
      saveTrait([
        { id: 'a', adjust: [SOAK_BONUS] },
        { id: 'b', ...effect },
      ]),
    )
    expect(message).toContain('Effect 2 of Iron Hide is invalid.')
    expect(message).toContain(cause)
    expect(overridable).toBeFalsy()
    expect(driver.dumpRecords()).toEqual(records)
  })

  it('refuses a trait whose Factor is another kind of entry', () => {
    expect(captureFailure(() => saveTrait([], { factor: 'race:saiyan' })).message).toContain('not in Factors')
  })

  it.each([
    [{ parts: [NEW_ID] }, 'Its part Rage has parts of its own'],
    [{ maxStacks: { amount: 2, per: [NEW_ID] } }, 'that is a cycle'],
  ])('refuses the cyclic resource %j', (fields, cause) => {
    const entry = { kind: 'resource', name: 'Rage', ...fields }
    expect(captureFailure(() => driver.run('entry.save', { newId: NEW_ID, entry })).message).toContain(cause)
  })

  it('refuses a new id that is taken', () => {
    expect(saveTrait([])).toBe(NEW_ID)
    expect(captureFailure(() => saveTrait([], { name: 'Other' })).message).toContain('already has an entry')
    expect(getEntry(NEW_ID).name).toBe('Iron Hide')
  })
})

describe('copying', () => {
  it('saves a copy of each built-in entry, which differs only in its id, edition and original', () => {
    const { library } = driver.campaign.createReader()
    for (const original of Object.keys(KIND_NAMES).flatMap((kind) => library.listEntries(kind as never))) {
      const newId = driver.campaign.environment.newId()
      driver.run('entry.save', { newId, entry: JSON.parse(JSON.stringify(copyEntry(original, newId))) })
      const copy = getEntry(newId)
      expect(JSON.stringify({ ...copy, countsAs: undefined })).not.toMatch(new RegExp(`"${original.id}["#]`))
      const restored = JSON.parse(JSON.stringify(copy).replaceAll(newId, original.id))
      expect({ ...restored, countsAs: original.countsAs, editionId: original.editionId }).toEqual(original)
    }
  })

  it('applies the `has` and `override` of a copy to the copy, even if it does not count as its original', () => {
    saveTrait([
      { id: 'a', adjust: [{ stats: ['soak'], amount: 100 }] },
      { id: 'b', adjust: [{ override: `${NEW_ID}#a` }] },
      { id: 'c', ...createTestedEffect({ has: NEW_ID }) },
    ])
    const newId = driver.campaign.environment.newId()
    driver.run('entry.save', { newId, entry: { ...copyEntry(getEntry(NEW_ID), newId), countsAs: undefined } })
    const baseSoak = driver.getSheet(driver.addNpc('Plain')).soak.total
    expect(driver.getSheet(driver.addNpc('Tough', 10, { traits: [{ id: newId }] })).soak.total).toBe(baseSoak + 2)
  })
})

describe('warnings', () => {
  it('disables an imported cyclic effect, keeps the valid one, and names the entry', () => {
    const baseSoak = driver.getSheet(driver.addNpc('Plain')).soak.total
    saveTrait([
      { id: 'a', adjust: [SOAK_BONUS] },
      { id: 'b', adjust: [{ ...SOAK_BONUS, per: ['level'] }] },
    ])
    const id = driver.addNpc('Tough', 10, { traits: [{ id: NEW_ID }] })
    expect(driver.getSheet(id).warnings).toEqual([])
    const file = JSON.parse(exportText(driver.campaign))
    file.entries[0].effects[1].adjust[0].per = ['soak']
    const sheet = runQuery(importCampaign(JSON.stringify(file)), 'dbu.sheet', { id })
    expect(sheet.soak.total).toBe(baseSoak + 2)
    expect(sheet.warnings).toEqual([
      { step: 'traits', text: expect.stringMatching(/^Effect 2 of Iron Hide is disabled\..*Soak → Soak\.$/) },
    ])
  })

  it('reports a reference that an edit of another entry has broken', () => {
    const talent = { kind: 'talent', name: 'Calm', effects: [{ id: 'a', adjust: [SOAK_BONUS] }] }
    const talentId = driver.run('entry.save', { entry: talent })
    saveTrait([{ id: 'a', adjust: [{ override: `${talentId}#a` }] }])
    const id = driver.addNpc('Tough', 10, { traits: [{ id: NEW_ID }] })
    driver.run('entry.save', { id: talentId, entry: { ...talent, effects: [] } })
    expect(driver.getSheet(id).warnings.map(({ text }) => text)).toEqual([
      'Effect 1 of Iron Hide has a broken reference. It refers to the effect “a”, which Calm does not have.',
    ])
  })
})
