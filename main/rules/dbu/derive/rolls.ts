// Each kind of roll, defined once for the dice and the odds.
import { clamp, omit, uniq } from 'es-toolkit'
import {
  FOUNDATION_NAMES,
  SAVE_NAMES,
  SKILL_NAMES,
  type Foundation,
  type Save,
  type Skill,
  type Stat,
} from '@shared/dbu/constants'
import type { Breakdown } from '@shared/breakdown'
import type { RollPart, SituationFact } from '@shared/dbu/effects/constants'
import type { Roll } from '@shared/rolls'
import { repeatItem } from '../../breakdown/collection-utils'
import { createBreakdown, addTerms, createTerm, sumTerms } from '../../breakdown/terms'
import type { DbuReader } from '../context'
import { toEntityRef } from './features'
import { getGiftedStudentBonus } from './progression'
import { buildSkillView, getSkillStats } from './skills'
import { applySituation, type Stats } from './stats'

const BASE_DIE = 10
const MIN_CRITICAL_TARGET = 7
const MAX_GREATER_DICE_SETS = 10

/** The Dice Category ladder: none, d4, d6, d8, d10, d10 + d4, and so on. */
export const getCategoryDice = (category: number): number[] => [
  ...repeatItem(10, Math.floor(category / 4)),
  ...(category % 4 > 0 ? [2 + 2 * (category % 4)] : []),
]

export const isCompelled = (stats: Stats): boolean => Boolean(stats.rampaging) || stats.effects.hasFlag('compelled')

/** Being Compelled makes the rolls of an attack Urgent, and a rampage also the Stress Test. */
function isUrgent(stats: Stats): boolean {
  const { situation } = stats.effects.scope
  if (situation?.roll === 'stress') return Boolean(stats.rampaging)
  return Boolean(situation?.facts.includes('attacking')) && isCompelled(stats)
}

interface RollRules {
  /** The stats whose adjustments apply. */
  stats: Stat[]
  dice?: number[]
  tierDiceSets?: number
  critical?: Roll['critical']
  botchPenalty?: number
}

const applyRoll = (stats: Stats, roll: Stat, ...facts: SituationFact[]): Stats => applySituation(stats, { roll, facts })

/** `bonus` already has the additions to `rules.stats`. This adds those to Clashes, and every change to the dice. */
export function createRoll(stats: Stats, label: string, bonus: Breakdown, rules: RollRules): Roll {
  const { effects, tier, baseTier } = stats
  const { dice = [BASE_DIE], tierDiceSets = 0, critical, botchPenalty } = rules
  const { situation } = effects.scope
  const isClash = situation?.facts.includes('clash')
  const keys: Stat[] = isClash ? [...rules.stats, 'clash'] : rules.stats
  const sumPart = (part: RollPart): number => sumTerms(effects.getPartTerms(part, keys))
  // EFF-13: the Dice Category rises by at most bT + 1, and the Tier dice repeat at most once.
  const tierDice = getCategoryDice(Math.max(0, tier.total - 1 + Math.min(sumPart('diceCategory'), baseTier + 1)))
  const naturalTerms = effects.getPartTerms('natural', keys)
  const keep = Math.sign(sumPart('keepHigher')) - Math.sign(sumPart('keepLower'))
  const roll: Roll = {
    who: toEntityRef(stats.baseStats),
    label,
    dice: [
      ...dice,
      ...repeatItem(tierDice, clamp(tierDiceSets + sumPart('tierDice'), 0, 2)).flat(),
      ...repeatItem(getCategoryDice(tier.total), clamp(sumPart('greaterDice'), 0, MAX_GREATER_DICE_SETS)).flat(),
      ...effects.getDice(keys),
    ],
    bonus: isClash ? effects.compute(bonus.terms, 'clash') : bonus,
    urgent: isUrgent(stats),
  }
  if (situation?.roll) roll.situation = { ...omit(situation, ['other']), facts: uniq(situation.facts) }
  if (critical)
    roll.critical = { ...critical, from: Math.max(MIN_CRITICAL_TARGET, critical.from + sumPart('critical')) }
  if (botchPenalty) roll.botch = { upTo: 1 + sumPart('botch'), penalty: botchPenalty }
  if (naturalTerms.length > 0)
    roll.faceShift = createTerm(naturalTerms.map((term) => term.label).join(', '), sumTerms(naturalTerms))
  if (keep !== 0) roll.keep = keep > 0 ? 'higher' : 'lower'
  return roll
}

export const createBasicRoll = (stats: Stats, label: string, bonus: Breakdown, dice?: number[]): Roll =>
  createRoll(stats, label, bonus, { stats: [], dice })

export const allowKarmaWin = (stats: Stats, roll: Roll): Roll =>
  stats.character.state.karma > 0 ? { ...roll, trump: 'Spend 1 Karma to win' } : roll

const getTieredRules = (
  { tier, baseTier }: Stats,
  stats: Stat[],
  hasTierDice: boolean,
  criticalTarget: number = 10,
): RollRules => ({
  stats,
  tierDiceSets: Number(hasTierDice),
  critical: { from: criticalTarget, dice: getCategoryDice(tier.total + 1) },
  botchPenalty: 2 * baseTier,
})

export const createCombatRoll = (stats: Stats, label: string, bonus: Breakdown, ...keys: Stat[]): Roll =>
  createRoll(stats, label, bonus, getTieredRules(stats, ['combat', ...keys], true))

export function createStrikeRoll(owner: Stats, foundation?: Foundation): Roll {
  const stats = foundation ? applyRoll(owner, `strike.${foundation}`, foundation) : applyRoll(owner, 'strike')
  return foundation
    ? createCombatRoll(stats, 'Strike', stats.strikes[foundation], 'strike', `strike.${foundation}`)
    : createCombatRoll(stats, 'Strike', stats.strike, 'strike')
}

export function createDodgeRoll(owner: Stats): Roll {
  const stats = applyRoll(owner, 'dodge')
  return createCombatRoll(stats, 'Dodge', stats.dodge, 'dodge')
}

export function createParryRoll(owner: Stats): Roll {
  const stats = applyRoll(owner, 'parry', 'attacked', 'defend', 'parry')
  return createCombatRoll(stats, 'Parry', stats.parry, 'strike', 'parry')
}

export function createWoundRoll(owner: Stats, foundation: Foundation): Roll {
  const stats = applyRoll(owner, `wound.${foundation}`, foundation)
  return createCombatRoll(
    stats,
    `${FOUNDATION_NAMES[foundation]} Wound`,
    stats.wounds[foundation],
    'wound',
    `wound.${foundation}`,
  )
}

export function createSaveRoll(reader: DbuReader, owner: Stats, save: Save): Roll {
  const stats = applyRoll(owner, `save.${save}`)
  const criticalTarget = stats.racialSaves.includes(save) ? 9 : 10
  const rules = getTieredRules(stats, ['save', `save.${save}`], reader.settings.tierDiceOnSaves, criticalTarget)
  return allowKarmaWin(stats, createRoll(stats, SAVE_NAMES[save], stats.saves[save], rules))
}

export function createMightRoll(reader: DbuReader, owner: Stats): Roll {
  const stats = applyRoll(owner, 'might')
  return allowKarmaWin(
    stats,
    createRoll(stats, 'Might', stats.might, getTieredRules(stats, ['might'], reader.settings.tierDiceOnSaves)),
  )
}

/** Null if the Skill fails without a rank. */
export function createSkillRoll(reader: DbuReader, owner: Stats, skill: Skill): Roll | null {
  const stats = applyRoll(owner, `skill.${skill}`)
  const { bonus, best, untrained } = buildSkillView(reader, stats, skill)
  if (untrained && !best) return null
  const skillBonus = best
    ? createBreakdown([{ label: 'Skill Bonus', amount: best.bonus.total, from: best.from, rule: 'ABS-7' }])
    : bonus
  const total = addTerms(skillBonus, createTerm('Gifted Student', getGiftedStudentBonus(stats.scores.SC.total)))
  return createRoll(stats, SKILL_NAMES[skill], total, {
    stats: getSkillStats(skill),
    critical: { from: 10, dice: [4] },
    botchPenalty: 2,
  })
}

export function createInitiativeRoll(owner: Stats): Roll {
  const stats = applyRoll(owner, 'initiative')
  return createRoll(stats, 'Initiative', stats.initiative, { stats: ['initiative'], botchPenalty: 2 * stats.baseTier })
}

export function createStressRoll(owner: Stats): Roll {
  const stats = applyRoll(owner, 'stress')
  return createRoll(stats, 'Stress Test', addTerms(stats.stress, createTerm('Stress Test', 1)), { stats: ['stress'] })
}

export function createSteadfastRoll(owner: Stats): Roll {
  const stats = applyRoll(owner, 'steadfast')
  return createRoll(stats, 'Steadfast Check', stats.steadfast, { stats: ['steadfast'] })
}
