// What each Power Level grants.
import type { Build, LevelPicks } from '@shared/dbu/character'
import type { Perk } from '@shared/dbu/constants'
import { repeatItem } from '../../breakdown/collection-utils'

export const MAX_LEVEL = 30

export const getBaseTier = (level: number): number => Math.min(7, Math.floor(level / 5) + 1)
export const getScoreCap = (baseTier: number): number => 5 + 3 * baseTier
export const getRankCap = (baseTier: number): number => Math.min(5, baseTier + 1)

function getProgressionRow(level: number): Record<Perk | 'perks', number> {
  const none = { perks: 0, attribute: 0, talent: 0, skill: 0 }
  if (level === 0) return none
  if (level === 1) return { perks: 1, attribute: 5, talent: 4, skill: 1 }
  if (level === MAX_LEVEL) return { ...none, perks: 5 }
  if (level % 5 === 0) return { perks: 0, attribute: 1, talent: 1, skill: 1 }
  if (level === 3 || (level > 5 && level % 5 === 2)) return { ...none, attribute: 1 }
  return level > 5 && level % 5 === 4 ? { ...none, talent: 1 } : { ...none, perks: 1 }
}

export interface Grants {
  perks: Perk[]
  points: number
  ranks: number
  talents: number
  skillImprovements: number
  tp: number
}

/** A Perk is an Attribute Addition until the player says otherwise. Level 0 has as many Perks as were awarded. */
export function getLevelGrants(level: number, picks: LevelPicks = {}): Grants {
  const row = getProgressionRow(level)
  const perks =
    level === 0
      ? (picks.perks ?? [])
      : repeatItem<Perk>('attribute', row.perks).map((perk, i) => picks.perks?.[i] ?? perk)
  const countGrants = (kind: Perk): number => row[kind] + perks.filter((perk) => perk === kind).length
  const skillImprovements = countGrants('skill')
  const first = level === 1
  return {
    perks,
    points: 2 * countGrants('attribute'),
    ranks: 4 * skillImprovements + (first ? 2 : 0),
    talents: countGrants('talent'),
    skillImprovements,
    tp: 15 * skillImprovements + (first ? 10 : 0),
  }
}

/** The picks of the levels that the character has reached. */
export function getActivePicks(build: Build): LevelPicks[] {
  const picks: LevelPicks[] = []
  for (let level = 0; level <= build.level; level++) {
    const levelPicks = build.levels[level]
    if (levelPicks) picks.push(levelPicks)
  }
  return picks
}

/** Gifted Student: 0, 1 or 2. */
export const getGiftedStudentBonus = (scholarship: number): number => Math.min(2, Math.floor(scholarship / 4))
