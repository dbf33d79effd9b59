// Which characters, bonds, encounters and events are secret. A missing or unreadable record counts as secret.
import { attempt, isEqual, uniqWith } from 'es-toolkit'
import type { Bond, JournalEvent } from '@shared/records'
import type { CampaignReader } from '../engine/campaign-reader'
import { isInEncounter } from './combatants'

const isTrueOrThrows = (predicate: () => boolean): boolean => attempt(predicate)[1] ?? true

export const listAllBonds = (reader: CampaignReader, id: string): Bond[] => [
  ...reader.getBonds(id),
  ...reader.getBonds(id, 'past'),
]

export const isSecretEncounter = (reader: CampaignReader, id: string | null): boolean =>
  id !== null && isTrueOrThrows(() => Boolean(reader.require('encounters', id).secret))

export const isHiddenIn = (reader: CampaignReader, encounterId: string | null, id: string): boolean =>
  encounterId !== null &&
  isTrueOrThrows(
    () => reader.require('encounters', encounterId).hiddenCharacters?.some((each) => each.id === id) ?? false,
  )

export const hasSecretOrigin = (reader: CampaignReader, { secret, began, holder, held }: Bond): boolean =>
  secret ||
  isSecretEncounter(reader, began.encounter) ||
  [holder, held].some((id) => isHiddenIn(reader, began.encounter, id))

/** The bonds, past and present, between fusion `id` and its members. The same gems can form one fusion many times. */
function listMemberBonds(reader: CampaignReader, id: string): Bond[] {
  const members = new Set(reader.game.getMemberIds(reader.getCharacter(id)))
  return members.size > 0
    ? listAllBonds(reader, id).filter(({ holder, held }) => holder === id && members.has(held))
    : []
}

/** The bonds of one formation end together, and marking one of them secret hides them all. */
function listSecretMemberBonds(reader: CampaignReader, id: string): Bond[] {
  const bonds = listMemberBonds(reader, id)
  const secretEndings = uniqWith(
    bonds.filter((bond) => bond.secret || (!bond.ended && hasSecretOrigin(reader, bond))).map(({ ended }) => ended),
    isEqual,
  )
  return bonds.filter(
    (bond) => hasSecretOrigin(reader, bond) || secretEndings.some((ended) => isEqual(ended, bond.ended)),
  )
}

export const hasSecretFormation = (reader: CampaignReader, id: string): boolean =>
  isTrueOrThrows(() => listSecretMemberBonds(reader, id).length > 0)

/** The character's `secret` flag is set or, for a fusion, a present member bond is secret. */
export const isMarkedSecret = (reader: CampaignReader, id: string): boolean =>
  isTrueOrThrows(() => reader.getCharacter(id).secret || listSecretMemberBonds(reader, id).some(({ ended }) => !ended))

/** Players get no record of the character. A copy would reveal the encounter that it waits in, and a fusion a member. */
export const isUnknownCharacter = (reader: CampaignReader, id: string): boolean =>
  isTrueOrThrows(() => {
    const character = reader.getCharacter(id)
    if (character.secret) return true
    const isCopy = character.temporary && character.status === 'active'
    const { encounter } = reader.campaign
    if (
      isCopy &&
      (!isInEncounter(reader, id) || isSecretEncounter(reader, encounter) || isHiddenIn(reader, encounter, id))
    )
      return true
    const secretBondCount = listSecretMemberBonds(reader, id).length
    if (secretBondCount > 0 && secretBondCount === listMemberBonds(reader, id).length) return true
    return reader.game.getMemberIds(character).some((member) => isUnknownCharacter(reader, member))
  })

/** Unknown, or a fusion that players know from earlier but that has formed in secret this time. */
export const isSecretCharacter = (reader: CampaignReader, id: string): boolean =>
  isUnknownCharacter(reader, id) || isMarkedSecret(reader, id)

/** Secret, or hidden in the running encounter: another character's public state must not refer to them. */
export const isConcealed = (reader: CampaignReader, id: string): boolean =>
  isSecretCharacter(reader, id) || isHiddenIn(reader, reader.campaign.encounter, id)

const isMarkedSecretBond = (reader: CampaignReader, bond: Bond): boolean =>
  isTrueOrThrows(
    () => hasSecretOrigin(reader, bond) || listSecretMemberBonds(reader, bond.holder).some(({ id }) => id === bond.id),
  )

export const isSecretBond = (reader: CampaignReader, bond: Bond): boolean =>
  isMarkedSecretBond(reader, bond) || isUnknownCharacter(reader, bond.holder) || isUnknownCharacter(reader, bond.held)

export const isSecretEvent = (
  reader: CampaignReader,
  { characterIds, bonds = [] }: JournalEvent,
  encounter: string | null,
): boolean =>
  isTrueOrThrows(() => {
    if (isSecretEncounter(reader, encounter)) return true
    if (characterIds.some((id) => isUnknownCharacter(reader, id) || isHiddenIn(reader, encounter, id))) return true
    const eventBonds = bonds.map((id) => reader.require('bonds', id))
    // An event that lists no bond of a fusion could belong to any of her formations.
    const mayBeSecretFormation = (id: string): boolean =>
      !eventBonds.some(({ holder }) => holder === id) && hasSecretFormation(reader, id)
    return characterIds.some(mayBeSecretFormation) || eventBonds.some((bond) => isMarkedSecretBond(reader, bond))
  })

/** Returns the innermost secret bond that holds character `id`, directly or through their holders. */
export function findEnclosingSecretBond(reader: CampaignReader, id: string): Bond | undefined {
  const bond = reader.findHoldingBond(id)
  return !bond || isSecretBond(reader, bond) ? bond : findEnclosingSecretBond(reader, bond.holder)
}
