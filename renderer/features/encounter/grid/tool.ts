import type { Footprint } from '@shared/grid/footprint'
import type { Square } from '@shared/primitive-schemas'
import type { Region } from './region'

export interface Highlight {
  region: Region
  tone: 'area' | 'near' | 'far' | 'option' | 'brush'
}

/** What the grid does with its cursor, which follows both the pointer and the arrow keys. */
export interface GridTool {
  /** Shown in the toolbar, and announced. */
  status: string
  highlights: Highlight[]
  /** The box that is drawn for the cursor. The default is its square. */
  cursorBox?: Footprint
  isCursorInvalid?: boolean
  /** The centres of a path's steps. */
  path?: Square[]
  /** The tokens to mark as hit. */
  markedIds?: readonly string[]
  /** Runs on a click or on Enter. */
  confirm(square: Square): void
}
