// Checks a homebrew entry against the library before it is saved.
import { KIND_NAMES } from '@shared/dbu/constants'
import { splitEffectId, UNSET_ID } from '@shared/dbu/effects/references'
import { effect as effectSchema, type Effect } from '@shared/dbu/effects/schema'
import { listAdjustments, listEffectTests, listOperations } from '@shared/dbu/effects/traverse'
import { listAllEffects, type DbuEntry, type EntryKind } from '@shared/dbu/entries'
import { findEntryRefs, type EntryRef } from '@shared/entry-ref'
import { throwRuleViolation } from '@shared/errors'
import type { DbuReader } from '../context'
import { rejectLineageCycle } from '../lineage'
import { getEffectErrors } from './entry-effects'

type FindEntry = (id: string) => DbuEntry | undefined

const refsByEffect = new WeakMap<Effect, EntryRef[]>()

function listEntryRefs(effect: Effect): EntryRef[] {
  const refs = refsByEffect.get(effect) ?? [...findEntryRefs(effectSchema, effect)]
  refsByEffect.set(effect, refs)
  return refs
}

const formatMissingEntry = (id: string): string =>
  id === UNSET_ID ? 'It has a reference that is not chosen yet' : `It refers to “${id}”, which is not in the library`

function* findEntryRefErrors(findEntry: FindEntry, { id, kinds }: EntryRef): Generator<string> {
  const target = findEntry(id)
  if (!target) yield formatMissingEntry(id)
  else if (!kinds.includes(target.kind)) {
    const expected = kinds.map((kind) => KIND_NAMES[kind as EntryKind]).join(' or ')
    yield `It refers to ${target.name}, which is in ${KIND_NAMES[target.kind]}, not in ${expected}`
  }
}

function* findEffectRefErrors(findEntry: FindEntry, effectId: string): Generator<string> {
  const { entryId, localId } = splitEffectId(effectId)
  const target = findEntry(entryId)
  if (!target || localId === UNSET_ID) yield formatMissingEntry(target ? localId : entryId)
  else if (!listAllEffects(target).some(({ id }) => id === localId))
    yield `It refers to the effect “${localId}”, which ${target.name} does not have`
}

function* findMarkErrors(target: DbuEntry | undefined): Generator<string> {
  if (target?.kind === 'resource' && !target.isMark) yield `${target.name} is a resource with stacks, not a mark`
}

function* findOptionErrors(target: DbuEntry | undefined, optionId: string): Generator<string> {
  // The options of an Aspect are the saves that its Transformation lists for it.
  if (!target || target.kind === 'aspect') return
  if (!target.options?.some(({ choices }) => choices.some(({ id }) => id === optionId)))
    yield `It refers to the option “${optionId}”, which ${target.name} does not have`
}

function* findReferenceErrors(findEntry: FindEntry, effect: Effect): Generator<string> {
  for (const ref of listEntryRefs(effect)) yield* findEntryRefErrors(findEntry, ref)
  for (const test of listEffectTests(effect)) {
    if ('effect' in test) yield* findEffectRefErrors(findEntry, test.effect)
    if ('marked' in test) yield* findMarkErrors(findEntry(test.marked))
    if ('has' in test && test.option) yield* findOptionErrors(findEntry(test.has), test.option)
  }
  for (const adjustment of listAdjustments(effect))
    if ('override' in adjustment) yield* findEffectRefErrors(findEntry, adjustment.override)
  for (const operation of listOperations(effect.do))
    if (operation.op === 'mark') yield* findMarkErrors(findEntry(operation.id))
}

/** The library as it will be once `entry` is saved. */
const createEntryFinder =
  (reader: DbuReader, entry: DbuEntry): FindEntry =>
  (id) =>
    id === entry.id ? entry : reader.findEntry(id)

/** The first error of each effect of `entry` that is invalid or has a broken reference. `entry` may be unsaved. */
export function listEffectErrors(reader: DbuReader, entry: DbuEntry): Map<Effect, string> {
  const findEntry = createEntryFinder(reader, entry)
  const errors = new Map<Effect, string>()
  for (const effect of listAllEffects(entry)) {
    const error = getEffectErrors(entry).get(effect) ?? findReferenceErrors(findEntry, effect).next().value
    if (error) errors.set(effect, error)
  }
  return errors
}

/** The errors in the fields of a Factor Trait or a resource that name other entries. */
function* findFieldErrors(findEntry: FindEntry, entry: DbuEntry): Generator<string> {
  if (entry.kind === 'trait') {
    if (entry.factor) yield* findEntryRefErrors(findEntry, { id: entry.factor, kinds: ['factor'] })
    if (entry.replaces) yield* findEntryRefErrors(findEntry, { id: entry.replaces, kinds: ['trait'] })
    if (entry.replaces === entry.id) yield 'It replaces itself'
  }
  if (entry.kind !== 'resource') return
  const { per = [], times } = entry.maxStacks ?? {}
  if ([...per, times].includes(entry.id)) yield 'Its most stacks depend on its own stacks: that is a cycle'
  for (const id of entry.parts ?? []) {
    yield* findEntryRefErrors(findEntry, { id, kinds: ['resource'] })
    const part = findEntry(id)
    if (part?.kind === 'resource' && part.parts?.length) yield `Its part ${part.name} has parts of its own`
  }
}

export function checkEntry(reader: DbuReader, entry: DbuEntry): void {
  rejectLineageCycle(reader, entry)
  for (const error of findFieldErrors(createEntryFinder(reader, entry), entry))
    throwRuleViolation(`${entry.name} is invalid. ${error}.`)
  for (const [effect, error] of listEffectErrors(reader, entry))
    throwRuleViolation(`Effect ${listAllEffects(entry).indexOf(effect) + 1} of ${entry.name} is invalid. ${error}.`)
}
