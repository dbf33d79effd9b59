// Builds the parts of a PDF from the same views as the screen.
import { attempt } from 'es-toolkit'
import { formatLabTitle } from '@shared/dbu/describe'
import type { LabRequest } from '@shared/dbu/lab-request'
import { getErrorMessage, throwRuleViolation } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import type { PrintPart, PrintRequest, PrintResult, PrintSubject } from '@shared/print'
import type { Campaign } from '../campaign/campaign'
import { createOutputReader } from '../campaign/output-reader'
import { runGameQuery } from '../campaign/queries'
import { buildRecap } from '../campaign/recap'
import type { CampaignReader } from '../rules/engine/campaign-reader'
import { buildCharacterCard } from '../rules/common/character-summary'
import { countSessions } from '../rules/common/ledger'
import { listLedgerRows } from './ledger'

export interface PrintJob {
  /** The default file name. */
  title: string
  /** Each part is derived only when the page asks for it, so that the main thread is not blocked. Null if skipped. */
  parts: (() => PrintPart | null)[]
  /** A message for each unreadable record, complete once every part has been derived. */
  skipped: Set<string>
}

export interface Pdf extends PrintResult {
  title: string
}

const describeSkip = (subject: string, error: unknown): string =>
  `${subject} was not printed. ${getErrorMessage(error)}`

function createSheetPart(reader: CampaignReader, id: string): PrintPart {
  const { name: title, secret, status, badges } = buildCharacterCard(reader, id)
  const labels = [
    ...(secret ? ['Secret'] : []),
    ...(status === 'trashed' ? ['In the bin'] : []),
    ...(status === 'archived' ? ['No longer in play'] : badges.map(({ label }) => label)),
  ]
  return reader.game.id === 'dbu'
    ? { kind: 'dbu', title, badges: labels, sheet: runGameQuery(reader, 'dbu.sheet', { id }) }
    : { kind: 'gem', title, badges: labels, sheet: runGameQuery(reader, 'gem.sheet', { id }) }
}

/** An unreadable sheet is skipped. The job fails only if no sheet is readable. */
function createSheetsJob(
  campaign: Campaign,
  getReader: () => CampaignReader,
  skipped: Set<string>,
  subject: Extract<PrintSubject, { kind: 'sheets' | 'roster' }>,
  forPlayers: boolean,
): PrintJob {
  const throwUnreadableError = (): never => throwRuleViolation([...skipped].join(' '))
  const requestedIds =
    subject.kind === 'sheets'
      ? subject.ids
      : campaign.store.lists.listRoster({
          status: 'active',
          tag: subject.tag,
          words: [],
          offset: 0,
          limit: LIMITS.characters,
        }).items
  const readOrSkip = <T>(id: string, read: () => T): T | null => {
    try {
      return read()
    } catch (error) {
      skipped.add(
        describeSkip(`The sheet of ${attempt(() => campaign.createReader().getName(id))[1] ?? 'a character'}`, error),
      )
      return null
    }
  }
  const reader = getReader()
  const ids = requestedIds.filter((id) => {
    const status = reader.get('characters', id)?.status
    return subject.kind === 'roster' ? status === 'active' : status
  })
  const [firstId] = ids
  if (!firstId) {
    if (skipped.size > 0) throwUnreadableError()
    // The roster's message is the same with or without secret characters, since the command line shows it.
    throwRuleViolation(
      subject.kind === 'sheets'
        ? 'Every one of those is secret, so there is nothing to print for players.'
        : `There is nobody to print${forPlayers ? ' for players' : ''}.`,
    )
  }
  if (ids.length === 1) {
    const part = readOrSkip(firstId, () => createSheetPart(reader, firstId)) ?? throwUnreadableError()
    return { title: part.title, parts: [() => part], skipped }
  }
  let failureCount = 0
  const getPart = (id: string): PrintPart | null => {
    const part = readOrSkip(id, () => createSheetPart(getReader(), id))
    return part || ++failureCount < ids.length ? part : throwUnreadableError()
  }
  return { title: `${reader.campaign.name} · Sheets`, parts: ids.map((id) => () => getPart(id)), skipped }
}

export function createPrintJob(campaign: Campaign, { subject, forPlayers }: PrintRequest): PrintJob {
  const skipped = new Set<string>()
  const getReader = (): CampaignReader => createOutputReader(campaign, { forPlayers }, skipped).reader
  const { name } = getReader().campaign
  const createSinglePartJob = (part: PrintPart): PrintJob => ({ title: part.title, parts: [() => part], skipped })
  const requireVisible = (ids: string[]): void => {
    if (ids.some((id) => !getReader().get('characters', id)))
      throwRuleViolation('Someone in this preview is secret, so it cannot go to players.')
  }

  switch (subject.kind) {
    case 'blank':
      return createSinglePartJob({ kind: 'blank', title: 'Character sheet', game: campaign.game.id })
    case 'recap': {
      const recap = buildRecap(campaign, { id: subject.id, previously: false, forPlayers })
      return createSinglePartJob({ kind: 'recap', title: recap.title, recap })
    }
    case 'ledger': {
      const { show = 'all', search = '', bondKind, timeline = false } = subject
      const filterLabels = [
        show !== 'all' && (show === 'present' ? 'Present bonds only' : 'Past bonds only'),
        campaign.game.bondKinds.find(({ value }) => value === bondKind)?.label,
        // The search text may be the name of a secret character.
        search.trim() !== '' && (forPlayers ? 'Filtered by name' : `Search: “${search.trim()}”`),
      ].filter((label) => typeof label === 'string')
      const rows = listLedgerRows(campaign.store, getReader(), subject, (error) =>
        skipped.add(describeSkip('A bond', error)),
      )
      const title = `${name} · Ledger`
      return createSinglePartJob({
        kind: 'ledger',
        title,
        rows,
        filterLabels,
        timeline,
        sessionCount: countSessions(getReader()),
      })
    }
    case 'gemLab':
      requireVisible(subject.parts)
      return createSinglePartJob({
        kind: 'gemLab',
        title: 'Fusion Lab',
        preview: runGameQuery(getReader(), 'gem.preview', subject),
      })
    case 'dbuLab': {
      requireVisible(
        subject.requests.flatMap((request) =>
          request.lab === 'take'
            ? [request.dominant, ...request.targets]
            : request.lab === 'fuse'
              ? request.members
              : [request.survivor, request.other],
        ),
      )
      const createLabPart = (request: LabRequest): PrintPart => ({
        kind: 'dbuLab',
        title: `Fusion Lab: ${formatLabTitle(request)}`,
        preview: runGameQuery(getReader(), 'dbu.preview', { request }),
      })
      return { title: 'Fusion Lab', parts: subject.requests.map((request) => () => createLabPart(request)), skipped }
    }
    default:
      return createSheetsJob(campaign, getReader, skipped, subject, forPlayers)
  }
}
