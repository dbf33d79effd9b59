// Which Apparel is in use, and its numbers (APP-1, APP-6).
import type { Breakdown } from '@shared/breakdown'
import type { Apparel, Dbu } from '@shared/dbu/character'
import { LAYERS, type Stat } from '@shared/dbu/constants'
import { ABSORBED_APPAREL_ID, MAX_CRAFTSMANSHIP } from '@shared/dbu/gear/constants'
import { GRANTED_NATURAL_ARMOR } from '@shared/dbu/gear/stored'
import type { Character } from '@shared/records'
import { applyMinimum, createTerm } from '../../breakdown/terms'
import { findEntry, type DbuReader } from '../context'
import type { EffectIndex } from '../effects/effect-index'
import type { OwnedEffect } from '../effects/owned-effect'
import { addItemEffects, computeItemStat, findItemFlag, listItemEntryEffects, type ItemSource } from './gear-items'

type Wearer = Pick<Character<Dbu>, 'build' | 'state'>

export const MAX_LAYERS = 3
const BASE_BREAK_VALUE = 3

/** A piece that a character has. For Natural Armor, `piece` has its derived Category and Craftsmanship. */
export interface OwnedApparel {
  gearId: string
  piece: Apparel
  /** `worn` takes a layer, and `active` is Integrated or Natural Armor. */
  status: 'worn' | 'active' | 'spare'
}

export const getApparelName = ({ name, natural }: Apparel): string => name || (natural ? 'Natural Armor' : 'Apparel')

export const takesLayer = ({ isIntegrated, natural }: Apparel): boolean => !isIntegrated && !natural

/** What is worn, outermost first. Absorbed Apparel goes over everything (ABS-3). */
export function getWornApparel({ build, state }: Wearer): Apparel[] {
  const own =
    build.fusion?.bare || build.apparel.length === 0
      ? []
      : LAYERS.flatMap((layer) => build.apparel.filter((piece) => piece.layer === layer && takesLayer(piece)))
  return state.absorbedApparel ? [state.absorbedApparel.piece, ...own] : own
}

/** APP-6: a character has at most one. */
function findNaturalArmor({ build }: Wearer, effects: EffectIndex): Apparel | undefined {
  const isGranted = effects.hasFlag('naturalArmor')
  const stored = build.apparel.find(({ natural }) => natural === 'innate' || (natural && isGranted))
  return stored ?? (isGranted ? GRANTED_NATURAL_ARMOR : undefined)
}

/** Every piece: the worn ones, outermost first, then the Active ones, then the spare ones. */
export function listApparel(wearer: Wearer, effects: EffectIndex, baseTier: number): OwnedApparel[] {
  const { build, state } = wearer
  const [worn, naturalArmor] = [getWornApparel(wearer), findNaturalArmor(wearer, effects)]
  const integrated = build.fusion?.bare
    ? []
    : build.apparel.filter(({ isIntegrated, natural, layer }) => isIntegrated && !natural && layer !== null)
  const active = naturalArmor ? [...integrated, naturalArmor] : integrated
  const spare = build.apparel.filter((piece) => !worn.includes(piece) && !active.includes(piece))
  const createOwned = (piece: Apparel, status: OwnedApparel['status']): OwnedApparel => ({
    gearId: piece === state.absorbedApparel?.piece ? ABSORBED_APPAREL_ID : piece.id,
    piece: piece.natural
      ? { ...piece, category: 'armor', craftsmanship: Math.min(MAX_CRAFTSMANSHIP, baseTier) }
      : piece,
    status,
  })
  return [
    ...worn.map((piece) => createOwned(piece, 'worn')),
    ...active.map((piece) => createOwned(piece, 'active')),
    ...spare.map((piece) => createOwned(piece, 'spare')),
  ]
}

/** A Quality of another Apparel Category has no effect. */
export function listApparelQualityEffects(reader: DbuReader, piece: Apparel, item: ItemSource): OwnedEffect[] {
  return (piece.qualities ?? []).flatMap((pick) => {
    const entry = findEntry(reader, 'apparel-quality', pick.id)
    return entry?.apparelCategories.includes(piece.category)
      ? listItemEntryEffects(reader, entry, pick, item, getApparelName(piece))
      : []
  })
}

/** `effects` includes those of the piece's Qualities. */
export function computeApparelBonus(effects: EffectIndex, owned: OwnedApparel, baseTier: number): Breakdown {
  const { craftsmanship } = owned.piece
  const base = createTerm(`Craftsmanship ${craftsmanship}`, Math.ceil(craftsmanship / 2) * baseTier)
  return applyMinimum(computeItemStat(effects, owned.gearId, [base], 'apparel-bonus'), 0)
}

/** `effects` as if the piece were worn and unbroken. */
export function addPieceEffects(
  reader: DbuReader,
  effects: EffectIndex,
  owned: OwnedApparel,
  baseTier: number,
): EffectIndex {
  if (!owned.piece.qualities?.length) return effects
  const item: ItemSource = { id: owned.gearId }
  const index = addItemEffects(effects, item.id, () => listApparelQualityEffects(reader, owned.piece, item))
  item.bonus = computeApparelBonus(index, owned, baseTier).total
  return index
}

/** `effects` includes those of the Qualities of piece `gearId`. */
export const computeMaxBreakValue = (effects: EffectIndex, gearId: string): Breakdown =>
  applyMinimum(computeItemStat(effects, gearId, [createTerm('Base', BASE_BREAK_VALUE)], 'break-value'), 1)

/** The rolls that the Doff Bonus of piece `gearId`, and its penalty as Weights, apply to. */
export function getAffectedRolls(effects: EffectIndex, gearId: string): Stat {
  if (findItemFlag(effects, gearId, 'weightsStrikeOnly')) return 'strike'
  return findItemFlag(effects, gearId, 'weightsDodgeOnly') ? 'dodge' : 'combat'
}

/** Why each of `pieces`, which are in use, gives no benefit from its Category. */
export function listCoverReasons(effects: EffectIndex, pieces: readonly OwnedApparel[]): (string | undefined)[] {
  return pieces.map(({ piece, status }, depth) => {
    if (piece.breakValue === 0) return 'Broken'
    const isCovering = ({ gearId }: OwnedApparel): boolean =>
      piece.category !== 'armor' || !findItemFlag(effects, gearId, 'coversArmor')
    return status === 'worn' && pieces.slice(0, depth).some(isCovering) ? 'Not the Top Layer' : undefined
  })
}

/** APP-1: the number of worn pieces that count for the Apparel Penalty. */
export const countPenalizedLayers = (effects: EffectIndex, pieces: readonly OwnedApparel[]): number =>
  pieces.filter(
    ({ gearId, piece, status }) =>
      status === 'worn' && piece.category !== 'standard' && !findItemFlag(effects, gearId, 'lightweight'),
  ).length
