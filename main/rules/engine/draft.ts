import { Immer } from 'immer'
import { UserError, type RuleViolation } from '@shared/errors'
import type { Bond, Change, Character, GameData, JournalEvent, Prompt, TableName, Tables } from '@shared/records'
import type { Dice } from '../dice/roll'
import type { RegisteredGame } from './game'
import { CampaignReader } from './campaign-reader'
import { OverlaySource } from './overlay-source'
import type { Source } from './source'

/** The impure inputs of a command. */
export interface CommandContext {
  dice: Dice
  newId(): string
  now: string
  /** The game master chose "do it anyway". */
  override: boolean
  /** A reader whose memos the draft may reuse. */
  parentReader?: CampaignReader
  /** Absent in a preview, which purges nothing. */
  characterIndex?: {
    listIds(status: Character['status']): string[]
    /** The names of active and trashed characters that match a search for `text`. */
    listNamesContaining(text: string): string[]
    /** The characters whom a notable event names. */
    listRecapIds(): string[]
  }
}

const { produce } = new Immer({ autoFreeze: false })

/** A campaign with one command's uncommitted changes. Nothing is stored unless the service commits them. */
export class Draft<G extends GameData = GameData> extends CampaignReader<G> {
  readonly events: JournalEvent[] = []
  /** Prompts raised since the task queue was last processed. */
  readonly raised: Prompt[] = []
  /** Prompts that wait behind all others. */
  readonly deferred: Prompt[] = []
  /** The violations that `context.override` waived. */
  readonly waived: RuleViolation[] = []
  label = ''
  /** Consecutive steps with the same key, close in time, are undone as one. */
  coalesceKey: string | null = null
  created: string | null = null
  private readonly overlay: OverlaySource

  constructor(
    source: Source,
    game: RegisteredGame<G>,
    readonly context: CommandContext,
  ) {
    const overlay = new OverlaySource(source)
    super(overlay, game, { parent: context.parentReader })
    this.overlay = overlay
  }

  /** The rows as they were before the command. */
  override get source(): Source {
    this.memoCache.recordUntrackedRead()
    return this.overlay.base
  }

  /** Counts active and trashed characters. */
  countCharacters(): number {
    this.memoCache.recordUntrackedRead()
    return this.overlay.countCharacters()
  }

  put<T extends TableName>(table: T, row: Tables<G>[T]): void {
    this.overlay.write(table, row.id, row)
  }

  remove(table: TableName, id: string): void {
    this.overlay.write(table, id, undefined)
  }

  edit<T extends TableName>(table: T, id: string, recipe: (row: Tables<G>[T]) => unknown): void {
    const row = this.require(table, id)
    const edited = produce(row, (copy: unknown) => void recipe(copy as Tables<G>[T])) as Tables<G>[T]
    if (edited !== row) this.overlay.write(table, id, edited)
  }

  editState(id: string, recipe: (state: G['state']) => unknown): void {
    this.edit('characters', id, (character) => recipe(character.state))
  }

  log(text: string, characterIds: string[], details: Omit<JournalEvent, 'text' | 'characterIds'> = {}): void {
    const bonds = details.notable ? this.findBondIdsAmong(characterIds) : []
    this.events.push({ text, characterIds, ...details, ...(bonds.length > 0 && { bonds }) })
  }

  /** Rejects an illegal move that would leave a valid state, unless `context.override` is set. */
  rejectUnlessOverridden(message: string, characterIds: string[], rule?: string): void {
    if (!this.context.override) throw new UserError({ kind: 'refused', message, rule, overridable: true })
    this.waived.push({ message, rule })
    this.log(`Allowed anyway: ${message}`, characterIds, rule ? { rule } : {})
  }

  listChanges(): Change[] {
    return this.overlay.listChanges()
  }

  /** The bonds among `ids`, and those of a fusion among them with its members, that hold or have just ended. */
  private findBondIdsAmong(ids: string[]): string[] {
    const bonds = ids.flatMap((id) => [...this.source.getBonds(id, 'present'), ...this.getBonds(id)])
    const isMemberBond = ({ holder, held }: Bond): boolean =>
      this.game.getMemberIds(this.getCharacter(holder)).includes(held)
    const matchingBonds = bonds.filter(
      (bond) => ids.includes(bond.holder) && (ids.includes(bond.held) || isMemberBond(bond)),
    )
    return [...new Set(matchingBonds.map(({ id }) => id))]
  }
}
