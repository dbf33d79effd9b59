// What the events of a fight do to gear.
import { maxBy } from 'es-toolkit'
import type { EffectEvent } from '@shared/dbu/effects/constants'
import { isInEncounter } from '../../common/combatants'
import { createListener } from '../../engine/events'
import { findEntry, type DbuDraft } from '../context'
import { getWornApparel } from '../derive/apparel'
import { findItemFlag } from '../derive/gear-items'
import { getStats } from '../derive/stats'
import { effectEvent, type EffectEventData } from '../effect-events'
import { apparelBurstEvent, damageTakenEvent, groupRecoveryEvent } from '../events'
import { damageGear, hitTopLayer, repairGear } from './damage'
import { breakOutgrownApparel, burstTopLayer } from './fit'
import { editWeapon, resolveGear, resolveWeapons } from './inventory'

const WEAR_DIVISOR = 10
const MENDING_DIVISOR = 4

/** GEA-4. */
function consumeItem(draft: DbuDraft, { id, situation: { effectId = '' } }: EffectEventData): void {
  const { name, build } = draft.getCharacter(id)
  const index = build.gear.findIndex(({ entryId, quantity }) => quantity > 0 && effectId.startsWith(`${entryId}#`))
  const row = build.gear[index]
  if (!row || !findEntry(draft, 'item', row.entryId)?.isConsumable) return
  draft.edit('characters', id, ({ build: { gear } }) => (gear[index] = { ...row, quantity: row.quantity - 1 }))
  draft.log(`${name} has ${row.quantity - 1} left of ${row.name || draft.findEntry(row.entryId ?? '')?.name}.`, [id], {
    rule: 'GEA-4',
  })
}

function checkApparelFit(draft: DbuDraft, { id }: EffectEventData): void {
  if (getWornApparel(draft.getCharacter(id)).length > 0 && isInEncounter(draft, id)) breakOutgrownApparel(draft, id)
}

function wearOutWeapon(draft: DbuDraft, { id, situation: { itemId } }: EffectEventData): void {
  const weapon = itemId && resolveWeapons(draft, getStats(draft, id)).find(({ gearId }) => gearId === itemId)
  if (weapon && findItemFlag(weapon.effects, weapon.gearId, 'wearsOut'))
    damageGear(draft, id, weapon, Math.floor(weapon.maxDurability.total / WEAR_DIVISOR))
}

/** A change to another Category of the Weapon's own type lasts for one turn. */
function resetWeaponCategories(draft: DbuDraft, { id }: EffectEventData): void {
  for (const { id: gearId, type, size, category, currentForm } of draft.getCharacter(id).build.weapons ?? []) {
    if (currentForm?.type !== type || currentForm.category === category) continue
    editWeapon(draft, id, gearId, (weapon) =>
      currentForm.size === size ? delete weapon.currentForm : (weapon.currentForm = { ...currentForm, category }),
    )
  }
}

function hasDamagedGear(draft: DbuDraft, id: string): boolean {
  const { weapons = [], apparel } = draft.getCharacter(id).build
  return weapons.some(({ life }) => life !== null) || apparel.some(({ breakValue }) => breakValue !== null)
}

/** APP-6, and the flag `regenerating`. */
function regenerateGear(draft: DbuDraft, id: string): void {
  if (!hasDamagedGear(draft, id)) return
  for (const gear of resolveGear(draft, getStats(draft, id)))
    if (('piece' in gear && gear.piece.natural) || findItemFlag(gear.effects, gear.gearId, 'regenerating'))
      repairGear(draft, id, gear)
}

function repairAfterEncounter(draft: DbuDraft, { id }: EffectEventData): void {
  if (!hasDamagedGear(draft, id)) return
  regenerateGear(draft, id)
  const candidates = resolveWeapons(draft, getStats(draft, id)).filter(
    ({ effects, gearId, durability }) => durability > 0 && findItemFlag(effects, gearId, 'mendsWeapon'),
  )
  const weapon = maxBy(candidates, ({ durability, maxDurability }) => maxDurability.total - durability)
  if (weapon) repairGear(draft, id, weapon, Math.floor(weapon.maxDurability.total / MENDING_DIVISOR))
}

const EFFECT_EVENT_HANDLERS: Partial<Record<EffectEvent, ((draft: DbuDraft, data: EffectEventData) => void)[]>> = {
  effectUsed: [consumeItem, checkApparelFit],
  transform: [checkApparelFit],
  gained: [checkApparelFit],
  attackEnded: [wearOutWeapon],
  turnEnd: [resetWeaponCategories],
  encounterEnd: [resetWeaponCategories, repairAfterEncounter],
}

export const GEAR_LISTENERS = [
  createListener(effectEvent, (draft, data) => {
    for (const handle of EFFECT_EVENT_HANDLERS[data.event] ?? []) handle(draft, data)
  }),
  createListener(damageTakenEvent, (draft, { id, thresholdCount }) => {
    for (let index = 0; index < thresholdCount; index++) hitTopLayer(draft, id)
  }),
  createListener(apparelBurstEvent, (draft, { id }) => burstTopLayer(draft, id)),
  // A Defeated character gets no `encounterEnd` event.
  createListener(groupRecoveryEvent, (draft, { ids }) => {
    for (const id of ids) regenerateGear(draft, id)
  }),
]
