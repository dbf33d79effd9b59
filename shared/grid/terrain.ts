// Terrain is stored as one string for each row, with one character for each square. A missing character is open ground.
import * as z from 'zod'
import { LIMITS } from '../limits'
import { createArraySchema, type Square } from '../primitive-schemas'

export const OPEN_GROUND = '.'
export const DIFFICULT_GROUND = '~'
/** By Hardness Rank. The code of a Feature is its Rank. */
export const FEATURE_MATERIALS = ['Sand', 'Wood', 'Stone', 'Metal', 'Reinforced metal', 'Katchin'] as const

export const terrainCode = z.enum([OPEN_GROUND, DIFFICULT_GROUND, '0', '1', '2', '3', '4', '5'])
export type TerrainCode = z.infer<typeof terrainCode>

export const terrain = createArraySchema(
  z
    .string()
    .max(LIMITS.gridSide)
    .regex(/^[.~0-5]*$/, 'can hold only ".", "~" and the digits 0 to 5'),
  LIMITS.gridSide,
)
export type Terrain = readonly string[]

export const getTerrainCode = (rows: Terrain | undefined, { x, y }: Square): TerrainCode =>
  (rows?.[y]?.[x] ?? OPEN_GROUND) as TerrainCode

/** Returns null if `code` is not a Feature's. */
const toHardnessRank = (code: TerrainCode): number | null =>
  code === OPEN_GROUND || code === DIFFICULT_GROUND ? null : Number(code)

export const findHardnessRank = (rows: Terrain | undefined, square: Square): number | null =>
  toHardnessRank(getTerrainCode(rows, square))

export function formatTerrain(code: TerrainCode): string {
  const rank = toHardnessRank(code)
  if (rank !== null) return `${FEATURE_MATERIALS[rank]} (Hardness Rank ${rank})`
  return code === OPEN_GROUND ? 'Open ground' : 'Difficult ground'
}

export const toSquareKey = ({ x, y }: Square): string => `${x},${y}`

/** Returns a copy of `rows` with `code` on each of `squares`, and without trailing open ground. */
export function paintSquares(rows: Terrain, squares: readonly Square[], code: TerrainCode): string[] {
  const painted = [...rows]
  for (const [y, rowSquares] of Map.groupBy(squares, (square) => square.y)) {
    const codes = [...(rows[y] ?? '').padEnd(LIMITS.gridSide, OPEN_GROUND)]
    for (const { x } of rowSquares) codes[x] = code
    painted[y] = codes.join('').replace(/\.+$/, '')
  }
  return Array.from({ length: painted.findLastIndex(Boolean) + 1 }, (_, y) => painted[y] ?? '')
}
