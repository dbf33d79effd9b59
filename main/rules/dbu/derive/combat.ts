// Strike, Dodge, Wound and the other values that rest on the Modifiers. They are derived again for each roll.
import type { Breakdown, Term } from '@shared/breakdown'
import {
  ATTRIBUTE_NAMES,
  SAVES,
  type Attribute,
  type Foundation,
  type Save,
  type Stat,
  type Threshold,
} from '@shared/dbu/constants'
import type { DerivedStats } from '@shared/dbu/views'
import { applyMinimum, createBreakdown, addTerms, createTerm } from '../../breakdown/terms'
import type { EffectIndex } from '../effects/effect-index'
import type { OwnedEffect } from '../effects/owned-effect'
import type { Loadout } from './loadout'
import { SIZE_TABLE, addSizeTerm } from './size'

/** The results of the earlier phases. */
export interface BodyStats
  extends
    Pick<DerivedStats, 'level' | 'baseTier' | 'tier' | 'scores' | 'modifiers' | 'size' | 'superStacks'>,
    Pick<Loadout, 'character' | 'baseStats'> {
  /** The thresholds that the character is below, and failed the Steadfast Check for. */
  failedThresholds: Threshold[]
}

export interface CombatStats extends Omit<
  DerivedStats,
  keyof BodyStats | 'maxLife' | 'maxKi' | 'maxCapacity' | 'life' | 'ki' | 'capacity'
> {
  parry: Breakdown
  racialSaves: Save[]
  /** What effects with the flag `soakOverflow` could not take from Soak, and so add to damage. */
  soakOverflow: Term
}

const SAVE_ATTRIBUTES: Record<Save, Attribute> = { impulsive: 'AG', corporeal: 'TE', cognitive: 'IN', morale: 'PE' }

function countThresholdPenalties({ failedThresholds }: BodyStats, effects: EffectIndex): number {
  if (failedThresholds.length === 0 || effects.hasFlag('ignoresThresholdPenalties')) return 0
  const isIgnored = {
    bruised: effects.hasFlag('ignoresBruisedPenalty'),
    injured: effects.hasFlag('ignoresInjuredPenalty'),
    critical: false,
  }
  return effects.computeTotal(failedThresholds.filter((threshold) => !isIgnored[threshold]).length, 'threshold-penalty')
}

const overflowsSoak = ({ effect }: OwnedEffect): boolean =>
  effect.adjust?.some((part) => 'flag' in part && part.flag === 'soakOverflow') ?? false

/** A reduction that overflows comes after the minimum of 1(bT). */
function computeSoak(
  { modifiers, superStacks, size, tier, baseTier }: BodyStats,
  effects: EffectIndex,
): Pick<CombatStats, 'soak' | 'soakOverflow'> {
  const added = createBreakdown([
    createTerm('Tenacity Modifier', modifiers.TE.total),
    ...effects.getTerms('soak', (owned) => !overflowsSoak(owned)),
    createTerm('Super Stacks', superStacks.total * baseTier),
  ])
  const modified = effects.modify(addSizeTerm(added, size, SIZE_TABLE[size].bulk * tier.total), ['soak'])
  const reductions = effects.getTerms('soak', overflowsSoak)
  const soak = addTerms(applyMinimum(modified, baseTier, 'Never below 1(bT)'), ...reductions)
  return { soak: applyMinimum(soak, 0), soakOverflow: createTerm(reductions[0]?.label ?? '', Math.max(0, -soak.total)) }
}

function computeSaves(
  { scores, baseStats, tier }: BodyStats,
  effects: EffectIndex,
): Pick<CombatStats, 'saves' | 'racialSaves'> {
  const racialSaves = [...new Set([...baseStats.racialSaves, ...SAVES.filter((save) => effects.hasRacialSave(save))])]
  const computeSave = (save: Save): Breakdown => {
    const attribute = SAVE_ATTRIBUTES[save]
    const score = createTerm(`${ATTRIBUTE_NAMES[attribute]} Score`, scores[attribute].total)
    return effects.compute(
      [score, createTerm('Racial save', racialSaves.includes(save) ? tier.total : 0)],
      'save',
      `save.${save}`,
    )
  }
  const saves = {
    impulsive: computeSave('impulsive'),
    corporeal: computeSave('corporeal'),
    cognitive: computeSave('cognitive'),
    morale: computeSave('morale'),
  }
  return { saves, racialSaves }
}

/** Records each total that later phases can read in the scope of `effects`. */
export function computeCombatStats(body: BodyStats, effects: EffectIndex): CombatStats {
  const { size, superStacks, scores, baseTier } = body
  const { AG, FO, IN, MA } = body.modifiers
  const { bulk, speed: sizeSpeed } = SIZE_TABLE[size]
  const recordValue = (stat: Stat, value: Breakdown): Breakdown => {
    effects.scope.values.set(stat, value.total)
    return value
  }
  const computeValue = (stat: Stat, base: Term): Breakdown =>
    recordValue(stat, applyMinimum(effects.compute([base], stat), 0))
  const computeSized = (terms: Term[], sizeAmount: number, ...stats: Stat[]): Breakdown => {
    const added = createBreakdown([...terms, ...stats.flatMap((stat) => effects.getTerms(stat))])
    return applyMinimum(effects.modify(addSizeTerm(added, size, sizeAmount), stats), 0)
  }

  const penaltyCount = countThresholdPenalties(body, effects)
  effects.scope.values.set('thresholdPenalties', penaltyCount)
  const force = createTerm('Force Modifier', FO.total)
  const magic = createTerm('Magic Modifier', MA.total)
  const halfAgility = createTerm('Half the Agility Modifier', Math.floor(AG.total / 2))
  const agility = createTerm('Agility Modifier', AG.total)
  const might = recordValue('might', effects.compute([FO.total >= MA.total ? force : magic], 'might'))
  const surgency = computeValue('surgency', MA.total > FO.total && effects.hasFlag('magicSurgency') ? magic : force)
  const haste = computeValue('haste', halfAgility)
  const awareness = computeValue('awareness', createTerm('Insight Modifier', IN.total))
  const defense = recordValue('defense', computeSized([agility], -bulk * body.tier.total, 'defense'))
  const damageReduction = computeValue('damage-reduction', createTerm('Base', 0))
  const { soak, soakOverflow } = computeSoak(body, effects)
  recordValue('soak', soak)
  const speed = recordValue(
    'speed',
    computeSized([createTerm('Base', 2), halfAgility], sizeSpeed, 'speed.normal', 'speed'),
  )
  const boostedSpeed = recordValue(
    'speed.boosted',
    computeSized([createTerm('Base', 2), agility], sizeSpeed, 'speed.boosted', 'speed'),
  )

  const penalizedStacks = superStacks.total > 0 && !effects.hasFlag('noMusclePenalty') ? superStacks.total : 0
  const bulkPenalty = createTerm('Super Stacks', -(penalizedStacks + (penalizedStacks === 3 ? 1 : 0)) * baseTier)
  const combatTerms = [
    ...effects.getTerms('combat'),
    createTerm('Failed Steadfast Checks', -penaltyCount * baseTier),
    createTerm('Holding Back fully', body.character.state.holdingBack >= baseTier ? -baseTier : 0),
  ].filter(({ amount }) => amount !== 0)
  const computeRoll = (terms: Term[], ...stats: Stat[]): Breakdown => {
    for (const stat of stats) terms.push(...effects.getTerms(stat))
    return effects.modify(createBreakdown([...terms, ...combatTerms]), ['combat', ...stats])
  }
  const strikeTerms = [createTerm('Haste', haste.total), createTerm('Awareness', awareness.total), bulkPenalty]
  const strike = computeRoll([...strikeTerms], 'strike')
  const computeStrike = (stat: Stat): Breakdown =>
    effects.hasRules(stat) ? computeRoll([...strikeTerms], 'strike', stat) : strike
  const superStackWound = createTerm('Super Stacks', superStacks.total * Math.floor(FO.total / 4))
  const computeWound = (foundation: Foundation): Breakdown =>
    computeRoll(foundation === 'magic' ? [magic] : [force, superStackWound], 'wound', `wound.${foundation}`)

  return {
    ...computeSaves(body, effects),
    might,
    surgency,
    haste,
    awareness,
    defense,
    damageReduction,
    soak,
    soakOverflow,
    strike,
    parry: computeStrike('parry'),
    strikes: {
      physical: computeStrike('strike.physical'),
      energy: computeStrike('strike.energy'),
      magic: computeStrike('strike.magic'),
    },
    wounds: { physical: computeWound('physical'), energy: computeWound('energy'), magic: computeWound('magic') },
    dodge: computeRoll([createTerm('Defense Value', defense.total), bulkPenalty], 'dodge'),
    speed,
    boostedSpeed,
    initiative: effects.compute([createTerm('Half the Agility Score', Math.floor(scores.AG.total / 2))], 'initiative'),
    stress: effects.compute(
      [
        createTerm('Power Level', body.level),
        createTerm('Personality', Math.min(2, Math.floor(scores.PE.total / 4))),
        createTerm('Failed Steadfast Checks', -penaltyCount),
      ],
      'stress',
    ),
    steadfast: effects.compute([createTerm('Base', 0)], 'steadfast'),
  }
}
