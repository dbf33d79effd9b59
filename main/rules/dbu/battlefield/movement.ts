// GRD-7: declares and pays for the Movement Maneuver.
import { intersection } from 'es-toolkit'
import { SPEED_NAMES, type Speed } from '@shared/dbu/battlefield/commands'
import type { MovementView } from '@shared/dbu/battlefield/queries'
import type { DbuCommands } from '@shared/dbu/commands'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation } from '@shared/errors'
import type { Square } from '@shared/primitive-schemas'
import { formatCount } from '@shared/text'
import { isInTurnOrder } from '../../common/combatants'
import { findFootprint } from '../../common/grid'
import { listOpponentIds } from '../../common/sides'
import { getUsageCount } from '../../common/usage'
import { requireNotHeld } from '../combat/action-economy'
import { createThisTurnDuration } from '../combat/durations'
import { getManeuverCost } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import { createSubjectSituation, getStatsInSituation } from '../combat/situation'
import type { DbuDraft, DbuReader } from '../context'
import { getStats, isDefeated, type Stats } from '../derive/stats'
import { pauseForExploits } from './movement-steps'
import { findMovementCosts } from './positions'

type MoveCommand = DbuCommands['dbu.move']

const BOOSTED_KI_PER_TIER = 3
const RAPID_KI_PER_TIER = 2
const SPEEDS: readonly Speed[] = ['normal', 'boosted']

const getMovementStats = (reader: DbuReader, id: string): Stats =>
  getStatsInSituation(reader, id, createSubjectSituation(reader, MANEUVER_IDS.movement))

const getSpeed = (stats: Stats, speed: Speed): number =>
  Math.max(0, (speed === 'normal' ? stats.speed : stats.boostedSpeed).total)

/** Before effects. ATK-3: (T) in a cost is the lower of the Tier and the base Tier. */
const computeListedKiCost = ({ tier, baseTier }: Stats, speed: Speed, isRapid: boolean = false): number =>
  ((speed === 'boosted' ? BOOSTED_KI_PER_TIER : 0) + (isRapid ? RAPID_KI_PER_TIER : 0)) * Math.min(tier.total, baseTier)

export function buildMovementView(reader: DbuReader, { id, isRapid }: { id: string; isRapid?: boolean }): MovementView {
  const stats = getMovementStats(reader, id)
  const getKiCost = (speed: Speed, isRapidMove?: boolean): number =>
    getManeuverCost(reader, id, MANEUVER_IDS.movement, { ki: computeListedKiCost(stats, speed, isRapidMove) }).ki
  const isOnGrid = findFootprint(reader, id) !== null
  const opponentIds = isOnGrid ? [] : listOpponentIds(reader, id).filter((each) => !isDefeated(reader, each))
  return {
    ranges: SPEEDS.map((speed) => {
      const kiCost = getKiCost(speed, isRapid)
      return { speed, squares: getSpeed(stats, speed), kiCost, label: `${SPEED_NAMES[speed]}, ${kiCost} Ki` }
    }),
    rapidKiCost: getKiCost('normal', true) - getKiCost('normal'),
    isOnGrid,
    opponents: opponentIds.map((each) => reader.getRef(each)),
  }
}

interface Route {
  /** In Squares of Speed. Undefined if the table gave no distance. */
  cost: number | undefined
  corners?: { from: Square; path: Square[] }
}

function findRoute(reader: DbuReader, { id, to, squares }: MoveCommand, maxSpeed: number): Route {
  const mover = findFootprint(reader, id)
  if (!mover) return { cost: squares }
  const name = reader.getName(id)
  if (!to) return throwRuleViolation(`${name} is on the grid, so the move needs a destination.`, 'GRD-7')
  // The whole grid is searched only to say how far away an unreachable destination is.
  for (const maxCost of [maxSpeed, Infinity]) {
    const costs = findMovementCosts(reader, id, maxCost)
    const cost = costs?.findCost(to)
    if (cost === 0) throwRuleViolation(`${name} is already there.`)
    if (costs && cost) return { cost, corners: { from: { x: mover.x, y: mover.y }, path: costs.getPath(to) } }
  }
  return throwRuleViolation(`No path leads ${name} to column ${to.x + 1}, row ${to.y + 1}.`, 'GRD-7')
}

function checkCanMove(draft: DbuDraft, { character: { id, name }, effects }: Stats): void {
  const reason = getUsageCount(draft, id, 'turn', 'blockaded')
    ? 'Blockade'
    : effects.findFlag('noMovement')?.source.label
  if (reason) draft.rejectUnlessOverridden(`${name} cannot move: ${reason}.`, [id], 'GRD-7')
}

/** Returns the id of the timed adjustment. */
function addRapidBonus(draft: DbuDraft, id: string, stat: 'strike' | 'dodge'): string {
  const adjustment = {
    id: draft.context.newId(),
    label: 'Rapid Movement',
    adjust: [{ stats: [stat], amount: getStats(draft, id).tier.total }],
    until: createThisTurnDuration(draft, id),
  }
  draft.editState(id, (state) => state.timedAdjustments.push(adjustment))
  return adjustment.id
}

export function performMovement(draft: DbuDraft, command: MoveCommand): void {
  const { id, isRapid, leftOpponentIds = [] } = command
  requireNotHeld(draft, id)
  const stats = getMovementStats(draft, id)
  const { name } = stats.character
  checkCanMove(draft, stats)
  const route = findRoute(draft, command, getSpeed(stats, 'boosted'))
  const speed = command.speed ?? ((route.cost ?? 0) > getSpeed(stats, 'normal') ? 'boosted' : 'normal')
  const { cost = getSpeed(stats, speed), corners } = route
  if (cost > getSpeed(stats, speed)) {
    const speedText = `${name}’s ${SPEED_NAMES[speed]} is ${getSpeed(stats, speed)}`
    draft.rejectUnlessOverridden(`That takes ${formatCount(cost, 'Square')}, and ${speedText}.`, [id], 'GRD-7')
  }

  draft.label = `${name} moves`
  const listedKi = computeListedKiCost(stats, speed, isRapid)
  const { ki: kiCost } = payManeuver(draft, id, MANEUVER_IDS.movement, { ki: listedKi, rule: 'GRD-7' })
  if (kiCost > 0)
    draft.log(`${name} pays ${kiCost} Ki for ${isRapid ? 'Rapid Movement at ' : ''}${SPEED_NAMES[speed]}.`, [id])
  const hasRapidBonus = isRapid && isInTurnOrder(draft, id)
  if (hasRapidBonus) addRapidBonus(draft, id, 'strike')
  const data = {
    ...{ id, provokedIds: [], squaresMoved: corners ? 0 : cost },
    ...corners,
    ...(hasRapidBonus && { dodgeBonusId: addRapidBonus(draft, id, 'dodge') }),
  }
  pauseForExploits(draft, data, corners ? [] : intersection(listOpponentIds(draft, id), leftOpponentIds))
}
