import type { ImportDifference } from '@shared/import'

/** A field of an object, or an item of a list with its identity as the key. */
export interface PathSegment {
  key: string
  item?: unknown
}

/** One difference between the campaign's record (`before`) and the file's (`after`). An absent side is undefined. */
export interface MergeDifference extends Pick<ImportDifference, 'changedIn' | 'suggested'> {
  path: PathSegment[]
  before: unknown
  after: unknown
}

/** Returns true to take the file's side of the difference. */
export type Resolver = (difference: MergeDifference) => boolean

/** An effect is merged and shown whole, since parts of two versions may not make a valid one. */
export const isEffectPath = (path: readonly PathSegment[]): boolean =>
  path.at(-2)?.key === 'effects' && path.at(-1)?.item !== undefined
