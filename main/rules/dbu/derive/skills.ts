import { maxBy } from 'es-toolkit'
import type { SkillView } from '@shared/dbu/views'
import { ATTRIBUTE_NAMES, SKILLS, type Attribute, type Skill, type Stat } from '@shared/dbu/constants'
import type { Breakdown } from '@shared/breakdown'
import { createTerm } from '../../breakdown/terms'
import type { DbuReader } from '../context'
import { toEntityRef } from './features'
import { countStepsAboveMedium } from './size'
import { getOwnStats, type Stats } from './stats'

const BY_ATTRIBUTE: Partial<Record<Attribute, string[]>> = {
  AG: ['acrobatics', 'flight', 'stealth', 'thievery'],
  SC: ['craft', 'knowledge', 'investigation', 'medicine'],
  IN: ['clairvoyance', 'concealment', 'creature-handling', 'intuition', 'perception', 'pilot', 'survival'],
  MA: ['use-magic'],
  PE: ['bluff', 'cooking', 'intimidation', 'performance', 'persuasion'],
}
const NEED_A_RANK = ['flight', 'craft', 'medicine', 'clairvoyance', 'concealment', 'pilot', 'use-magic']
const PER_SIZE_STEP: Partial<Record<Skill, number>> = { intimidation: 1, stealth: -1 }

const RULES = Object.fromEntries(
  SKILLS.map((skill) => {
    const family = skill.split('.')[0] ?? skill
    const attribute = Object.entries(BY_ATTRIBUTE).find(([, families]) => families.includes(family))?.[0] as Attribute
    const stats = [...new Set(['skill', `skill.${family}`, `skill.${skill}`])]
    return [
      skill,
      {
        attribute,
        label: `Half the ${ATTRIBUTE_NAMES[attribute]} Score`,
        stats,
        rankStat: `ranks.${skill}`,
        needsRank: NEED_A_RANK.includes(family),
      },
    ]
  }),
) as Record<Skill, { attribute: Attribute; label: string; stats: Stat[]; rankStat: Stat; needsRank: boolean }>

function getSkillRanks({ baseStats, effects }: Stats, skill: Skill): number {
  const [ranks, { rankStat }] = [baseStats.ranks[skill] ?? 0, RULES[skill]]
  return effects.hasRules(rankStat) ? effects.computeTotal(ranks, rankStat) : ranks
}

function computeSkillBonus(owner: Stats, skill: Skill): Breakdown {
  const { scores, effects, size } = owner
  const { attribute, label, stats } = RULES[skill]
  const terms = [
    createTerm(label, Math.floor(scores[attribute].total / 2)),
    createTerm('2 a rank', 2 * getSkillRanks(owner, skill)),
    createTerm('Size', (PER_SIZE_STEP[skill] ?? 0) * countStepsAboveMedium(size)),
  ]
  return effects.compute(terms, ...stats)
}

export const getSkillAttribute = (skill: Skill): Attribute => RULES[skill].attribute

/** The stats whose adjustments apply to `skill`. */
export const getSkillStats = (skill: Skill): Stat[] => RULES[skill].stats

const isUntrained = (stats: Stats, skill: Skill): boolean => RULES[skill].needsRank && !getSkillRanks(stats, skill)

/** ABS-7: any Absorbed character's Skill Bonus may be used in place of one's own. */
export function buildSkillView(reader: DbuReader, stats: Stats, key: Skill): SkillView {
  const bonus = computeSkillBonus(stats, key)
  const untrained = isUntrained(stats, key)
  const own = { key, ranks: getSkillRanks(stats, key), bonus, untrained, best: null }
  if (stats.capabilities.victims.length === 0 || stats.capabilities.host) return own
  const lent = stats.capabilities.victims
    .map(({ baseStats }) => getOwnStats(reader, baseStats.id))
    .filter((victim) => !isUntrained(victim, key))
    .map((victim) => ({ from: toEntityRef(victim.baseStats), bonus: computeSkillBonus(victim, key) }))
  const highest = maxBy(lent, (offer) => offer.bonus.total)
  return highest && (untrained || highest.bonus.total > bonus.total) ? { ...own, best: highest } : own
}
