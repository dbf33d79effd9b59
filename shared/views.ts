// The view types that both games share.
import type { DeepPeriod } from './bond-depth'
import type { EntityRef } from './breakdown'
import type { OfferView } from './dbu/effects/views'
import type { Character, Encounter, Entry, GameId, JournalEvent, JournalStep, PlaySession } from './records'
import type { Answer, Option, Question } from './rolls'
import type { SideId } from './sides'
import type { Square } from './primitive-schemas'

export interface Page<T> {
  total: number
  offset: number
  items: T[]
}

export interface CampaignSummary {
  id: string
  name: string
  game: GameId | null
  characters: number
  sessions: number
  playedAt: string | null
  lastStep: string | null
  /** Why it cannot be opened. */
  problem: string | null
  /** Its file is gone, but its backups are not. */
  deleted: boolean
}

export interface Overview {
  name: string
  game: GameId
  settings: unknown
  session: Pick<PlaySession, 'id' | 'number' | 'date'> | null
  encounter: (EntityRef & { round: number }) | null
  undo: string | null
  redo: string | null
  prompt: PromptView | null
  rests: Option[]
}

export interface CommandResult {
  label: string
  events: JournalEvent[]
  /** The id of the record that the command created. */
  created: string | null
}

export interface Badge {
  label: string
  tone: 'neutral' | 'accent' | 'deep' | 'bad' | 'good'
}

export interface CharacterAvatar extends EntityRef {
  portrait: string | null
}

interface Gauge {
  label: string
  value: number
  max: number
}

/** The summary on a character's card. */
export interface CharacterSummary {
  summary: string
  badges: Badge[]
  gauge: Gauge | null
}

export interface CharacterCard extends CharacterAvatar, CharacterSummary {
  tags: string[]
  player: string
  secret: boolean
  /** The character's own `secret` flag. A fusion can also be secret through a member, and a copy until its fight. */
  markedSecret: boolean
  temporary: boolean
  status: Character['status']
  /** Holds someone or is held. */
  bonded: boolean
}

export interface PromptView extends Question {
  id: string
  /** That the actors win, given all that has been entered so far. */
  chance: number | null
  /** That the actor beats each opponent, in a contest that each of them answers alone. */
  chances?: (number | null)[]
  partial: Answer
  /** How many more questions wait behind this one. */
  waiting: number
  /** The optional effects that can be used before it is answered. */
  offers: OfferView[]
}

export interface CombatantView extends CharacterCard {
  initiative: number | null
  position: Square | null
  actions: number
  /** The side of their token, in squares. */
  side: number
  reach: number
  sideId: SideId | null
  /** Players are not shown that they are in the encounter. */
  hidden: boolean
  /** It is their turn, alone or in a group. */
  hasTurn: boolean
  /** Their Master, if the Master is in this encounter. */
  masterId: string | null
  /** Life is `gauge`. */
  ki: Gauge | null
  stamina: Gauge | null
  /** Out of the turn order and off the grid. */
  held: boolean
  /** How many optional effects are on offer outside any prompt. */
  offerCount: number
}

export interface EncounterView extends Omit<Encounter, 'combatants' | 'hiddenCharacters'> {
  combatants: CombatantView[]
}

/** A combatant whom the game master has clicked, and whose turn it was then. */
export interface ManualSelection {
  id: string
  turn: string | null
}

/** The combatant to show beside the turn order. Main chooses, so that their sheet arrives with the new turn. */
export interface Selection {
  id: string
  /** The game's own sheet, or null if it cannot be derived. */
  sheet: object | null
}

/** Someone whom a combatant could act against. */
export interface Target extends EntityRef {
  /** Null unless both are on a grid. */
  squares: number | null
}

export interface EncounterSummary extends Pick<Encounter, 'id' | 'name' | 'status' | 'round'> {
  combatants: number
}

export interface LogStep extends JournalStep {
  id: number
}

/** The game-specific details of a bond. */
export interface BondDetails {
  kindLabel: string
  badges: Badge[]
  lends: string[]
  waysOut: { text: string; rule: string }[]
}

export interface BondDate {
  session: { id: string; number: number; date: string } | null
  encounter: string | null
}

export interface LedgerRow extends BondDetails {
  id: string
  kind: string
  holder: CharacterAvatar
  held: CharacterAvatar
  began: BondDate
  ended: (BondDate & { cause: string; rule?: string }) | null
  /** How many play sessions it spans. */
  lasted: number
  secret: boolean
  /** Hidden from players, by its own flag or because someone in it is secret. */
  hidden: boolean
  notes: string
  data: unknown
  /** Those whom the held character holds in turn. */
  inner: LedgerRow[]
  deepPeriods?: DeepPeriod[]
}

export interface Ledger extends Page<LedgerRow> {
  sessions: number
  kinds: Option[]
}

export interface Recap {
  title: string
  held: string[]
  happened: string[]
  /** Those of the lines that players may not see. */
  secrets: string[]
  notes: string
  gmNotes: string
  /** All of the above, as plain text. */
  text: string
}

export interface LibraryEntry<E extends Entry = Entry> {
  entry: E
  homebrew: boolean
  notes: string
}

/** One scored batch of the roster. Batches keep main responsive to other requests. */
export interface Ranking {
  rows: { who: CharacterAvatar; summary: string; value: number; chance: number }[]
  next: number | null
}
