// CON-1: what follows the last Clash of a Duel.
import { uniq } from 'es-toolkit'
import { formatNameList } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { continueAttack } from '../attacks/sequence'
import type { AttackData, AttackTarget } from '../attacks/tasks'
import { isAbsent } from '../combat/absence'
import { loseLife } from '../combat/damage'
import type { DbuDraft, DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { emptyCapacity } from './pools'
import { duelStartTask, type DuelData } from './tasks'
import { sumAllyBonuses } from './united-attack'

/** The id of the defence. */
export const DUEL = 'duel'
export const DUEL_RULE = 'CON-1'

export type DuelSide = DuelData['winners'][number]
export const DUEL_SIDES: readonly DuelSide[] = ['attack', 'answer']

/** The targets who have chosen the Duel. The first is their leader. */
export const listDuellistIds = ({ targets }: AttackData): string[] =>
  targets.flatMap(({ id, defence, result }) => (defence === DUEL && !result ? id : []))

/** The leader of a side, then the Allies who are still in the fight. */
export const listSideIds = (reader: DbuReader, { attackerId, allies = [] }: AttackData): string[] => [
  attackerId,
  ...allies.flatMap(({ id }) => (isAbsent(reader, id) ? [] : id)),
]

export const endWithoutTargets = (draft: DbuDraft, attack: AttackData): void =>
  continueAttack(draft, { ...attack, targets: [] }, 'knockback')

const createHitTarget = (id: string): AttackTarget => ({ id, result: 'hit', skipsDiminishing: true })

function endInTie(draft: DbuDraft, duel: DuelData, participantIds: string[]): void {
  const amount = Math.floor(duel.totalWager / 2)
  const names = formatNameList(participantIds.map((id) => draft.getName(id)))
  draft.log(`The Duel ends in a tie: ${names} each lose ${amount} Life.`, participantIds, { rule: DUEL_RULE })
  for (const id of participantIds) if (!isAbsent(draft, id)) loseLife(draft, id, amount, {})
  endWithoutTargets(draft, duel.attack)
  if (!duel.isPowerDuel) endWithoutTargets(draft, duel.answer)
}

/** The attack hits the other side, and goes on against any target who took no part. */
function continueWinningAttack(draft: DbuDraft, { attack, answer, isPowerDuel, totalWager }: DuelData): void {
  const loserIds = listSideIds(draft, answer)
  const targets = uniq([...attack.targets.map(({ id }) => id), ...loserIds]).map((id) => ({
    ...attack.targets.find((each) => each.id === id),
    ...(loserIds.includes(id) ? createHitTarget(id) : { id }),
  }))
  if (!isPowerDuel) endWithoutTargets(draft, answer)
  continueAttack(draft, { ...attack, targets, wager: totalWager }, duelStartTask)
}

function continueWinningAnswer(draft: DbuDraft, { attack, answer, isPowerDuel, totalWager }: DuelData): void {
  const targets = listSideIds(draft, attack).map(createHitTarget)
  const powerTotal = getStats(draft, answer.attackerId).might.total + totalWager + sumAllyBonuses(answer)
  const woundTotal = isPowerDuel ? { woundTotal: clampToLimit(Math.max(0, powerTotal)) } : {}
  endWithoutTargets(draft, attack)
  continueAttack(draft, { ...answer, targets, wager: totalWager, ...woundTotal }, duelStartTask)
}

/** `winner` is null for a tie. */
export function endDuel(draft: DbuDraft, duel: DuelData, winner: DuelSide | null): void {
  const participantIds = DUEL_SIDES.flatMap((side) => listSideIds(draft, duel[side]))
  for (const id of participantIds) emptyCapacity(draft, id)
  if (!winner) return endInTie(draft, duel, participantIds)
  const text = `${draft.getName(duel[winner].attackerId)} wins the Duel, with ${duel.totalWager} Ki wagered in all.`
  draft.log(text, participantIds, { rule: DUEL_RULE })
  if (winner === 'attack') continueWinningAttack(draft, duel)
  else continueWinningAnswer(draft, duel)
}
