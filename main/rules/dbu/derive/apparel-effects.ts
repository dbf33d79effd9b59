// The effects of the Apparel that is in use. They depend on other effects, and so are added to a finished index.
import { maxBy } from 'es-toolkit'
import { ATTRIBUTES, type Stat } from '@shared/dbu/constants'
import type { DbuReader } from '../context'
import type { EffectIndex } from '../effects/effect-index'
import type { EffectSource, OwnedEffect } from '../effects/owned-effect'
import {
  computeApparelBonus,
  countPenalizedLayers,
  getAffectedRolls,
  getApparelName,
  listApparel,
  listApparelQualityEffects,
  listCoverReasons,
  type OwnedApparel,
} from './apparel'
import { METHODS } from './fusion-methods'
import { findItemFlag, removeDuplicateEffects, type ItemSource } from './gear-items'
import type { Loadout } from './loadout'

type PieceInUse = OwnedApparel & { item: Required<ItemSource> }

const createBonus = (stat: Stat, amount: number, source: EffectSource): OwnedEffect => ({
  id: 'bonus',
  effect: { id: 'bonus', adjust: [{ stats: [stat], amount }] },
  source,
})

function listWeightsPenalties(effects: EffectIndex, pieces: readonly PieceInUse[]): OwnedEffect[] {
  return pieces
    .filter(({ piece }) => piece.category === 'weights')
    .map(({ gearId, piece, item }) => {
      const cancelled =
        piece.breakValue === 0 ? 'Broken' : findItemFlag(effects, gearId, 'noWeightsPenalty')?.source.label
      return createBonus(getAffectedRolls(effects, gearId), -item.bonus, { label: getApparelName(piece), cancelled })
    })
}

/** APP-1: of the pieces of one Category, only the largest benefit counts. */
function listCategoryBenefits(effects: EffectIndex, pieces: readonly PieceInUse[]): OwnedEffect[] {
  const coverReasons = listCoverReasons(effects, pieces)
  const benefits = pieces.flatMap(({ gearId, piece, item: { bonus } }, index) => {
    const common = { label: getApparelName(piece), cancelled: coverReasons[index] }
    if (piece.category === 'combat') return { ...common, stat: 'defense' as Stat, amount: Math.ceil(bonus / 2) }
    if (piece.category !== 'armor') return []
    const amount = findItemFlag(effects, gearId, 'halvesArmor') ? Math.floor(bonus / 2) : bonus
    return { ...common, stat: 'damage-reduction' as Stat, amount }
  })
  return benefits.map((benefit) => {
    const { stat, amount, label, cancelled } = benefit
    const competitors = benefits.filter((each) => each.stat === stat && !each.cancelled)
    const isLargest = maxBy(competitors, (each) => each.amount) === benefit
    return createBonus(stat, amount, {
      label,
      cancelled: cancelled ?? (isLargest ? undefined : 'One piece of a Category counts'),
    })
  })
}

function listLayerPenalties(effects: EffectIndex, pieces: readonly PieceInUse[], loadout: Loadout): OwnedEffect[] {
  const extraLayerCount = countPenalizedLayers(effects, pieces) - 1
  if (extraLayerCount <= 0) return []
  const { fusion } = loadout.character.build
  const cancelled = fusion && METHODS[fusion.method].noApparelPenalty ? 'This Fusion has no Apparel penalty' : undefined
  const amount = -extraLayerCount * Math.ceil(loadout.baseStats.baseTier / 2)
  return [createBonus('combat', amount, { label: 'Layers of Apparel', cancelled, cancelledBy: 'noApparelPenalty' })]
}

/** `index` with the effects of Qualities and Categories. Sets the scope's value `apparel` to the Top Layer's bonus. */
export function addApparelEffects(reader: DbuReader, loadout: Loadout, index: EffectIndex): EffectIndex {
  const { character, baseStats } = loadout
  if (character.build.apparel.length === 0 && !character.state.absorbedApparel && !index.hasFlag('naturalArmor'))
    return index
  const pieces = listApparel(character, index, baseStats.baseTier)
    .filter(({ status }) => status !== 'spare')
    .map((owned): PieceInUse => ({ ...owned, item: { id: owned.gearId, bonus: 0 } }))
  const qualityEffects = removeDuplicateEffects(
    pieces.flatMap(({ piece, item }) => (piece.breakValue === 0 ? [] : listApparelQualityEffects(reader, piece, item))),
  )
  let effects = index
  if (qualityEffects.length > 0) {
    effects = index.withEffects(qualityEffects)
    // Prerequisites read these until the phase of Scores replaces them.
    for (const attribute of ATTRIBUTES)
      effects.scope.values.set(`score.${attribute}`, baseStats.scores[attribute].total)
  }
  for (const owned of pieces) owned.item.bonus = computeApparelBonus(effects, owned, baseStats.baseTier).total
  effects.scope.values.set('apparel', pieces[0]?.item.bonus ?? 0)
  const naturalArmorWorn = pieces.some(({ piece }) => piece.natural && piece.breakValue !== 0)
  Object.assign(effects.scope.facts, { naturalArmorWorn })
  const categoryEffects = [
    ...listCategoryBenefits(effects, pieces),
    ...listWeightsPenalties(effects, pieces),
    ...listLayerPenalties(effects, pieces, loadout),
  ]
  return categoryEffects.length > 0 ? effects.withEffects(categoryEffects) : effects
}
