// Collects the effects of everything that a character has and that is on.
import { COUNTER_CONDITION_IDS, QUANTITY_NAMES } from '@shared/dbu/effects/constants'
import { toEffectId, type Effect } from '@shared/dbu/effects/schema'
import { findEntry, type DbuReader } from '../context'
import { EffectIndex } from '../effects/effect-index'
import type { Scope } from '../effects/evaluate'
import type { OwnedEffect } from '../effects/owned-effect'
import { filterDuplicateCopies, getLineage } from '../lineage'
import { listAspectEffects } from './aspect-effects'
import type { Feature } from './base-stats'
import { countStacksByCondition, getStacksByLineage } from './conditions'
import { EffectCollector } from './effect-collector'
import { listFusionEffects } from './fusion-effects'
import { createBonusEffects } from './fusion-methods'
import { addGrant } from './grants'
import { addApparelEffects, addGearEffects } from './gear-effects'
import { addRoleEffects } from './role-effects'
import { addBattlefieldEffects, dropIgnoredBattlefieldEffects } from './battlefield-effects'
import { addManeuverEffects, markManeuvers } from './maneuver-effects'
import type { Loadout } from './loadout'
import { createScope } from './scope'
import { addTransformationEffects, listActiveTransformations } from './transformation-effects'
import { getActiveTransformations, getTransformationStacks, type AvailableTransformation } from './transformations'

function addFeatures(
  reader: DbuReader,
  collector: EffectCollector,
  { character, baseStats, capabilities }: Loadout,
): void {
  const { build, state } = character
  const addFeature = (feature: Feature, isPrimary?: boolean): void => {
    const { entry, from, lentBy } = feature
    collector.markPresent(entry, collector.addEntry(feature, { entry, label: entry.name, from, lentBy, isPrimary }))
  }
  for (const entry of capabilities.races) collector.markPresent(entry)
  for (const entry of baseStats.races) addFeature({ entry, options: build.options[entry.id], from: null })
  for (const trait of capabilities.traits) if (!trait.lost) addFeature(trait, trait.tier === 'primary')
  for (const list of [capabilities.mutationTraits, capabilities.talents, capabilities.abilities])
    for (const feature of list) addFeature(feature)
  const aura = state.aura ? capabilities.auras.find((each) => each.aura.id === state.aura) : undefined
  const auraType = findEntry(reader, 'aura', aura?.aura.type)
  if (aura && auraType) addFeature({ entry: auraType, options: undefined, from: aura.from, lentBy: aura.lentBy })
}

function addUnlistedEffects(reader: DbuReader, collector: EffectCollector, loadout: Loadout): void {
  const { character, baseStats, entered } = loadout
  const { build, state } = character
  for (const { label, effects } of [...baseStats.benefits, ...listFusionEffects(build.fusion, entered)])
    collector.add(effects, { label })
  for (const { label, stat, amount, scale, on, kind } of build.bonuses)
    if (on) collector.add(createBonusEffects([stat], amount, scale), { label: label || 'Bonus', kind })
  for (const { id, label, fromId, adjust, when, effectId, isSuspended } of state.timedAdjustments) {
    if (isSuspended) continue
    const from = fromId && reader.get('characters', fromId) ? reader.getRef(fromId) : null
    const effect: Effect = { id, adjust, when }
    // Its tests may name the switches of the entry that it came from.
    const entry = effectId ? reader.findEntry(effectId.slice(0, effectId.indexOf('#'))) : undefined
    collector.effects.push({ id, effect, source: { entry, label: label || 'Bonus', from } })
  }
}

const countCombatConditions = (reader: DbuReader, conditions: Map<string, number>): number =>
  [...conditions.keys()].filter(
    (id) => !COUNTER_CONDITION_IDS.includes(id) && !findEntry(reader, 'condition', id)?.isState,
  ).length

function listCounterEffects(
  reader: DbuReader,
  conditions: Map<string, number>,
  scope: Scope,
  resourceIds: string[],
): OwnedEffect[] {
  const collector = new EffectCollector(reader)
  const counters = [...conditions, ...resourceIds.map((id) => [id, scope.values.get(id) ?? 0] as const)].flatMap(
    ([id, stacks]) => {
      const entry = reader.findEntry(id)
      return entry && stacks > 0 ? { entry, stacks } : []
    },
  )
  for (const { entry, stacks } of filterDuplicateCopies(reader, counters, (counter) => counter.stacks))
    collector.addEntry({ entry }, { entry, label: entry.name, stacks })
  return collector.effects
}

/** Drops the effects that are ignored or disabled, and applies overridden usage limits. */
function applySuppressions(reader: DbuReader, index: EffectIndex): EffectIndex {
  const rules = index.listRules('suppress')
  if (rules.length === 0) return index
  const effects = index.effects.flatMap((owned) => {
    const { entry, transformation } = owned.source
    const lineage = entry ? getLineage(reader, entry) : []
    let result = owned
    for (const {
      adjustment,
      owned: { source },
    } of rules) {
      if ('override' in adjustment && lineage.some((id) => adjustment.override === toEffectId(id, owned.effect.id))) {
        if (!adjustment.limit) return []
        result = { ...owned, limit: adjustment.limit }
      }
      // One Aspect suppresses another only in its own Transformation.
      const isInScope = source.entry?.kind !== 'aspect' || source.transformation?.id === transformation?.id
      if ('ignore' in adjustment && isInScope && lineage.includes(adjustment.ignore)) return []
    }
    return [result]
  })
  return new EffectIndex(effects, index.scope)
}

export interface CollectedEffects {
  effects: EffectIndex
  /** The Transformations that are on, Manifested Powers included. */
  activeTransformations: AvailableTransformation[]
  /** Stacks by condition id. */
  conditions: Map<string, number>
}

/** Also appends what effects grant to `loadout.capabilities`, and updates `loadout.entered`. */
export function collectEffects(reader: DbuReader, loadout: Loadout): CollectedEffects {
  const { character, capabilities } = loadout
  const { state } = character
  const collector = new EffectCollector(reader)
  const activeTransformations = listActiveTransformations(reader, loadout)
  addFeatures(reader, collector, loadout)
  addTransformationEffects(reader, collector, loadout, activeTransformations)
  addUnlistedEffects(reader, collector, loadout)
  addManeuverEffects(reader, collector, loadout)
  addBattlefieldEffects(reader, collector, loadout)
  addRoleEffects(reader, collector, loadout)
  addGearEffects(reader, collector, loadout)
  const scope = createScope(reader, loadout, collector.entries)
  const resourceIds =
    Object.keys(state.resources).length > 0 ? [...scope.values.keys()].filter((id) => !(id in QUANTITY_NAMES)) : []
  for (const transformation of activeTransformations)
    for (const id of transformation.lineage) scope.values.set(id, getTransformationStacks(transformation))

  let index = new EffectIndex(collector.effects, scope)
  const conditions = countStacksByCondition(reader, state, (id) => index.getMaxStacksBonus(id))
  for (const [id, stacks] of getStacksByLineage(reader, conditions)) scope.values.set(id, stacks)
  if (conditions.size > 0) scope.values.set('combatConditions', countCombatConditions(reader, conditions))
  if (conditions.size + resourceIds.length > 0)
    index.addEffects(listCounterEffects(reader, conditions, scope, resourceIds))
  index.addEffects(listAspectEffects(reader, index, loadout))
  index = addApparelEffects(reader, loadout, index)
  index = dropIgnoredBattlefieldEffects(applySuppressions(reader, index))
  markManeuvers(reader, index)

  const newGrants = index
    .listRules('grant')
    .filter(
      ({ adjustment, owned }) =>
        'grant' in adjustment && addGrant(reader, capabilities, character.build, adjustment.grant, owned.source),
    )
  if (newGrants.length === 0) return { effects: index, activeTransformations, conditions }
  loadout.entered = getActiveTransformations(capabilities, state)
  return collectEffects(reader, loadout)
}
