// Finds and edits one Weapon or piece of Apparel of a character.
import { uniq } from 'es-toolkit'
import type { Breakdown } from '@shared/breakdown'
import { LAYERS } from '@shared/dbu/constants'
import { ABSORBED_APPAREL_ID } from '@shared/dbu/gear/constants'
import { GRANTED_NATURAL_ARMOR, type Apparel, type Weapon } from '@shared/dbu/gear/stored'
import type { DbuDraft, DbuReader } from '../context'
import {
  addPieceEffects,
  computeApparelBonus,
  computeMaxBreakValue,
  getApparelName,
  getWornApparel,
  listApparel,
  type OwnedApparel,
} from '../derive/apparel'
import type { Stats } from '../derive/stats'
import { addWeaponEffects, computeWeaponMaxLife, getWeaponName } from '../derive/weapons'
import type { EffectIndex } from '../effects/effect-index'

interface ResolvedItem {
  gearId: string
  name: string
  /** The character's effects, with the item's own whether or not it is in use. */
  effects: EffectIndex
  /** Its Life or its Break Value. */
  durability: number
  maxDurability: Breakdown
}
export type ResolvedWeapon = ResolvedItem & { weapon: Weapon }
export type ResolvedApparel = ResolvedItem & OwnedApparel & { bonus: Breakdown }
export type ResolvedGear = ResolvedWeapon | ResolvedApparel

function resolveWeapon(reader: DbuReader, stats: Stats, weapon: Weapon): ResolvedWeapon {
  const effects = addWeaponEffects(reader, stats.effects, weapon)
  const maxDurability = computeWeaponMaxLife(effects, weapon.id, stats.level)
  const durability = Math.min(weapon.life ?? Infinity, maxDurability.total)
  return { gearId: weapon.id, name: getWeaponName(weapon), weapon, effects, durability, maxDurability }
}

export const resolveWeapons = (reader: DbuReader, stats: Stats): ResolvedWeapon[] =>
  (stats.character.build.weapons ?? []).map((weapon) => resolveWeapon(reader, stats, weapon))

/** In the order of `listApparel`. A stored Break Value above the maximum is kept. */
export const resolveApparel = (reader: DbuReader, stats: Stats): ResolvedApparel[] =>
  listApparel(stats.character, stats.effects, stats.baseTier).map((owned) => {
    const effects = addPieceEffects(reader, stats.effects, owned, stats.baseTier)
    const maxDurability = computeMaxBreakValue(effects, owned.gearId)
    return {
      ...owned,
      name: getApparelName(owned.piece),
      effects,
      durability: owned.piece.breakValue ?? maxDurability.total,
      maxDurability,
      bonus: computeApparelBonus(effects, owned, stats.baseTier),
    }
  })

export const resolveGear = (reader: DbuReader, stats: Stats): ResolvedGear[] => [
  ...resolveWeapons(reader, stats),
  ...resolveApparel(reader, stats),
]

export function editWeapon(draft: DbuDraft, id: string, gearId: string, recipe: (weapon: Weapon) => unknown): void {
  draft.edit('characters', id, ({ build }) => {
    const weapon = build.weapons?.find((each) => each.id === gearId)
    if (weapon) recipe(weapon)
  })
}

/** Natural Armor that an effect gives is stored by its first edit. */
export function editApparel(draft: DbuDraft, id: string, gearId: string, recipe: (piece: Apparel) => unknown): void {
  draft.edit('characters', id, ({ build, state }) => {
    if (gearId === GRANTED_NATURAL_ARMOR.id && !build.apparel.some((each) => each.id === gearId))
      build.apparel.push({ ...GRANTED_NATURAL_ARMOR })
    const piece =
      gearId === ABSORBED_APPAREL_ID ? state.absorbedApparel?.piece : build.apparel.find((each) => each.id === gearId)
    if (piece) recipe(piece)
  })
}

/** Closes any gap in the layers of character `id`'s own pieces, with `topId` outermost. A fourth piece comes off. */
export function reassignLayers(draft: DbuDraft, id: string, topId?: string): void {
  const { build, state } = draft.getCharacter(id)
  const wornIds = getWornApparel({ build, state: { ...state, absorbedApparel: null } }).map((piece) => piece.id)
  for (const [depth, gearId] of uniq(topId ? [topId, ...wornIds] : wornIds).entries())
    editApparel(draft, id, gearId, (piece) => (piece.layer = LAYERS[depth] ?? null))
}

/** Stores `durability`, as null if it is the maximum. */
export function setDurability(draft: DbuDraft, id: string, gear: ResolvedGear, durability: number): void {
  const stored = durability === gear.maxDurability.total ? null : durability
  if ('weapon' in gear) editWeapon(draft, id, gear.gearId, (weapon) => (weapon.life = stored))
  else editApparel(draft, id, gear.gearId, (piece) => (piece.breakValue = stored))
}

/** The characters whom a log line about item `gearId` of character `id` concerns. */
export function listGearOwnerIds(reader: DbuReader, id: string, gearId: string): string[] {
  const { absorbedApparel } = reader.getCharacter(id).state
  return absorbedApparel && gearId === ABSORBED_APPAREL_ID ? [id, absorbedApparel.source] : [id]
}
