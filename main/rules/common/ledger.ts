import type { Bond } from '@shared/records'
import type { BondDetails, BondDate, LedgerRow } from '@shared/views'
import type { CampaignReader } from '../engine/campaign-reader'
import { getAvatar } from './character-summary'
import { isSecretBond } from './secrecy'

export function getBondDate(reader: CampaignReader, position: Bond['began']): BondDate {
  const session = position.session ? reader.get('sessions', position.session) : undefined
  return {
    session: session ? { id: session.id, number: session.number, date: session.date } : null,
    encounter: (position.encounter && reader.get('encounters', position.encounter)?.name) ?? null,
  }
}

export const countSessions = (reader: CampaignReader): number => reader.getSessionNumber(reader.campaign.session)

const getBondDetails = (reader: CampaignReader, bond: Bond): BondDetails =>
  reader.computeOrFallback(() => reader.game.describeBond(reader, bond), {
    kindLabel: 'Bond',
    badges: [{ label: 'Needs attention', tone: 'bad' }],
    lends: [],
    waysOut: [],
  })

export function buildLedgerRow(reader: CampaignReader, bond: Bond, nested: boolean): LedgerRow {
  const began = getBondDate(reader, bond.began)
  const ended = bond.ended && { ...bond.ended, ...getBondDate(reader, bond.ended) }
  const lastSession = ended ? (ended.session?.number ?? 0) : countSessions(reader)
  const { id, kind, secret, notes, data } = bond
  return {
    ...getBondDetails(reader, bond),
    ...{ id, kind, secret, notes, data, began, ended },
    hidden: reader.computeOrFallback(() => isSecretBond(reader, bond), secret),
    deepPeriods: reader.game.listDeepPeriods?.(reader, bond),
    holder: getAvatar(reader, bond.holder),
    held: getAvatar(reader, bond.held),
    lasted: lastSession - (began.session?.number ?? 1) + 1,
    inner: nested && !ended ? reader.getHeldBonds(bond.held).map((inner) => buildLedgerRow(reader, inner, true)) : [],
  }
}
