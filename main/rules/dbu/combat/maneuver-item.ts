// A Maneuver as an item of the action bar.
import type { ActionBarItem } from '@shared/dbu/maneuvers/views'
import { formatCount } from '@shared/text'
import type { DbuReader } from '../context'
import { countFreeManeuvers } from './action-economy'
import { checkManeuver, findFirstViolation, type ManeuverCost, type ManeuverOptions } from './maneuver-costs'

export function formatManeuverCost({ actions, counterActions, ki, divineKi }: Partial<ManeuverCost>): string {
  return [
    actions && formatCount(actions, 'Action'),
    counterActions && formatCount(counterActions, 'Counter Action'),
    ki && `${ki} Ki`,
    divineKi && `${divineKi} Divine Ki`,
  ]
    .filter(Boolean)
    .join(', ')
}

/** `fields` replace what the entry gives, except that the Maneuver's own violation precedes `fields.blockedReason`. */
export function createManeuverItem(
  reader: DbuReader,
  id: string,
  maneuverId: string,
  fields: Partial<ActionBarItem> & Pick<ActionBarItem, 'command'>,
  options?: ManeuverOptions,
): ActionBarItem {
  const check = checkManeuver(reader, id, maneuverId, options)
  const { maneuver, cost, usage } = check
  return {
    key: maneuverId,
    label: maneuver.name,
    group: 'maneuver',
    isPrimary: false,
    cost: [maneuver.type === 'instant' && 'Instant', formatManeuverCost(cost)].filter(Boolean).join(', '),
    summary: maneuver.summary ?? '',
    ...(usage.length > 0 && { usesLeft: Math.min(...usage.map(({ left }) => left)) }),
    ...(cost.freeManeuver && { freeUses: countFreeManeuvers(reader, id, cost.freeManeuver) }),
    target: null,
    ...fields,
    blockedReason: findFirstViolation(reader, id, check)?.message ?? fields.blockedReason ?? null,
  }
}
