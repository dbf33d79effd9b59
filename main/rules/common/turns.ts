// Initiative, rounds and turns.
import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import type { Combatant } from '@shared/records'
import { formatNameList } from '@shared/text'
import type { Draft } from '../engine/draft'
import { implementTask } from '../engine/task'
import type { CampaignReader } from '../engine/campaign-reader'
import { clampToLimit } from '../breakdown/collection-utils'
import {
  findCombatant,
  editCombatant,
  editRunningEncounter,
  hasTurn,
  isPresent,
  listTurnIds,
  requireRunningEncounter,
} from './combatants'
import { arrangeGroups, getGroupKeys, listFollowerIds } from './groups'
import { initiativeTask, nextTurnTask } from './tasks'
import { clearUsageCount, incrementUsageCount } from './usage'

/** A late arrival waits for the next round if the turn has passed their index. It is re-evaluated whenever their row moves. */
export function updateLateArrival(draft: Draft, encounterId: string, id: string): void {
  const { combatants, turn } = draft.require('encounters', encounterId)
  const index = combatants.findIndex((combatant) => combatant.id === id)
  if (!turn || !combatants[index]?.usageCounts.round.lateArrival) return
  const isMissed = index < combatants.findIndex((combatant) => combatant.id === turn)
  editCombatant(draft, id, (combatant) => (combatant.acted = isMissed))
}

/** Records an Initiative and moves the row to its index, keeping the order of the other rows. */
export function setInitiative(draft: Draft, encounterId: string, id: string, initiative: number): void {
  const { turns } = draft.game
  const encounter = draft.require('encounters', encounterId)
  const { combatants, round } = encounter
  const row = combatants.find((combatant) => combatant.id === id)
  if (!row) return
  const others = combatants.filter((combatant) => combatant !== row)
  const winsTie = (other: string): boolean => {
    const tieBreakerDifference = turns.getTieBreaker(draft, id) - turns.getTieBreaker(draft, other)
    if (tieBreakerDifference !== 0) return tieBreakerDifference > 0
    const [ownRoll, otherRoll] = [draft.context.dice(turns.tieDie), draft.context.dice(turns.tieDie)]
    draft.log(`${draft.getName(id)} and ${draft.getName(other)} roll off for Initiative: ${ownRoll} to ${otherRoll}.`, [
      id,
      other,
    ])
    return ownRoll > otherRoll
  }
  const goesBefore = (other: Combatant): boolean =>
    other.initiative === null || initiative > other.initiative || (initiative === other.initiative && winsTie(other.id))
  const followerIds = listFollowerIds(draft, { ...encounter, combatants: [...others, row] })
  const groupKey = getGroupKeys(draft, encounter).get(id)
  const followsMaster = others.some((other) => other.id === groupKey)
  const foundIndex = followsMaster
    ? -1
    : others.findIndex((other) => !followerIds.includes(other.id) && goesBefore(other))
  const insertIndex = foundIndex < 0 ? others.length : foundIndex
  const order = others.toSpliced(insertIndex, 0, { ...row, initiative })
  draft.edit('encounters', encounterId, (edited) => (edited.combatants = order))
  arrangeGroups(draft, encounterId)
  if (row.initiative === null && round > 0) {
    clearUsageCount(draft, id, 'round', 'lateArrival')
    if (!row.acted) incrementUsageCount(draft, id, 'round', 'lateArrival')
  }
  updateLateArrival(draft, encounterId, id)
}

export const initiativeHandler = implementTask(initiativeTask, {
  buildQuestion: (reader, { id }) =>
    findCombatant(reader, id)?.initiative === null
      ? {
          title: `${reader.getName(id)}’s place in the turn order`,
          contest: { actors: [reader.game.turns.getInitiativeRoll(reader, id)], opponents: [] },
        }
      : null,
  run(draft, { id }, { rolls: [roll] }) {
    if (roll) setInitiative(draft, requireRunningEncounter(draft).id, id, clampToLimit(roll.total))
  },
})

/** Prompts only if no Initiative is recorded when the task reaches the head of the queue. */
export const requestInitiative = (draft: Draft, id: string): void => void initiativeTask.raise(draft, { id })

function startRound(draft: Draft): void {
  if (requireRunningEncounter(draft).round > 0) draft.game.turns.onRoundEnd?.(draft)
  arrangeGroups(draft, requireRunningEncounter(draft).id)
  editRunningEncounter(draft, (encounter) => {
    encounter.round++
    for (const { usageCounts } of encounter.combatants) usageCounts.round = {}
  })
  draft.log(`Round ${requireRunningEncounter(draft).round} begins.`, [])
  const actions = requireRunningEncounter(draft).combatants.map(({ id }) => draft.game.turns.countActions(draft, id))
  editRunningEncounter(draft, ({ combatants }) =>
    combatants.forEach((combatant, index) => Object.assign(combatant, { acted: false, actions: actions[index] })),
  )
  draft.game.turns.onRoundStart?.(draft)
}

function setTurn(draft: Draft, [firstId, ...otherIds]: readonly string[]): void {
  editRunningEncounter(draft, (encounter) => {
    encounter.turn = firstId ?? null
    if (otherIds.length > 0) encounter.sharedTurnIds = otherIds
    else delete encounter.sharedTurnIds
  })
}

function endTurn(draft: Draft): void {
  for (const id of listTurnIds(requireRunningEncounter(draft))) draft.game.turns.onTurnEnd?.(draft, id)
  setTurn(draft, [])
  editRunningEncounter(draft, ({ combatants }) => {
    for (const { usageCounts } of combatants) if (Object.keys(usageCounts.turn).length > 0) usageCounts.turn = {}
  })
}

/** Marks that the turn order has reached `row`. Returns false if the combatant is absent or their turn is skipped. */
function reachRow(draft: Draft, { id, usageCounts }: Combatant): boolean {
  editCombatant(draft, id, (combatant) => (combatant.acted = true))
  if (usageCounts.round.lateArrival) clearUsageCount(draft, id, 'round', 'lateArrival')
  if (!isPresent(draft, id)) return false
  setTurn(draft, [id])
  const skipReason = draft.game.turns.skipTurn(draft, id)
  if (!skipReason) return true
  draft.log(`${draft.getName(id)}’s turn is skipped: ${skipReason}.`, [id])
  endTurn(draft)
  return false
}

/** `row`, and the others of its group who have not acted. */
function listRowsOfTurn(reader: CampaignReader, row: Combatant): Combatant[] {
  if (!reader.game.turns.actsInGroup?.(reader, row.id)) return [row]
  const encounter = requireRunningEncounter(reader)
  const keys = getGroupKeys(reader, encounter)
  const key = keys.get(row.id)
  return key ? encounter.combatants.filter(({ id, acted }) => !acted && keys.get(id) === key) : [row]
}

export const nextTurnHandler = implementTask(nextTurnTask, {
  getStaleReason: (reader) => reader.encounter?.status !== 'running' && 'the encounter is ending.',
  run(draft, { newRound }) {
    const { combatants, round, turn } = requireRunningEncounter(draft)
    if (turn) return
    const next = round > 0 ? combatants.find((combatant) => !combatant.acted) : undefined
    if (!next) {
      // A whole round in which nobody could act must not start another, or the loop would not end.
      if (newRound) return
      startRound(draft)
      return nextTurnTask.defer(draft, { newRound: true })
    }
    const ids = listRowsOfTurn(draft, next).flatMap((row) => (reachRow(draft, row) ? row.id : []))
    if (ids.length === 0) return nextTurnTask.defer(draft, { newRound })
    setTurn(draft, ids)
    draft.log(`${formatNameList(ids.map((id) => draft.getName(id)))}’s turn.`, ids)
    for (const id of ids) draft.game.turns.onTurnStart?.(draft, id)
  },
})

/** True once the opening Initiatives have been requested. */
export const hasTurnOrderStarted = (reader: CampaignReader): boolean =>
  (reader.encounter?.round ?? 0) > 0 || reader.prompts.some(({ task }) => task === nextTurnTask.name)

/** For a character who joins a running encounter. Before the opening rolls, it does nothing. */
export function requestLateInitiative(draft: Draft, id: string): void {
  if (hasTurnOrderStarted(draft)) requestInitiative(draft, id)
}

export function advanceTurn(draft: Draft): void {
  if (requireRunningEncounter(draft).turn) endTurn(draft)
  nextTurnTask.defer(draft, { newRound: false })
}

/** Ends the turn of character `id`, if they have it. The rest of their group keep theirs. */
export function endOwnTurn(draft: Draft, id: string): void {
  if (!hasTurn(draft, id)) return
  const otherIds = listTurnIds(requireRunningEncounter(draft)).filter((each) => each !== id)
  if (otherIds.length === 0) return advanceTurn(draft)
  draft.game.turns.onTurnEnd?.(draft, id)
  setTurn(draft, otherIds)
}

export function endCurrentTurn(draft: Draft, expected: CommonCommands['encounter.next']): void {
  const { round, turn, sharedTurnIds, status, combatants } = requireRunningEncounter(draft)
  if (round !== expected.round || turn !== expected.turn) throwRuleViolation('That turn is already over.')
  if (draft.prompts.length > 0) throwRuleViolation('Answer or dismiss the prompt first.')
  if (status === 'closing') resumeEncounter(draft)
  draft.label = turn ? `End ${sharedTurnIds ? 'the group' : draft.getName(turn)}’s turn` : 'Begin the round'
  if (round === 0) for (const { id } of combatants) if (isPresent(draft, id)) requestInitiative(draft, id)
  advanceTurn(draft)
}

export function resumeEncounter(draft: Draft): void {
  editRunningEncounter(draft, (encounter) => (encounter.status = 'running'))
  draft.log('The fight goes on.', [])
}
