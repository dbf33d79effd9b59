import { findDeepPeriod, formatSessionNumber } from '@shared/bond-depth'
import type { ArgumentsOf } from '@shared/channel'
import type { commonQueries } from '@shared/queries'
import type { Bond } from '@shared/records'
import type { Recap } from '@shared/views'
import type { CampaignReader } from '../rules/engine/campaign-reader'
import { getPublicEvents } from '../rules/players/journal'
import { createPlayersReader } from '../rules/players/redaction'
import { isSecretBond, isSecretEvent } from '../rules/common/secrecy'
import type { Campaign } from './campaign'

/** Describes `bond` as it was at the end of the play session numbered `session`. */
function formatBondLine(reader: CampaignReader, bond: Bond, session: number): string {
  const firstSession = reader.getSessionNumber(bond.began.session)
  const deepSince = findDeepPeriod(reader.game.listDeepPeriods?.(reader, bond) ?? [], session)?.from ?? firstSession
  const since = `since ${formatSessionNumber(firstSession)}`
  const dates = deepSince > firstSession ? `held ${since}, deep since ${formatSessionNumber(deepSince)}` : since
  const relation = reader.game.formatRelation(reader, bond, session)
  return `${reader.getName(bond.held)} ${relation} ${reader.getName(bond.holder)}, ${dates}.`
}

/** A member inherits the start date of their fusion's bond. While the fusion existed, only that bond applied. */
function removeInheritedBonds(bonds: Bond[]): Bond[] {
  const bondsByHeldId = Map.groupBy(bonds, ({ held }) => held)
  const isInside = (id: string, holderId: string): boolean =>
    bondsByHeldId.get(id)?.some(({ holder }) => holder === holderId) ?? false
  return bonds.filter((bond) => !bondsByHeldId.get(bond.held)?.some(({ holder }) => isInside(holder, bond.holder)))
}

export function buildRecap(
  campaign: Campaign,
  { id, previously, forPlayers }: ArgumentsOf<typeof commonQueries.recap>,
): Recap {
  const fullReader = campaign.createReader()
  const reader = forPlayers ? createPlayersReader(fullReader) : fullReader
  const { lists, journal } = campaign.store
  const number = reader.require('sessions', id).number - Number(previously)
  const sessionId = lists.findSessionId(number)
  const session = sessionId ? reader.require('sessions', sessionId) : null

  const visibleBonds = lists
    .listBondsAfterSession(number)
    .flatMap((bondId) => reader.get('bonds', bondId) ?? [])
    .filter((bond) => !forPlayers || (reader.get('characters', bond.holder) && reader.get('characters', bond.held)))
  const bonds = removeInheritedBonds(visibleBonds)
  const held = bonds.map((bond) => formatBondLine(reader, bond, number))
  const notable = journal.listNotableEvents(sessionId ?? null)
  const happened = notable
    .flatMap(({ event, encounter }) => (forPlayers ? getPublicEvents(fullReader, [event], encounter) : [event]))
    .map(({ text }) => text)
  const secrets = forPlayers
    ? []
    : [
        ...bonds.filter((bond) => isSecretBond(reader, bond)).map((bond) => formatBondLine(reader, bond, number)),
        ...notable
          .filter(({ event, encounter }) => isSecretEvent(reader, event, encounter))
          .map(({ event }) => event.text),
      ]
  const { notes = '', gmNotes = '' } = session ?? {}

  const heading = session
    ? `Session ${number}${session.title && `: ${session.title}`} (${session.date})`
    : 'Before session 1'
  const title = `${reader.campaign.name} · ${heading}`
  const formatSection = (name: string, lines: string[]): string => (lines.length ? [name, ...lines].join('\n• ') : '')
  const text = [
    title,
    formatSection('What happened', happened),
    formatSection('Where everyone is', held),
    notes,
    gmNotes,
  ]
  return { title, held, happened, secrets, notes, gmNotes, text: text.filter(Boolean).join('\n\n') }
}
