// PRT-5: Charging Assault, Hit and Run, and a Knockback that needs no Clash.
import { range, sortBy } from 'es-toolkit'
import { computeDistance } from '@shared/grid/footprint'
import type { Square } from '@shared/primitive-schemas'
import type { Field, Roll } from '@shared/rolls'
import { formatCount } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { createTerm } from '../../breakdown/terms'
import { isInEncounter } from '../../common/combatants'
import { findFootprint, getDistanceBetween } from '../../common/grid'
import { listOpponentIds } from '../../common/sides'
import { createField, createOption } from '../../engine/task'
import { addRollTerms } from '../attacks/attack-rolls'
import { getAttackStats, getSideId } from '../attacks/attack-stats'
import { continueAttack, implementAttackStep } from '../attacks/sequence'
import type { AttackData } from '../attacks/tasks'
import type { AttackRules, AttackStats, AttackViolation, Matchup } from '../attacks/types'
import { emitMovedEvent, findMovementCosts, setPosition } from '../battlefield/positions'
import { computePushDistance } from '../battlefield/push-choices'
import { freeMoveTask, pushTask } from '../battlefield/tasks'
import { findAbsenceReason, isAbsent } from '../combat/absence'
import { loseLife } from '../combat/damage'
import { provokeExploit } from '../combat/exploit-task'
import { computeMeleeRange, getMeleeRange } from '../combat/range'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { findFlagLabel, hasAttackFlag } from './attached-parts'
import { CHOICE_KEYS, readCountChoice } from './choices'
import { chargingAssaultTask, earlyHitAndRunTask, hitAndRunExploitTask } from './tasks'

/** The Squares of a charge that add no Wound. */
const FREE_CHARGE_SQUARES = 3
const MAX_CHARGE_BONUS_PER_TIER = 2
/** Bounds the options of the field for a fight without a grid. */
const MAX_DECLARED_SQUARES = 100
const STAY = 'stay'

const canCharge = (attack: AttackStats): boolean =>
  hasAttackFlag(attack, 'chargingAssault') && !hasAttackFlag(attack, 'noMovement')

const getMaxDeclaredSquares = ({ attacker }: AttackStats): number =>
  Math.min(MAX_DECLARED_SQUARES, attacker.stats.boostedSpeed.total)

/** On a grid, it ends at the nearest Square that has the first target in Melee Range. Undefined if there is no move. */
function planCharge(reader: DbuReader, attack: AttackStats): { squares: number; destination?: Square } | undefined {
  const { data } = attack
  const { stats } = attack.attacker
  if (!canCharge(attack) || data.choices[CHOICE_KEYS.charge] === STAY) return undefined
  const mover = findFootprint(reader, data.attackerId)
  if (!mover) return { squares: readCountChoice(data, CHOICE_KEYS.charge, getMaxDeclaredSquares(attack)) }
  const target = data.targets[0] && findFootprint(reader, data.targets[0].id)
  const meleeRange = computeMeleeRange(stats)
  if (!target || computeDistance(mover, target) <= meleeRange) return undefined
  const costs = findMovementCosts(reader, data.attackerId, stats.boostedSpeed.total)
  if (!costs) return undefined
  const plans = costs
    .listDestinations()
    .filter((corner) => computeDistance({ ...mover, ...corner }, target) <= meleeRange)
    .map((destination) => ({ destination, squares: costs.getPath(destination).length }))
  // Of equally short paths, the straightest.
  return sortBy(plans, ['squares', ({ destination: { x, y } }) => Math.hypot(x - mover.x, y - mover.y)])[0]
}

function modifyDeclaration(reader: DbuReader, data: AttackData): AttackData {
  const squaresMoved = planCharge(reader, getAttackStats(reader, data))?.squares
  return squaresMoved ? { ...data, squaresMoved } : data
}

function listFields(reader: DbuReader, attack: AttackStats): Field[] {
  if (!canCharge(attack)) return []
  const { attackerId, choices } = attack.data
  const options = findFootprint(reader, attackerId)
    ? [createOption('move', 'Move into Melee Range'), createOption(STAY, 'Stay')]
    : range(getMaxDeclaredSquares(attack) + 1).map((count) => createOption(String(count), formatCount(count, 'Square')))
  const label = findFlagLabel(attack, 'chargingAssault') ?? ''
  return [createField(CHOICE_KEYS.charge, label, options, choices[CHOICE_KEYS.charge], 'PRT-5')]
}

const modifyViolations = (violations: AttackViolation[], reader: DbuReader, attack: AttackStats): AttackViolation[] =>
  violations.some(({ kind }) => kind === 'range') && planCharge(reader, attack)?.destination
    ? violations.filter(({ kind }) => kind !== 'range')
    : violations

function modifyWoundRoll(roll: Roll, matchup: Matchup): Roll {
  const label = findFlagLabel(matchup, 'chargingAssault')
  const extraSquares = (matchup.data.squaresMoved ?? 0) - FREE_CHARGE_SQUARES
  if (!label || extraSquares <= 0) return roll
  const maxBonus = MAX_CHARGE_BONUS_PER_TIER * matchup.attacker.stats.tier.total
  return addRollTerms(roll, createTerm(label, Math.min(maxBonus, extraSquares)))
}

const chargingAssaultHandler = implementAttackStep(chargingAssaultTask, {
  run(draft, data) {
    const { attackerId } = data
    const { squares = 0, destination } = planCharge(draft, getAttackStats(draft, data)) ?? {}
    if (squares > 0)
      draft.log(`${draft.getName(attackerId)} charges ${formatCount(squares, 'Square')}.`, [attackerId], {
        rule: 'PRT-5',
      })
    if (destination) setPosition(draft, attackerId, destination, 'free')
    emitMovedEvent(draft, attackerId, squares)
    continueAttack(draft, { ...data, squaresMoved: squares || undefined }, chargingAssaultTask)
  },
})

function isInMeleeRangeOf(reader: DbuReader, id: string, opponentId: string): boolean {
  const distance = getDistanceBetween(reader, id, opponentId)
  return distance !== null && distance <= getMeleeRange(reader, opponentId)
}

function startHitAndRun(draft: DbuDraft, attack: AttackStats): void {
  const { attackerId: id, targets } = attack.data
  const { speed, boostedSpeed, life } = attack.attacker.stats
  if (!isInEncounter(draft, id) || (life === 0 && !hasAttackFlag(attack, 'undying'))) return
  const squares = clampToLimit((hasAttackFlag(attack, 'boostedHitAndRun') ? boostedSpeed : speed).total)
  const opponentIds = listOpponentIds(draft, id).filter((opponentId) => isInMeleeRangeOf(draft, id, opponentId))
  const pusherId = hasAttackFlag(attack, 'forcedHitAndRun') && targets.find((target) => target.id !== id)?.id
  if (pusherId) pushTask.raise(draft, { id, pusherId, squares })
  else freeMoveTask.raise(draft, { id, squares })
  if (opponentIds.length > 0 && !hasAttackFlag(attack, 'noExploit'))
    hitAndRunExploitTask.raise(draft, { id, opponentIds })
}

const hitAndRunExploitHandler = implementDbuTask(hitAndRunExploitTask, {
  getStaleReason: (reader, { id }) => findAbsenceReason(reader, id),
  run: (draft, { id, opponentIds }) =>
    provokeExploit(
      draft,
      id,
      opponentIds.filter((opponentId) => !isAbsent(draft, opponentId) && !isInMeleeRangeOf(draft, id, opponentId)),
    ),
})

const earlyHitAndRunHandler = implementAttackStep(earlyHitAndRunTask, {
  run(draft, data) {
    startHitAndRun(draft, getAttackStats(draft, data))
    continueAttack(draft, data, earlyHitAndRunTask)
  },
})

const hasHitAndRun = (attack: AttackStats, isEarly: boolean): boolean =>
  hasAttackFlag(attack, 'hitAndRun') && hasAttackFlag(attack, 'earlyHitAndRun') === isEarly

function onKnockback(draft: DbuDraft, matchup: Matchup, squares: number): void {
  if (!hasAttackFlag(matchup, 'winsKnockback')) return
  const [id, pusherId] = [getSideId(matchup.target), matchup.data.attackerId]
  const distance = computePushDistance(draft, { id, pusherId, squares, situation: matchup.attacker.situation })
  loseLife(draft, id, distance, { sourceId: pusherId })
}

export const MOVEMENT_HANDLERS = [earlyHitAndRunHandler, chargingAssaultHandler, hitAndRunExploitHandler]

export const MOVEMENT_RULES: AttackRules = {
  steps: [
    {
      task: earlyHitAndRunTask,
      after: 'declaration',
      appliesTo: (reader, data) => !data.reflectorId && hasHitAndRun(getAttackStats(reader, data), true),
    },
    {
      task: chargingAssaultTask,
      after: 'declaration',
      appliesTo: (reader, data) => !data.reflectorId && canCharge(getAttackStats(reader, data)),
    },
  ],
  modifyDeclaration,
  listFields,
  modifyViolations,
  modifyWoundRoll,
  winsKnockback: (matchup) => hasAttackFlag(matchup, 'winsKnockback'),
  onKnockback,
  onEnded: (draft, attack) => (hasHitAndRun(attack, false) ? startHitAndRun(draft, attack) : undefined),
}
