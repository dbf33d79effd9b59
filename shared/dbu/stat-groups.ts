// Subsets of the stats that an effect can change.
import { getKeys } from '../text'
import { STAT_NAMES, type Stat } from './constants'

const COMBAT_ROLLS: readonly Stat[] = ['strike', 'dodge', 'wound']

/** Returns true if `group` is `stat` or includes it, as `wound` and `combat` include `wound.energy`. */
export const coversStat = (group: Stat, stat: string): boolean =>
  group === 'combat'
    ? COMBAT_ROLLS.some((roll) => coversStat(roll, stat))
    : stat === group || stat.startsWith(`${group}.`)

const excludeStats = (stats: readonly Stat[], excluded: readonly Stat[]): Stat[] =>
  stats.filter((stat) => !excluded.includes(stat))

/** The stats for a free-form bonus. The rest need a Transformation or a trait as their source. */
export const BONUS_STATS = excludeStats(getKeys(STAT_NAMES), ['amb', 'bestial-traits', 'monstrous-traits'])

/** Technique Points and Skill Ranks are spent between encounters, so a timed bonus cannot change them. */
export const TIMED_BONUS_STATS = BONUS_STATS.filter((stat) => !/^(tp|tp-cost|ranks)(\.|$)/.test(stat))
