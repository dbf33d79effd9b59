import type { AreaTemplate } from '@shared/grid/area'

/** One band of a movement range. `label` gives its cost. */
interface MovementRange {
  squares: number
  label: string
}

/** What the grid asks the user to pick for combatant `sourceId`. */
export type GridTargeting = { sourceId: string; label?: string } & (
  | {
      kind: 'token'
      /** The tokens that can be picked. */
      targetIds: readonly string[]
      pickedIds?: readonly string[]
      /** A short text under each token, such as its chance to be hit. */
      notes?: Readonly<Record<string, string>>
    }
  | { kind: 'area'; template: AreaTemplate; sparedIds?: readonly string[] }
  | { kind: 'move'; ranges: readonly MovementRange[] }
)
