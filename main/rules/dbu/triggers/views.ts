// What sheets and prompts show of triggered effects and resources.
import { isEqual, omit, uniq, uniqBy } from 'es-toolkit'
import type { State } from '@shared/dbu/character'
import { SURGE_NAMES, UNLIMITED_STACKS, type TriggerMode } from '@shared/dbu/effects/constants'
import type { Operation } from '@shared/dbu/effects/schema'
import type { Offer } from '@shared/dbu/effects/state'
import type { Activation, ResourceView } from '@shared/dbu/effects/views'
import type { DbuEntry } from '@shared/dbu/entries'
import { capitalizeText } from '@shared/text'
import { findEntry, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { formatOperations } from '../effects/format/effect'
import type { OwnedEffect } from '../effects/owned-effect'
import { formatManeuverCost } from '../combat/maneuver-item'
import { checkAbilityUse } from './ability-use'
import { createUse, findViolation, listAffordableVariants } from './availability'
import { formatCost, listCosts } from './costs'
import { listReferencedIds } from './references'
import { countResourceStacks, getMaxStacks, listParts } from './resources'
import { needsTarget, type Variant } from './variants'

export { findOfferedEffect } from './effect-use'
export { costsAbsentCounter } from './relevance'
export { listUsage } from './usage-limits'

/** Null unless `owned` is optional and has an event other than `activate`. */
export const getTriggerMode = ({ triggerModes }: State, { id, effect }: OwnedEffect): TriggerMode | null =>
  !effect.automatic && effect.on?.some((event) => event !== 'activate') ? (triggerModes[id] ?? 'ask') : null

/** A lone Surge or stack is labelled by its name alone, which fits on a button. */
function formatChoice(reader: DbuReader, operations: Operation[], entry: DbuEntry | undefined): string {
  const [operation] = operations.length === 1 ? operations : []
  if (operation?.op === 'surge') return SURGE_NAMES[operation.kind].replace(/^a /, '')
  const isOneStack = operation?.op === 'gain' && isEqual(omit(operation, ['id']), { op: 'gain', stacks: { amount: 1 } })
  return (isOneStack && reader.findEntry(operation.id)?.name) || formatOperations(reader, operations, entry)
}

/** Names the cost if it varies, and the operations in which `variant` differs from another of `variants`. */
function formatVariant(reader: DbuReader, { use, operations }: Variant, variants: Variant[]): string {
  const { effect, source } = use.owned
  const costs = effect.cost?.some(({ upTo }) => upTo) ? listCosts(reader, use) : []
  const costText = costs.map((cost) => formatCost(reader, cost)).join(', ')
  const distinctOperations = operations.filter((each) => variants.some((other) => !other.operations.includes(each)))
  const operationText = distinctOperations.length > 0 && formatChoice(reader, distinctOperations, source.entry)
  return capitalizeText([costText, operationText].filter(Boolean).join(': ')) || source.label
}

/** The cost of the Unique Ability that `offer` uses, as the start of a sentence. Empty for any other offer. */
export function formatAbilityCost(reader: DbuReader, id: string, owned: OwnedEffect, offer: Offer): string {
  const check = checkAbilityUse(reader, createUse(reader, id, owned, offer))
  const cost = check && formatManeuverCost(check.cost)
  return cost ? `Costs ${cost}. ` : ''
}

/** What using `owned` needs: on `offer`, or else at will. */
export function getActivation(reader: DbuReader, id: string, owned: OwnedEffect, offer?: Offer): Activation {
  const use = createUse(reader, id, owned, offer)
  const variants = listAffordableVariants(reader, use)
  const options = variants.length > 1 ? variants : []
  return {
    variants: options.map((variant) => ({ value: variant.key, label: formatVariant(reader, variant, variants) })),
    needsTarget: needsTarget(reader, use),
    blockedReason: findViolation(reader, variants[0].use)?.message ?? null,
  }
}

/** The resources and marks that character `id` has, or that one of their effects gives or costs. Parts are listed apart. */
export function listResources(reader: DbuReader, id: string): ResourceView[] {
  const { effects, character } = getStats(reader, id)
  const { resources, marks } = character.state
  const resourceIds = uniq([
    ...effects.effects.flatMap(({ effect }) => listReferencedIds(effect)),
    ...Object.keys(resources),
    ...Object.keys(marks),
  ])
  const parts = resourceIds.flatMap((resourceId) => {
    const resource = findEntry(reader, 'resource', resourceId)
    return resource ? listParts(reader, resource) : []
  })
  return uniqBy(parts, (part) => part.id).map((resource) => {
    const markedId = marks[resource.id]
    const max = getMaxStacks(reader, id, resource)
    return {
      id: resource.id,
      name: resource.name,
      stacks: countResourceStacks(reader, id, resource),
      max: effects.getMaxStacksBonus(resource.id) >= UNLIMITED_STACKS ? null : max,
      ...(resource.isMark && {
        marked: markedId && reader.get('characters', markedId) ? reader.getRef(markedId) : null,
      }),
    }
  })
}
