// The action bar: what one combatant can do now.
import type { Option } from '../../rolls'
import type { ActionGroup } from './constants'

/** An optional input. `field` is a key of the command's payload, which holds its default. */
export type ActionSetting = { field: string; label: string } & (
  { kind: 'select'; options: Option[] } | { kind: 'number'; min: number; max: number } | { kind: 'check' | 'text' }
)

export interface ActionTarget {
  /** For `attack`, the payload is an attack's declaration, which `dbu.attackPreview` accepts. */
  kind: 'attack' | 'character' | 'characters' | 'square'
  /** The key of the payload that takes the target. */
  field: string
  /** Absent if any other combatant will do. */
  candidateIds?: string[]
}

export interface ActionBarItem {
  /** Unique in one bar, and the same from turn to turn. */
  key: string
  label: string
  group: ActionGroup
  /** It is among the most used, and so has a button of its own. */
  isPrimary: boolean
  /** Such as "1 Action, 4 Ki". Empty if it costs nothing. */
  cost: string
  summary: string
  rule?: string
  /** Under its tightest limit. Absent if it has none. */
  usesLeft?: number
  /** The uses this turn that cost no Action. */
  freeUses?: number
  blockedReason: string | null
  command: { name: string; payload: Record<string, unknown> }
  target: ActionTarget | null
  settings?: ActionSetting[]
}

export interface ActionBar {
  id: string
  actions: number
  counterActions: number
  /** In the order of `ACTION_GROUP_NAMES`. In each group, the most used come first. */
  items: ActionBarItem[]
}
