// What borrowed effects store reaches players, copies and files only with its lender.
import { expect, it } from 'vitest'
import { buildCampaignExport } from '@main/files/export'
import { EffectTestDriver } from '../support/effects'
import { exportText, importText } from '../support/files'

const SECRET_WORDS = /battle-born|zenkai|studied|Stowaway|Hidden Knack/i

/** The Dominant has used a Unique Ability borrowed from `victim` on themself and on the rival. */
function createBorrowedUse() {
  const driver = new EffectTestDriver()
  const adjust = [{ stats: ['soak'], amount: 7 }]
  const operations = [
    { op: 'gain', id: 'resource:battle-born-wound' },
    { op: 'mark', id: 'resource:studied' },
    { op: 'awaken', id: 'transformation:zenkai', level: 1 },
    { op: 'adjust', adjust, until: 'encounter' },
    { op: 'adjust', adjust, until: 'encounter', onOther: true },
  ]
  const effects = [
    { id: '1', on: ['activate'], limit: { character: 2 }, do: operations },
    ...['2', '3'].map((id) => ({ id, on: ['effectUsed'], manualText: 'Gloat.' })),
  ]
  const abilityId = driver.run('entry.save', {
    entry: { kind: 'ability', name: 'Hidden Knack', kinds: [], tp: 0, effects },
  })
  const [dominant, rival] = [driver.addNpc('Dominant'), driver.addNpc('Rival')]
  const victim = driver.addNpc('Stowaway', 10, { abilities: [{ id: abilityId }] })
  driver.absorb(dominant, victim)
  driver.resolvePrompts()
  driver.startGridlessEncounter(dominant, rival)
  driver.run('dbu.setTriggerMode', { id: dominant, effectId: `${abilityId}#3`, mode: 'never' })
  const command = { id: dominant, effectId: `${abilityId}#1`, targetId: rival }
  const { events } = driver.campaign.runCommand('dbu.useEffect', command)
  const getPublicState = (id: string) =>
    buildCampaignExport(driver.campaign, { ids: null, forPlayers: true }).characters.find((each) => each.id === id)!
      .state
  return { driver, dominant, rival, victim, abilityId, events, getPublicState }
}

it('logs a borrowed effect under its lender, and shows its results to players who know the bond', () => {
  const { dominant, rival, victim, events, getPublicState } = createBorrowedUse()
  expect(events[0]).toMatchObject({
    text: 'Dominant uses Stowaway’s Hidden Knack.',
    characterIds: [dominant, victim, rival],
  })
  expect(getPublicState(dominant)).toMatchObject({
    resources: { 'resource:battle-born-wound': 1 },
    marks: { 'resource:studied': rival },
    temporaryAwakenings: [{ id: 'transformation:zenkai' }],
    timedAdjustments: [{ fromId: victim }],
    offers: [],
  })
  expect(getPublicState(rival)).toMatchObject({ timedAdjustments: [{ label: 'Hidden Knack' }] })
})

it.each(['character', 'bond'])('shows players nothing of it if the %s is secret', (kind) => {
  const { driver, dominant, rival, victim, abilityId, getPublicState } = createBorrowedUse()
  const id = kind === 'bond' ? driver.getHoldingBondId(victim) : victim
  driver.run(kind === 'bond' ? 'bond.edit' : 'character.edit', { id, edits: [{ path: ['secret'], after: true }] })
  const text = JSON.stringify([dominant, rival].map(getPublicState))
  expect(text).not.toMatch(SECRET_WORDS)
  for (const secretId of [victim, abilityId]) expect(text).not.toContain(secretId)
})

it('shows players no mark on a secret character', () => {
  const { driver, dominant, rival, getPublicState } = createBorrowedUse()
  driver.editCharacter(rival, (character) => (character.secret = true))
  expect(JSON.stringify(getPublicState(dominant))).not.toContain(rival)
})

it('gives a duplicate none of it', () => {
  const { driver, dominant } = createBorrowedUse()
  const duplicate = driver.run('character.duplicate', { id: dominant })
  expect(driver.getState(duplicate)).toEqual(driver.getState(driver.addNpc('Newcomer')))
})

it('opens a character file whose state names characters that the file lacks', () => {
  const { driver, dominant, rival } = createBorrowedUse()
  for (const id of [dominant, rival]) {
    const other = new EffectTestDriver(2)
    importText(other.campaign, exportText(driver.campaign, [id]), 'copies')
    for (const each of other.reader.source.listRosterIds(0, 10)) expect(other.getSheet(each)).toBeTruthy()
  }
})
