// The action bar's items for the Maneuvers that have a command of their own.
import { SPEED_NAMES } from '@shared/dbu/battlefield/commands'
import { SAVES, SKILLS, STAT_NAMES, type OneSidedKind, type Stat } from '@shared/dbu/constants'
import { COMBAT_RECOVERY_ACTIONS, DBU_LIMITS } from '@shared/dbu/limits'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { ActionBarItem, ActionSetting } from '@shared/dbu/maneuvers/views'
import { LIMITS } from '@shared/limits'
import { findFootprint } from '../../common/grid'
import { createOption } from '../../engine/task'
import { findFlagViolation } from '../combat/flags'
import { hasManeuver } from '../combat/maneuver-costs'
import { createManeuverItem } from '../combat/maneuver-item'
import type { DbuReader } from '../context'
import type { Stats } from '../derive/stats'
import { listRemovableStacks } from './condition-recovery'
import { createCharacterTarget } from './entry-items'

const BOND_MANEUVERS: { kind: OneSidedKind; maneuverId: string; rule: string }[] = [
  { kind: 'absorption', maneuverId: MANEUVER_IDS.absorb, rule: 'ABS-2' },
  { kind: 'possession', maneuverId: MANEUVER_IDS.possess, rule: 'POS-2' },
]

/** MNV-1: the game master can let anyone try, so a character who lacks the Maneuver gets a blocked item. */
export const listBondItems = (reader: DbuReader, { character: { id } }: Stats): ActionBarItem[] =>
  BOND_MANEUVERS.map(({ kind, maneuverId, rule }) =>
    createManeuverItem(reader, id, maneuverId, {
      isPrimary: hasManeuver(reader, id, maneuverId),
      rule,
      command: { name: 'dbu.maneuver', payload: { kind, dominant: id, choices: {}, secret: false } },
      target: createCharacterTarget(reader, id, 'target'),
      settings: [{ kind: 'check', field: 'secret', label: 'Keep it secret' }],
    }),
  )

export function createMovementItem(reader: DbuReader, { character: { id, name }, effects }: Stats): ActionBarItem {
  const isOnGrid = findFootprint(reader, id) !== null
  const options = Object.entries(SPEED_NAMES).map(([value, label]) => createOption(value, label))
  const rapidSetting: ActionSetting = { kind: 'check', field: 'isRapid', label: 'Rapid Movement' }
  return createManeuverItem(reader, id, MANEUVER_IDS.movement, {
    isPrimary: isOnGrid,
    rule: 'GRD-7',
    blockedReason: findFlagViolation(effects, name, 'noMovement')?.message ?? null,
    command: { name: 'dbu.move', payload: { id, isRapid: false, ...(!isOnGrid && { speed: 'normal' }) } },
    target: isOnGrid ? { kind: 'square', field: 'to' } : null,
    settings: isOnGrid ? [rapidSetting] : [{ kind: 'select', field: 'speed', label: 'Speed', options }, rapidSetting],
  })
}

export const createPowerUpItem = (reader: DbuReader, { character: { id, name }, effects }: Stats): ActionBarItem =>
  createManeuverItem(reader, id, MANEUVER_IDS.powerUp, {
    isPrimary: true,
    rule: 'CMB-11',
    blockedReason: findFlagViolation(effects, name, 'noPowerUp')?.message ?? null,
    command: { name: 'dbu.powerUp', payload: { id } },
  })

export function listRecoveryItems(reader: DbuReader, { character: { id } }: Stats): ActionBarItem[] {
  const [min, max] = COMBAT_RECOVERY_ACTIONS
  const createSurgeItem = (pool: string, label: string): ActionBarItem =>
    createManeuverItem(reader, id, MANEUVER_IDS.surge, {
      key: `${MANEUVER_IDS.surge}/${pool}`,
      label,
      isPrimary: true,
      rule: 'CMB-9',
      command: { name: 'dbu.surge', payload: { id, pool } },
    })
  const createRecoveryItem = (name: string, fields: Partial<ActionBarItem>): ActionBarItem =>
    createManeuverItem(reader, id, MANEUVER_IDS.combatRecovery, {
      rule: 'MNV-7',
      command: { name, payload: { id, actions: min } },
      settings: [{ kind: 'number', field: 'actions', label: 'Actions', min, max }],
      ...fields,
    })
  const conditionFields = { key: `${MANEUVER_IDS.combatRecovery}/conditions`, label: 'Condition Recovery' }
  return [
    createSurgeItem('life', 'Healing Surge'),
    createSurgeItem('ki', 'Ki Surge'),
    createRecoveryItem('dbu.combatRecovery', { isPrimary: true }),
    ...(listRemovableStacks(reader, id).length > 0
      ? [createRecoveryItem('dbu.conditionRecovery', conditionFields)]
      : []),
  ]
}

export function listOccasionalItems(reader: DbuReader, { character: { id } }: Stats): ActionBarItem[] {
  const blockadeItem = createManeuverItem(reader, id, MANEUVER_IDS.blockade, {
    command: { name: 'dbu.blockade', payload: { id } },
    target: createCharacterTarget(reader, id, 'targetId', 'opponent'),
  })
  if (!hasManeuver(reader, id, MANEUVER_IDS.unify)) return [blockadeItem]
  const unifyItem = createManeuverItem(reader, id, MANEUVER_IDS.unify, {
    command: { name: 'dbu.unify', payload: { survivor: id } },
    target: createCharacterTarget(reader, id, 'other'),
  })
  return [unifyItem, blockadeItem]
}

const CLASH_ROLLS: Stat[] = [
  'strike',
  'dodge',
  'might',
  ...SAVES.map((save) => `save.${save}` as const),
  ...SKILLS.map((skill) => `skill.${skill}` as const),
]
const CLASH_OPTIONS = CLASH_ROLLS.map((stat) => createOption(stat, STAT_NAMES[stat]))
const ACTIONS_SETTING: ActionSetting = {
  kind: 'number',
  field: 'actions',
  label: 'Actions',
  min: 0,
  max: DBU_LIMITS.actionsSpent,
}

/** A Clash and a cost for whatever the library lacks. */
export function listFreeFormItems({ character: { id } }: Stats): ActionBarItem[] {
  const commonFields = { group: 'maneuver', isPrimary: false, cost: '', blockedReason: null } as const
  return [
    {
      ...commonFields,
      key: 'clash',
      label: 'Other Clash',
      summary: 'Roll any Clash. The table applies its result.',
      command: { name: 'dbu.clash', payload: { id, roll: 'strike', against: 'dodge', actions: 1 } },
      target: { kind: 'character', field: 'target' },
      settings: [
        { kind: 'select', field: 'roll', label: 'Roll', options: CLASH_OPTIONS },
        { kind: 'select', field: 'against', label: 'Against', options: CLASH_OPTIONS },
        ACTIONS_SETTING,
      ],
    },
    {
      ...commonFields,
      key: 'spend',
      label: 'Other Maneuver',
      summary: 'Pay Actions and Ki for anything else. The table applies its effect.',
      command: { name: 'dbu.spend', payload: { id, label: '', actions: 1, ki: 0 } },
      target: null,
      settings: [
        { kind: 'text', field: 'label', label: 'Name' },
        ACTIONS_SETTING,
        { kind: 'number', field: 'ki', label: 'Ki', min: 0, max: LIMITS.number },
      ],
    },
  ]
}
