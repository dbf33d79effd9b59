// The facts of a roll or an event, and the prompts that an event's optional triggers are offered on.
import { remove, uniq } from 'es-toolkit'
import type { SituationFact } from '@shared/dbu/effects/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { findCombatant, hasTurn, isPresent } from '../../common/combatants'
import { getDistanceBetween } from '../../common/grid'
import { areAllies, areOpponents, listAllyIds } from '../../common/sides'
import type { TaskDeclaration } from '../../engine/task'
import type { DbuDraft, DbuReader } from '../context'
import { getMasterId } from '../derive/roles'
import { getSituationalStats, getStats, isDefeated, type Stats } from '../derive/stats'
import { getLineage } from '../lineage'
import { getLongRange, getMeleeRange } from './range'

const OPPOSITE_FACTS: Partial<Record<SituationFact, SituationFact>> = { attacking: 'attacked', attacked: 'attacking' }

/** The facts that depend on whose situation it is, and on who the other character is. */
const RELATION_FACTS: readonly SituationFact[] = [
  'ownTurn',
  'initiativeAdvantage',
  'ownMinion',
  'flanked',
  'ally',
  'opponent',
  'inMelee',
  'longRange',
]

export const withoutRelations = (situation: StoredSituation): StoredSituation => ({
  ...situation,
  facts: situation.facts.filter((fact) => !RELATION_FACTS.includes(fact)),
})

/** Only an owner whose effects test it pays for the scan. */
const isFlanked = (reader: DbuReader, id: string, otherId: string): boolean =>
  getStats(reader, id).effects.testsFact('flanked') &&
  listAllyIds(reader, id).some(
    (allyId) =>
      allyId !== otherId &&
      (getDistanceBetween(reader, allyId, otherId) ?? Infinity) <= 1 &&
      !isDefeated(reader, allyId),
  )

function hasInitiativeAdvantage(reader: DbuReader, id: string): boolean {
  const initiative = findCombatant(reader, id)?.initiative ?? null
  return (
    initiative !== null &&
    !reader.encounter?.combatants.some(
      (row) =>
        (row.initiative ?? -Infinity) >= initiative && areOpponents(reader, id, row.id) && isPresent(reader, row.id),
    )
  )
}

/** `situation` with the facts that follow from the turn, the round, the sides and the distance to `situation.otherId`. */
export function completeSituation(reader: DbuReader, id: string, situation: StoredSituation): StoredSituation {
  const { encounter } = reader
  const { otherId } = situation
  const facts: SituationFact[] = [...situation.facts]
  const values = { ...situation.values, ...(encounter && { round: encounter.round }) }
  if (hasTurn(reader, id)) facts.push('ownTurn')
  if (encounter && getStats(reader, id).effects.testsFact('initiativeAdvantage') && hasInitiativeAdvantage(reader, id))
    facts.push('initiativeAdvantage')
  if (values.round && values.round % 2 === 0) facts.push('evenRound')
  if (otherId && reader.get('characters', otherId)) {
    const distance = getDistanceBetween(reader, id, otherId)
    if (areAllies(reader, id, otherId)) facts.push('ally')
    if (areOpponents(reader, id, otherId)) facts.push('opponent')
    if (getMasterId(reader, otherId) === id) facts.push('ownMinion')
    // Without positions, an attack's Foundation decides, and anything else is within reach.
    const isNear = facts.includes('adjacent') || !(facts.includes('attacking') || facts.includes('attacked'))
    if (distance === null ? isNear : distance <= getMeleeRange(reader, id)) facts.push('inMelee')
    if (distance !== null && isFlanked(reader, id, otherId)) facts.push('flanked')
    if (distance !== null) values.distance = distance
    if (distance !== null && distance <= 1) facts.push('adjacent')
    if (distance !== null && distance >= getLongRange(reader, facts.includes('attacked') ? otherId : id))
      facts.push('longRange')
  }
  return { ...situation, facts: uniq(facts), values }
}

/** The situation of character `id`, as the other character sees it. */
export const toOtherSide = (situation: StoredSituation, id: string): StoredSituation => ({
  ...situation,
  facts: withoutRelations(situation).facts.map((fact) => OPPOSITE_FACTS[fact] ?? fact),
  otherId: id,
})

export const getStatsInSituation = (reader: DbuReader, id: string, situation: StoredSituation): Stats =>
  getSituationalStats(reader, id, completeSituation(reader, id, situation))

export const getClashStats = (reader: DbuReader, id: string, otherId: string): Stats =>
  getStatsInSituation(reader, id, { facts: ['clash'], otherId })

/** The situation of an event about `entryIds`, each with the entries that it counts as. */
export const createSubjectSituation = (reader: DbuReader, ...entryIds: string[]): StoredSituation => ({
  facts: [],
  subjectIds: entryIds.flatMap((entryId) => {
    const entry = reader.findEntry(entryId)
    return entry ? getLineage(reader, entry) : []
  }),
})

/** Raises `task` behind any task that `emitEvents` raises. Returns the prompt's id. */
export function raiseAfterEvents<Data>(
  draft: DbuDraft,
  task: TaskDeclaration<Data>,
  data: Data,
  emitEvents: (promptId: string) => void,
): string {
  const promptId = task.raise(draft, data)
  emitEvents(promptId)
  draft.raised.push(...remove(draft.raised, ({ id }) => id === promptId))
  return promptId
}

/** Returns true if character `id` has an optional trigger on offer for prompt `promptId`. */
export const hasOffers = (reader: DbuReader, id: string, promptId: string | undefined): boolean =>
  promptId !== undefined && reader.getCharacter(id).state.offers.some((offer) => offer.promptId === promptId)
