// Triggers whose event has occurred, but which can change nothing.
import type { Offer } from '@shared/dbu/effects/state'
import { findEntry, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { isPool, listCosts } from './costs'
import { findOfferedEffect, type EffectUse } from './effect-use'
import { countResourceStacks } from './resources'

/** The rolls that the declared defence removes from an attack. */
function listSkippedRolls({ event, situation: { facts } }: EffectUse): string[] {
  if (event !== 'attack' && event !== 'targeted') return []
  if (facts.includes('guard') || facts.includes('directHit')) return ['strike', 'dodge', 'parry']
  return facts.includes('parry') ? ['dodge'] : ['parry']
}

function adjustsOnlySkippedRolls(use: EffectUse): boolean {
  const { adjust, do: operations } = use.owned.effect
  const skippedRolls = listSkippedRolls(use)
  if (operations || !adjust) return false
  return adjust.every((each) => 'stats' in each && each.stats.every((stat) => skippedRolls.includes(stat)))
}

function removesOnlyAbsentResources(reader: DbuReader, { id, owned: { effect } }: EffectUse): boolean {
  if (effect.adjust || effect.cost || !effect.do) return false
  return effect.do.every((operation) => {
    const resource = operation.op === 'remove' && !operation.onOther && findEntry(reader, 'resource', operation.id)
    if (!resource) return false
    return resource.isMark
      ? !reader.getCharacter(id).state.marks[resource.id]
      : countResourceStacks(reader, id, resource) === 0
  })
}

/** An effect with `manualText` is never a no-op, since the table applies that text. */
export const isNoOp = (reader: DbuReader, use: EffectUse): boolean =>
  !use.owned.effect.manualText && (adjustsOnlySkippedRolls(use) || removesOnlyAbsentResources(reader, use))

/** Returns true if `offer` costs a resource or a condition of which character `id` has no stack. */
export function costsAbsentCounter(reader: DbuReader, id: string, offer: Offer): boolean {
  const owned = findOfferedEffect(reader, id, offer)
  if (!owned) return false
  const { values } = getStats(reader, id).effects.scope
  return listCosts(reader, { ...offer, id, owned }).some(
    ({ pay, amount }) => !isPool(pay) && amount > 0 && !values.get(pay),
  )
}
