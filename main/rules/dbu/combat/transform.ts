// The Maneuvers that enter and leave Forms and Enhancements, and the Stress Test.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { DbuCommands } from '@shared/dbu/commands'
import { throwRuleViolation } from '@shared/errors'
import { formatNameList } from '@shared/text'
import { repeatItem } from '../../breakdown/collection-utils'
import { createBreakdown, createTerm } from '../../breakdown/terms'
import { hasTurn, isInTurnOrder } from '../../common/combatants'
import { clearUsageCount, getUsageCount, incrementUsageCount } from '../../common/usage'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { createRoll, createStressRoll } from '../derive/rolls'
import { isDefeated, getStats, type Stats } from '../derive/stats'
import * as forms from '../derive/transformations'
import { METHODS } from '../derive/fusion-methods'
import { emitEffectEvent } from '../effect-events'
import { getOriginalId } from '../lineage'
import { apparelBurstEvent, transformationEnteredEvent } from '../events'
import { stressTestTask, legendRealizedTask } from '../tasks'
import { requireNotHeld } from './action-economy'
import { inflictCondition } from './conditions'
import { createNextTurnDuration } from './durations'
import { getFlagLevel } from './flags'
import { getTransformationOptions, provokeTransformationExploit } from './long-transformation'
import { payManeuver } from './maneuver-payment'
import { toStoredPool } from './pools'
import { restorePools } from './recovery'
import { clearSlot, exhaustTransformations, leaveTransformation } from './revert'
import { karmaSpentEvent } from './role-events'
import { createSubjectSituation, getStatsInSituation, raiseAfterEvents } from './situation'
import { findUnlock } from './unlock'

type AvailableTransformation = forms.AvailableTransformation

export const legendRealizedHandler = implementDbuTask(legendRealizedTask, {
  getStaleReason: (reader, { id }) => isDefeated(reader, id) && `${reader.getName(id)} is Defeated.`,
  buildQuestion(reader, { id }) {
    const stats = getStatsInSituation(reader, id, { facts: [] })
    const bonus = createBreakdown([
      createTerm('Power Level', stats.level),
      ...stats.effects.getTerms('legend-realized'),
    ])
    const dice = repeatItem(10, 2 * stats.tier.total)
    const roll = createRoll(stats, 'Legend Realized', bonus, { stats: ['legend-realized'], dice })
    return { title: `${reader.getName(id)} regains Life and Ki`, contest: { actors: [roll], opponents: [] } }
  },
  run(draft, { id }, { rolls: [roll] }) {
    const { effects } = getStatsInSituation(draft, id, { facts: [] })
    // EFF-10: factors and limits apply to the total of the roll.
    const { total } = effects.modify(createBreakdown([createTerm('Roll', roll?.total ?? 0)]), ['legend-realized'])
    restorePools(draft, id, { life: Math.max(0, total), ki: Math.max(0, total) })
  },
})

export function logRampage(draft: DbuDraft, id: string): void {
  const { rampaging } = getStats(draft, id)
  if (rampaging) draft.log(`${draft.getName(id)} is Rampaging: Compelled against ${rampaging}.`, [id])
}

export function enterTransformation(draft: DbuDraft, id: string, candidate: AvailableTransformation): void {
  const { capabilities, ki, maxKi } = getStats(draft, id)
  const { id: entryId, name } = candidate.entry
  const slot = forms.getSlot(candidate)
  const isInCombat = isInTurnOrder(draft, id)
  // In combat, a higher Max Ki does not raise the current Ki.
  draft.editState(id, (state) => (state.ki = isInCombat ? ki : state.ki && toStoredPool(state.ki, maxKi)))
  clearSlot(draft, id, slot)
  draft.editState(id, (state) => (state[slot] = entryId))
  const stats = getStats(draft, id)
  const limit = getFlagLevel(stats, candidate, 'limited')
  if (limit > 0) draft.editState(id, (state) => (state.limited[entryId] = limit + Number(hasTurn(draft, id))))
  draft.log(`${draft.getName(id)} enters ${name}.`, candidate.from ? [id, candidate.from.id] : [id])
  if (!isInCombat) return
  if (getFlagLevel(stats, candidate, 'bursting')) apparelBurstEvent.emit(draft, { id })
  if (forms.isRampaging(capabilities, candidate)) logRampage(draft, id)
  transformationEnteredEvent.emit(draft, { id, tier: forms.getRequiredTier(capabilities, candidate) })
  const usageKey = `legendRealized:${getOriginalId(draft, candidate.entry)}` as const
  if (forms.isForm(candidate) && !getUsageCount(draft, id, 'encounter', usageKey)) {
    incrementUsageCount(draft, id, 'encounter', usageKey)
    raiseAfterEvents(draft, legendRealizedTask, { id }, (promptId) =>
      emitEffectEvent(draft, id, 'legendRealized', createSubjectSituation(draft, entryId), promptId),
    )
  }
  if (findUnlock(candidate)) incrementUsageCount(draft, id, 'turn', `entered:${entryId}`)
  emitEffectEvent(draft, id, 'transform', createSubjectSituation(draft, entryId))
}

/** Returns those of `ids` that can still be entered, and all that would then be active. */
function planTransformationStack(
  reader: DbuReader,
  id: string,
  ids: readonly string[],
): { entering: AvailableTransformation[]; stack: AvailableTransformation[] } {
  const { capabilities, entered } = getStats(reader, id)
  const entering = ids
    .flatMap((each) => forms.findTransformation(capabilities, each) ?? [])
    .filter((candidate) => !candidate.raceBarred)
  const kept = entered.filter((candidate) => !entering.some((each) => forms.getSlot(each) === forms.getSlot(candidate)))
  return { entering, stack: [...entering, ...kept] }
}

const getFusionStressRule = (reader: DbuReader, id: string): string | undefined => {
  const { fusion } = reader.getCharacter(id).build
  return fusion ? METHODS[fusion.method].stressTests : undefined
}

/** Stress Exhaustion does not bar `entering` if all of them are Natural. */
function findFlagRestriction(reader: DbuReader, id: string, entering: readonly string[] = []): string | undefined {
  const { effects, capabilities } = getStats(reader, id)
  const isNatural = (entryId: string): boolean => {
    const transformation = forms.findTransformation(capabilities, entryId)
    return transformation !== undefined && forms.getAspectLevel(capabilities, transformation, 'natural') > 0
  }
  const ignoresExhaustion = entering.length > 0 && entering.every(isNatural)
  const sources = effects.listRules('flag:noTransforming').map(({ owned }) => owned.source)
  return sources.find(({ entry }) => !ignoresExhaustion || entry?.id !== 'condition:stress-exhaustion')?.label
}

/** Returns null if `entering` and the Transformations that stay on need no Stress Test. */
function findStressTest(
  reader: DbuReader,
  id: string,
  entering: readonly string[],
): { stack: AvailableTransformation[]; stats: Stats; requirement: number } | null {
  const { stack } = planTransformationStack(reader, id, entering)
  const stats = getStatsInSituation(reader, id, createSubjectSituation(reader, ...stack.map(({ entry }) => entry.id)))
  const requirement = forms.getCombinedStressRequirement(stats.capabilities, stack)
  return requirement === null || getFusionStressRule(reader, id) === 'alwaysPass' ? null : { stack, stats, requirement }
}

export const stressTestHandler = implementDbuTask(stressTestTask, {
  getStaleReason(reader, { id, entering, anyway: isOverridden }) {
    if (isDefeated(reader, id) || reader.findHoldingBond(id)) return `${reader.getName(id)} is out of the fight.`
    const restriction = entering.length > 0 && !isOverridden && findFlagRestriction(reader, id, entering)
    return restriction ? `${reader.getName(id)} cannot transform: ${restriction}.` : false
  },
  buildQuestion(reader, { id, entering, exposure }) {
    const test = exposure === 'interrupted' ? null : findStressTest(reader, id, entering)
    if (!test) return null
    const { stack, stats, requirement } = test
    const names = formatNameList(stack.map(({ entry }) => entry.name))
    return {
      title: `${reader.getName(id)}’s Stress Test for ${names}`,
      contest: {
        actors: [createStressRoll(stats)],
        opponents: [],
        target: stats.effects.computeTotal(requirement, 'stress-requirement'),
        actorsWinTies: true,
        outcomes: { won: 'passed', lost: 'failed' },
      },
    }
  },
  run(draft, { id, entering, exposure }, outcome) {
    const isInterrupted = exposure === 'interrupted' && findStressTest(draft, id, entering) !== null
    if (isInterrupted)
      draft.log(`${draft.getName(id)} is interrupted, and fails the Stress Test.`, [id], { rule: 'TRF-8' })
    const won = outcome.won && !isInterrupted
    const passesByMethod =
      !won &&
      getFusionStressRule(draft, id) === 'firstFailurePasses' &&
      !getUsageCount(draft, id, 'encounter', 'potaraPass')
    if (passesByMethod) {
      incrementUsageCount(draft, id, 'encounter', 'potaraPass')
      draft.log(`The Potara carry ${draft.getName(id)} through that one.`, [id])
    }
    if (won || passesByMethod)
      for (const candidate of planTransformationStack(draft, id, entering).entering)
        enterTransformation(draft, id, candidate)
    else {
      // A character who transformed against the flag may have Stress Exhaustion already, and so not gain it.
      if (findFlagRestriction(draft, id)) exhaustTransformations(draft, id)
      inflictCondition(draft, id, 'stress-exhaustion', createNextTurnDuration(draft, id))
    }
  },
})

/** TRF-3. One in the same slot is replaced, and so is no obstacle. */
function findVariantRestriction(
  entered: readonly AvailableTransformation[],
  candidate: AvailableTransformation,
): string | undefined {
  const conflict = entered.find(
    (each) =>
      forms.getSlot(each) !== forms.getSlot(candidate) &&
      (forms.isVariantOf(each, candidate) || forms.isVariantOf(candidate, each)),
  )
  return conflict && `A Variant and its original are never on together, and ${conflict.entry.name} is on`
}

/** Returns the reason why `candidate` cannot be entered, or null. */
export function findEntryRestriction(reader: DbuReader, id: string, candidate: AvailableTransformation): string | null {
  const { capabilities, tier, entered } = getStats(reader, id)
  return (
    forms.findRestriction(reader, capabilities, candidate, tier.total) ??
    findFlagRestriction(reader, id, [candidate.entry.id]) ??
    findVariantRestriction(entered, candidate) ??
    null
  )
}

const rejectLeavingRampage = (draft: DbuDraft, id: string): void =>
  draft.rejectUnlessOverridden(`${draft.getName(id)} is Rampaging, and cannot choose to leave.`, [id])

/** MNV-2: one Revert Maneuver leaves any number of the Transformations that were on when it was used. */
export const isRevertPaid = (reader: DbuReader, id: string): boolean =>
  getUsageCount(reader, id, 'turn', 'revertPaid') > 0

export function revertTransformation(draft: DbuDraft, { id, transformation }: DbuCommands['dbu.revert']): void {
  const { entered, capabilities, rampaging } = getStats(draft, id)
  const name = draft.getName(id)
  const candidate =
    entered.find(({ entry }) => entry.id === transformation) ??
    throwRuleViolation(`${name} is not in ${draft.findEntry(transformation)?.name ?? `“${transformation}”`}.`)
  if (isInTurnOrder(draft, id)) {
    if (rampaging && forms.isRampaging(capabilities, candidate)) rejectLeavingRampage(draft, id)
    if (!isRevertPaid(draft, id)) payManeuver(draft, id, MANEUVER_IDS.revert)
    incrementUsageCount(draft, id, 'turn', 'revertPaid')
  }
  leaveTransformation(draft, id, candidate)
  draft.label = `${name}: leave ${candidate.entry.name}`
}

/** Replacing a Transformation is subject to the same restrictions as leaving it. */
function checkCanReplace(draft: DbuDraft, id: string, candidate: AvailableTransformation): void {
  const { capabilities, entered, rampaging } = getStats(draft, id)
  const replacedTransformation = entered.find((each) => forms.getSlot(each) === forms.getSlot(candidate))
  if (!replacedTransformation) return
  const name = draft.getName(id)
  if (
    rampaging &&
    forms.isRampaging(capabilities, replacedTransformation) &&
    !forms.isRampaging(capabilities, candidate)
  )
    rejectLeavingRampage(draft, id)
  const hasLowerRequirement =
    (forms.getStressRequirement(capabilities, candidate) ?? 0) <
    (forms.getStressRequirement(capabilities, replacedTransformation) ?? 0)
  if (hasLowerRequirement && getFlagLevel(getStats(draft, id), replacedTransformation, 'exhausting'))
    draft.rejectUnlessOverridden(
      `Leaving ${replacedTransformation.entry.name} is Exhausting, so ${name} cannot step down into ${candidate.entry.name}.`,
      [id],
    )
}

/** The Forms and Enhancements that are off, other than those of another race (OSF-4). */
export const listEnterableTransformations = ({ capabilities, entered }: Stats): AvailableTransformation[] =>
  capabilities.transformations.filter(
    (each) => !forms.isManifested(each) && !each.raceBarred && !entered.includes(each),
  )

/** Returns the Transformation `entryId`, and rejects the command if character `id` cannot enter it. */
export function checkTransformation(draft: DbuDraft, id: string, entryId: string): AvailableTransformation {
  const { capabilities, entered } = getStats(draft, id)
  const name = draft.getName(id)
  const candidate =
    forms.findTransformation(capabilities, entryId) ??
    throwRuleViolation(`${name} does not have ${draft.findEntry(entryId)?.name ?? `“${entryId}”`}.`)
  if (forms.isManifested(candidate) || entered.includes(candidate))
    throwRuleViolation(`${candidate.entry.name} is already on.`)
  requireNotHeld(draft, id)
  const restriction = findEntryRestriction(draft, id, candidate)
  const reason = `${name} cannot enter ${candidate.entry.name}: ${restriction}.`
  if (candidate.raceBarred) throwRuleViolation(reason, 'OSF-4')
  if (restriction) draft.rejectUnlessOverridden(reason, [id], candidate.lentBy)
  if (isInTurnOrder(draft, id)) checkCanReplace(draft, id, candidate)
  return candidate
}

export function performTransformation(draft: DbuDraft, { id, transformation }: DbuCommands['dbu.transform']): void {
  const candidate = checkTransformation(draft, id, transformation)
  draft.label = `${draft.getName(id)}: ${candidate.entry.name}`
  // Outside the turn order, entering costs no Action and needs no Stress Test.
  if (!isInTurnOrder(draft, id)) return enterTransformation(draft, id, candidate)
  clearUsageCount(draft, id, 'turn', 'revertPaid')
  payManeuver(draft, id, MANEUVER_IDS.transformation, getTransformationOptions(draft, id, candidate))
  const isExposed = provokeTransformationExploit(draft, id, candidate)
  stressTestTask.raise(draft, {
    id,
    entering: [transformation],
    anyway: draft.context.override,
    ...(isExposed && { exposure: 'exposed' as const }),
  })
}

export function spendKarma(draft: DbuDraft, id: string): void {
  if (draft.getCharacter(id).state.karma < 1) throwRuleViolation(`${draft.getName(id)} has no Karma left.`)
  draft.editState(id, (state) => state.karma--)
  draft.log(`${draft.getName(id)} spends 1 Karma.`, [id])
  karmaSpentEvent.emit(draft, { id })
}

export function suppressRampage(draft: DbuDraft, { id }: DbuCommands['dbu.suspendRampage']): void {
  if (!getStats(draft, id).rampaging) throwRuleViolation(`${draft.getName(id)} is not Rampaging.`)
  spendKarma(draft, id)
  draft.editState(id, (state) => (state.rampageSuspended = true))
  draft.label = `${draft.getName(id)}: hold back the rampage`
}
