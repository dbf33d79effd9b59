import type * as z from 'zod'
import type { DeepPeriod } from '@shared/bond-depth'
import type { ArgumentsOf, OutputOf } from '@shared/channel'
import type { Bond, Character, GameData, GameId, Prompt } from '@shared/records'
import type { Contest, Option, Outcome, Roll } from '@shared/rolls'
import type { UsageKey, UsageScope } from '@shared/usage'
import type { BondDetails, CharacterSummary, CombatantView, PromptView } from '@shared/views'
import type { Draft } from './draft'
import type { Listener } from './events'
import type { Pack } from './library'
import type { Task } from './task'
import type { CampaignReader } from './campaign-reader'

export type CommandHandlers<G extends GameData, Commands> = {
  [Name in keyof Commands]: (draft: Draft<G>, payload: Commands[Name]) => void
}

export type QueryHandlers<G extends GameData, Queries> = {
  [Name in keyof Queries]: (reader: CampaignReader<G>, input: ArgumentsOf<Queries[Name]>) => OutputOf<Queries[Name]>
}

/** How a game takes part in the common turn order and grid. */
export interface TurnRules<G extends GameData> {
  getInitiativeRoll(reader: CampaignReader<G>, id: string): Roll
  /** Among equal Initiatives, the higher goes first; a roll-off of `tieDie` settles the rest. */
  getTieBreaker(reader: CampaignReader<G>, id: string): number
  tieDie: number
  getFootprint(reader: CampaignReader<G>, id: string): { side: number; reach: number }
  /** The character who commands this one, whose side they join and after whom they act. */
  getMasterId?(reader: CampaignReader<G>, id: string): string | null
  /** Whether this character acts in a group: with the others of their Master or, without one, of their side. */
  actsInGroup?(reader: CampaignReader<G>, id: string): boolean
  /** Whether this character is not their Master's Ally, although they share a side. */
  isExcludedAlly?(reader: CampaignReader<G>, id: string): boolean
  /** Whether this character joins the Enemies when nothing else decides their side. */
  isEnemyByDefault?(reader: CampaignReader<G>, id: string): boolean
  /** Rejects a character whom the game master has just added to an encounter against its rules. */
  checkAdded?(draft: Draft<G>, encounterId: string, id: string): void
  /** The combatant whose row stores this character's counter `key`. */
  getUsageOwnerId?(reader: CampaignReader<G>, id: string, scope: UsageScope, key: UsageKey): string
  /** The pools that the turn order shows beside the card's gauge. */
  getPools?(reader: CampaignReader<G>, id: string): Pick<CombatantView, 'ki' | 'stamina'>
  /** How many tokens one square can take. */
  squareCapacity: number
  /** Each combatant's Actions for a new round. */
  countActions(reader: CampaignReader<G>, id: string): number
  /** Runs when the encounter begins, and for a character who enters it later. */
  onJoin?(draft: Draft<G>, id: string): void
  onRoundStart?(draft: Draft<G>): void
  onRoundEnd?(draft: Draft<G>): void
  /** Consumes the effect that skips this character's turn and returns the reason, or null if they may act. */
  skipTurn(draft: Draft<G>, id: string): string | null
  onTurnStart?(draft: Draft<G>, id: string): void
  onTurnEnd?(draft: Draft<G>, id: string): void
  /** Raises the closing prompts, the last of which calls `finishEncounter` or `resumeEncounter`. */
  onEncounterClosing(draft: Draft<G>): void
  /** Raises the prompts that must be answered before this character is removed. */
  beforeLeave?(draft: Draft<G>, id: string): void
  /** Runs while the character still has a row in the encounter that is under way. */
  beforeRowRemoval?(draft: Draft<G>, id: string): void
  /** Clears what lasts only for an encounter, when the character leaves it or it ends. */
  onLeave?(draft: Draft<G>, id: string): void
}

interface ContestResult {
  contest: Contest
  outcome: Outcome
}

/** How a game's triggered effects follow the task queue. */
export interface TriggerHooks<G extends GameData> {
  /** Runs once, when a prompt with `rolls` first reaches the head. `promptId` is absent for a roll with no prompt. */
  beforeRoll(draft: Draft<G>, rolls: Roll[], promptId?: string): void
  /** Runs after the task of `prompt`, which is absent for a roll with no prompt. */
  afterRoll(draft: Draft<G>, result: ContestResult, prompt?: Prompt): void
  /** Runs after `prompt` has left the queue, for any reason. */
  onPromptClosed(draft: Draft<G>, prompt: Prompt): void
  /** Runs after a command's handler and after each task. `raisedPrompts` are those that this step enqueued first. */
  onStepEnd(draft: Draft<G>, raisedPrompts: readonly Prompt[]): void
  /** The optional effects that can be used before `prompt` is answered. */
  listOffers(reader: CampaignReader<G>, prompt: Prompt): PromptView['offers']
  /** Counts the character's optional effects that belong to no prompt. */
  countOffers(reader: CampaignReader<G>, id: string): number
}

/** `reader` is the game master's reader, and `id` the character whose state is projected. */
export interface StateContext {
  reader: CampaignReader
  id: string
}

/** What players get of a game's data. Each `project` function is made by `createProjector`. */
export interface PlayerRules<G extends GameData> {
  projectBuild(build: G['build'], context: StateContext): G['build']
  projectState(state: G['state'], context: StateContext): G['state']
  projectBondData(data: G['bond'], context: null): G['bond']
  projectSettings(settings: G['settings'], context: null): G['settings']
  projectEntry(entry: G['entry'], context: null): G['entry']
  /** Returns the state of character `id` without what the bonds in `reader` do not lend, and within its maximums. */
  restrictState(reader: CampaignReader<G>, id: string): G['state']
  /** Returns the data of `bond` without references to what the bonds in `reader` do not lend. */
  restrictBondData(reader: CampaignReader<G>, bond: Bond<G>): G['bond']
  /** Returns `state` without the effects of being held in `bond`, for a bond that has no `prior` record. */
  estimatePriorState(state: G['state'], bond: Bond<G>): G['state']
  /** Whether `bond` ended because another bond replaced it. */
  impliesReplacement(bond: Bond<G>): boolean
  /** Whether an export needs homebrew `entry` although nothing refers to it, given the homebrew that is in use. */
  isRequiredEntry(entry: G['entry'], isUsedHomebrew: (id: string) => boolean): boolean
}

/** A game's definition: the interface between it and the common rules. */
export interface Game<G extends GameData = GameData> {
  id: GameId
  settings: G['settings']
  /** The state of a new character. */
  initialState: G['state']
  /** The fields of the state that have no rule behind them, and so may be edited directly. */
  editableState: readonly string[]
  /** The fields of the state that a copy inherits. */
  copiedState: readonly string[]
  /** The kind of library entry that `origin` names. */
  originKind: string
  bondKinds: Option[]
  rests: Option[]

  commandSchemas: Record<string, z.ZodType>
  commands: Record<string, (draft: Draft<G>, payload: never) => void>
  queries: Record<string, (reader: CampaignReader<G>, input: never) => unknown>
  tasks: readonly Task<G, never>[]
  /** The reactions to this game's events, in the order in which they run. */
  listeners?: readonly Listener<G>[]
  triggers?: TriggerHooks<G>
  turns: TurnRules<G>
  players: PlayerRules<G>

  /** The id of the race or gemstone, by whose name the roster is searched too. */
  getOriginId(character: Character<G>): string | null
  /** The characters of whom this one is made, if it is a fusion. */
  getMemberIds(character: Character<G>): readonly string[]
  /** The character's state without anything that came from someone other than these lenders. */
  filterBorrowedState(reader: CampaignReader<G>, character: Character<G>, lenders: readonly string[]): G['state']
  /** Describes an inconsistency in an imported character, or returns null. */
  findInconsistency(reader: CampaignReader<G>, id: string): string | null
  /** Rejects a homebrew entry that passes its schema but conflicts with the library. */
  checkEntry(reader: CampaignReader<G>, entry: G['entry']): void
  buildSheet(reader: CampaignReader<G>, id: string): object
  summarizeCharacter(reader: CampaignReader<G>, id: string): CharacterSummary
  /** Completes "X … Y", as in "is held by", as things stood after the play session of this number. */
  formatRelation(reader: CampaignReader<G>, bond: Bond<G>, session: number): string
  describeBond(reader: CampaignReader<G>, bond: Bond<G>): BondDetails
  /** The play sessions in which `bond` was deep, oldest first. */
  listDeepPeriods?(reader: CampaignReader<G>, bond: Bond<G>): DeepPeriod[]
  /** Ends a bond by the game master's decision. */
  releaseBond(draft: Draft<G>, bond: Bond<G>): void
  applyRest(draft: Draft<G>, ids: string[], rest: string): void
  /** Restores the state's invariants after a direct edit. */
  onCharacterEdited?(draft: Draft<G>, id: string): void
  /** Charges for winning a roll outright. */
  payForAutomaticWin?(draft: Draft<G>, id: string): void
}

/** The constants and formulas of one edition of a game. */
export type Ruleset<G extends GameData = GameData> = { editionId: string } & G['ruleset']

/** What a campaign of the game can choose from. A new campaign gets every pack and the first ruleset. */
export interface GameContent<G extends GameData = GameData> {
  packs: readonly Pack<G['entry']>[]
  rulesets: readonly [Ruleset<G>, ...Ruleset<G>[]]
  /** Returns the entries that a new campaign gets as editable homebrew. */
  loadStarterEntries(): readonly G['entry'][]
}

/** A game's handlers and the common ones, by name. Each method throws a validation error for an unknown `name`. */
export interface HandlerRegistry {
  /** Validates `payload`, and returns a function that applies the command to a draft. */
  bindCommand(name: string, payload: unknown): (draft: Draft) => void
  getQuery(name: string): (reader: CampaignReader, input: unknown) => unknown
  getTask(name: string): Task<GameData, unknown>
}

/** The result of `registerGame`. */
export interface RegisteredGame<G extends GameData = GameData>
  extends Omit<Game<G>, 'commandSchemas' | 'commands' | 'queries' | 'tasks'>, GameContent<G> {
  handlers: HandlerRegistry
  /** Logs a programming error that was caught. Injected, since the rules do no I/O. */
  reportError(error: unknown): void
}
