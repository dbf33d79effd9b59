import type { AreaTemplate } from '../../grid/area'
import type { Field, Option } from '../../rolls'

export interface TargetPreview {
  id: string
  /** Against the declaration's `defence`, or else against Dodge. */
  hitChance: number
  expectedDamage: number
  blockedReason: string | null
}

export interface AttackPreview {
  label: string
  /** Without the wager. */
  kiCost: number
  minWager: number
  maxWager: number
  charges: number
  /** Why the attack cannot be made, whatever its targets. */
  blockedReason: string | null
  /** How many targets can be picked. Null is any number, for an area without a grid. */
  maxTargetCount: number | null
  area: AreaTemplate | null
  areaLabel: string | null
  /** Whom the declaration targets, with an area resolved. */
  targetIds: string[]
  /** One for each of `targetIds` and of the request's `candidateIds`. */
  targets: TargetPreview[]
  /** The values of `profileId`. Empty for a Signature Technique. */
  profiles: Option[]
  /** The values of `weaponId`. */
  weapons: Option[]
  /** The values of `calledShot`. A target's Weapons and Apparel are listed once there is one target or candidate. */
  calledShots: Option[]
  /** The keys and values of `choices`. */
  fields: Field[]
}
