// Makes a reader consistent when some of its records are missing.
import { maxBy } from 'es-toolkit'
import type { Bond, Character } from '@shared/records'
import { mapSource } from '../rules/engine/map-source'
import { CampaignReader } from '../rules/engine/campaign-reader'

function hasAllMembers(reader: CampaignReader, character: Character): boolean {
  const isHeld = (member: string): boolean => reader.getHeldBonds(character.id).some(({ held }) => held === member)
  return reader.game
    .getMemberIds(character)
    .every((member) => reader.get('characters', member) && (character.status === 'archived' || isHeld(member)))
}

/** Returns `reader` without references to missing records. `onSkip` gets each fusion that is dropped for a missing member. */
export function dropDanglingReferences(reader: CampaignReader, onSkip: (fusion: Character) => void): CampaignReader {
  const { game } = reader
  const hasCharacter = (id: string): boolean => Boolean(linkedReader.get('characters', id))
  // A missing encounter stays, so that the bond goes on counting as secret.
  const dropMissingSession = <Position extends Bond['began']>(date: Position): Position =>
    date.session && !reader.get('sessions', date.session) ? { ...date, session: null } : date

  const linkedSource = mapSource(reader.source, {
    campaign: (campaign) => ({
      ...campaign,
      session:
        dropMissingSession(campaign).session ??
        maxBy(reader.source.listRecords('sessions'), ({ number }) => number)?.id ??
        null,
      encounter: campaign.encounter && reader.get('encounters', campaign.encounter) ? campaign.encounter : null,
    }),
    characters(character) {
      if (hasAllMembers(reader, character)) return character
      onSkip(character)
      return undefined
    },
    bonds: (bond) =>
      hasCharacter(bond.holder) && hasCharacter(bond.held)
        ? { ...bond, began: dropMissingSession(bond.began), ended: bond.ended && dropMissingSession(bond.ended) }
        : undefined,
    encounters: (encounter) => ({
      ...encounter,
      combatants: encounter.combatants.filter(({ id }) => hasCharacter(id)),
      ...(encounter.sharedTurnIds && { sharedTurnIds: encounter.sharedTurnIds.filter(hasCharacter) }),
      turn: encounter.turn && hasCharacter(encounter.turn) ? encounter.turn : null,
    }),
  })
  const linkedReader: CampaignReader = new CampaignReader(linkedSource, game)

  const restrictedSource = mapSource(linkedSource, {
    characters: (character) =>
      game.findInconsistency(linkedReader, character.id)
        ? { ...character, state: game.players.restrictState(linkedReader, character.id) }
        : character,
  })
  return new CampaignReader(restrictedSource, game)
}
