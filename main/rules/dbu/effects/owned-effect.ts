// An effect as one character has it.
import type { EntityRef, Term } from '@shared/breakdown'
import type { Flag } from '@shared/dbu/effects/constants'
import type { Effect, UsageLimit } from '@shared/dbu/effects/schema'
import type { DbuEntry } from '@shared/dbu/entries'

/** What a Transformation's effects, and those of its Aspects, can read about it. */
export interface TransformationValues {
  id: string
  /** TRF-3: the Transformation that is on, if it inherits this one's traits. `stage` is then its Stage. */
  inheritorId?: string
  grade: number
  stage: number
  mastery: number
  isMastered: boolean
  /** For an Evolved Stage: the Form under it is Mastered. */
  isOriginalMastered: boolean
}

export interface EffectSource {
  /** Absent for a bonus, a Fusion's benefit or a timed adjustment. */
  entry?: DbuEntry
  label: string
  from?: EntityRef | null
  /** The rule under which it is borrowed. */
  lentBy?: string
  /** Its stacks, level of State or level of Aspect. 1 if absent. */
  stacks?: number
  /** The options that were picked for it. */
  optionIds?: readonly string[]
  isPrimary?: boolean
  /** The Weapon or the piece of Apparel that has it. `bonus` is that piece's Apparel Bonus. */
  item?: { id: string; bonus?: number }
  /** It belongs to the attack in progress, and not to the character. */
  isAttached?: boolean
  transformation?: TransformationValues
  kind?: Term['kind']
  /** Why its terms are shown but do not count. */
  cancelled?: string
  /** The flag that cancels its terms. */
  cancelledBy?: Flag
}

export interface OwnedEffect {
  /** `entryId#localId`. */
  id: string
  effect: Effect
  source: EffectSource
  /** Set if another effect overrides the usage limit. */
  limit?: UsageLimit
}

/** EFF-12: of two effects in conflict, the one with the higher priority wins. */
export function getPriority({ entry }: EffectSource): number {
  if (entry?.kind === 'condition') return entry.isState ? 2 : 7
  if (entry?.kind === 'transformation') return entry.type === 'manifested-power' ? 4 : 3
  const priorities: Partial<Record<DbuEntry['kind'], number>> = { aspect: 1, talent: 6, ability: 8 }
  return (entry && priorities[entry.kind]) ?? 5
}
