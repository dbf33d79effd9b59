// The structural merge of two JSON values. It reads no schema, so every field is compared.
import { isEqual } from 'es-toolkit'
import { isContainer } from '@shared/patch'
import type { ChangeDetector } from './ancestor'
import { isEffectPath, type MergeDifference, type PathSegment, type Resolver } from './difference'
import { ORDER_KEY, getChildren, isAbsent, isBlank } from './tree'

export interface MergeContext {
  /** Undefined if no common ancestor is known. */
  hasChanged: ChangeDetector | undefined
  /** The record with nothing filled in. Its values count as blanks. */
  defaults: unknown
  resolve: Resolver
}

function classifyDifference(
  { hasChanged, defaults }: MergeContext,
  path: PathSegment[],
  ours: unknown,
  theirs: unknown,
): Pick<MergeDifference, 'changedIn' | 'suggested'> {
  const keys = path.map(({ key }) => key)
  if (!hasChanged) {
    const defaultValue = keys.reduce((parent, key) => (isContainer(parent) ? parent[key] : undefined), defaults)
    return { changedIn: 'unknown', suggested: isAbsent(ours) || !(isBlank(theirs) || isEqual(theirs, defaultValue)) }
  }
  if (!hasChanged(keys, theirs)) return { changedIn: 'campaign', suggested: false }
  return hasChanged(keys, ours) ? { changedIn: 'both', suggested: false } : { changedIn: 'file', suggested: true }
}

/** The keys of `primary` in order, with each other key of `secondary` before its successor there. */
function interleaveKeys(primary: string[], secondary: string[]): string[] {
  const keys = [...primary]
  let insertionIndex = keys.length
  for (const key of secondary.toReversed()) {
    if (keys.includes(key)) insertionIndex = keys.indexOf(key)
    else keys.splice(insertionIndex, 0, key)
  }
  return keys
}

type Children = Map<string, unknown>

function mergeList(context: MergeContext, path: PathSegment[], ours: Children, theirs: Children): unknown[] {
  const [ourKeys, theirKeys] = [[...ours.keys()], [...theirs.keys()]]
  const orderPath = [...path, { key: ORDER_KEY }]
  const isReordered = !isEqual(
    ourKeys.filter((key) => theirs.has(key)),
    theirKeys.filter((key) => ours.has(key)),
  )
  const takesOrder =
    isReordered &&
    context.resolve({
      path: orderPath,
      before: [...ours.values()],
      after: [...theirs.values()],
      ...classifyDifference(context, orderPath, ourKeys, theirKeys),
    })
  return (takesOrder ? interleaveKeys(theirKeys, ourKeys) : interleaveKeys(ourKeys, theirKeys))
    .map((key) =>
      mergeValues(context, [...path, { key, item: ours.get(key) ?? theirs.get(key) }], ours.get(key), theirs.get(key)),
    )
    .filter((item) => item !== undefined)
}

function mergeObject(context: MergeContext, path: PathSegment[], ours: Children, theirs: Children): object {
  const keys = [...new Set([...ours.keys(), ...theirs.keys()])]
  const entries = keys.map((key) => [key, mergeValues(context, [...path, { key }], ours.get(key), theirs.get(key))])
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined))
}

/** Returns `ours` with each difference that `context.resolve` takes from `theirs`. */
export function mergeValues(context: MergeContext, path: PathSegment[], ours: unknown, theirs: unknown): unknown {
  if (isEqual(ours, theirs) || (isAbsent(ours) && isAbsent(theirs))) return ours
  const field = path.at(-1)?.key ?? ''
  const [ourChildren, theirChildren] = isEffectPath(path) ? [] : [getChildren(ours, field), getChildren(theirs, field)]
  if (ourChildren && theirChildren && Array.isArray(ours) === Array.isArray(theirs))
    return (Array.isArray(ours) ? mergeList : mergeObject)(context, path, ourChildren, theirChildren)
  const difference = { path, before: ours, after: theirs, ...classifyDifference(context, path, ours, theirs) }
  return context.resolve(difference) ? theirs : ours
}
