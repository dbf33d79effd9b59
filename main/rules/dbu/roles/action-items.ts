// What a Master or a Minion adds to the action bar.
import type { ActionBarItem } from '@shared/dbu/maneuvers/views'
import { formatCount } from '@shared/text'
import { findCombatant, hasTurn, isInTurnOrder } from '../../common/combatants'
import { isCommanded } from '../combat/minion-limits'
import type { DbuReader } from '../context'
import { getCommandCost, listUncommandedIds, takeAffordable } from './command'
import { listAttackerIds } from './group-attack'

/** The cost of Commanding as many of `minionIds` as Master `id` can pay for. */
function describeCommand(
  reader: DbuReader,
  id: string,
  minionIds: string[],
): Pick<ActionBarItem, 'cost' | 'blockedReason'> {
  if (minionIds.length === 0) return { cost: '', blockedReason: null }
  const cost = getCommandCost(reader, id, takeAffordable(reader, id, minionIds).length)
  const isAffordable = cost <= (findCombatant(reader, id)?.actions ?? 0)
  return { cost: formatCount(cost, 'Action'), blockedReason: isAffordable ? null : 'No Action is left for a Command.' }
}

export function listRoleItems(reader: DbuReader, id: string): ActionBarItem[] {
  if (!isInTurnOrder(reader, id)) return []
  const { minion, fusion } = reader.getCharacter(id).build
  const items: ActionBarItem[] = []
  const attackerIds = listAttackerIds(reader, id)
  if (attackerIds.length > (minion ? 1 : 0)) {
    const endsTurn = !minion && hasTurn(reader, id)
    const uncommandedIds = endsTurn ? attackerIds.filter((each) => !isCommanded(reader, each)) : []
    const { cost, blockedReason } = describeCommand(reader, id, uncommandedIds)
    const isPartlyCommanded = uncommandedIds.length < attackerIds.length
    items.push({
      key: 'groupAttack',
      label: 'Minions attack',
      group: 'attack',
      isPrimary: true,
      cost: [blockedReason && isPartlyCommanded ? '' : cost, endsTurn ? 'ends turn' : ''].filter(Boolean).join(', '),
      summary: `${endsTurn ? 'Commands the Minions and ends this turn. ' : ''}Each Minion makes a Basic Attack on one target.`,
      rule: 'MIN-4',
      blockedReason: isPartlyCommanded ? null : blockedReason,
      command: { name: 'dbu.groupAttack', payload: { id } },
      target: { kind: 'character', field: 'targetId' },
    })
  }
  const uncommandedIds = minion ? [] : listUncommandedIds(reader, id)
  if (uncommandedIds.length > 0)
    items.push({
      key: 'commandMinions',
      label: 'Command',
      group: 'maneuver',
      isPrimary: true,
      ...describeCommand(reader, id, uncommandedIds),
      summary: 'The Minions get their turn after this one, and 1 Counter Action each.',
      rule: 'MIN-3',
      command: { name: 'dbu.commandMinions', payload: { id } },
      target: null,
    })
  if (!minion && !fusion)
    items.push({
      key: 'createDuplicate',
      label: 'Create a Duplicate',
      group: 'effect',
      isPrimary: false,
      cost: '',
      summary: 'For an effect that creates a Duplicate Minion. Pay that effect’s cost separately.',
      rule: 'MIN-11',
      blockedReason: null,
      command: { name: 'dbu.createDuplicate', payload: { id } },
      target: null,
    })
  return items
}
