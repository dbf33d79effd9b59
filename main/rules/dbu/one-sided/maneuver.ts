// The Absorption and Possession Maneuvers (ABS-2, POS-2).
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { DbuCommands } from '@shared/dbu/commands'
import { BOND_NAMES, SAVE_NAMES, type OneSidedKind, type Save } from '@shared/dbu/constants'
import type { Contest, Question } from '@shared/rolls'
import { formatPercent } from '@shared/text'
import { computeWinChance } from '../../dice/contest'
import { createPreviewDraft, captureFailure } from '../../engine/run-command'
import { createField, createOption } from '../../engine/task'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { createDodgeRoll, createSaveRoll, createStrikeRoll } from '../derive/rolls'
import { isDefeated } from '../derive/stats'
import { requireNotHeld } from '../combat/action-economy'
import { emitManeuverEvents, payManeuver } from '../combat/maneuver-payment'
import { checkMeleeRange } from '../combat/range'
import { findAbsenceReason } from '../combat/absence'
import { inflictCondition } from '../combat/conditions'
import { createNextTurnDuration, createThisTurnDuration } from '../combat/durations'
import { getClashStats, raiseAfterEvents } from '../combat/situation'
import { type ManeuverData, firstClashTask, secondClashTask, picksTask } from '../tasks'
import { MANEUVER_RULES, ensureInEncounter, checkCanSuppress, suppressTarget } from './create-bond'

export const SECOND_SAVES: Record<OneSidedKind, Save> = { absorption: 'corporeal', possession: 'impulsive' }

const createSteps = (kind: OneSidedKind, index: number): Question['steps'] => ({
  labels: ['Reach', SAVE_NAMES[SECOND_SAVES[kind]]],
  index,
})

function createFirstClash(reader: DbuReader, dominant: string, target: string, defence: 'strike' | 'dodge'): Contest {
  const createDefenceRoll = defence === 'strike' ? createStrikeRoll : createDodgeRoll
  return {
    actors: [createStrikeRoll(getClashStats(reader, dominant, target))],
    opponents: [createDefenceRoll(getClashStats(reader, target, dominant))],
    outcomes: { won: 'caught', lost: 'avoided' },
  }
}

export function createSecondClash(reader: DbuReader, kind: OneSidedKind, dominant: string, target: string): Contest {
  return {
    actors: [createSaveRoll(reader, getClashStats(reader, dominant, target), SECOND_SAVES[kind])],
    opponents: [createSaveRoll(reader, getClashStats(reader, target, dominant), SECOND_SAVES[kind])],
    outcomes: { won: kind === 'absorption' ? 'absorbed' : 'possessed', lost: 'resisted' },
  }
}

/** Returns the Dominant's chance against each defence, and the defence that minimises it. */
export function compareDefences(
  reader: DbuReader,
  dominant: string,
  target: string,
): { strike: number; dodge: number; defence: 'strike' | 'dodge' } {
  const strike = computeWinChance(createFirstClash(reader, dominant, target, 'strike'))
  const dodge = computeWinChance(createFirstClash(reader, dominant, target, 'dodge'))
  return { strike, dodge, defence: strike < dodge ? 'strike' : 'dodge' }
}

export const isAutomaticSuccess = (reader: DbuReader, kind: OneSidedKind, target: string): boolean =>
  kind === 'absorption' && isDefeated(reader, target)

function findCancelReason(
  reader: DbuReader,
  { kind, dominant, target, anyway: isOverridden }: ManeuverData,
): string | false {
  if (!isOverridden && isDefeated(reader, dominant)) return `${reader.getName(dominant)} is Defeated.`
  return (
    captureFailure(() => checkCanSuppress(createPreviewDraft(reader, isOverridden), kind, dominant, target))?.message ??
    findAbsenceReason(reader, dominant, target)
  )
}

function completeManeuver(draft: DbuDraft, { kind, dominant, target, choices, secret = false }: ManeuverData): void {
  const runAfterPicks = suppressTarget(draft, kind, dominant, target, { secret })
  picksTask.raise(draft, { id: dominant, newcomer: target, planned: choices })
  runAfterPicks()
}

export const secondClashHandler = implementDbuTask(secondClashTask, {
  getStaleReason: findCancelReason,
  buildQuestion: (reader, { kind, dominant, target }) => ({
    title: `${BOND_NAMES[kind]}: ${reader.getName(dominant)} against ${reader.getName(target)}, ${SAVE_NAMES[SECOND_SAVES[kind]]} Clash`,
    rule: MANEUVER_RULES[kind],
    steps: createSteps(kind, 1),
    canRollAll: true,
    contest: createSecondClash(reader, kind, dominant, target),
  }),
  run(draft, attempt, { won }) {
    const { kind, dominant: inflicterId, target } = attempt
    if (won) completeManeuver(draft, attempt)
    else if (kind === 'absorption')
      inflictCondition(draft, target, 'shaken', createNextTurnDuration(draft, target), { rule: 'ABS-2', inflicterId })
    else
      inflictCondition(draft, target, 'guard-down', createThisTurnDuration(draft, target), {
        rule: 'POS-2',
        inflicterId,
      })
  },
})

export const firstClashHandler = implementDbuTask(firstClashTask, {
  getStaleReason: findCancelReason,
  buildQuestion(reader, { kind, dominant, target }, choices) {
    const odds = compareDefences(reader, dominant, target)
    const options = [
      createOption('strike', 'Strike', `${formatPercent(1 - odds.strike)} to avoid`),
      createOption('dodge', 'Dodge', `${formatPercent(1 - odds.dodge)} to avoid`),
    ]
    const defence = createField(
      'defence',
      `${reader.getName(target)} defends with`,
      options,
      choices.defence ?? odds.defence,
    )
    return {
      title: `${BOND_NAMES[kind]}: ${reader.getName(dominant)} reaches for ${reader.getName(target)}`,
      rule: MANEUVER_RULES[kind],
      steps: createSteps(kind, 0),
      canRollAll: true,
      activeId: target,
      fields: [defence],
      contest: createFirstClash(reader, dominant, target, defence.value === 'strike' ? 'strike' : 'dodge'),
    }
  },
  run(draft, attempt, { won }) {
    if (won) secondClashTask.raise(draft, attempt)
  },
})

export function attemptManeuver(draft: DbuDraft, command: DbuCommands['dbu.maneuver']): void {
  const { kind, dominant, target, choices, secret = false } = command
  const rule = MANEUVER_RULES[kind]
  requireNotHeld(draft, dominant)
  requireNotHeld(draft, target)
  checkCanSuppress(draft, kind, dominant, target)
  ensureInEncounter(draft, [dominant, target], secret)
  const maneuverId = kind === 'absorption' ? MANEUVER_IDS.absorb : MANEUVER_IDS.possess
  const situation = { facts: [], otherId: target }
  // MNV-1: the game master decides who can try.
  payManeuver(draft, dominant, maneuverId, { rule, situation, ignoresAccess: true, defersEvents: true })
  checkMeleeRange(draft, getClashStats(draft, dominant, target), target, rule)
  draft.label = `${draft.getName(dominant)} attempts ${BOND_NAMES[kind]}`
  draft.log(`${draft.label} on ${draft.getName(target)}.`, [dominant, target], { rule })
  const attempt = { kind, dominant, target, choices, secret, anyway: draft.context.override }
  const emitEvents = (promptId?: string): void =>
    emitManeuverEvents(draft, dominant, maneuverId, { targetIds: [target], promptId })
  if (!isAutomaticSuccess(draft, kind, target)) return void raiseAfterEvents(draft, firstClashTask, attempt, emitEvents)
  emitEvents()
  completeManeuver(draft, attempt)
}
