import { randomInt, randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { LIMITS } from '@shared/limits'
import type { CommandName, Commands } from '@shared/ipc'
import type { Change, GameId, JournalEvent } from '@shared/records'
import type { CommandResult } from '@shared/views'
import type { Dice } from '../rules/dice/roll'
import type { RegisteredGame } from '../rules/engine/game'
import type { Memo, MemoTable } from '../rules/engine/memo-cache'
import { runCommand } from '../rules/engine/run-command'
import { CampaignReader } from '../rules/engine/campaign-reader'
import { throwStorageError } from '../store/storage-error'
import type { Store } from '../store/store'
import { GAMES, createCampaignRecord } from './games'
import { computeImageHash } from './images'

/** The sources of randomness and time, which tests replace with seeded ones. */
export interface Environment {
  dice: Dice
  newId(): string
  now(): string
  /** For measuring intervals: unlike `now`, it never jumps. */
  getMonotonicMs(): number
}

export const SYSTEM_ENVIRONMENT: Environment = {
  dice: (sides) => randomInt(1, sides + 1),
  newId: () => randomUUID(),
  now: () => new Date().toISOString(),
  getMonotonicMs: () => performance.now(),
}

/** Fits the largest encounter, and as many held characters again. */
const createMemoTable = (): MemoTable => new LRUCache<string, Memo>({ max: 2 * LIMITS.combatants })

/** The service that the window and the command line both call. */
export class Campaign {
  readonly game: RegisteredGame
  private readonly cachedReader: CampaignReader

  constructor(
    readonly store: Store,
    readonly environment: Environment = SYSTEM_ENVIRONMENT,
  ) {
    const record = store.rows.get('campaign', 'campaign') ?? throwStorageError('The campaign’s file is incomplete.')
    this.game = GAMES[record.game]
    this.cachedReader = new CampaignReader(store.rows, this.game, { createMemoTable })
  }

  static create(store: Store, name: string, game: GameId, environment: Environment = SYSTEM_ENVIRONMENT): Campaign {
    const { getOriginId, loadStarterEntries } = GAMES[game]
    const record = createCampaignRecord(name, game)
    const changes: Change[] = [
      { table: 'campaign', id: 'campaign', before: undefined, after: record },
      { table: 'task_queue', id: 'task_queue', before: undefined, after: { id: 'task_queue', prompts: [] } },
      ...loadStarterEntries().map((after): Change => ({ table: 'entries', id: after.id, before: undefined, after })),
    ]
    store.transaction(() => store.rows.write(changes, getOriginId))
    return new Campaign(store, environment)
  }

  createReader(): CampaignReader {
    this.store.refresh()
    return new CampaignReader(this.store.rows, this.game)
  }

  /** A reader whose memos outlive the request, so that a turn or a move does not derive every combatant again. */
  getCachedReader(): CampaignReader {
    this.store.refresh()
    return this.cachedReader
  }

  runCommand<Name extends CommandName>(
    command: Name,
    payload: Commands[Name],
    override: boolean = false,
  ): CommandResult {
    const parentReader = this.getCachedReader()
    const context = {
      dice: this.environment.dice,
      newId: this.environment.newId,
      now: this.environment.now(),
      override,
      parentReader,
      characterIndex: this.store.characterIndex,
    }
    const draft = runCommand(parentReader.source, this.game, context, command, payload)
    const { label, events, created } = draft
    this.commit(label, draft.listChanges(), events, draft.coalesceKey)
    return { label, events, created }
  }

  /** Stores the changes and their journal entry in one transaction. */
  commit(label: string, changes: Change[], events: JournalEvent[], coalesceKey: string | null = null): void {
    if (changes.length === 0 && events.length === 0) return
    const { rows, journal } = this.store
    const before = this.createReader().campaign
    const after = (changes.find(({ table }) => table === 'campaign')?.after as typeof before | undefined) ?? before
    const encounter = after.encounter ?? before.encounter
    this.store.transaction(() => {
      const step = { label, at: this.environment.now(), session: after.session, encounter, events }
      journal.recordStep(step, changes, coalesceKey, this.environment.getMonotonicMs())
      rows.write(changes, this.game.getOriginId)
    })
  }

  /** Returns the label of the step, or null if there is none to undo. */
  undo(): string | null {
    return this.applyHistoryStep('before')
  }

  redo(): string | null {
    return this.applyHistoryStep('after')
  }

  storePortrait(bytes: Uint8Array): string {
    const hash = computeImageHash(bytes)
    this.store.transaction(() => this.store.putPortrait(hash, bytes))
    return hash
  }

  private applyHistoryStep(side: 'before' | 'after'): string | null {
    const { rows, journal } = this.store
    this.store.refresh()
    const next = side === 'before' ? journal.findNextUndo() : journal.findNextRedo()
    if (!next) return null
    this.store.transaction(() => {
      rows.write(journal.getStepChanges(next.step, side), this.game.getOriginId)
      journal.markUndone(next.step, side === 'before')
    })
    return next.label
  }
}
