// What a campaign stores. The parts typed by `GameData` belong to the game and are checked by its schemas.
import { uniqBy } from 'es-toolkit'
import * as z from 'zod'
import { LIMITS } from './limits'
import { answer, rollResult } from './rolls'
import {
  count,
  isoDate,
  id,
  line,
  createArraySchema,
  timestamp,
  name,
  note,
  square,
  createIntegerSchema,
} from './primitive-schemas'
import { battlefieldFields } from './battlefield'
import { SIDE_NAMES } from './sides'
import { usageCounts } from './usage'
import { getKeys, toTagKey } from './text'

export const gameId = z.enum(['dbu', 'gempire'])
export type GameId = z.infer<typeof gameId>

export const entryBase = z.object({
  id,
  kind: z.string(),
  name,
  /** Entries are never removed, so that sheets which use them lose nothing. */
  retired: z.boolean().optional(),
})
export type Entry = z.infer<typeof entryBase>

export interface GameData {
  build: unknown
  state: unknown
  /** The `data` of any kind of bond. */
  bond: unknown
  /** The union of `{ kind, data }` over the game's kinds of bond. */
  bondVariant?: unknown
  settings: unknown
  entry: Entry
  ruleset?: unknown
}

const packRef = z.strictObject({ id, version: createIntegerSchema(1) })
export type PackRef = z.infer<typeof packRef>

export const campaignRecord = z.strictObject({
  id: z.literal('campaign'),
  name,
  game: gameId,
  /** These select the ruleset and the library. */
  editionId: id,
  packs: createArraySchema(packRef).refine(
    (packs) => uniqBy(packs, (pack) => pack.id).length === packs.length,
    'cannot list a pack twice',
  ),
  settings: z.unknown(),
  /** The play session and the encounter that are under way. */
  session: id.nullable(),
  encounter: id.nullable(),
})
export type CampaignRecord<G extends GameData = GameData> = z.infer<typeof campaignRecord> & { settings: G['settings'] }

const hashes = z.string().regex(/^[\w-]*$/)
/** Hashes of the version last imported from a file, for three-way merges. It holds no text of that version. */
const ancestor = z.strictObject({
  generation: createIntegerSchema(1),
  editedAt: timestamp,
  fields: hashes,
  noteLines: hashes,
})
export type Ancestor = z.infer<typeof ancestor>

export const character = z.strictObject({
  id,
  name,
  player: line,
  tags: createArraySchema(name, LIMITS.tags).overwrite((tags) => uniqBy(tags, toTagKey)),
  portrait: z
    .string()
    .regex(/^[0-9a-f]{64}$/)
    .nullable(),
  notes: note,
  gmNotes: note,
  secret: z.boolean(),
  /** Archived characters (a split fusion, a spent copy) are in no list, but history still names them. */
  status: z.enum(['active', 'trashed', 'archived']),
  /** A copy made for one encounter. */
  temporary: z.boolean(),
  editedAt: timestamp,
  ancestor: ancestor.optional(),
  build: z.unknown(),
  state: z.unknown(),
})
export type Character<G extends GameData = GameData> = z.infer<typeof character> & {
  build: G['build']
  state: G['state']
}

const timelinePosition = { session: id.nullable(), encounter: id.nullable() }

export const priorStates = z.strictObject({
  encounter: id.nullable(),
  characters: createArraySchema(z.strictObject({ id, state: z.unknown() }), LIMITS.characters),
})

/** One character inside another: a victim in a Dominant, or a member in a fusion. */
export const bond = z.strictObject({
  id,
  kind: z.string().max(40),
  holder: id,
  held: id,
  /** Sort index among the holder's bonds; the highest is the most recent. */
  order: count,
  began: z.strictObject(timelinePosition),
  ended: z.strictObject({ ...timelinePosition, cause: line, rule: z.string().max(20).optional() }).nullable(),
  secret: z.boolean(),
  notes: note,
  data: z.unknown(),
  /** While it holds: the states of everyone inside, before it began. Players see these if the bond is secret. */
  prior: priorStates.optional(),
})
export type Bond<G extends GameData = GameData> = z.infer<typeof bond> & { data: G['bond'] } & G['bondVariant']

export const playSession = z.strictObject({
  id,
  number: createIntegerSchema(1),
  date: isoDate,
  title: line,
  notes: note,
  gmNotes: note,
})
export type PlaySession = z.infer<typeof playSession>

export const sideId = z.enum(getKeys(SIDE_NAMES))

const combatant = z.strictObject({
  id,
  initiative: createIntegerSchema().nullable(),
  position: square.nullable(),
  actions: count,
  /** The turn order has reached this row in this round. */
  acted: z.boolean(),
  usageCounts,
  /** Those on one side are Allies. A combatant without a side is everyone's Opponent. */
  sideId: sideId.optional(),
})
export type Combatant = z.infer<typeof combatant>

const gridSide = createIntegerSchema(2, LIMITS.gridSide)
export const encounter = z.strictObject({
  id,
  name,
  number: createIntegerSchema(1),
  status: z.enum(['prepared', 'running', 'closing', 'ended']),
  /** Zero until the first round begins. */
  round: count,
  turn: id.nullable(),
  /** The other members of a group that takes the turn together. */
  sharedTurnIds: createArraySchema(id, LIMITS.combatants).optional(),
  grid: z.strictObject({ width: gridSide, height: gridSide }).nullable(),
  ...battlefieldFields,
  /** In turn order. A held character keeps their row, which is how their Initiative stays recorded. */
  combatants: createArraySchema(combatant, LIMITS.combatants),
  notes: note,
  /** It and all that is logged during it are for the game master only. */
  secret: z.boolean().optional(),
  /** Those whom players are not shown in it. While it runs, players see each in `state`, as they were when hidden. */
  hiddenCharacters: createArraySchema(
    z.strictObject({ id, state: z.unknown().optional() }),
    LIMITS.characters,
  ).optional(),
  /** The rows of held characters before each bond began. Players see these if the bond is secret. */
  priorRows: createArraySchema(z.strictObject({ bond: id, index: count, row: combatant })).optional(),
})
export type Encounter = z.infer<typeof encounter>

export const prompt = z.strictObject({
  id,
  task: z.string().max(60),
  data: z.unknown(),
  /** The dice rolled and choices made so far. */
  partial: answer.optional(),
  /** The characters who roll in it. Set when it first reaches the head of the queue. */
  rollerIds: createArraySchema(id).optional(),
})
export type Prompt = z.infer<typeof prompt>

export const taskQueue = z.strictObject({ id: z.literal('task_queue'), prompts: z.array(prompt) })
export type TaskQueue = z.infer<typeof taskQueue>

/** The user's notes on a library entry, built-in or not. */
export const entryNote = z.strictObject({ id, text: note })
export type EntryNote = z.infer<typeof entryNote>

export interface Tables<G extends GameData = GameData> {
  campaign: CampaignRecord<G>
  task_queue: TaskQueue
  sessions: PlaySession
  encounters: Encounter
  entries: G['entry']
  entryNotes: EntryNote
  characters: Character<G>
  bonds: Bond<G>
}
export type TableName = keyof Tables

export const TABLE_NAMES = getKeys<Record<TableName, true>>({
  campaign: true,
  task_queue: true,
  sessions: true,
  encounters: true,
  entries: true,
  entryNotes: true,
  characters: true,
  bonds: true,
})

export interface Change {
  table: TableName
  id: string
  before: Tables[TableName] | undefined
  after: Tables[TableName] | undefined
}

/** Sent after each commit, undo, redo, import and restore. `revision` rises with every notice of one process. */
export interface ChangeNotice {
  revision: number
  changedTables: TableName[]
}

const entityRef = rollResult.shape.who

const journalEvent = z.strictObject({
  text: z.string(),
  /** Everyone whom the text names. Recaps for players rely on it to keep secrets. */
  characterIds: z.array(id),
  /** The bonds among them that a notable event concerns: it is secret whenever one of those is. */
  bonds: z.array(id).optional(),
  rule: z.string().optional(),
  /** Included in recaps. */
  notable: z.boolean().optional(),
  rolls: z.array(rollResult).optional(),
  /** The results that the encounter screen shows large. */
  clashes: z
    .array(
      z.strictObject({
        actor: entityRef,
        opponent: entityRef.nullable(),
        label: z.string(),
        isWon: z.boolean(),
        totals: z.tuple([z.number(), z.number()]).nullable(),
      }),
    )
    .optional(),
  damage: z.strictObject({ who: entityRef, amount: z.number() }).optional(),
})
export type JournalEvent = z.infer<typeof journalEvent>

export const journalStep = z.strictObject({
  label: z.string(),
  at: timestamp,
  ...timelinePosition,
  events: z.array(journalEvent),
})
export type JournalStep = z.infer<typeof journalStep>
