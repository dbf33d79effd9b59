// A Maneuver entry's fields in words.
import { formatCount } from '../../text'
import { SKILL_NAMES } from '../constants'
import type { EntryOf } from '../entries'
import * as constants from './constants'

type Maneuver = EntryOf<'maneuver'>

/** Such as "Special Instant Maneuver". */
export const formatManeuverType = ({ category, type }: Maneuver): string =>
  `${category ? `${constants.MANEUVER_CATEGORY_NAMES[category]} ` : ''}${constants.MANEUVER_TYPE_NAMES[type]} Maneuver`

function formatActionCost({ type, actions, maxActions = 0 }: Maneuver): string | undefined {
  const unit = type === 'counter' ? 'Counter Action' : 'Action'
  if (maxActions > actions) return `Takes ${actions} to ${formatCount(maxActions, unit)}`
  return actions > 0 ? `Takes ${formatCount(actions, unit)}` : undefined
}

function formatAccess({ access, skills = [] }: Maneuver): string {
  if (access !== 'skill') return access === 'everyone' ? 'Everyone has it' : 'An effect has to grant it'
  return `Needs ${constants.ACCESS_RANK_COUNT} ranks in ${skills.map((skill) => SKILL_NAMES[skill]).join(' or ') || 'a Skill'}`
}

function formatTarget({ side, range }: NonNullable<Maneuver['target']>): string {
  const rangeText = range && ` within ${range === 'melee' ? 'Melee Range' : formatCount(range, 'Square')}`
  return `Target: ${constants.TARGET_SIDE_NAMES[side]}${rangeText ?? ''}`
}

/** One line for each field, other than the Ki cost and the summary. */
export function listManeuverDetails(maneuver: Maneuver): string[] {
  const { category, limit, target, exploit, minionTag, modes } = maneuver
  return [
    formatManeuverType(maneuver),
    formatAccess(maneuver),
    formatActionCost(maneuver),
    category === 'god' && 'Its Ki cost is paid in Divine Ki Points',
    limit?.round && `${formatCount(limit.round, 'use')} a round`,
    limit?.encounter && `${formatCount(limit.encounter, 'use')} an encounter`,
    target && formatTarget(target),
    exploit && `Exploit${exploit.onLostClash ? ' after a lost Clash' : ''}: ${constants.EXPLOITER_NAMES[exploit.by]}`,
    minionTag && `Minions: ${constants.MINION_TAG_NAMES[minionTag]}`,
    modes?.length && `Modes: ${modes.map(({ name }) => name).join(', ')}`,
  ].filter((detail) => typeof detail === 'string')
}
