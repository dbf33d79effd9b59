// A Fusion and a Unified character are derived from those who went into them.
import { maxBy, uniqBy } from 'es-toolkit'
import type { Fusion, Technique } from '@shared/dbu/character'
import { SKILLS } from '@shared/dbu/constants'
import { createBreakdown } from '../../breakdown/terms'
import { UNIFIED, findEntry, type DbuReader } from '../context'
import { collectOwnFeatures, toEntityRef, mapAttributes, mergeTransformation, addBorrowedPowers } from './features'
import type { BaseStats, Transformation } from './base-stats'
import { filterUniqueOriginals } from '../lineage'
import { createTransformation } from './create-transformation'
import { listAttachedTraits } from './grants'
import { getBaseTier } from './progression'
import { createBonusEffects, getFusionBenefits, hasModifier } from './fusion-methods'

export const MAX_UNIFIED = 7

export const getHighestLevel = (members: readonly BaseStats[]): number => Math.max(...members.map(({ level }) => level))

function computeFusionLevel(reader: DbuReader, members: BaseStats[], fusion: Fusion): number {
  const highest = getHighestLevel(members)
  const areLevelsClose = members.every(({ id, level }) => highest - level <= 5 && !reader.getCharacter(id).build.minion)
  return highest + (areLevelsClose ? getBaseTier(highest) : 0) + (hasModifier(fusion, 'synergistic') ? 3 : 0)
}

function getHighestRanks(members: readonly Pick<BaseStats, 'ranks'>[]): BaseStats['ranks'] {
  return Object.fromEntries(SKILLS.map((skill) => [skill, Math.max(...members.map(({ ranks }) => ranks[skill] ?? 0))]))
}

function mergeTransformations(own: Transformation[], other: BaseStats): Transformation[] {
  const all = new Map(own.map((each) => [each.entry.id, each]))
  for (const theirs of other.transformations) {
    const kept = all.get(theirs.entry.id)
    const stacks = Math.max(kept?.pick.stacks ?? 1, theirs.pick.stacks ?? 1)
    const grade = Math.max(kept?.pick.grade ?? 0, theirs.pick.grade ?? 0) || undefined
    const merged = kept
      ? { ...mergeTransformation(kept, theirs), pick: { ...kept.pick, stacks, grade } }
      : { ...theirs, from: toEntityRef(other) }
    all.set(theirs.entry.id, merged)
  }
  return [...all.values()]
}

/** An Ultimate with the first technique's Profile and the Advantages of both. */
function createFusedTechnique(
  reader: DbuReader,
  techniques: BaseStats['techniques'],
  ids: string[],
): Technique | undefined {
  const [first, second] = ids.map((id) => techniques.find(({ technique }) => technique.id === id)?.technique)
  if (!first || !second) return undefined
  const advantages = [...first.parts, ...second.parts].filter(({ id }) => findEntry(reader, 'advantage', id))
  const parts = uniqBy(
    advantages.toSorted((a, b) => b.rank - a.rank),
    ({ id }) => id,
  )
  return { ...first, id: 'fused', name: `${first.name} + ${second.name}`, ultimate: true, parts, notes: '' }
}

/** A stand-in's typed totals stand for traits and gear that a Fusion would keep, so the best of each carries over. */
function collectTypedTotals(reader: DbuReader, members: string[]): BaseStats['benefits'] {
  const typed = members.flatMap((id) =>
    reader
      .getCharacter(id)
      .build.bonuses.filter(({ kind, on, amount }) => kind === 'typedTotal' && on && amount > 0)
      .map((bonus) => ({ id, bonus })),
  )
  return uniqBy(
    typed.sort((a, b) => b.bonus.amount - a.bonus.amount),
    ({ bonus }) => bonus.stat,
  ).map(({ id, bonus }) => ({
    label: `${reader.getName(id)}’s typed total`,
    effects: createBonusEffects([bonus.stat], bonus.amount, bonus.scale),
  }))
}

export function deriveFusionBaseStats(reader: DbuReader, id: string, fusion: Fusion, members: BaseStats[]): BaseStats {
  const { name, build } = reader.getCharacter(id)
  const theirs = <Item>(items: (member: BaseStats) => Item[]): Item[] =>
    members.flatMap((member) => items(member).map((item) => ({ ...item, from: toEntityRef(member) })))
  const races = uniqBy(
    members.flatMap((member) => member.races),
    (race) => race.id,
  )
  const level = computeFusionLevel(reader, members, fusion)
  const own = collectOwnFeatures(reader, build)
  const traits = theirs((member) =>
    member.traits
      .filter(({ entry }) => fusion.traits.includes(entry.id))
      .flatMap((trait) => [trait, ...listAttachedTraits(trait, member.traits)]),
  )

  let baseStats: BaseStats = {
    ...own,
    id,
    name,
    level,
    baseTier: getBaseTier(level),
    races,
    subraces: uniqBy(
      members.flatMap((member) => member.subraces),
      (subrace) => subrace.id,
    ),
    lifeModifier: Math.max(...members.map((member) => member.lifeModifier)) * (hasModifier(fusion, 'heritage') ? 2 : 1),
    racialSaves: [...new Set(members.flatMap((member) => member.racialSaves))],
    scores: mapAttributes((attribute) => {
      const member = maxBy(members, ({ scores }) => scores[attribute].total) as BaseStats
      return createBreakdown([
        { label: 'Highest member’s Score', amount: member.scores[attribute].total, from: toEntityRef(member) },
      ])
    }),
    ranks: getHighestRanks(members),
    traits: filterUniqueOriginals(reader, [...own.traits, ...traits]),
    talents: filterUniqueOriginals(reader, [
      ...own.talents,
      ...theirs((member) => member.talents.filter(({ grantedBy }) => !grantedBy)),
    ]),
    benefits: [...getFusionBenefits(fusion), ...collectTypedTotals(reader, fusion.members)],
  }
  for (const member of members) {
    baseStats = {
      ...addBorrowedPowers(baseStats, member),
      transformations: mergeTransformations(baseStats.transformations, member),
    }
  }
  if (fusion.flaw) return { ...baseStats, transformations: [], techniques: [], abilities: [] }
  const technique = createFusedTechnique(reader, baseStats.techniques, fusion.technique)
  return technique
    ? { ...baseStats, techniques: [{ technique, from: null, fused: true }, ...baseStats.techniques] }
    : baseStats
}

/** Each Unification is a stack of Unified, and opens the other's techniques, Transformations and Skill ranks. */
export function applyUnifications(reader: DbuReader, others: BaseStats[], own: BaseStats): BaseStats {
  const entry = others.length > 0 && findEntry(reader, 'transformation', UNIFIED)
  if (!entry) return own
  let baseStats = own
  for (const other of others) {
    const transformations = mergeTransformations(baseStats.transformations, other)
    baseStats = { ...addBorrowedPowers(baseStats, other), transformations, ranks: getHighestRanks([baseStats, other]) }
  }
  const before = own.transformations.find((each) => each.entry === entry)
  const pick = { id: UNIFIED, stacks: Math.min(MAX_UNIFIED, others.length + (before ? (before.pick.stacks ?? 1) : 0)) }
  const unified = createTransformation(reader, entry, pick)
  return {
    ...baseStats,
    transformations: [...baseStats.transformations.filter((each) => each.entry !== entry), unified],
  }
}
