// An in-memory campaign, driven through the same service as the renderer.
import { expect } from 'vitest'
import { Campaign } from '@main/campaign/campaign'
import { runQuery } from '@main/campaign/queries'
import { CampaignBuilder } from '@main/campaign/samples/campaign-builder'
import { IN_MEMORY } from '@main/store/database'
import { Store } from '@main/store/store'
import { UserError } from '@shared/errors'
import type { GameData, GameId } from '@shared/records'
import { createSeededEnvironment } from './seeded-environment'

export class CampaignTestDriver<G extends GameData = GameData> extends CampaignBuilder<G> {
  constructor(game: GameId, seed = 1, file = IN_MEMORY) {
    super(Campaign.create(new Store(file), 'Test', game, createSeededEnvironment(seed)))
  }

  runQuery(name, input) {
    return runQuery(this.campaign, name, input)
  }

  get prompt() {
    return runQuery(this.campaign, 'overview', {}).prompt
  }
  get encounter() {
    return this.campaign.createReader().encounter!
  }
  getCombatant(id: string) {
    return this.encounter.combatants.find((combatant) => combatant.id === id)!
  }
  getHolderId(id: string) {
    return this.campaign.createReader().findHoldingBond(id)?.holder
  }
  runWithOverride(command, payload) {
    return this.campaign.runCommand(command, payload, true)
  }
  updateSettings(settings: object) {
    this.run('campaign.edit', {
      edits: Object.entries(settings).map(([key, after]) => ({ path: ['settings', key], after })),
    })
  }
  declareWin() {
    return this.answerPrompt({ declared: 'won' })
  }
  declareLoss() {
    return this.answerPrompt({ declared: 'lost' })
  }
  answerWithTotals(...totals: number[]) {
    return this.answerPrompt({ rolls: totals.map((total) => ({ total })) })
  }

  /** Starts an encounter with no grid. `ids` is the turn order. */
  startGridlessEncounter(...ids: string[]) {
    const encounter = this.run('encounter.create', { name: 'Fight', grid: null })
    ids.forEach((id, index) => {
      this.run('encounter.add', { encounter, id })
      this.run('encounter.initiative', { encounter, id, initiative: 100 - index })
    })
    this.run('encounter.start', { id: encounter })
  }

  getLogLines() {
    return [...this.campaign.store.journal.iterateHistory()].flatMap(({ events }) => events.map(({ text }) => text))
  }

  /** Every table except the journal, read from SQLite with an empty cache. */
  dumpRecords() {
    const { rows } = this.campaign.store
    rows.clearCache()
    const tableNames = [
      'campaign',
      'task_queue',
      'sessions',
      'encounters',
      'entries',
      'entryNotes',
      'characters',
      'bonds',
    ] as const
    return Object.fromEntries(tableNames.map((table) => [table, rows.listRecords(table)]))
  }
}

/** Returns the failure of the `UserError` that `action` throws. Fails the test if it throws nothing. */
export function captureFailure(action: () => unknown) {
  try {
    action()
  } catch (error) {
    if (error instanceof UserError) return error.failure
    throw error
  }
  return expect.unreachable('Expected a UserError, but the action succeeded.')
}
