// The stacks of resources, and marks (EFF-7).
import { maxBy, sumBy } from 'es-toolkit'
import type { EffectEvent } from '@shared/dbu/effects/constants'
import type { EntryOf } from '@shared/dbu/entries'
import { LIMITS } from '@shared/limits'
import { applyStatChange } from '../combat/stat-changes'
import { findEntry, type DbuDraft, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { emitEffectEvent } from '../effect-events'
import { evaluateExpression } from '../effects/evaluate'
import { getLineage } from '../lineage'

export type Resource = EntryOf<'resource'>

/** The resources that store the stacks of `resource`: its parts, or itself. */
export const listParts = (reader: DbuReader, resource: Resource): Resource[] =>
  resource.parts?.length ? resource.parts.flatMap((partId) => findEntry(reader, 'resource', partId) ?? []) : [resource]

const listWholes = (reader: DbuReader, { id }: Resource): Resource[] =>
  reader.listEntries('resource').filter(({ parts }) => parts?.includes(id))

export function countResourceStacks(reader: DbuReader, id: string, resource: Resource): number {
  const { resources } = reader.getCharacter(id).state
  return sumBy(listParts(reader, resource), (part) => resources[part.id] ?? 0)
}

/** Null if the resource is uncapped. */
export function getMaxStacks(reader: DbuReader, id: string, resource: Resource): number | null {
  if (!resource.maxStacks) return null
  const { effects } = getStats(reader, id)
  const base = evaluateExpression(effects.scope, { label: resource.name }, resource.maxStacks)
  return Math.max(0, base + effects.getMaxStacksBonus(resource.id))
}

/** How many more stacks fit under the maximums of `resource` and of each resource that it is a part of. */
export function countFreeStacks(reader: DbuReader, id: string, resource: Resource): number {
  const freeCounts = [resource, ...listWholes(reader, resource)].map(
    (each) => (getMaxStacks(reader, id, each) ?? LIMITS.number) - countResourceStacks(reader, id, each),
  )
  return Math.max(0, Math.min(...freeCounts))
}

function emitResourceEvent(
  draft: DbuDraft,
  id: string,
  event: EffectEvent,
  resource: Resource,
  otherId?: string,
): void {
  const subjectIds = [resource, ...listWholes(draft, resource)].flatMap((each) => getLineage(draft, each))
  emitEffectEvent(draft, id, event, { facts: [], subjectIds, ...(otherId && { otherId }) })
}

function storeStacks(draft: DbuDraft, id: string, resource: Resource, stacks: number): void {
  const previousStacks = countResourceStacks(draft, id, resource)
  if (stacks === previousStacks) return
  draft.log(`${draft.getName(id)}’s ${resource.name}: ${previousStacks} → ${stacks}.`, [id])
  applyStatChange(draft, id, () =>
    draft.editState(id, (state) => {
      if (stacks > 0) state.resources[resource.id] = stacks
      else delete state.resources[resource.id]
      for (const grant of state.resourceGrants ?? [])
        if (grant.resourceId === resource.id) grant.stacks = Math.min(grant.stacks, stacks)
    }),
  )
}

interface GainOptions {
  ignoresMax?: boolean
  /** The character whose effect gives the stacks, if that is someone else. */
  giverId?: string
  /** The Transformation's effect with which the stacks end. */
  grantEffectId?: string
}

/** `resource` has no parts. Returns the number of stacks gained. */
export function gainResource(
  draft: DbuDraft,
  id: string,
  resource: Resource,
  stacks: number,
  { ignoresMax, giverId, grantEffectId }: GainOptions = {},
): number {
  const gainedStacks = ignoresMax ? stacks : Math.min(stacks, countFreeStacks(draft, id, resource))
  if (gainedStacks <= 0) return 0
  storeStacks(draft, id, resource, Math.min(LIMITS.number, countResourceStacks(draft, id, resource) + gainedStacks))
  if (grantEffectId)
    draft.editState(id, (state) => {
      const grants = (state.resourceGrants ??= [])
      const grant = grants.find((each) => each.resourceId === resource.id && each.effectId === grantEffectId)
      if (grant) grant.stacks = Math.min(LIMITS.number, grant.stacks + gainedStacks)
      else grants.push({ resourceId: resource.id, effectId: grantEffectId, stacks: gainedStacks })
    })
  emitResourceEvent(draft, id, 'gained', resource, giverId)
  if (giverId) emitResourceEvent(draft, giverId, 'inflicted', resource, id)
  return gainedStacks
}

/** Removes up to `stacks`, from the parts with the most stacks first. `lost` is emitted before the removal. */
export function removeResource(draft: DbuDraft, id: string, resource: Resource, stacks: number = Infinity): void {
  if (resource.isMark) return setMark(draft, id, resource, null)
  const countStacks = (part: Resource): number => countResourceStacks(draft, id, part)
  const parts = listParts(draft, resource)
  const fullestPart = maxBy(parts, countStacks)
  if (!fullestPart || stacks <= 0 || countStacks(fullestPart) === 0) return
  emitResourceEvent(draft, id, 'lost', fullestPart)
  let remainingStacks = stacks
  for (const part of parts.toSorted((a, b) => countStacks(b) - countStacks(a))) {
    const removedStacks = Math.min(remainingStacks, countStacks(part))
    remainingStacks -= removedStacks
    storeStacks(draft, id, part, countStacks(part) - removedStacks)
  }
}

/** Moves the mark of character `id` to `targetId`. Null removes it. */
export function setMark(draft: DbuDraft, id: string, mark: Resource, targetId: string | null): void {
  const { name, state } = draft.getCharacter(id)
  if ((state.marks[mark.id] ?? null) === targetId) return
  draft.editState(id, ({ marks }) => (targetId ? (marks[mark.id] = targetId) : delete marks[mark.id]))
  if (!targetId) return draft.log(`${name}’s mark ${mark.name} ends.`, [id])
  draft.log(`${name} marks ${draft.getName(targetId)} as ${mark.name}.`, [id, targetId])
  emitResourceEvent(draft, id, 'inflicted', mark, targetId)
}

/** Removes the stacks that came from a Transformation's effect which character `id` no longer has. */
export function removeEndedGrants(draft: DbuDraft, id: string): void {
  const { resourceGrants } = draft.getCharacter(id).state
  if (!resourceGrants) return
  const { effects } = getStats(draft, id)
  const endedGrants = resourceGrants.filter(({ effectId }) => !effects.findEffect(effectId))
  if (endedGrants.length === 0) return
  draft.editState(id, (state) => (state.resourceGrants = resourceGrants.filter((each) => !endedGrants.includes(each))))
  for (const { resourceId, stacks } of endedGrants) {
    const resource = findEntry(draft, 'resource', resourceId)
    if (resource) removeResource(draft, id, resource, stacks)
  }
}
