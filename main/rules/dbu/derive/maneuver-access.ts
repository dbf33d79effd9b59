// Who has which Maneuver (MNV-1).
import type { Skill } from '@shared/dbu/constants'
import type { Flag } from '@shared/dbu/effects/constants'
import type { EntryOf } from '@shared/dbu/entries'
import { ACCESS_RANK_COUNT } from '@shared/dbu/maneuvers/constants'
import { MANEUVER_DEFAULTS } from '@shared/dbu/maneuvers/entry'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { throwRuleViolation } from '@shared/errors'
import type { DbuReader } from '../context'
import type { EffectIndex } from '../effects/effect-index'

export type Maneuver = EntryOf<'maneuver'>

const ACCESS_FLAGS: Partial<Record<string, Flag>> = {
  [MANEUVER_IDS.absorb]: 'absorbs',
  [MANEUVER_IDS.possess]: 'possesses',
}

/** MNV-8: a Unique Ability is a Maneuver that can be used once a round. Its user passes the Ki cost. */
export function toManeuver({ id, name, type, actions, limit, minionTag }: EntryOf<'ability'>): Maneuver {
  const defaults = { ...MANEUVER_DEFAULTS, kind: 'maneuver', access: 'everyone', kpVaries: true } as const
  const listed = { type: type ?? defaults.type, actions: actions ?? defaults.actions }
  return { ...defaults, ...listed, id, name, minionTag, limit: { round: 1, ...limit } }
}

export function requireManeuver(reader: DbuReader, maneuverId: string): Maneuver {
  const entry = reader.findEntry(maneuverId)
  if (entry?.kind === 'ability') return toManeuver(entry)
  return entry?.kind === 'maneuver' ? entry : throwRuleViolation(`The Maneuver “${maneuverId}” is not in the library.`)
}

const hasAccessRanks = (effects: EffectIndex, skill: Skill): boolean =>
  effects.computeTotal(effects.scope.ranks[skill] ?? 0, `ranks.${skill}`) >= ACCESS_RANK_COUNT

/** Returns true if the owner of `effects` has `maneuver` without a grant: as everyone does, by Skill ranks or by a flag. */
export function hasUngrantedAccess(effects: EffectIndex, { id, access, skills = [], retired }: Maneuver): boolean {
  const flag = ACCESS_FLAGS[id]
  if (flag && effects.hasFlag(flag)) return true
  return (
    !retired && (access === 'skill' ? skills.some((skill) => hasAccessRanks(effects, skill)) : access === 'everyone')
  )
}

export const hasManeuverAccess = (effects: EffectIndex, maneuver: Maneuver): boolean =>
  hasUngrantedAccess(effects, maneuver) ||
  effects.listRules('grant').some(({ adjustment }) => 'grant' in adjustment && adjustment.grant === maneuver.id)
