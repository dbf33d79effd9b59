// What a character has of their own, before anything is borrowed or switched on.
import type { Aura, Build, Technique, TransformationPick } from '@shared/dbu/character'
import type { Effect } from '@shared/dbu/effects/schema'
import type { Aspect, DbuEntry, EntryKind, EntryOf } from '@shared/dbu/entries'
import type { Attribute, Save, Skill, TraitTier } from '@shared/dbu/constants'
import type { Breakdown, EntityRef, Term } from '@shared/breakdown'
import { createBreakdown, createTerm } from '../../breakdown/terms'
import { findEntry, type DbuReader } from '../context'
import { deriveFusionBaseStats, applyUnifications } from './fusion-base-stats'
import { isOrCountsAs } from '../lineage'
import { collectOwnFeatures, mapAttributes } from './features'
import { getBaseTier, getActivePicks } from './progression'
import { applyWeakness } from './roles'

/** A library entry as one character took it. It keeps its options wherever it is lent (OSF-7). */
export interface Feature<out Kind extends EntryKind = EntryKind> {
  entry: DbuEntry & { kind: Kind }
  options: Record<string, string[]> | undefined
  from: EntityRef | null
  /** The rule under which it is borrowed, if it is. */
  lentBy?: string
  /** The id of the entry whose effect gives it. */
  grantedBy?: string
}

export interface Trait extends Feature<'trait'> {
  tier: TraitTier
}

export interface Transformation extends Feature<'transformation'> {
  /** Its id, then each id that it counts as. */
  lineage: string[]
  pick: TransformationPick
  aspects: { aspect: Aspect; entry: EntryOf<'aspect'> | undefined }[]
  mastery: number
  improvements: NonNullable<TransformationPick['improvement']>[]
  /** The Aspects that Mastery or a Power Improvement has taken away. */
  removedAspects: readonly string[]
  /** Its owner has no race, as a stand-in may not, so no race bars it. */
  anyRace?: boolean
}

export interface BaseStats extends EntityRef {
  level: number
  baseTier: number
  races: EntryOf<'race'>[]
  subraces: EntityRef[]
  lifeModifier: number
  racialSaves: Save[]
  scores: Record<Attribute, Breakdown>
  ranks: Partial<Record<Skill, number>>
  traits: Trait[]
  talents: Feature<'talent'>[]
  transformations: Transformation[]
  techniques: { technique: Technique; from: EntityRef | null; lentBy?: string; fused?: boolean }[]
  abilities: (Feature<'ability'> & { free: boolean; freeAdvancementIds?: readonly string[] })[]
  auras: { aura: Aura; from: EntityRef | null; lentBy?: string }[]
  /** What a Fusion's method and Modifiers give at all times. */
  benefits: { label: string; effects: Effect[] }[]
}

/** The Attribute that each of the race's increases goes to; null while the choice is open. */
export const getRacialIncreases = (race: EntryOf<'race'>, build: Build): (Attribute | null)[] =>
  race.increases.map(({ from }, index) => {
    const chosen = from.length === 1 ? from[0] : build.raceIncreases[index]
    return chosen && from.includes(chosen) ? chosen : null
  })

function computeScores(build: Build, race: EntryOf<'race'> | undefined): BaseStats['scores'] {
  const { typedScores } = build
  const createAdversaryTerm = (attribute: Attribute): Term =>
    createTerm('Adversary points', build.adversary?.points?.[attribute] ?? 0, 'ADV-1')
  if (typedScores)
    return mapAttributes((attribute) =>
      createBreakdown([createTerm('Typed Score', typedScores[attribute]), createAdversaryTerm(attribute)]),
    )
  const increases = race ? getRacialIncreases(race, build) : []
  const picks = getActivePicks(build)
  return mapAttributes((attribute) => {
    let racial = 0
    let bought = 0
    increases.forEach((chosen, i) => (racial += chosen === attribute ? (race?.increases[i]?.amount ?? 0) : 0))
    for (const { points } of picks) bought += points?.[attribute] ?? 0
    return createBreakdown([
      createTerm('Base', 1),
      createTerm(race?.name ?? '', racial),
      createTerm('Attribute Additions', bought),
      createAdversaryTerm(attribute),
    ])
  })
}

function computeRanks(build: Build): BaseStats['ranks'] {
  const ranks = { ...build.raceRanks }
  for (const picks of getActivePicks(build)) {
    for (const key in picks.ranks) ranks[key as Skill] = (ranks[key as Skill] ?? 0) + (picks.ranks[key as Skill] ?? 0)
  }
  return ranks
}

function getRacialSaves(race: EntryOf<'race'>, build: Build): Save[] {
  const { pick, from } = race.saves
  return from.length <= pick ? from : build.raceSaves.filter((save) => from.includes(save)).slice(0, pick)
}

function deriveBaseStats(reader: DbuReader, id: string): BaseStats {
  const { name, build } = reader.getCharacter(id)
  const unified = reader
    .getHeldBonds(id)
    .flatMap(({ kind, held }) => (kind === 'unification' ? getBaseStats(reader, held) : []))
  if (build.fusion) {
    const members = build.fusion.members.map((memberId) => getBaseStats(reader, memberId))
    return applyUnifications(reader, unified, deriveFusionBaseStats(reader, id, build.fusion, members))
  }
  const race = findEntry(reader, 'race', build.race)
  return applyUnifications(reader, unified, {
    id,
    name,
    level: build.level,
    baseTier: applyWeakness(build, getBaseTier(build.level)),
    races: race ? [race] : [],
    subraces: race?.subraces?.filter((subrace) => subrace.id === build.subrace) ?? [],
    lifeModifier: race?.lifeModifier ?? 0,
    racialSaves: race ? getRacialSaves(race, build) : [],
    scores: computeScores(build, race),
    ranks: computeRanks(build),
    benefits: [],
    ...collectOwnFeatures(reader, build),
  })
}

export const getBaseStats = (reader: DbuReader, id: string): BaseStats => reader.memoize(deriveBaseStats, id)

export const isOfRace = (reader: DbuReader, races: readonly EntryOf<'race'>[], id: string): boolean =>
  races.some((race) => isOrCountsAs(reader, race, id))
