// What the Fusion Lab says about the picks on offer.
import { ATTRIBUTE_NAMES, FOUNDATION_NAMES, SAVE_NAMES, createStatNames } from './constants'
import type { EffectText } from './effects/views'

/** The numbers that the Lab compares, in its order. */
export const LAB_STAT_NAMES = {
  tier: 'Tier of Power',
  ...createStatNames('mod', ATTRIBUTE_NAMES, ''),
  strike: 'Strike',
  dodge: 'Dodge',
  soak: 'Soak',
  damageReduction: 'Damage Reduction',
  might: 'Might',
  ...createStatNames('wound', FOUNDATION_NAMES, ' Wound'),
  speed: 'Speed',
  surgency: 'Surgency',
  maxLife: 'Max Life',
  maxKi: 'Max Ki',
  maxCapacity: 'Max Capacity',
  ...createStatNames('save', SAVE_NAMES, ' Save'),
  initiative: 'Initiative',
  stress: 'Stress Bonus',
}
export type LabStat = keyof typeof LAB_STAT_NAMES

/** One option of one pick. */
export interface PickValue {
  /** The key of its field, and the value that chooses it. */
  key: string
  value: string
  name: string
  isChosen: boolean
  /** What `changes` assumes, beyond the other picks as they stand. */
  assumption: string | null
  changes: { label: string; delta: number }[]
  effects: EffectText[]
}

export interface PickGroup {
  label: string
  options: PickValue[]
}
