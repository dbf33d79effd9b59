// The queries that both games share.
import * as z from 'zod'
import { defineCampaignChannel } from './channel'
import type { Character, PlaySession } from './records'
import { answer } from './rolls'
import { count, id, line, createArraySchema, createIntegerSchema } from './primitive-schemas'
import type * as View from './views'

const page = { offset: count, limit: createIntegerSchema(1, 500) }
const rosterFilter = { search: line, tag: line.optional(), trashed: z.boolean().optional() }

export const commonQueries = {
  overview: defineCampaignChannel<View.Overview>()({}),
  roster: defineCampaignChannel<View.Page<View.CharacterCard>>()({ ...rosterFilter, ...page }),
  rosterIds: defineCampaignChannel<string[]>()(rosterFilter),
  tags: defineCampaignChannel<string[]>()({}),
  cards: defineCampaignChannel<View.CharacterCard[]>()({ ids: createArraySchema(id) }),
  character: defineCampaignChannel<Character>()({ id }),
  library: defineCampaignChannel<View.LibraryEntry[]>()({ kind: z.string().max(40) }),
  prompt: defineCampaignChannel<View.PromptView | null>()({ id, answer }),
  encounters: defineCampaignChannel<View.EncounterSummary[]>()({}),
  encounter: defineCampaignChannel<View.EncounterView | null>()({ id }),
  selection: defineCampaignChannel<View.Selection | null>()({
    encounter: id,
    picked: z.strictObject({ id, turn: id.nullable() }).optional(),
  }),
  /** Nearest first. */
  targets: defineCampaignChannel<View.Target[]>()({ id }),
  log: defineCampaignChannel<View.LogStep[]>()({
    encounter: id.optional(),
    session: id.optional(),
    limit: createIntegerSchema(1, 100_000),
  }),
  sessions: defineCampaignChannel<Omit<PlaySession, 'notes' | 'gmNotes'>[]>()({}),
  session: defineCampaignChannel<PlaySession | null>()({ id }),
  /** `previously` tells how things stood as the session began, in place of what happened in it. */
  recap: defineCampaignChannel<View.Recap>()({ id, previously: z.boolean(), forPlayers: z.boolean() }),
  ledger: defineCampaignChannel<View.Ledger>()({
    show: z.enum(['present', 'past', 'all']),
    search: line,
    kind: line.optional(),
    ...page,
  }),
}
