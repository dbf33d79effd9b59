// Converts between squares and pixels.
import { clamp } from 'es-toolkit'
import type { CSSProperties } from 'vue'
import type { Footprint, GridSize } from '@shared/grid/footprint'
import type { Square } from '@shared/primitive-schemas'

export const ARROW_DELTAS: Partial<Record<string, Square>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}

export const addSquares = (a: Square, b: Square): Square => ({ x: a.x + b.x, y: a.y + b.y })

export const clampToGrid = ({ width, height }: GridSize, { x, y }: Square, side: number = 1): Square => ({
  x: clamp(x, 0, Math.max(0, width - side)),
  y: clamp(y, 0, Math.max(0, height - side)),
})

/** A token is held by its middle square. These convert between that square and its corner. */
export const toMiddle = ({ x, y }: Square, side: number): Square => ({
  x: x + ((side - 1) >> 1),
  y: y + ((side - 1) >> 1),
})
export const toCorner = ({ x, y }: Square, side: number): Square => ({
  x: x - ((side - 1) >> 1),
  y: y - ((side - 1) >> 1),
})

export function getBoxStyle({ x, y, side }: Footprint, cellSize: number, margin: number = 0): CSSProperties {
  const toPixels = (squares: number): string => `${squares * cellSize}px`
  const size = toPixels(side + 2 * margin)
  return { left: toPixels(x - margin), top: toPixels(y - margin), width: size, height: size }
}
