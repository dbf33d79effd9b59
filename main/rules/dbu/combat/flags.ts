// Reads the flags that effects switch on.
import type { Flag } from '@shared/dbu/effects/constants'
import type { RuleViolation } from '@shared/errors'
import type { DbuDraft } from '../context'
import { getStats, type Stats } from '../derive/stats'
import type { AvailableTransformation } from '../derive/transformations'
import type { EffectIndex } from '../effects/effect-index'

/** Each completes "… cannot". */
const FORBIDDEN_ACTS = {
  noManeuvers: 'use a Maneuver',
  noCounters: 'use a Counter Maneuver',
  noMovement: 'move by choice',
  noAttacks: 'attack',
  physicalOnly: 'make an Energy or Magic attack',
  noSignatures: 'use a Signature Technique',
  noAbilities: 'use a Unique Ability',
  noPowerUp: 'Power Up',
} satisfies Partial<Record<Flag, string>>

export function findFlagViolation(
  effects: EffectIndex,
  name: string,
  flag: keyof typeof FORBIDDEN_ACTS,
): RuleViolation | undefined {
  const label = effects.findFlag(flag)?.source.label
  return label ? { message: `${name} cannot ${FORBIDDEN_ACTS[flag]}: ${label}.` } : undefined
}

/** Rejects the command if character `id` has `flag`, and names the source. `stats` can include a situation. */
export function rejectIfFlagged(
  draft: DbuDraft,
  id: string,
  flag: keyof typeof FORBIDDEN_ACTS,
  stats: Stats = getStats(draft, id),
): void {
  const violation = findFlagViolation(stats.effects, draft.getName(id), flag)
  if (violation) draft.rejectUnlessOverridden(violation.message, [id])
}

/** The level at which `transformation`, which must be on, has `flag` from an Aspect or a trait. 0 if it has none. */
export const getFlagLevel = ({ effects }: Stats, { entry }: AvailableTransformation, flag: Flag): number =>
  Math.max(
    0,
    ...effects
      .listRules(`flag:${flag}`)
      .map(({ owned: { source } }) => (source.transformation?.id === entry.id ? (source.stacks ?? 1) : 0)),
  )
