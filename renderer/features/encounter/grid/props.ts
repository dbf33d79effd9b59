import type { Footprint, GridSize } from '@shared/grid/footprint'
import type { CombatantView, EncounterView } from '@shared/views'
import type { GridTargeting } from './targeting'

export interface GridProps {
  encounter: EncounterView
  grid: GridSize
  selected?: CombatantView
  /** While it is set, a click or Enter picks a target instead of selecting or dragging a token. */
  targeting?: GridTargeting
}

export interface Token extends Footprint {
  who: CombatantView
  /** An earlier token has the same corner. */
  isStacked: boolean
}
