// Resolves a `dbu.useManeuver` command against its entry. Every function is pure.
import type { DbuCommands } from '@shared/dbu/commands'
import { toEffectId, type Effect } from '@shared/dbu/effects/schema'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation, throwValidationError, type RuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import { findCombatant } from '../../common/combatants'
import { getDistanceBetween } from '../../common/grid'
import { areAllies } from '../../common/sides'
import { createManeuverSituation, evaluateListedKi } from '../combat/maneuver-costs'
import { computeMeleeRange } from '../combat/range'
import { completeSituation, getStatsInSituation } from '../combat/situation'
import { findEntry, type DbuReader } from '../context'
import type { Maneuver } from '../derive/maneuver-access'
import { getStats } from '../derive/stats'
import { getEffectErrors } from '../effects/entry-effects'
import { formatFailedTests } from '../effects/format/effect'
import { getLineage } from '../lineage'
import { isPredicateMet, type EffectUse } from '../triggers/effect-use'
import { needsTarget, testsOtherCharacter } from '../triggers/variants'

export type ManeuverCommand = DbuCommands['dbu.useManeuver']
type Mode = NonNullable<Maneuver['modes']>[number]

export interface ManeuverPlan {
  command: ManeuverCommand
  maneuver: Maneuver
  mode: Mode | undefined
  /** The entry's name, with that of the mode. */
  label: string
  actions: number
  /** The Ki cost before effects. Undefined if the entry lists none. */
  listedKi: number | undefined
  isTargeted: boolean
  targetId: string | undefined
  /** The `activate` effects of the mode, whether or not their predicates hold. */
  uses: EffectUse[]
}

const DEDICATED_IDS: readonly string[] = Object.values(MANEUVER_IDS).filter((id) => id !== MANEUVER_IDS.noEffort)

/** Returns true if `maneuver` is played by a command or a prompt other than `dbu.useManeuver`. */
export const hasDedicatedControl = ({ id }: Maneuver): boolean => DEDICATED_IDS.includes(id)

export const isOrCountsAsManeuver = (reader: DbuReader, maneuver: Maneuver, maneuverId: string): boolean =>
  getLineage(reader, maneuver).includes(maneuverId)

/** Invalid homebrew effects are left out. */
export function listValidEffects(maneuver: Maneuver): Effect[] {
  const errors = getEffectErrors(maneuver)
  return (maneuver.effects ?? []).filter((effect) => !errors.has(effect))
}

function requireMode({ name, modes }: Maneuver, modeId: string | undefined): Mode | undefined {
  if (modeId === undefined) return modes?.[0]
  return modes?.find(({ id }) => id === modeId) ?? throwValidationError(`${name} has no mode “${modeId}”.`)
}

function requireActionCount({ name, actions: min, maxActions }: Maneuver, actions: number | undefined): number {
  const max = Math.max(min, maxActions ?? min)
  if (actions === undefined || (actions >= min && actions <= max)) return actions ?? min
  return throwValidationError(
    `${name} takes ${min < max ? `${min} to ` : ''}${formatCount(max, 'Action')}, not ${actions}.`,
  )
}

export function createManeuverPlan(reader: DbuReader, command: ManeuverCommand): ManeuverPlan {
  const { id } = command
  const maneuver =
    findEntry(reader, 'maneuver', command.maneuverId) ??
    throwRuleViolation(`The Maneuver “${command.maneuverId}” is not in the library.`)
  const { modes = [], name } = maneuver
  const mode = requireMode(maneuver, command.modeId)
  const label = mode ? `${name}: ${mode.name}` : name
  const actions = requireActionCount(maneuver, command.actions)
  const kp = mode?.kp ?? maneuver.kp
  const effects = listValidEffects(maneuver).filter(
    (effect) =>
      effect.on?.includes('activate') && (effect.id === mode?.id || modes.every(({ id }) => id !== effect.id)),
  )
  const createUses = (otherId?: string): EffectUse[] => {
    const situation = createManeuverSituation(reader, maneuver, {
      situation: { facts: [], ...(otherId && { otherId }) },
    })
    return effects.map((effect) => ({
      id,
      owned: { id: toEffectId(maneuver.id, effect.id), effect, source: { entry: maneuver, label } },
      event: 'activate',
      situation: completeSituation(reader, id, situation),
    }))
  }
  const untargetedUses = createUses()
  const isTargeted =
    Boolean((maneuver.target ?? maneuver.attack) && !mode?.isUntargeted) ||
    untargetedUses.some((use) => needsTarget(reader, use))
  const targetId = isTargeted ? command.targetId : undefined
  return {
    command,
    maneuver,
    mode,
    label,
    actions,
    listedKi: kp && evaluateListedKi(getStats(reader, id).effects, kp) * (maneuver.maxActions ? actions : 1),
    isTargeted,
    targetId,
    uses: targetId ? createUses(targetId) : untargetedUses,
  }
}

/** The uses whose predicates hold. A test of a target who is not yet picked is taken to hold. */
export const listApplicableUses = (reader: DbuReader, { uses, targetId }: ManeuverPlan): EffectUse[] =>
  uses.filter((use) => (!targetId && testsOtherCharacter(use)) || isPredicateMet(reader, use))

/** A Maneuver that has operations needs the predicate of at least one of its effects to hold. */
export function findRequirementViolation(reader: DbuReader, plan: ManeuverPlan): RuleViolation | undefined {
  const { uses, maneuver, label } = plan
  const tests = uses.find(({ owned }) => owned.effect.do)?.owned.effect.when
  return tests && listApplicableUses(reader, plan).length === 0
    ? { message: `${label}: ${formatFailedTests(reader, tests, maneuver)}`, rule: 'MNV-4' }
    : undefined
}

/** An attack checks its own range. A character who has no side can treat anyone as an Ally. */
export function findTargetViolation(reader: DbuReader, plan: ManeuverPlan): RuleViolation | undefined {
  const { command, maneuver, targetId } = plan
  if (!targetId || !maneuver.target) return undefined
  const { id } = command
  const { side, range } = maneuver.target
  const [name, targetName] = [reader.getName(id), reader.getName(targetId)]
  const isAlly = areAllies(reader, id, targetId)
  if (side === 'opponent' ? isAlly : side === 'ally' && !isAlly && findCombatant(reader, id)?.sideId)
    return { message: `${targetName} is not ${name}’s ${isAlly ? 'Opponent' : 'Ally'}.`, rule: 'MNV-4' }
  if (range === undefined || (range === 'melee' && maneuver.attack)) return undefined
  const situation = createManeuverSituation(reader, maneuver, { situation: { facts: [], otherId: targetId } })
  const squares = range === 'melee' ? computeMeleeRange(getStatsInSituation(reader, id, situation)) : range
  const distance = getDistanceBetween(reader, id, targetId) ?? 0
  return distance > squares
    ? {
        message: `${targetName} is ${distance} Squares away, and ${maneuver.name} reaches ${formatCount(squares, 'Square')}.`,
        rule: 'MNV-4',
      }
    : undefined
}
