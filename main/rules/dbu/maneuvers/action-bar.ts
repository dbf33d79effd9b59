// The query `dbu.actionBar`.
import { sortBy } from 'es-toolkit'
import { ACTION_GROUP_NAMES } from '@shared/dbu/maneuvers/constants'
import type { ActionBar, ActionBarItem } from '@shared/dbu/maneuvers/views'
import { getKeys } from '@shared/text'
import { findCombatant, isPresent } from '../../common/combatants'
import { countCounterActions } from '../combat/action-economy'
import { listContestActions } from '../contests/actions'
import type { DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { listRoleItems } from '../roles/action-items'
import { listAttackItems, listEnergyChargeItems } from './attack-items'
import * as coreItems from './core-items'
import { listEntryItems } from './entry-items'
import { listAbilityItems, listEffectItems, listGearItems, listTransformationItems } from './feature-items'

/** One for each digit key. */
const MAX_PRIMARY_ITEMS = 9
const GROUPS = getKeys(ACTION_GROUP_NAMES)

/** In the order of how often a table uses them. */
function listItems(reader: DbuReader, id: string): ActionBarItem[] {
  const stats = getStats(reader, id)
  return [
    ...listRoleItems(reader, id),
    ...listAttackItems(reader, stats),
    ...coreItems.listBondItems(reader, stats),
    ...listContestActions(reader, id),
    coreItems.createMovementItem(reader, stats),
    coreItems.createPowerUpItem(reader, stats),
    ...listEnergyChargeItems(reader, stats),
    ...coreItems.listRecoveryItems(reader, stats),
    ...listEntryItems(reader, stats),
    ...coreItems.listOccasionalItems(reader, stats),
    ...coreItems.listFreeFormItems(stats),
    ...listAbilityItems(reader, stats),
    ...listTransformationItems(reader, stats),
    ...listEffectItems(reader, stats),
    ...listGearItems(reader, stats),
  ]
}

/** A character who is held or off the roster has no items (OSF-15). */
export function buildActionBar(reader: DbuReader, id: string): ActionBar {
  const items = isPresent(reader, id) ? listItems(reader, id) : []
  const primaryItems = new Set(items.filter(({ isPrimary }) => isPrimary).slice(0, MAX_PRIMARY_ITEMS))
  return {
    id,
    actions: findCombatant(reader, id)?.actions ?? 0,
    counterActions: countCounterActions(reader, id),
    items: sortBy(
      items.map((item) => ({ ...item, isPrimary: primaryItems.has(item) })),
      [({ group }) => GROUPS.indexOf(group)],
    ),
  }
}
