// The builder's budgets.
import { sum } from 'es-toolkit'
import type { Budget, BuildBudgets, LevelBudgets } from '@shared/dbu/views'
import { findEntry, type DbuReader } from '../context'
import { getTechniqueCap } from '../derive/powers'
import { getBaseStats } from '../derive/base-stats'
import { getBaseTier, getLevelGrants, getRankCap, getScoreCap } from '../derive/progression'
import { getAdversary } from '../derive/roles'
import { computeTraitBudgets, getUnborrowedStats } from './trait-budgets'

const createBudget = (picks: Record<string, number> | undefined, allowed: number): Budget => ({
  spent: sum(Object.values(picks ?? {})),
  allowed,
})

export function computeBudgets(reader: DbuReader, id: string): BuildBudgets {
  const { build } = reader.getCharacter(id)
  // A Minion's Weakness does not lower what it can be built with (MIN-2).
  const baseTier = getBaseTier(getBaseStats(reader, id).level)
  const race = findEntry(reader, 'race', build.race)
  const levels: LevelBudgets[] = []
  const last = Math.max(build.level, ...Object.keys(build.levels).map(Number))
  for (let level = 0; level <= last; level++) {
    const picks = build.levels[level] ?? {}
    const { perks, points, ranks, talents } = getLevelGrants(level, picks)
    levels.push({
      level,
      dormant: level > build.level,
      perks,
      picks,
      points: createBudget(picks.points, points),
      // ADV-2: an Adversary has no Skill Improvements, and any ranks.
      ranks: getAdversary(build) ? createBudget({}, 0) : createBudget(picks.ranks, ranks),
      talents: { spent: picks.talents?.length ?? 0, allowed: talents },
    })
  }
  return {
    levels,
    raceRanks: createBudget(
      build.raceRanks,
      getUnborrowedStats(reader, id).effects.computeTotal(race?.skillRanks ?? 0, 'racial-ranks'),
    ),
    scoreCap: getScoreCap(baseTier),
    rankCap: getRankCap(baseTier),
    techniqueCap: getTechniqueCap(baseTier),
    ...computeTraitBudgets(reader, id),
  }
}
