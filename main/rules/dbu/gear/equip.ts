// The commands that change what a character wields and wears, and those that damage and repair it.
import { isEqual } from 'es-toolkit'
import type { Payloads } from '@shared/commands'
import type { gearCommands } from '@shared/dbu/gear/commands'
import { ABSORBED_APPAREL_ID } from '@shared/dbu/gear/constants'
import type { Weapon } from '@shared/dbu/gear/stored'
import type { GearAction } from '@shared/dbu/gear/views'
import { throwRuleViolation, throwValidationError } from '@shared/errors'
import { requireActiveCharacter } from '../../common/characters'
import { payUnlistedManeuver } from '../combat/action-economy'
import { payManeuver } from '../combat/maneuver-payment'
import { clampKi } from '../combat/pools'
import { dropUnavailable } from '../combat/revert'
import { applyStatChange } from '../combat/stat-changes'
import { findEntry, type DbuDraft } from '../context'
import { getStats } from '../derive/stats'
import { applyCurrentForm, isIntegratedWeapon, listWeaponsInUse } from '../derive/weapons'
import { emitEffectEvent } from '../effect-events'
import { createEquipAction, createWearAction, createWieldAction, listReshapeActions } from './actions'
import { damageGear, repairGear, requireGear } from './damage'
import { grantDoffBonus } from './doff-bonus'
import {
  editApparel,
  editWeapon,
  listGearOwnerIds,
  reassignLayers,
  resolveApparel,
  type ResolvedWeapon,
} from './inventory'

type GearCommands = Payloads<typeof gearCommands>

const NO_EFFORT_ID = 'maneuver:no-effort'

/** Checks `action`, pays for it and logs it, and then runs `edit`. */
function performAction(draft: DbuDraft, action: GearAction, rule: string, edit: () => void): void {
  const { label, cost, violation, command } = action
  const { id, gearId } = command.payload
  if (violation) draft.rejectUnlessOverridden(violation.message, [id], violation.rule)
  if (cost === 'noEffort') payManeuver(draft, id, NO_EFFORT_ID, { rule })
  else payUnlistedManeuver(draft, id, cost, { rule })
  draft.label = `${draft.getName(id)}: ${label}`
  draft.log(`${draft.label}.`, listGearOwnerIds(draft, id, gearId), { rule })
  applyStatChange(draft, id, edit)
  // The item may have raised a maximum, or granted a Transformation that is on.
  clampKi(draft, id)
  dropUnavailable(draft, id)
}

function requireWeapon(draft: DbuDraft, id: string, gearId: string): ResolvedWeapon {
  const gear = requireGear(draft, id, gearId)
  return 'weapon' in gear ? gear : throwValidationError(`${gear.name} is not a Weapon.`)
}

function sheatheWeapon(draft: DbuDraft, id: string, { id: itemId }: Weapon): void {
  emitEffectEvent(draft, id, 'weaponSheathed', { facts: [], itemId })
  editWeapon(draft, id, itemId, (weapon) => (weapon.isWielded = false))
}

export function wieldWeapon(draft: DbuDraft, command: GearCommands['dbu.wieldWeapon']): void {
  const { id, gearId, isWielded, replacedId } = command
  const resolved = requireWeapon(draft, id, gearId)
  const { weapon, name } = resolved
  if (weapon.isWielded === isWielded) throwRuleViolation(`${name} is already ${isWielded ? 'wielded' : 'sheathed'}.`)
  const replaced = replacedId && isWielded ? requireWeapon(draft, id, replacedId) : undefined
  if (replaced?.weapon.isWielded === false) throwRuleViolation(`${replaced.name} is not wielded.`)
  const stats = getStats(draft, id)
  performAction(draft, createWieldAction(stats, resolved, replaced?.weapon), 'WPN-1', () => {
    if (!isWielded) return sheatheWeapon(draft, id, weapon)
    if (replaced) sheatheWeapon(draft, id, replaced.weapon)
    // GEA-2: one Integrated Weapon is Active at a time.
    for (const other of isIntegratedWeapon(weapon) ? listWeaponsInUse(draft.getCharacter(id)) : [])
      if (other.isIntegrated) sheatheWeapon(draft, id, other)
    editWeapon(draft, id, gearId, (each) => (each.isWielded = true))
    emitEffectEvent(draft, id, 'weaponDrawn', { facts: [], itemId: gearId })
  })
}

export function reshapeWeapon(draft: DbuDraft, command: GearCommands['dbu.reshapeWeapon']): void {
  const { id, gearId } = command
  const { weapon, name } = requireWeapon(draft, id, gearId)
  const action =
    listReshapeActions(draft, getStats(draft, id), weapon).find(
      ({ command: { type, payload } }) =>
        type === 'dbu.reshapeWeapon' && payload.category === command.category && payload.size === command.size,
    ) ?? throwRuleViolation(`No Quality lets ${name} change to ${command.category ?? command.size ?? 'that'}.`, 'WPN-1')
  const current = applyCurrentForm(weapon)
  const form = {
    type: findEntry(draft, 'weapon-category', command.category)?.weaponType ?? current.type,
    size: command.size ?? current.size,
    category: command.category ?? current.category,
  }
  const isOriginal = isEqual(form, { type: weapon.type, size: weapon.size, category: weapon.category })
  performAction(draft, action, 'WPN-1', () =>
    editWeapon(draft, id, gearId, (each) => (isOriginal ? delete each.currentForm : (each.currentForm = form))),
  )
}

export function wearApparel(draft: DbuDraft, { id, gearId, isWorn }: GearCommands['dbu.wearApparel']): void {
  const stats = getStats(draft, id)
  const pieces = resolveApparel(draft, stats)
  const apparel =
    pieces.find((each) => each.gearId === gearId) ??
    throwRuleViolation(`${draft.getName(id)} has no Apparel with the id “${gearId}”.`)
  const { name, piece, status } = apparel
  if (piece.natural) throwRuleViolation('Natural Armor can be neither donned nor doffed.', 'APP-6')
  if ((status !== 'spare') === isWorn) throwRuleViolation(`${name} is already ${isWorn ? 'on' : 'off'}.`)
  performAction(draft, createWearAction(draft, stats, apparel, pieces), piece.isIntegrated ? 'GEA-2' : 'APP-2', () => {
    grantDoffBonus(draft, id, apparel)
    if (gearId === ABSORBED_APPAREL_ID) return draft.editState(id, (each) => (each.absorbedApparel = null))
    editApparel(draft, id, gearId, (each) => (each.layer = isWorn ? 'top' : null))
    if (!piece.isIntegrated) return reassignLayers(draft, id, isWorn ? gearId : undefined)
    for (const other of isWorn ? pieces : [])
      if (other.status === 'active' && !other.piece.natural)
        editApparel(draft, id, other.gearId, (each) => (each.layer = null))
  })
}

export function equipAccessory(draft: DbuDraft, { id, gearId, isEquipped }: GearCommands['dbu.equipAccessory']): void {
  const stats = getStats(draft, id)
  const accessory =
    stats.character.build.accessories?.find((each) => each.id === gearId) ??
    throwRuleViolation(`${draft.getName(id)} has no Accessory with the id “${gearId}”.`)
  if (accessory.isEquipped === isEquipped) throwRuleViolation(`That Accessory is already ${isEquipped ? 'on' : 'off'}.`)
  performAction(draft, createEquipAction(draft, stats, accessory), accessory.isIntegrated ? 'GEA-2' : 'GEA-3', () =>
    draft.edit('characters', id, ({ build: { accessories = [] } }) => {
      for (const each of accessories) {
        if (each.id === gearId) each.isEquipped = isEquipped
        else if (isEquipped && accessory.isIntegrated && each.isIntegrated) each.isEquipped = false
      }
    }),
  )
}

export function enterGearDamage(draft: DbuDraft, { id, gearId, amount }: GearCommands['dbu.damageGear']): void {
  requireActiveCharacter(draft, id)
  const gear = requireGear(draft, id, gearId)
  if (gear.durability === 0) throwRuleViolation(`${gear.name} is already broken.`)
  draft.label = `Damage ${draft.getName(id)}’s ${gear.name}`
  damageGear(draft, id, gear, amount)
}

export function enterGearRepair(draft: DbuDraft, { id, gearId, amount }: GearCommands['dbu.repairGear']): void {
  requireActiveCharacter(draft, id)
  const gear = requireGear(draft, id, gearId)
  if (gear.durability >= gear.maxDurability.total) throwRuleViolation(`${gear.name} is not damaged.`)
  draft.label = `Repair ${draft.getName(id)}’s ${gear.name}`
  repairGear(draft, id, gear, amount)
}
