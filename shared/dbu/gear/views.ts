// Gear as the window, the PDF and the command line show it.
import type { Breakdown, EntityRef } from '../../breakdown'
import type { Foundation, Size } from '../constants'
import type { EffectView } from '../effects/views'
import type { CraftDifficulty, WeaponSize } from './constants'
import type { Apparel, GearRow } from './stored'

/** A command of `gearCommands`, ready to send. */
type GearCommand =
  | { type: 'dbu.wieldWeapon'; payload: { id: string; gearId: string; isWielded: boolean; replacedId?: string } }
  | { type: 'dbu.reshapeWeapon'; payload: { id: string; gearId: string; category?: string; size?: WeaponSize } }
  | { type: 'dbu.wearApparel'; payload: { id: string; gearId: string; isWorn: boolean } }
  | { type: 'dbu.equipAccessory'; payload: { id: string; gearId: string; isEquipped: boolean } }

/** A change of equipment that a character can make. None has a target. */
export interface GearAction {
  /** Unique among one character's actions. */
  key: string
  /** Such as "Draw Katana". */
  label: string
  /** The label without the item's name, such as "Draw". */
  shortLabel: string
  command: GearCommand
  /** In the turn order: a number of Actions, or the round's No Effort Maneuver. */
  cost: number | 'noEffort'
  /** The gear rule that forbids it now. The cost is not checked. */
  violation: { message: string; rule?: string } | null
}

export interface QualityView extends EntityRef {
  /** 0 for the Quality that a Weapon Category adds. */
  slots: number
  /** The names of its chosen options, Categories and sizes. */
  picks: string[]
  notes: string
}

interface CraftedItemView {
  craftsmanship: number
  craftDifficulty: CraftDifficulty
  slots: number
  spentSlots: number
  qualities: QualityView[]
  /** Each has its Category or Quality as `heading`. */
  effects: EffectView[]
}

/** A Weapon in its current form. */
export interface WeaponView extends EntityRef, CraftedItemView {
  type: Foundation
  size: WeaponSize
  /** The name of its Category, with any chosen option. */
  category: string | null
  /** It is wielded or Active, and can be used. */
  isWielded: boolean
  isIntegrated: boolean
  isBroken: boolean
  life: number
  maxLife: Breakdown
  damageReduction: number
  /** The bonuses of a Basic Attack with it, as if it were wielded. */
  strike: Breakdown
  wound: Breakdown
  notes: string
}

export interface ApparelView extends Omit<Apparel, keyof CraftedItemView>, CraftedItemView {
  /** The id that commands take. */
  gearId: string
  /** `worn` takes `layer`, and `active` is Integrated or Natural Armor. */
  status: 'worn' | 'active' | 'spare'
  from: EntityRef | null
  size: Size
  bonus: number
  breakValue: number
  maxBreakValue: number
}

export interface AccessoryView extends EntityRef {
  isEquipped: boolean
  isIntegrated: boolean
  options: string[]
  effects: EffectView[]
  notes: string
}

export interface ItemView extends GearRow {
  /** Absent for a row of free text. */
  effects?: EffectView[]
}

export interface GearViews {
  weapons: WeaponView[]
  apparel: ApparelView[]
  accessories: AccessoryView[]
  gear: ItemView[]
  /** The effects of the gear that is in use or in stock, by item. */
  gearEffects: { name: string; effects: EffectView[] }[]
  gearActions: GearAction[]
}
