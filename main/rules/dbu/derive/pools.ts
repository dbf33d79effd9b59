// Life, Ki and Capacity, and the Health Thresholds.
import type { Build } from '@shared/dbu/character'
import { THRESHOLDS, type Threshold } from '@shared/dbu/constants'
import type { Breakdown, Term } from '@shared/breakdown'
import { LIMITS } from '@shared/limits'
import { ADVERSARY_CATEGORY_NAMES } from '@shared/dbu/roles/constants'
import type { DerivedStats } from '@shared/dbu/views'
import { applyMinimum, applyMaximum, addTerms, createBreakdown, createTerm } from '../../breakdown/terms'
import type { EffectIndex } from '../effects/effect-index'
import type { Loadout } from './loadout'
import { getAdversary, getThreatFactor, isEliteOrVillain, isOrdinaryMinion } from './roles'
import { isForm, type AvailableTransformation } from './transformations'

const DIVISORS: Record<Threshold, number> = { bruised: 2, injured: 4, critical: 10 }

/** The highest Life that is below the threshold: the lines are inclusive. */
export const getThresholdLife = (maxLife: number, threshold: Threshold): number =>
  Math.floor(maxLife / DIVISORS[threshold])

/** MIN-5: a Minion's only threshold is Injured. */
export const listThresholds = (build: Build): readonly Threshold[] =>
  isOrdinaryMinion(build) ? ['injured'] : THRESHOLDS

/** The character's thresholds that `life` is at or below. */
export const listThresholdsAt = (
  { character, maxLife }: Pick<Loadout, 'character'> & Pick<DerivedStats, 'maxLife'>,
  life: number,
): Threshold[] => listThresholds(character.build).filter((each) => life <= getThresholdLife(maxLife.total, each))

/** TRF-3: a Stage 0 Form holds power back, and has no Ki Multiplier. */
export const hasKiMultiplier = (entered: readonly AvailableTransformation[]): boolean =>
  entered.some((transformation) => isForm(transformation) && transformation.entry.stage !== 0)

/** ADV-1, ADV-7: `perThreat` is what an Elite gains each level for each player character. */
function listAdversaryTerms(build: Build, level: number, perThreat: number): Term[] {
  const adversary = getAdversary(build)
  if (!adversary) return []
  const perLevel = isEliteOrVillain(build) ? perThreat * getThreatFactor(build) : 1
  const hasStatstick = adversary.hasStatstick && isEliteOrVillain(build)
  return [
    createTerm(`${ADVERSARY_CATEGORY_NAMES[adversary.category]}: ${perLevel} a level`, perLevel * level, 'ADV-1'),
    createTerm('Statstick', hasStatstick ? perLevel * level : 0, 'ADV-7'),
  ]
}

/** `master` is the Master's effects, for a Minion who has one. */
export function computePools(
  { baseStats: { level, lifeModifier }, entered, character: { build } }: Loadout,
  scores: DerivedStats['scores'],
  effects: EffectIndex,
  master?: EffectIndex,
): Pick<DerivedStats, 'maxLife' | 'maxKi' | 'maxCapacity'> {
  const computePool = (stat: 'life' | 'ki' | 'capacity', terms: Term[], formFactor?: number): Breakdown => {
    const factors =
      formFactor && hasKiMultiplier(entered)
        ? [{ label: `Ki Multiplier (×${formFactor})`, factor: formFactor }]
        : undefined
    return effects.modify(createBreakdown([...terms, ...effects.getTerms(stat)]), [stat], factors)
  }
  const clampPool = (pool: Breakdown, minimum: number): Breakdown =>
    applyMaximum(applyMinimum(pool, minimum), LIMITS.number)
  /** MIN-1. A typed total is already the Minion's own number. */
  const reduceForMinion = (pool: Breakdown, stat: 'life' | 'ki', label: string, total: number): Breakdown =>
    effects.getTerms(stat).some(({ kind }) => kind === 'typedTotal')
      ? pool
      : addTerms(pool, createTerm(label, total - pool.total, 'MIN-1'))

  let life = computePool('life', [
    createTerm('Base', 48),
    createTerm('12 a level', 12 * level),
    createTerm(`Racial Life Modifier ${lifeModifier} a level`, lifeModifier * level),
    createTerm('Twice the Tenacity Score a level', 2 * scores.TE.total * level),
    ...listAdversaryTerms(build, level, 1),
  ])
  let ki = computePool(
    'ki',
    [
      createTerm('Base', 50),
      createTerm('12 a level after the first', 12 * (level - 1)),
      ...listAdversaryTerms(build, level, 2),
    ],
    2,
  )
  if (build.minion) life = reduceForMinion(life, 'life', 'Minion: a quarter', Math.ceil(life.total / 4))
  if (isOrdinaryMinion(build)) ki = reduceForMinion(ki, 'ki', 'Minion: half', Math.floor(ki.total / 2))
  if (master) {
    const bonuses = master
      .getTerms('minion-life')
      .map(({ label, amount }) => createTerm(`Master’s ${label}`, amount, 'MIN-1'))
    life = master.modify(addTerms(life, ...bonuses), ['minion-life'])
  }
  const capacity = computePool(
    'capacity',
    [createTerm('Base', 20), createTerm('4 a level after the first', 4 * (level - 1))],
    1.5,
  )
  return { maxLife: clampPool(life, 1), maxKi: clampPool(ki, 0), maxCapacity: clampPool(capacity, 0) }
}
