import { memoize } from 'es-toolkit'
import { UserError, throwRuleViolation } from '@shared/errors'
import type { EntityRef } from '@shared/breakdown'
import type * as Records from '@shared/records'
import { resolveLibrary, resolveRuleset } from './content'
import type { RegisteredGame, Ruleset } from './game'
import type { Library } from './library'
import { MemoCache, type MemoTable } from './memo-cache'
import type { ScannedTable, Source } from './source'

type GameData = Records.GameData

const NOUNS: Partial<Record<Records.TableName, string>> = {
  characters: 'character',
  bonds: 'bond',
  encounters: 'encounter',
  sessions: 'play session',
  entries: 'homebrew entry',
}

// The memo cache identifies a query by its function, so each of these is created once.
const getRowQuery = memoize((table: Records.TableName) => (source: Source, id: string) => source.get(table, id))
const queryTable = (source: Source, table: string): unknown[] => source.listRecords(table as ScannedTable)
const BOND_QUERIES = {
  present: (source: Source, id: string) => source.getBonds(id, 'present'),
  past: (source: Source, id: string) => source.getBonds(id, 'past'),
}

// The campaign row changes with each session and encounter. These keep memos from depending on all of it.
const selectSettings = ({ campaign }: CampaignReader): unknown => campaign.settings
const selectEncounterId = ({ campaign }: CampaignReader): string | null => campaign.encounter
const selectLibrary = ({ game, campaign }: CampaignReader): Library => resolveLibrary(game, campaign.packs)
const selectRuleset = ({ game, campaign }: CampaignReader): Ruleset => resolveRuleset(game, campaign.editionId)

interface ReaderOptions {
  /** A reader whose memos are reused where the rows that they read are the same. */
  parent?: CampaignReader
  /** A long-lived reader passes a bounded table. */
  createMemoTable?: () => MemoTable
}

/** A campaign as the rules read it. */
export class CampaignReader<G extends GameData = GameData> {
  protected readonly memoCache: MemoCache

  constructor(
    private readonly rows: Source,
    readonly game: RegisteredGame<G>,
    { parent, createMemoTable }: ReaderOptions = {},
  ) {
    this.memoCache = new MemoCache(this, rows, parent?.memoCache, createMemoTable)
  }

  /** Reads through it are not tracked by row: a memo that uses it is recomputed after every write. */
  get source(): Source {
    this.memoCache.recordUntrackedRead()
    return this.rows
  }

  get revision(): number {
    return this.rows.revision ?? 0
  }

  get<T extends Records.TableName>(table: T, id: string): Records.Tables<G>[T] | undefined {
    return this.memoCache.read('input', getRowQuery(table), id) as Records.Tables<G>[T] | undefined
  }

  listRecords<T extends ScannedTable>(table: T): Records.Tables<G>[T][] {
    return [...this.memoCache.read('input', queryTable, table)] as Records.Tables<G>[T][]
  }

  require<T extends Records.TableName>(table: T, id: string): Records.Tables<G>[T] {
    return this.get(table, id) ?? throwRuleViolation(`That ${NOUNS[table] ?? 'record'} is not in this campaign.`)
  }

  /**
   * Returns `derive(this, id)`, cached until a row, list or memo that it read changes. `derive` must be a module-level
   * function. Its result is shared, so it must not be mutated or hold a reference to the reader.
   */
  memoize<T>(derive: (reader: CampaignReader<G>, id: string) => T, id: string): T {
    return this.memoCache.read('memo', derive, id)
  }

  /** Like `memoize`, for a small part of a row that changes often: dependents stay cached while it is deeply equal. */
  select<T>(selector: (reader: CampaignReader<G>, id: string) => T, id: string): T {
    return this.memoCache.read('selector', selector, id)
  }

  /** Returns `fallback` if `compute` throws, so that one invalid row does not fail a list. Reports programming errors. */
  computeOrFallback<T>(compute: () => T, fallback: T): T {
    try {
      return compute()
    } catch (error) {
      if (!(error instanceof UserError)) this.game.reportError(error)
      return fallback
    }
  }

  get campaign(): Records.CampaignRecord<G> {
    return this.require('campaign', 'campaign')
  }

  get settings(): G['settings'] {
    return this.select(selectSettings, '')
  }

  /** The entries of the campaign's packs. `findEntry` and `listEntries` add the homebrew. */
  get library(): Library<G['entry']> {
    return this.memoize(selectLibrary, '')
  }

  get ruleset(): Ruleset<G> {
    return this.memoize(selectRuleset, '')
  }

  /** The encounter that is under way. */
  get encounter(): Records.Encounter | null {
    const id = this.select(selectEncounterId, '')
    return id ? this.require('encounters', id) : null
  }

  get prompts(): Records.Prompt[] {
    return this.require('task_queue', 'task_queue').prompts
  }

  /** Returns 0 for a date before the first play session. */
  getSessionNumber(id: string | null | undefined): number {
    return (id && this.get('sessions', id)?.number) || 0
  }

  getCharacter(id: string): Records.Character<G> {
    return this.require('characters', id)
  }

  getName(id: string): string {
    return this.getCharacter(id).name
  }

  getRef(id: string): EntityRef {
    return { id, name: this.getName(id) }
  }

  findEntry(id: string): G['entry'] | undefined {
    return this.library.get(id) ?? this.get('entries', id)
  }

  getEntryNote(id: string): string {
    return this.get('entryNotes', id)?.text ?? ''
  }

  /** Built-in entries and homebrew of one kind, retired ones included. */
  listEntries<Kind extends G['entry']['kind']>(kind: Kind): (G['entry'] & { kind: Kind })[] {
    const homebrew = this.listRecords('entries').filter((entry) => entry.kind === kind)
    return [...this.library.listEntries(kind), ...homebrew] as (G['entry'] & { kind: Kind })[]
  }

  getBonds(id: string, which: 'present' | 'past' = 'present'): Records.Bond<G>[] {
    return this.memoCache.read('input', BOND_QUERIES[which], id)
  }

  /** The bonds in which this character holds someone, in the order in which they were made. */
  getHeldBonds(id: string): Records.Bond<G>[] {
    return this.getBonds(id)
      .filter((bond) => bond.holder === id)
      .sort((a, b) => a.order - b.order)
  }

  /** `getHeldBonds` sorted by play session, since a back-dated bond is older than those that were entered before it. */
  getHeldBondsByAge(id: string): Records.Bond<G>[] {
    return this.getHeldBonds(id).sort(
      (a, b) => this.getSessionNumber(a.began.session) - this.getSessionNumber(b.began.session),
    )
  }

  /** The bond in which this character is held. */
  findHoldingBond(id: string): Records.Bond<G> | undefined {
    return this.getBonds(id).find((bond) => bond.held === id)
  }

  /** This character, then whoever holds them, and so on outwards. */
  getHolderChain(id: string): string[] {
    const bond = this.findHoldingBond(id)
    return bond ? [id, ...this.getHolderChain(bond.holder)] : [id]
  }

  getOutermostHolder(id: string): string {
    return this.getHolderChain(id).at(-1) ?? id
  }

  /** This character, then everyone inside them, however deep. */
  getSelfAndHeldIds(id: string): string[] {
    return [id, ...this.getNestedBonds(id).map(({ held }) => held)]
  }

  /** Every bond inside this character, however deep, outer ones first. */
  getNestedBonds(id: string): Records.Bond<G>[] {
    return this.getHeldBonds(id).flatMap((bond) => [bond, ...this.getNestedBonds(bond.held)])
  }
}
