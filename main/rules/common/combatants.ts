// Reads and edits the running encounter and its rows.
import { throwRuleViolation } from '@shared/errors'
import type { Combatant, Encounter } from '@shared/records'
import { formatCount } from '@shared/text'
import type { Draft } from '../engine/draft'
import type { CampaignReader } from '../engine/campaign-reader'

export const requireRunningEncounter = (reader: CampaignReader): Encounter =>
  reader.encounter ?? throwRuleViolation('No encounter is under way.')

export const editRunningEncounter = (draft: Draft, recipe: (encounter: Encounter) => unknown): void =>
  draft.edit('encounters', requireRunningEncounter(draft).id, recipe)

export function requireOpenEncounter(reader: CampaignReader, id: string): Encounter {
  const encounter = reader.require('encounters', id)
  return encounter.status === 'ended' ? throwRuleViolation(`${encounter.name} is over.`) : encounter
}

const selectCombatant = (reader: CampaignReader, id: string): Combatant | undefined =>
  reader.encounter?.combatants.find((combatant) => combatant.id === id)

/** A memo that calls it depends on this row alone, not on the whole encounter. */
export const findCombatant = (reader: CampaignReader, id: string): Combatant | undefined =>
  reader.select(selectCombatant, id)

/** Does nothing to a character who is not in the encounter. */
export function editCombatant(draft: Draft, id: string, recipe: (combatant: Combatant) => unknown): void {
  const { encounter } = draft
  const index = encounter?.combatants.findIndex((combatant) => combatant.id === id) ?? -1
  if (encounter && index >= 0)
    draft.edit('encounters', encounter.id, (row) => recipe(row.combatants[index] as Combatant))
}

export const isPresent = (reader: CampaignReader, id: string): boolean =>
  reader.getCharacter(id).status === 'active' && !reader.findHoldingBond(id)

/** In the encounter, in person or inside someone who is. */
export const isInEncounter = (reader: CampaignReader, id: string): boolean =>
  Boolean(findCombatant(reader, reader.getOutermostHolder(id)))

/** Everyone in the encounter, in person or inside someone who is. */
export const getParticipantIds = (reader: CampaignReader): string[] =>
  (reader.encounter?.combatants ?? [])
    .filter(({ id }) => isPresent(reader, id))
    .flatMap(({ id }) => reader.getSelfAndHeldIds(id))

/** Actions and turns are counted once the first round has begun. */
export const isInTurnOrder = (reader: CampaignReader, id: string): boolean =>
  (reader.encounter?.round ?? 0) > 0 && Boolean(findCombatant(reader, id))

/** The combatants whose turn it is: one, or several who act as a group. */
export const listTurnIds = ({ turn, sharedTurnIds = [], combatants }: Encounter): string[] =>
  turn ? [turn, ...sharedTurnIds.filter((id) => combatants.some((row) => row.id === id))] : []

export const hasTurn = ({ encounter }: CampaignReader, id: string): boolean =>
  encounter !== null && listTurnIds(encounter).includes(id)

/** Deducts `cost` actions on the character's own turn. `unit` is the game's term for an action. */
export function payActions(draft: Draft, id: string, cost: number, unit: string, rule?: string): void {
  const combatant = findCombatant(draft, id)
  if (!combatant || !isInTurnOrder(draft, id) || cost === 0) return
  const name = draft.getName(id)
  if (!hasTurn(draft, id)) draft.rejectUnlessOverridden(`It is not ${name}’s turn.`, [id], rule)
  if (combatant.actions < cost) {
    draft.rejectUnlessOverridden(
      `That takes ${formatCount(cost, unit)}, and ${name} has ${combatant.actions}.`,
      [id],
      rule,
    )
  }
  editCombatant(draft, id, (row) => (row.actions = Math.max(0, row.actions - cost)))
}
