import type { ArgumentsOf, OutputOf } from '@shared/channel'
import type { Queries } from '@shared/ipc'
import { LIMITS } from '@shared/limits'
import type { commonQueries } from '@shared/queries'
import type { Page } from '@shared/views'
import { normalizeForSearch, splitSearchWords } from '@shared/text'
import { requirePendingPrompt, buildPromptView } from '../rules/engine/task-queue'
import type { CampaignReader } from '../rules/engine/campaign-reader'
import { buildEncounterView, getSelection, listTargets } from '../rules/common/encounter-view'
import { buildCharacterCard } from '../rules/common/character-summary'
import { buildLedgerRow, countSessions } from '../rules/common/ledger'
import type { Campaign } from './campaign'
import { buildRecap } from './recap'

type CommonQueries = typeof commonQueries
type CommonQueryHandlers = {
  [Name in keyof CommonQueries]: (
    campaign: Campaign,
    input: ArgumentsOf<CommonQueries[Name]>,
  ) => OutputOf<CommonQueries[Name]>
}

function searchRoster(
  campaign: Campaign,
  { search, tag, trashed, offset, limit }: ArgumentsOf<CommonQueries['roster']>,
): Page<string> {
  const origins = search ? campaign.createReader().listEntries(campaign.game.originKind) : []
  const words = splitSearchWords(search).map((word) => ({
    word,
    origins: origins.filter(({ name }) => normalizeForSearch(name).includes(word)).map(({ id }) => id),
  }))
  return campaign.store.lists.listRoster({ status: trashed ? 'trashed' : 'active', tag, words, offset, limit })
}

const handlers: CommonQueryHandlers = {
  overview(campaign) {
    const reader = campaign.getCachedReader()
    const { name, game, settings, session } = reader.campaign
    const { encounter } = reader
    const currentSession = session ? reader.require('sessions', session) : null
    const head = reader.prompts[0]
    const fallbackPrompt = head
      ? { id: head.id, title: 'This prompt cannot be worked out', chance: null, partial: {}, waiting: 0, offers: [] }
      : null
    return {
      ...{ name, game, settings },
      session: currentSession && { id: currentSession.id, number: currentSession.number, date: currentSession.date },
      encounter: encounter && { id: encounter.id, name: encounter.name, round: encounter.round },
      undo: campaign.store.journal.findNextUndo()?.label ?? null,
      redo: campaign.store.journal.findNextRedo()?.label ?? null,
      prompt: reader.computeOrFallback(() => buildPromptView(reader), fallbackPrompt),
      rests: campaign.game.rests,
    }
  },

  roster(campaign, input) {
    const reader = campaign.createReader()
    const page = searchRoster(campaign, input)
    return { ...page, items: page.items.map((id) => buildCharacterCard(reader, id)) }
  },

  rosterIds: (campaign, filter) => searchRoster(campaign, { ...filter, offset: 0, limit: LIMITS.characters }).items,

  tags: (campaign) => campaign.store.lists.listTags(),

  cards(campaign, { ids }) {
    const reader = campaign.createReader()
    return ids.filter((id) => reader.get('characters', id)).map((id) => buildCharacterCard(reader, id))
  },

  character: (campaign, { id }) => campaign.createReader().getCharacter(id),

  library(campaign, { kind }) {
    const reader = campaign.createReader()
    const collator = new Intl.Collator('en', { numeric: true })
    const notes = new Map(campaign.store.rows.listRecords('entryNotes').map(({ id, text }) => [id, text]))
    return reader
      .listEntries(kind)
      .sort((a, b) => collator.compare(a.name, b.name))
      .map((entry) => ({ entry, homebrew: !reader.library.has(entry.id), notes: notes.get(entry.id) ?? '' }))
  },

  prompt(campaign, { id, answer }) {
    const reader = campaign.getCachedReader()
    return requirePendingPrompt(reader, id) && buildPromptView(reader, answer)
  },

  encounters: (campaign) =>
    campaign
      .createReader()
      .listRecords('encounters')
      .sort((a, b) => b.number - a.number)
      .map(({ id, name, status, round, combatants }) => ({ id, name, status, round, combatants: combatants.length })),

  encounter: (campaign, { id }) => buildEncounterView(campaign.getCachedReader(), id),

  selection: (campaign, { encounter, picked }) => getSelection(campaign.getCachedReader(), encounter, picked),

  targets: (campaign, { id }) => listTargets(campaign.getCachedReader(), id),

  log: ({ store: { journal } }, { encounter, session, limit }) =>
    encounter ? journal.listSteps('encounter', encounter, limit) : journal.listSteps('session', session ?? null, limit),

  sessions: (campaign) =>
    campaign
      .createReader()
      .listRecords('sessions')
      .sort((a, b) => b.number - a.number)
      .map(({ id, number, date, title }) => ({ id, number, date, title })),

  session: (campaign, { id }) => campaign.createReader().get('sessions', id) ?? null,

  recap: buildRecap,

  ledger(campaign, { show, search, kind, offset, limit }) {
    const reader = campaign.createReader()
    const words = splitSearchWords(search)
    const { total, items } = campaign.store.lists.listBonds({ show, kind, words, offset, limit })
    const isNested = words.length === 0 && !kind
    const rows = items.map((id) => buildLedgerRow(reader, reader.require('bonds', id), isNested))
    return { total, offset, items: rows, sessions: countSessions(reader), kinds: campaign.game.bondKinds }
  },
}

/** The encounter screen sends these after every step. */
const CACHED_GAME_QUERIES: readonly string[] = [
  'dbu.actionBar',
  'dbu.attackPreview',
  'dbu.matchup',
  'dbu.encounterEstimate',
]

/** Runs query `name`. `input` must already be validated. */
export function runQuery<Name extends keyof Queries>(
  campaign: Campaign,
  name: Name,
  input: ArgumentsOf<Queries[Name]>,
): OutputOf<Queries[Name]> {
  const commonHandler = (handlers as Record<string, (campaign: Campaign, input: never) => unknown>)[name]
  return commonHandler
    ? (commonHandler(campaign, input as never) as OutputOf<Queries[Name]>)
    : runGameQuery(
        CACHED_GAME_QUERIES.includes(name) ? campaign.getCachedReader() : campaign.createReader(),
        name,
        input,
      )
}

export function runGameQuery<Name extends keyof Queries>(
  reader: CampaignReader,
  name: Name,
  input: ArgumentsOf<Queries[Name]>,
): OutputOf<Queries[Name]> {
  return reader.game.handlers.getQuery(name)(reader, input) as OutputOf<Queries[Name]>
}
