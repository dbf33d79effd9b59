// A canary in every private field, and in fields that no policy lists, reaches no players' output.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createPlayersReader } from '@main/rules/players/redaction'
import { CampaignReader } from '@main/rules/engine/campaign-reader'
import { exportText } from '../support/files'
import { CommandGenerator } from '../support/command-generator'
import { createTempDirectory } from '../support/temp-directory'
import { collectPlayerOutputs, runSheetsCommand } from './outputs'

const CANARY = 'CANARY'
const CANARY_USAGE = { turn: { [CANARY]: 1 }, round: { [CANARY]: 1 }, encounter: { [CANARY]: 1 } }
const CANARY_ROW = { id: CANARY, initiative: 1, position: null, actions: 0, acted: false, usageCounts: CANARY_USAGE }

/** The private fields, as docs/secrets.md lists them. */
const CANARY_WRITERS = {
  sessions: (session) => ({ ...session, gmNotes: CANARY }),
  characters: (character) => ({
    ...character,
    gmNotes: CANARY,
    ...(character.secret && { name: CANARY, player: CANARY, notes: CANARY, tags: [CANARY] }),
  }),
  bonds: (bond, game) => ({
    ...bond,
    notes: CANARY,
    prior: { encounter: null, characters: [...(bond.prior?.characters ?? []), { id: CANARY, state: game.freshState }] },
  }),
  encounters: (encounter) => ({
    ...encounter,
    notes: CANARY,
    combatants: encounter.combatants.map((row) => ({ ...row, usageCounts: CANARY_USAGE })),
    hiddenCharacters: [...(encounter.hiddenCharacters ?? []), { id: CANARY }],
    priorRows: (encounter.priorRows ?? []).map((prior) => ({
      ...prior,
      row: { ...prior.row, usageCounts: CANARY_USAGE },
    })),
    ...((encounter.secret || encounter.status === 'prepared') && { name: CANARY }),
  }),
}

/** Adds a hidden copy, named as a canary, to the running encounter if there is one. */
function addHiddenCanary({ driver, reader }, templateId: string) {
  const encounter = reader.encounter?.id
  if (!encounter) return
  driver.run('encounter.add', { encounter, id: templateId, copies: 1, hidden: true })
  const { id } = driver.encounter.combatants.at(-1)
  driver.editCharacter(id, (character) => (character.name = CANARY))
  driver.campaign.commit(CANARY, [], [{ text: CANARY, characterIds: [id], notable: true }])
}

function writeCanaries({ driver, characterIds }) {
  const { campaign } = driver
  const changes = Object.entries(CANARY_WRITERS).flatMap(([tableName, addCanary]) =>
    campaign.store.rows
      .listRecords(tableName)
      .map((before) => ({ table: tableName, id: before.id, before, after: addCanary(before, campaign.game) })),
  )
  const rolls = [...campaign.store.journal.iterateHistory()]
    .flatMap(({ events }) => events.flatMap((event) => event.rolls ?? []))
    .slice(0, 1)
    .map((roll) => ({ ...roll, label: CANARY }))
  campaign.commit(CANARY, changes, [
    { text: 'A public line.', characterIds: [], notable: true, rolls },
    { text: CANARY, characterIds: [] },
    { text: CANARY, characterIds: [characterIds.at(-1)], notable: true },
    { text: CANARY, characterIds: ['a character who is not stored'], notable: true },
  ])
}

const forSeeds = (property: (seed: number) => Promise<void>) =>
  fc.assert(fc.asyncProperty(fc.noShrink(fc.integer({ min: 1, max: 1e6 })), property), { seed: 2027, numRuns: 10 })

describe.each(['dbu', 'gempire'] as const)('%s', (game) => {
  it('a canary in every private field is in no players’ output', () => {
    const directory = createTempDirectory()
    return forSeeds(async (seed) => {
      const generator = new CommandGenerator(game, seed).runSteps(60)
      const bystander = game === 'dbu' ? generator.driver.addNpc('Bystander') : generator.driver.addGem('Bystander')
      addHiddenCanary(generator, bystander)
      writeCanaries(generator)
      const { campaign } = generator.driver
      expect(exportText(campaign)).toContain(CANARY)
      expect(JSON.stringify(collectPlayerOutputs(campaign, [bystander]))).not.toContain(CANARY)
      expect(await runSheetsCommand(campaign, directory)).not.toContain(CANARY)
    })
  })

  it('an unclassified field or table does not pass the players’ view', () =>
    forSeeds(async (seed) => {
      const { reader, driver: driver } = new CommandGenerator(game, seed).runSteps(60)
      const addField = (row) => row && { ...row, unclassified: CANARY }
      const addFields = (row) => {
        const parts = ['build', 'state', 'data', 'settings', 'began', 'ended'].filter((part) => row?.[part])
        const combatants = row?.combatants && { combatants: [...row.combatants.map(addField), CANARY_ROW] }
        return (
          row && {
            ...addField(row),
            ...combatants,
            ...Object.fromEntries(parts.map((part) => [part, addField(row[part])])),
          }
        )
      }
      const source = Object.assign(Object.create(reader.source), {
        get: (tableName, id) =>
          tableName === 'unclassified' ? { id, text: CANARY } : addFields(reader.source.get(tableName, id)),
      })
      const publicView = createPlayersReader(new CampaignReader(source, reader.game))
      const publicRows = Object.entries({ ...driver.dumpRecords(), unclassified: [{ id: 'row' }] }).flatMap(
        ([tableName, rows]) => rows.flatMap(({ id }) => publicView.get(tableName, id) ?? []),
      )
      expect(publicRows.length).toBeGreaterThan(6)
      expect(JSON.stringify(publicRows)).not.toContain(CANARY)
    }))
})
