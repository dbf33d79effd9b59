// The ways to use an effect: how often an "up to" cost is paid, and which option each operation takes.
import { range } from 'es-toolkit'
import type { Operation } from '@shared/dbu/effects/schema'
import { isExploit, listOperations, listTests } from '@shared/dbu/effects/traverse'
import { findEntry, type DbuReader } from '../context'
import { evaluateAmount, type EffectUse } from './effect-use'
import { countFreeStacks, listParts } from './resources'

export interface Variant {
  /** Identifies it among the variants of its effect. */
  key: string
  /** `use` with the quantity `spent`. */
  use: EffectUse
  /** They leave no choice. */
  operations: Operation[]
}

type Branch = Omit<Variant, 'use'>
type Results = NonNullable<Extract<Operation, { op: 'clash' }>['won']>

/** Bounds the product of a homebrew effect's choices. */
const MAX_BRANCHES = 100
/** More stacks than this go to one part together. */
const MAX_DIVIDED_STACKS = 4

const combineBranches = (first: Branch[], second: Branch[]): Branch[] =>
  first
    .flatMap((a) => second.map((b) => ({ key: a.key + b.key, operations: [...a.operations, ...b.operations] })))
    .slice(0, MAX_BRANCHES)

type Division = [partId: string, stacks: number][]

/** Each way to divide `stacks` among `partIds`, as the stacks of each part. */
function listDivisions(partIds: string[], stacks: number): Division[] {
  const [partId, ...otherIds] = partIds
  if (!partId || stacks === 0) return stacks === 0 ? [[]] : []
  if (stacks > MAX_DIVIDED_STACKS) return partIds.map((each) => [[each, stacks]])
  return range(stacks, -1, -1).flatMap((count) =>
    listDivisions(otherIds, stacks - count).map((rest): Division => (count > 0 ? [[partId, count], ...rest] : rest)),
  )
}

/** Only parts that are below their maximum are options, unless all are at it. */
function expandGain(reader: DbuReader, use: EffectUse, gain: Extract<Operation, { op: 'gain' }>): Branch[] {
  const resource = findEntry(reader, 'resource', gain.id)
  const parts = resource?.parts ? listParts(reader, resource) : []
  if (parts.length === 0) return [{ key: '', operations: [gain] }]
  const openParts = parts.filter((part) => gain.onOther ?? countFreeStacks(reader, use.id, part) > 0)
  const partIds = (openParts.length > 0 ? openParts : parts.slice(0, 1)).map(({ id }) => id)
  const toKey = (partId: string): string => `.${parts.findIndex(({ id }) => id === partId)}`
  if (gain.raiseTo ?? gain.stacks?.die) return partIds.map((id) => ({ key: toKey(id), operations: [{ ...gain, id }] }))
  const stacks = gain.stacks ? Math.max(0, evaluateAmount(reader, use, gain.stacks)) : 1
  return listDivisions(partIds, stacks).map((division) => ({
    key: division.map(([id, amount]) => `${toKey(id)}x${amount}`).join(''),
    operations: division.map(([id, amount]) => ({ ...gain, id, stacks: { amount } })),
  }))
}

function expandOperation(reader: DbuReader, use: EffectUse, operation: Operation): Branch[] {
  switch (operation.op) {
    case 'choose':
      return operation.options.flatMap((option, index) =>
        combineBranches([{ key: `.${index}`, operations: [] }], expandOperations(reader, use, option)),
      )
    case 'surge':
      if (operation.kind !== 'either') break
      return (['life', 'ki'] as const).map((kind) => ({ key: `.${kind}`, operations: [{ op: 'surge', kind }] }))
    case 'gain':
      return expandGain(reader, use, operation)
    case 'clash':
    case 'steadfast': {
      // Expanding simple operations gives simple operations.
      const toResults = ({ operations }: Branch): Results | undefined =>
        operations.length > 0 ? (operations as Results) : undefined
      const lostBranches = expandOperations(reader, use, operation.lost)
      return expandOperations(reader, use, operation.won).flatMap((won) =>
        lostBranches.map((lost) => ({
          key: won.key + lost.key,
          operations: [{ ...operation, won: toResults(won), lost: toResults(lost) }],
        })),
      )
    }
    default:
  }
  return [{ key: '', operations: [operation] }]
}

const expandOperations = (reader: DbuReader, use: EffectUse, operations: readonly Operation[] = []): Branch[] =>
  operations.reduce<Branch[]>(
    (branches, operation) => combineBranches(branches, expandOperation(reader, use, operation)),
    [{ key: '', operations: [] }],
  )

/** Returns at least one variant, whether or not it is affordable. The cheapest is first. */
export function listVariants(reader: DbuReader, use: EffectUse): Variant[] {
  const { effect } = use.owned
  const upTo = Math.max(0, ...(effect.cost ?? []).map((cost) => cost.upTo ?? 0))
  return range(1, Math.max(1, upTo) + 1).flatMap((spent) => {
    const situation = { ...use.situation, values: { ...use.situation.values, spent } }
    const paidUse = upTo > 0 ? { ...use, situation } : use
    return expandOperations(reader, paidUse, effect.do).map(({ key, operations }) => ({
      key: `${spent}${key}`,
      use: paidUse,
      operations,
    }))
  })
}

export const testsOtherCharacter = ({ owned }: EffectUse): boolean =>
  listTests(owned.effect.when).some((test) => 'other' in test || 'marked' in test)

/** Returns true if the effect concerns another character, and its event names none who is in the campaign. */
export function needsTarget(reader: DbuReader, use: EffectUse): boolean {
  const { otherId } = use.situation
  if (otherId && reader.get('characters', otherId)) return false
  if (use.owned.effect.affects) return false
  if (use.event === 'activate' && testsOtherCharacter(use)) return true
  return listOperations(use.owned.effect.do).some(
    (operation) =>
      isExploit(operation) ||
      operation.op === 'mark' ||
      operation.op === 'clash' ||
      ('onOther' in operation && operation.onOther),
  )
}
