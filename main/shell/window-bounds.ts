import type { Rectangle } from 'electron'
import { clamp, maxBy } from 'es-toolkit'

export const MIN_WINDOW_SIZE = { width: 1024, height: 600 }
const DEFAULT_WINDOW_SIZE = { width: 1320, height: 860 }

const getOverlapArea = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y))

/** Fits `saved` inside the work area that shows most of it. With no saved bounds, centres on `primaryArea`. */
export function fitWindowBounds(saved: Rectangle | null, primaryArea: Rectangle, workAreas: Rectangle[]): Rectangle {
  const computeArea =
    (saved && maxBy([primaryArea, ...workAreas], (each) => getOverlapArea(each, saved))) ?? primaryArea
  const width = Math.min((saved ?? DEFAULT_WINDOW_SIZE).width, computeArea.width)
  const height = Math.min((saved ?? DEFAULT_WINDOW_SIZE).height, computeArea.height)
  const { x, y } = saved ?? {
    x: computeArea.x + (computeArea.width - width) / 2,
    y: computeArea.y + (computeArea.height - height) / 2,
  }
  return {
    x: Math.round(clamp(x, computeArea.x, computeArea.x + computeArea.width - width)),
    y: Math.round(clamp(y, computeArea.y, computeArea.y + computeArea.height - height)),
    width,
    height,
  }
}
