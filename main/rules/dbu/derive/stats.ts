// The numbers that the rules play with. Sheets, rolls, previews and odds all start here.
import type { Breakdown, Term } from '@shared/breakdown'
import { ATTRIBUTES, FUSION_MODIFIER_NAMES, type Size } from '@shared/dbu/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import type { DerivedStats } from '@shared/dbu/views'
import { applyMinimum, applyMaximum, setTotal, createBreakdown, createTerm } from '../../breakdown/terms'
import type { DbuReader } from '../context'
import type { EffectIndex } from '../effects/effect-index'
import type { Situation } from '../effects/evaluate'
import { addAttachments } from './attachments'
import { computeAttributeBonuses } from './attribute-bonuses'
import { getBaseStats } from './base-stats'
import { computeCapabilities } from './capabilities'
import { collectEffects, type CollectedEffects } from './collect-effects'
import { computeCombatStats, type BodyStats, type CombatStats } from './combat'
import { mapAttributes } from './features'
import { hasModifier } from './fusion-methods'
import { listReceivedEffects } from './group-effects'
import type { Loadout } from './loadout'
import { computeModifier } from './modifiers'
import { findDefeatPrompt } from './pending-defeat'
import { computePools, listThresholdsAt } from './pools'
import { getBaseTier } from './progression'
import { getMasterId } from './roles'
import { applySizeEffects, countStepsAboveMedium } from './size'
import { getActiveTransformations, getRequiredTier, getScaling, formatRampageTarget } from './transformations'

export interface Stats extends DerivedStats, BodyStats, CombatStats, CollectedEffects, Omit<Loadout, 'tier'> {
  /** Whom a rampage compels them against. */
  rampaging: string | null
}

type Owner = Pick<Loadout, 'baseStats' | 'character'>

function computeTier(
  { baseStats: { level, baseTier }, character: { build, state } }: Owner,
  effects?: EffectIndex,
): Breakdown {
  const modifiers = (['friendship', 'mightiest'] as const).filter((modifier) => hasModifier(build.fusion, modifier))
  const terms: Term[] = [
    createTerm(`Base Tier at Power Level ${level}`, getBaseTier(level)),
    createTerm('Minion Weakness', baseTier - getBaseTier(level), 'MIN-2'),
    createTerm('Breakthrough', state.breakthrough),
    ...modifiers.map((modifier) => createTerm(FUSION_MODIFIER_NAMES[modifier], 1)),
    createTerm('Holding Back', -state.holdingBack),
  ]
  const tier = effects ? effects.compute(terms, 'tier') : createBreakdown(terms)
  return state.holdingBack >= baseTier
    ? setTotal(tier, 'Holding Back fully', 1)
    : applyMinimum(applyMaximum(tier, baseTier + 2), 1)
}

/** POS-4: the body is the Host's, and only a limit such as Growth changes its size. */
function computeSize(reader: DbuReader, { character, capabilities: { host } }: Loadout, effects: EffectIndex): Size {
  const base = createTerm(
    'Size',
    countStepsAboveMedium(host ? getOwnStats(reader, host.id).size : character.build.size),
  )
  return applySizeEffects(effects, base, host === undefined)
}

/** The statements follow the order of the phases in `effects/phases.ts`. */
function deriveStats(reader: DbuReader, id: string, alone: boolean): Stats {
  const character = reader.getCharacter(id)
  const { build, state } = character
  const baseStats = getBaseStats(reader, id)
  const { level, baseTier } = baseStats
  const capabilities = computeCapabilities(reader, baseStats, alone)
  const loadout: Loadout = {
    character,
    baseStats,
    capabilities,
    tier: computeTier({ baseStats, character }).total,
    entered: getActiveTransformations(capabilities, state),
  }
  const { effects, activeTransformations, conditions } = collectEffects(reader, loadout)
  const { entered } = loadout
  const { values } = effects.scope

  const scores = mapAttributes((attribute) =>
    effects.hasRules(`score.${attribute}`)
      ? effects.compute(baseStats.scores[attribute].terms, `score.${attribute}`)
      : baseStats.scores[attribute],
  )
  for (const attribute of ATTRIBUTES) values.set(`score.${attribute}`, scores[attribute].total)
  const tier = computeTier(loadout, effects)
  values.set('tier', tier.total)
  capabilities.tier = tier.total
  const requiredTiers = entered.map((each) => getRequiredTier(capabilities, each) + getScaling(capabilities, each))
  values.set('requiredTier', Math.max(0, ...requiredTiers))

  // A Master is never a Minion, so this does not recurse.
  const masterId = getMasterId(reader, id)
  const masterEffects = masterId ? getOwnStats(reader, masterId).effects : undefined
  const { maxLife, maxKi, maxCapacity } = computePools(loadout, scores, effects, masterEffects)
  const life = Math.min(state.life ?? Infinity, maxLife.total)
  const ki = Math.min(state.ki ?? Infinity, maxKi.total)
  const capacity = Math.max(0, maxCapacity.total - state.capacitySpent)
  const crossedThresholds = listThresholdsAt({ character, maxLife }, life)
  values.set('life', maxLife.total).set('ki', maxKi.total).set('capacity', maxCapacity.total)
  values
    .set('currentLife', life - state.lifeDeficit)
    .set('currentKi', ki)
    .set('currentCapacity', capacity)
    .set('thresholds', crossedThresholds.length)
  values.set('kiPercent', maxKi.total > 0 ? Math.floor((100 * ki) / maxKi.total) : 100)

  const size = computeSize(reader, loadout, effects)
  const superStacks = applyMaximum(
    applyMinimum(effects.compute([createTerm('Gained in play', state.superStacks)], 'super-stacks'), 0),
    3,
  )
  const bonuses = computeAttributeBonuses(capabilities, effects, activeTransformations)
  values.set('size', countStepsAboveMedium(size)).set('super-stacks', superStacks.total)

  const modifiers = mapAttributes((attribute) =>
    computeModifier(capabilities, effects, build.fusion, attribute, {
      score: scores[attribute].total,
      bonuses: bonuses[attribute],
    }),
  )
  for (const attribute of ATTRIBUTES) values.set(`mod.${attribute}`, modifiers[attribute].total)

  const failedThresholds = crossedThresholds.filter((threshold) => state.failedThresholds.includes(threshold))
  const body = { character, baseStats, level, baseTier, tier, scores, modifiers, size, superStacks, failedThresholds }
  const combat = computeCombatStats(body, effects)
  return {
    character,
    baseStats,
    level,
    baseTier,
    tier,
    scores,
    modifiers,
    size,
    superStacks,
    failedThresholds,
    capabilities,
    entered,
    effects,
    activeTransformations,
    conditions,
    maxLife,
    maxKi,
    maxCapacity,
    life,
    ki,
    capacity,
    rampaging: state.rampageSuspended ? null : formatRampageTarget(capabilities, entered),
    ...combat,
  }
}

const deriveWithVictims = (reader: DbuReader, id: string): Stats => deriveStats(reader, id, false)
const deriveWithoutVictims = (reader: DbuReader, id: string): Stats => deriveStats(reader, id, true)

export const getStats = (reader: DbuReader, id: string): Stats => reader.memoize(deriveWithVictims, id)

/** As if the character held nobody: all that they can lend (OSF-16). */
export const getOwnStats = (reader: DbuReader, id: string): Stats => reader.memoize(deriveWithoutVictims, id)

/** EFF-5: at 0 Life, unless the character is Undying or their Defeat still waits for its prompt. */
export function isDefeated(reader: DbuReader, id: string): boolean {
  const { life, dead } = reader.getCharacter(id).state
  if (life !== 0 || dead) return life === 0
  return !findDefeatPrompt(reader, id) && !getStats(reader, id).effects.hasFlag('undying')
}

/** `stats` with its combat numbers derived again from `effects`. */
function rederiveStats(stats: Stats, effects: EffectIndex): Stats {
  const writable = effects.withCopiedValues()
  return { ...stats, ...computeCombatStats(stats, writable), effects: writable }
}

/** `stats` with the effects that depend on a roll. `situation` is merged into any that they already have. */
export function applySituation(stats: Stats, situation: Situation): Stats {
  const previous = stats.effects.scope.situation
  const effects = stats.effects.withSituation({
    ...previous,
    ...situation,
    facts: [...(previous?.facts ?? []), ...situation.facts],
  })
  const isEffective = effects.isSituationEffective || stats.effects.isSituationEffective
  return isEffective ? rederiveStats(stats, effects) : { ...stats, effects }
}

/**
 * The stats of character `id` in `situation`, where tests of the other character read `situation.otherId`. They include
 * the passives that other combatants apply to them and, for an attacker, the effects of the attack's attachments.
 */
export function getSituationalStats(reader: DbuReader, id: string, situation: StoredSituation): Stats {
  const { otherId } = situation
  const other = otherId && reader.get('characters', otherId) ? getStats(reader, otherId).effects.scope : undefined
  const stats = getStats(reader, id)
  const ownEffects = stats.effects.withSituation({ ...situation, other })
  const receivedEffects = listReceivedEffects(reader, id, getStats)
  let effects = receivedEffects.length > 0 ? ownEffects.withEffects(receivedEffects) : ownEffects
  if (situation.facts.includes('attacking')) effects = addAttachments(reader, effects)
  return effects !== ownEffects || effects.isSituationEffective ? rederiveStats(stats, effects) : { ...stats, effects }
}
