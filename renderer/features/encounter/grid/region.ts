import type { GridSize } from '@shared/grid/footprint'
import type { Square } from '@shared/primitive-schemas'

/** SVG path data, in squares. */
export interface Region {
  fill: string
  outline: string
}

/** Merges the squares of each row into runs, so that a region is two paths however large it is. */
export function traceRegion({ width, height }: GridSize, isInside: (square: Square) => boolean): Region {
  const mask = new Uint8Array(width * height)
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) mask[y * width + x] = Number(isInside({ x, y }))
  const isSet = (x: number, y: number): boolean => x >= 0 && x < width && mask[y * width + x] === 1

  function forEachRun(isInRun: (x: number) => boolean, callback: (start: number, length: number) => void): void {
    for (let x = 0; x < width; x++) {
      const start = x
      while (x < width && isInRun(x)) x++
      if (x > start) callback(start, x - start)
    }
  }

  const region = { fill: '', outline: '' }
  for (let y = 0; y <= height; y++) {
    forEachRun(
      (x) => isSet(x, y),
      (x, length) => {
        region.fill += `M${x} ${y}h${length}v1h${-length}z`
        region.outline += `M${x} ${y}v1M${x + length} ${y}v1`
      },
    )
    forEachRun(
      (x) => isSet(x, y) !== isSet(x, y - 1),
      (x, length) => (region.outline += `M${x} ${y}h${length}`),
    )
  }
  return region
}

export function createSquarePredicate(squares: readonly Square[]): (square: Square) => boolean {
  const toKey = ({ x, y }: Square): number => (y << 16) | x
  const keys = new Set(squares.map(toKey))
  return (square) => keys.has(toKey(square))
}
