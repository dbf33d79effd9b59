// Damage to Weapons and Apparel, and their repair (WPN-4, APP-4).
import { throwRuleViolation } from '@shared/errors'
import { isInEncounter } from '../../common/combatants'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import type { DbuDraft, DbuReader } from '../context'
import { getApparelName, listApparel, type OwnedApparel } from '../derive/apparel'
import { findItemFlag } from '../derive/gear-items'
import { getStats, type Stats } from '../derive/stats'
import { WEAPON_REDUCTION_PER_TIER } from '../derive/weapons'
import { grantDoffBonus } from './doff-bonus'
import { listGearOwnerIds, resolveApparel, resolveGear, setDurability, type ResolvedGear } from './inventory'

const getRuleId = (gear: ResolvedGear): string => ('weapon' in gear ? 'WPN-4' : 'APP-4')

function logDurability(draft: DbuDraft, id: string, gear: ResolvedGear, text: string): void {
  draft.log(`${draft.getName(id)}’s ${gear.name} ${text}.`, listGearOwnerIds(draft, id, gear.gearId), {
    rule: getRuleId(gear),
  })
}

const formatChange = (gear: ResolvedGear, durability: number): string =>
  `${gear.durability} → ${durability} ${'weapon' in gear ? 'Life' : 'Break Value'}`

/** Returns the label of the effect that prevents a loss, and counts its use if that is limited. */
function consumeProtection(draft: DbuDraft, id: string, gear: ResolvedGear): string | undefined {
  const { effects, gearId, durability, maxDurability } = gear
  const immunity = findItemFlag(effects, gearId, 'unbreakable')
  if (immunity || 'weapon' in gear) return immunity?.source.label
  const resistance = findItemFlag(effects, gearId, 'resistsFirstBreak')
  const usageKey = `effect:resistsFirstBreak/${gearId}` as const
  const isUsable = durability >= maxDurability.total && isInEncounter(draft, id)
  if (!resistance || !isUsable || getUsageCount(draft, id, 'encounter', usageKey) > 0) return undefined
  incrementUsageCount(draft, id, 'encounter', usageKey)
  return resistance.source.label
}

/** Takes `amount` from the Life or the Break Value of `gear`, which belongs to character `id`. */
export function damageGear(draft: DbuDraft, id: string, gear: ResolvedGear, amount: number): void {
  if (gear.durability === 0) return
  if (amount <= 0) return logDurability(draft, id, gear, 'takes no damage')
  const protection = consumeProtection(draft, id, gear)
  if (protection) return logDurability(draft, id, gear, `is not damaged: ${protection}`)
  const durability = Math.max(0, gear.durability - amount)
  setDurability(draft, id, gear, durability)
  logDurability(draft, id, gear, `${durability === 0 ? 'breaks' : 'is damaged'}: ${formatChange(gear, durability)}`)
  if (durability === 0 && 'piece' in gear && gear.piece.category === 'weights') grantDoffBonus(draft, id, gear)
}

/** Adds `amount` to the Life or the Break Value of `gear`, up to its maximum. */
export function repairGear(draft: DbuDraft, id: string, gear: ResolvedGear, amount: number = Infinity): void {
  const durability = Math.min(gear.maxDurability.total, gear.durability + amount)
  if (durability <= gear.durability) return
  setDurability(draft, id, gear, durability)
  logDurability(draft, id, gear, `is repaired: ${formatChange(gear, durability)}`)
}

export const requireGear = (reader: DbuReader, id: string, gearId: string): ResolvedGear =>
  resolveGear(reader, getStats(reader, id)).find((gear) => gear.gearId === gearId) ??
  throwRuleViolation(`${reader.getName(id)} has no Weapon or Apparel with the id “${gearId}”.`)

const isBreaker = (attacker: Stats | undefined): boolean =>
  attacker !== undefined &&
  findItemFlag(attacker.effects, attacker.effects.scope.situation?.itemId ?? '', 'breaker') !== undefined

/** A blow on a Weapon of character `id`, if they still have it. `attacker` is in the attack's situation. */
export function hitWeapon(draft: DbuDraft, id: string, weaponId: string, wound: number, attacker?: Stats): void {
  const stats = getStats(draft, id)
  const weapon = resolveGear(draft, stats).find((gear) => 'weapon' in gear && gear.gearId === weaponId)
  const damage = Math.max(0, wound - WEAPON_REDUCTION_PER_TIER * stats.baseTier)
  if (weapon) damageGear(draft, id, weapon, damage + (isBreaker(attacker) ? Math.ceil(damage / 4) : 0))
}

/** A blow passes through broken pieces, and reaches Integrated ones last. */
const isBreakable = ({ piece, status }: OwnedApparel): boolean => status !== 'spare' && piece.breakValue !== 0

/** A Called Shot that hits the Top Layer of character `id`, or a Health Threshold that they are knocked through. */
export function hitTopLayer(draft: DbuDraft, id: string, attacker?: Stats): void {
  const piece = resolveApparel(draft, getStats(draft, id)).find(isBreakable)
  if (piece) damageGear(draft, id, piece, isBreaker(attacker) ? 2 : 1)
}

/** The name of the piece that `hitTopLayer` would damage, if there is one. */
export function findTopLayerName({ character, effects, baseTier }: Stats): string | undefined {
  const owned = listApparel(character, effects, baseTier).find(isBreakable)
  return owned && getApparelName(owned.piece)
}
