// The side that a combatant gets on joining an encounter, and changing it.
import { maxBy } from 'es-toolkit'
import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import type { Combatant, Encounter } from '@shared/records'
import { SIDE_NAMES, type SideId } from '@shared/sides'
import { toTagKey } from '@shared/text'
import type { CampaignReader } from '../engine/campaign-reader'
import type { Draft } from '../engine/draft'
import { requireOpenEncounter } from './combatants'
import { arrangeGroups } from './groups'
import { isHiddenIn, isSecretCharacter } from './secrecy'

const findRow = ({ combatants }: Encounter, id: string | null | undefined): Combatant | undefined =>
  combatants.find((row) => row.id === id)

const listMinionRows = (reader: CampaignReader, { combatants }: Encounter, id: string): Combatant[] =>
  combatants.filter((row) => reader.game.turns.getMasterId?.(reader, row.id) === id)

function assignSide(draft: Draft, encounterId: string, ids: readonly string[], sideId: SideId | undefined): void {
  draft.edit('encounters', encounterId, ({ combatants }) =>
    combatants.forEach((row) => ids.includes(row.id) && (sideId ? (row.sideId = sideId) : delete row.sideId)),
  )
}

function findLastSideId(reader: CampaignReader, id: string): SideId | undefined {
  const encounters = reader.listRecords('encounters').filter((each) => findRow(each, id)?.sideId)
  const lastEncounter = maxBy(encounters, ({ number }) => number)
  return lastEncounter && findRow(lastEncounter, id)?.sideId
}

function getDefaultSideId(reader: CampaignReader, encounter: Encounter, id: string): SideId | undefined {
  const { turns, getMemberIds } = reader.game
  const character = reader.getCharacter(id)
  const relatedIds = [turns.getMasterId?.(reader, id), ...getMemberIds(character)]
  const relatedRow = relatedIds.map((each) => findRow(encounter, each)).find(Boolean)
  if (relatedRow) return relatedRow.sideId
  const lastSideId = character.temporary ? undefined : findLastSideId(reader, id)
  if (lastSideId) return lastSideId
  const isOfParty =
    character.player.trim() || character.tags.some((tag) => toTagKey(tag) === toTagKey(SIDE_NAMES.party))
  if (isOfParty && !character.temporary) return 'party'
  const isEnemy =
    character.temporary ||
    turns.isEnemyByDefault?.(reader, id) ||
    encounter.combatants.some(({ sideId }) => sideId === 'party')
  return isEnemy ? 'enemies' : listMinionRows(reader, encounter, id)[0]?.sideId
}

/** Gives the new row of character `id` its side. Their Minions follow them. */
export function assignDefaultSide(draft: Draft, encounterId: string, id: string): void {
  const encounter = draft.require('encounters', encounterId)
  const sideId = getDefaultSideId(draft, encounter, id)
  assignSide(draft, encounterId, [id, ...listMinionRows(draft, encounter, id).map((row) => row.id)], sideId)
  const isFirstOfParty = sideId === 'party' && !encounter.combatants.some((row) => row.sideId === 'party')
  if (!isFirstOfParty || isSecretCharacter(draft, id) || isHiddenIn(draft, encounterId, id)) return
  // The same sides result whether the Party is added first or last.
  const sidelessIds = draft.require('encounters', encounterId).combatants.flatMap((row) => (row.sideId ? [] : row.id))
  assignSide(draft, encounterId, sidelessIds, 'enemies')
}

export function setSide(
  draft: Draft,
  { encounter: encounterId, id, sideId }: CommonCommands['encounter.setSide'],
): void {
  const encounter = requireOpenEncounter(draft, encounterId)
  const name = draft.getName(id)
  if (!findRow(encounter, id)) throwRuleViolation(`${name} is not in this encounter.`)
  const minionIds = listMinionRows(draft, encounter, id).map((row) => row.id)
  assignSide(draft, encounterId, [id, ...minionIds], sideId ?? undefined)
  arrangeGroups(draft, encounterId)
  draft.label = `Set ${name}’s side: ${sideId ? SIDE_NAMES[sideId] : 'none'}`
}
