// Surges, Combat Recovery and the other rolls that restore Life and Ki.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { DbuCommands } from '@shared/dbu/commands'
import type { Stat } from '@shared/dbu/constants'
import type { SituationFact } from '@shared/dbu/effects/constants'
import type { TimedAdjustment } from '@shared/dbu/effects/state'
import type { Term } from '@shared/breakdown'
import { throwRuleViolation } from '@shared/errors'
import type { Roll } from '@shared/rolls'
import { formatNameList } from '@shared/text'
import { repeatItem } from '../../breakdown/collection-utils'
import { createBreakdown, createTerm } from '../../breakdown/terms'
import { isInTurnOrder } from '../../common/combatants'
import { clearUsageCount, getUsageCount } from '../../common/usage'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { requireManeuver } from '../derive/maneuver-access'
import { createRoll } from '../derive/rolls'
import { getStats, isDefeated, type Stats } from '../derive/stats'
import { emitEffectEvent } from '../effect-events'
import { recoveryRollTask, type RecoveryData } from '../tasks'
import { toEffectDuration } from './durations'
import { provokeManeuverExploit } from './maneuver-exploit'
import { payManeuver } from './maneuver-payment'
import { restorePools } from './recovery'
import { getStatsInSituation, hasOffers, raiseAfterEvents } from './situation'

const SOURCES: Record<RecoveryData['source'], { label: string; stats: Stat[]; facts: SituationFact[] }> = {
  surge: { label: 'Healing Surge', stats: ['surge.life'], facts: ['healingSurge'] },
  kiSurge: { label: 'Ki Surge', stats: ['surge.ki'], facts: ['kiSurge'] },
  combat: { label: 'Combat Recovery', stats: ['recovery'], facts: [] },
  unify: { label: 'Unification', stats: [], facts: [] },
}

const getRecoveryStats = (reader: DbuReader, { id, source }: RecoveryData): Stats =>
  getStatsInSituation(reader, id, { facts: SOURCES[source].facts })

/** A Surge reads the current Surgency, so that an effect taken on its prompt counts. */
function listBaseTerms({ surgency, maxKi }: Stats, { source, bonus }: RecoveryData): Term[] {
  if (source === 'surge') return [createTerm('Surgency', surgency.total)]
  if (source !== 'kiSurge') return bonus ? [createTerm('Surgency', bonus)] : []
  return [createTerm('A quarter of Max Ki', Math.floor(maxKi.total / 4)), createTerm('Surgency', surgency.total)]
}

function createRecoveryRoll(stats: Stats, data: RecoveryData): Roll {
  const { label, stats: keys } = SOURCES[data.source]
  const bonus = createBreakdown([...listBaseTerms(stats, data), ...keys.flatMap((key) => stats.effects.getTerms(key))])
  return createRoll(stats, label, bonus, { stats: keys, dice: repeatItem(10, data.dice) })
}

/** EFF-10: factors and limits apply to the total of the roll. */
const modifyTotal = ({ effects }: Stats, { source }: RecoveryData, total: number): number =>
  Math.max(0, effects.modify(createBreakdown([createTerm('Roll', total)]), SOURCES[source].stats).total)

function describeFactors({ effects }: Stats, { source }: RecoveryData): string | undefined {
  const factors = SOURCES[source].stats
    .flatMap((stat) => effects.listRules(`modify:${stat}`))
    .flatMap(({ adjustment, owned }) => ('factor' in adjustment ? `×${adjustment.factor} (${owned.source.label})` : []))
  return factors.length > 0 ? `The total counts ${formatNameList(factors)}.` : undefined
}

export const recoveryRollHandler = implementDbuTask(recoveryRollTask, {
  getStaleReason(reader, { id, source }) {
    if (reader.getCharacter(id).state.dead) return `${reader.getName(id)} is dead.`
    return source === 'combat' && isDefeated(reader, id) && `${reader.getName(id)} is Defeated.`
  },
  buildQuestion(reader, data) {
    const stats = getRecoveryStats(reader, data)
    const roll = createRecoveryRoll(stats, data)
    const title = `${reader.getName(data.id)}’s ${roll.label}`
    if (roll.dice.length > 0)
      return { title, detail: describeFactors(stats, data), contest: { actors: [roll], opponents: [] } }
    // With no dice to roll, the prompt opens only for its optional triggers.
    return hasOffers(reader, data.id, reader.prompts[0]?.id)
      ? { title, detail: `It restores up to ${modifyTotal(stats, data, roll.bonus.total)} Ki.` }
      : null
  },
  run(draft, data, { rolls: [result] }) {
    const { id, source } = data
    const stats = getRecoveryStats(draft, data)
    const total = modifyTotal(stats, data, result?.total ?? createRecoveryRoll(stats, data).bonus.total)
    const isKiOnly =
      source === 'kiSurge' || (source === 'combat' && getUsageCount(draft, id, 'round', 'recoveryWithoutLife') > 0)
    restorePools(draft, id, { life: isKiOnly ? 0 : total, ki: source === 'surge' ? 0 : total })
    if (source !== 'kiSurge') return
    const restoredCapacity = Math.floor(stats.maxCapacity.total / 4)
    draft.editState(id, (state) => (state.capacitySpent = Math.max(0, state.capacitySpent - restoredCapacity)))
  },
})

/** ATK-15: a Surge that does not count as a use of the Surge Maneuver. The character can be Defeated or held. */
export function startFreeSurge(draft: DbuDraft, id: string, pool: 'life' | 'ki', diceCount?: number): void {
  const source = pool === 'life' ? 'surge' : 'kiSurge'
  const dice = pool === 'life' ? (diceCount ?? 2 * getStats(draft, id).tier.total) : 0
  raiseAfterEvents(draft, recoveryRollTask, { id, source, dice, bonus: 0 }, (promptId) =>
    emitEffectEvent(draft, id, 'surge', { facts: SOURCES[source].facts }, promptId),
  )
}

export function performSurge(draft: DbuDraft, { id, pool }: DbuCommands['dbu.surge']): void {
  payManeuver(draft, id, MANEUVER_IDS.surge)
  draft.label = `${draft.getName(id)}: Surge`
  startFreeSurge(draft, id, pool)
}

type CombatRecovery = DbuCommands['dbu.combatRecovery']

/** MNV-7: pays the Actions, lowers the Defense Value and provokes the Exploit. */
export function payCombatRecovery(draft: DbuDraft, { id, actions }: CombatRecovery): void {
  if (!isInTurnOrder(draft, id)) throwRuleViolation('Combat Recovery needs an encounter with turns. Outside one, rest.')
  const maneuver = requireManeuver(draft, MANEUVER_IDS.combatRecovery)
  payManeuver(draft, id, maneuver.id, { actions })
  clearUsageCount(draft, id, 'round', 'recoveryWithoutLife')
  const penalty: TimedAdjustment = {
    id: draft.context.newId(),
    label: maneuver.name,
    adjust: [{ stats: ['defense'], amount: -actions, scale: 'T' }],
    until: toEffectDuration(draft, 'nextTurnStart', id),
  }
  draft.editState(id, (state) => state.timedAdjustments.push(penalty))
  provokeManeuverExploit(draft, id, maneuver)
}

export function raiseCombatRecoveryRoll(draft: DbuDraft, { id, actions }: CombatRecovery): void {
  const dice = actions * getStats(draft, id).baseTier
  raiseAfterEvents(draft, recoveryRollTask, { id, source: 'combat', dice, bonus: 0 }, (promptId) =>
    emitEffectEvent(draft, id, 'combatRecovery', { facts: [] }, promptId),
  )
}

const isCombatRecoveryOf = (data: RecoveryData, id: string): boolean => data.id === id && data.source === 'combat'

export const isRecoveryPending = (reader: DbuReader, id: string): boolean =>
  reader.prompts.some(
    ({ task, data }) => task === recoveryRollTask.name && isCombatRecoveryOf(data as RecoveryData, id),
  )

export function performCombatRecovery(draft: DbuDraft, command: CombatRecovery): void {
  payCombatRecovery(draft, command)
  draft.label = `${draft.getName(command.id)}: Combat Recovery`
  raiseCombatRecoveryRoll(draft, command)
}
