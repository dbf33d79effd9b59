// A footprint is a square block, named by its top-left corner. Diagonals are adjacent.
import type { Square } from '../primitive-schemas'

export interface GridSize {
  width: number
  height: number
}

export interface Footprint extends Square {
  side: number
}

/** Steps between the nearest squares of two footprints: 0 if they overlap, 1 if they touch. */
export const computeDistance = (a: Footprint, b: Footprint): number =>
  Math.max(0, a.x - b.x - b.side + 1, b.x - a.x - a.side + 1, a.y - b.y - b.side + 1, b.y - a.y - a.side + 1)

export const listSquares = ({ x, y, side }: Footprint): Square[] =>
  Array.from({ length: side * side }, (_, i) => ({ x: x + (i % side), y: y + Math.floor(i / side) }))

export const isWithinGrid = ({ width, height }: GridSize, { x, y, side }: Footprint): boolean =>
  x >= 0 && y >= 0 && x + side <= width && y + side <= height

export const isSameSquare = (a: Square, b: Square): boolean => a.x === b.x && a.y === b.y

/** The vector from the centre of `from` to the centre of `to`, in half squares, so that it is integral. */
export const computeOffset = (from: Footprint, to: Footprint): Square => ({
  x: 2 * (to.x - from.x) + to.side - from.side,
  y: 2 * (to.y - from.y) + to.side - from.side,
})
