// The squares that an area covers. The rules and the grid's templates both use it.
import * as z from 'zod'
import { square, type Square } from '../primitive-schemas'
import { computeDistance, computeOffset, listSquares, type Footprint } from './footprint'

export interface AreaTemplate {
  shape: 'sphere' | 'line' | 'cone'
  /** A sphere's radius, or the length of a line or a cone. Without it, the area extends to the grid's edge. */
  length?: number
  /** A line's width in squares. The default is 1. */
  width?: number
  /** The area starts at the aimed square instead of at its user. A line then runs both ways along a row or a column. */
  isRemote?: boolean
  /** For a remote area: the largest distance from its user to the aimed square. */
  range?: number
}

export const areaAim = z.strictObject({
  /** The origin of a remote area. For any other, the square that it points at. */
  square,
  /** The square that a remote line or cone points at. By default it points away from its user. */
  toward: square.optional(),
})
export type AreaAim = z.infer<typeof areaAim>

const DEFAULT_DIRECTION: Square = { x: 1, y: 0 }

const toFootprint = ({ x, y }: Square): Footprint => ({ x, y, side: 1 })

function getDirection({ isRemote }: AreaTemplate, user: Footprint, { square, toward }: AreaAim): Square {
  const offsets = [computeOffset(user, toFootprint(square))]
  if (isRemote && toward) offsets.unshift(computeOffset(toFootprint(square), toFootprint(toward)))
  return offsets.find(({ x, y }) => x !== 0 || y !== 0) ?? DEFAULT_DIRECTION
}

/** Offsets and `direction` are in half squares. The width is measured across the direction's longer axis. */
function createLinePredicate({ width = 1, isRemote }: AreaTemplate, direction: Square): (offset: Square) => boolean {
  const isHorizontal = Math.abs(direction.x) >= Math.abs(direction.y)
  const [major, minor] = isHorizontal ? [direction.x, direction.y] : [direction.y, direction.x]
  const run = Math.abs(major)
  return ({ x, y }) => {
    const advance = (isHorizontal ? x : y) * Math.sign(major)
    const sideways = isHorizontal ? y : x
    if (isRemote) return Math.abs(sideways) < width
    const deviation = sideways * run - advance * minor
    return advance > 0 && deviation > -width * run && deviation <= width * run
  }
}

/** Within 45 degrees of `direction`. */
const isInCone = (direction: Square, { x, y }: Square): boolean =>
  x * direction.x + y * direction.y >= Math.abs(x * direction.y - y * direction.x)

/** Returns a predicate: a square is inside the area. */
export function createAreaPredicate(
  template: AreaTemplate,
  user: Footprint,
  aim: AreaAim,
): (square: Square) => boolean {
  const { shape, length = Infinity, isRemote } = template
  const origin = isRemote ? toFootprint(aim.square) : user
  const direction = getDirection(template, user, aim)
  const isInLine = createLinePredicate(template, direction)
  return (each) => {
    const footprint = toFootprint(each)
    const distance = computeDistance(origin, footprint)
    if (distance > length) return false
    if (shape === 'sphere') return true
    if (distance === 0) return isRemote === true
    const offset = computeOffset(origin, footprint)
    return shape === 'line' ? isInLine(offset) : isInCone(direction, offset)
  }
}

/** A footprint is inside an area if any of its squares is. */
export const isFootprintInArea = (isInArea: (square: Square) => boolean, footprint: Footprint): boolean =>
  listSquares(footprint).some(isInArea)

export const isAimInRange = ({ isRemote, range = Infinity }: AreaTemplate, user: Footprint, aim: AreaAim): boolean =>
  !isRemote || computeDistance(user, toFootprint(aim.square)) <= range
