// What Signature Techniques, Unique Abilities and Auras cost.
import { sum } from 'es-toolkit'
import type { Aura, Technique } from '@shared/dbu/character'
import type { Amount } from '@shared/dbu/entries'
import type { Stat } from '@shared/dbu/constants'
import type { SituationFact } from '@shared/dbu/effects/constants'
import type { Breakdown, Term } from '@shared/breakdown'
import { applyMinimum, createBreakdown, addTerms, createTerm, sumTerms } from '../../breakdown/terms'
import { findEntry, type DbuReader } from '../context'
import { getLineage } from '../lineage'
import { addAttachments } from './attachments'
import { hasModifier } from './fusion-methods'
import { applySituation, type Stats } from './stats'
import { listTechniqueAttachments, listTechniqueFacts, listTechniqueParts, type TechniquePart } from './techniques'
import { getChosenOptions } from '../effects/entry-effects'
import { readScale } from '../effects/evaluate'
import { getBaseStats, type BaseStats } from './base-stats'
import { getGiftedStudentBonus, getLevelGrants } from './progression'

type Ability = BaseStats['abilities'][number]

const SIMPLE_PROFILE = 'profile:simple'
const FREE_TECHNIQUE_TP = 20

export const getTechniqueCap = (baseTier: number): number => [25, 30, 40][baseTier - 1] ?? 50

/** A Breakthrough raises the Tier, but not Ki costs. */
export const getCostTier = ({ tier, baseTier }: Stats): number => Math.min(tier.total, baseTier)

const evaluateKiCost = (stats: Stats, cost: Amount | undefined): number =>
  cost ? cost.amount * (cost.scale === 'T' ? getCostTier(stats) : readScale(stats.effects.scope, cost.scale)) : 0

function sumKiCost(stats: Stats, terms: Term[], ...costStats: Stat[]): Breakdown {
  const discount = hasModifier(stats.character.build.fusion, 'dominant') ? -2 * getCostTier(stats) : 0
  return applyMinimum(stats.effects.compute([...terms, createTerm('Dominant Personality', discount)], ...costStats), 0)
}

const createTpCostTerm = (stats: Stats, tp: Breakdown): Term =>
  createTerm('1(T) for each 5 TP', Math.ceil(tp.total / 5) * getCostTier(stats))

/** A term for each of the technique's Advantages and Disadvantages. */
const listPartTpTerms = (reader: DbuReader, { parts }: Technique): Term[] =>
  parts.flatMap(({ id, rank }) => {
    const entry = findEntry(reader, 'advantage', id) ?? findEntry(reader, 'disadvantage', id)
    if (!entry) return []
    const { name, tpPerRank } = entry
    return createTerm(tpPerRank.length > 1 ? `${name} ${rank}` : name, sum(tpPerRank.slice(0, rank)))
  })

export function computeTechniqueTp(reader: DbuReader, technique: Technique): Breakdown {
  const { profile, ultimate } = technique
  const ranked = listPartTpTerms(reader, technique)
  const cost = applyMinimum(createBreakdown([createTerm('Base', profile === SIMPLE_PROFILE ? 4 : 8), ...ranked]), 8)
  return ultimate ? addTerms(cost, createTerm('Ultimate', 4)) : cost
}

/** ATK-3: no reduction takes an attack under half of `profileTerms`, which are its Profiles' listed costs. */
const sumAttackKiCost = (stats: Stats, profileTerms: Term[], otherTerms: Term[], ...costStats: Stat[]): Breakdown =>
  applyMinimum(
    sumKiCost(stats, [...profileTerms, ...otherTerms], 'ki-cost.attack', ...costStats),
    Math.floor(sumTerms(profileTerms) / 2),
    'Never below half the Profile’s cost',
  )

/** The Ki cost of a Basic Attack. `stats` has the attack's situation. */
export function computeProfileKp(reader: DbuReader, stats: Stats, profileId: string | undefined): Breakdown {
  const profile = findEntry(reader, 'profile', profileId)
  const terms = profile ? [createTerm(`${profile.name} Profile`, evaluateKiCost(stats, profile.kp))] : []
  return sumAttackKiCost(stats, terms, [])
}

/** A Profile that a pick adds costs only what the `kpByAddedProfile` of the picking part lists. */
function createProfileCostTerm(stats: Stats, { entry, addedBy }: TechniquePart): Term[] {
  if (entry.kind !== 'profile') return []
  if (!addedBy) return [createTerm(`${entry.name} Profile`, evaluateKiCost(stats, entry.kp))]
  const costs = addedBy.kind === 'profile' ? addedBy.kpByAddedProfile : undefined
  const cost = costs?.findLast(({ from }) => from <= (entry.kp?.amount ?? 0))
  return [createTerm(`${addedBy.name}: ${entry.name}`, (cost?.kpPerTier ?? 0) * getCostTier(stats))]
}

/** `stats` with the effects that apply to the cost of an Unarmed use of `technique` against nobody in particular. */
function addTechniqueEffects(reader: DbuReader, stats: Stats, technique: Technique, parts: TechniquePart[]): Stats {
  const facts: SituationFact[] = [
    'attacking',
    'unarmed',
    'signature',
    technique.foundation,
    ...listTechniqueFacts(technique),
  ]
  if (technique.ultimate) facts.push('ultimate')
  const subjectIds = parts.flatMap(({ entry }) => getLineage(reader, entry))
  const attachments = listTechniqueAttachments(reader, technique)
  return { ...stats, effects: addAttachments(reader, stats.effects.withSituation({ facts, subjectIds, attachments })) }
}

/** `owner` can have the situation of an attack with the technique. */
export function computeTechniqueKp(
  reader: DbuReader,
  owner: Stats,
  { technique, fused }: BaseStats['techniques'][number],
): Breakdown {
  const parts = listTechniqueParts(reader, technique)
  const stats = owner.effects.scope.situation?.attachments
    ? owner
    : addTechniqueEffects(reader, owner, technique, parts)
  const tpCost = createTpCostTerm(stats, computeTechniqueTp(reader, technique))
  // What Advantages take off the cost of a Signature Technique is at most what its TP add.
  const partTerms = stats.effects.getTerms(
    'ki-cost.signature',
    ({ source: { entry } }) => entry?.kind === 'advantage' || entry?.kind === 'disadvantage',
  )
  return sumAttackKiCost(
    stats,
    parts.flatMap((part) => createProfileCostTerm(stats, part)),
    [
      tpCost,
      createTerm('Advantages save at most the cost of the TP', Math.max(0, -sumTerms([tpCost, ...partTerms]))),
      createTerm('Fused Technique', fused ? -4 * getCostTier(stats) : 0),
    ],
    'ki-cost.signature',
  )
}

/** MNV-8: a listed Ki cost of this much a Tier or more cannot fall under half. */
const FLOORED_KI_COST = 4

export function computeAbilityKp(stats: Stats, { entry }: Pick<Ability, 'entry'>): Breakdown {
  const listed = evaluateKiCost(stats, entry.kp)
  const cost = sumKiCost(
    stats.effects.scope.situation ? stats : applySituation(stats, { facts: [], subjectIds: [entry.id] }),
    [createTerm(entry.name, listed)],
    'ki-cost.ability',
    ...entry.kinds.map((kind) => `ki-cost.${kind}` as const),
  )
  return (entry.kp?.amount ?? 0) >= FLOORED_KI_COST ? applyMinimum(cost, Math.floor(listed / 2)) : cost
}

/** The Technique Points of each chosen Advancement and Restriction. A free Advancement's term is cancelled. */
const getAbilityOptionTerms = (ability: Ability): Term[] =>
  getChosenOptions(ability).map(({ id, name, tp = 0 }) => ({
    label: name,
    amount: tp,
    ...(ability.freeAdvancementIds?.includes(id) && { cancelled: 'Free' }),
  }))

/** MNV-8: Restrictions cannot take the price under half the listed one. */
export function computeAbilityTp({ effects }: Stats, ability: Ability): Breakdown {
  const { entry } = ability
  const parts = getAbilityOptionTerms(ability).filter(({ amount }) => amount !== 0)
  const listed = applyMinimum(createBreakdown([createTerm(entry.name, entry.tp), ...parts]), Math.ceil(entry.tp / 2))
  const costStats = entry.kinds.map((kind) => `tp-cost.${kind}` as const)
  return applyMinimum(effects.compute(listed.terms, 'tp-cost.ability', ...costStats), 0)
}

/** What a technique costs its owner. Its Ki cost and its cap go by `computeTechniqueTp`. */
export const computeTechniquePrice = (reader: DbuReader, { effects }: Stats, technique: Technique): Breakdown =>
  applyMinimum(effects.compute(computeTechniqueTp(reader, technique).terms, 'tp-cost.signature'), 0)

export const computeAuraTp = ({ parts }: Aura): Breakdown =>
  applyMinimum(
    createBreakdown([createTerm('Base', 15), ...parts.map(({ name, tp }) => createTerm(name || 'Unnamed part', tp))]),
    10,
  )

export function computeAuraKp(reader: DbuReader, stats: Stats, aura: Aura): Breakdown {
  const type = findEntry(reader, 'aura', aura.type)
  return sumKiCost(stats, [
    createTerm(type?.name ?? 'Aura', evaluateKiCost(stats, type?.kp)),
    createTpCostTerm(stats, computeAuraTp(aura)),
  ])
}

function getLevelTpTerms({ character: { build }, scores, effects }: Stats): Term[] {
  const grants = Array.from({ length: build.level + 1 }, (_, level) => getLevelGrants(level, build.levels[level]))
  const improvements = sum(grants.map((grant) => grant.skillImprovements))
  return [
    createTerm(`Skill Improvements (${improvements})`, sum(grants.map((grant) => grant.tp))),
    createTerm('Gifted Student', 3 * getGiftedStudentBonus(scores.SC.total) * improvements),
    ...effects.getTerms('tp').map((each) => ({ ...each, amount: each.amount * improvements })),
  ]
}

export function computeEarnedTp(reader: DbuReader, stats: Stats): Breakdown {
  const { fusion, extraTp } = stats.character.build
  if (!fusion) return createBreakdown([...getLevelTpTerms(stats), createTerm('Awarded', extraTp)])
  const forFusing =
    (fusion.technique.length > 0 ? 10 : 15) * Math.max(...fusion.members.map((id) => getBaseStats(reader, id).baseTier))
  const doubled = createTerm('Dominant Personality', hasModifier(fusion, 'dominant') ? forFusing : 0)
  return createBreakdown([createTerm('Fusion', forFusing), doubled, createTerm('Awarded', extraTp)])
}

/** Only what the character bought counts: nothing lent by a victim or a member. */
export function computeSpentTp(reader: DbuReader, stats: Stats): Breakdown {
  const {
    character: { build },
    baseStats,
  } = stats
  const techniques = build.techniques.flatMap((technique) => {
    const { total } = computeTechniquePrice(reader, stats, technique)
    const name = technique.name || 'Unnamed technique'
    return [
      createTerm(name, total),
      createTerm(`${name}: free at creation`, technique.free ? -Math.min(total, FREE_TECHNIQUE_TP) : 0),
    ]
  })
  const abilities = baseStats.abilities
    .filter(({ from }) => !from)
    .flatMap((ability): Term[] => {
      const term = { label: ability.entry.name, amount: computeAbilityTp(stats, ability).total }
      if (!ability.free) return [term]
      // Only the ability itself is free.
      const advancements = getAbilityOptionTerms(ability).filter(({ amount }) => amount > 0)
      const ownTerm = { ...term, amount: ability.entry.tp, cancelled: 'Free' }
      return [ownTerm, ...advancements.map((each) => ({ ...each, label: `${term.label}: ${each.label}` }))]
    })
  return createBreakdown([
    ...techniques,
    ...abilities,
    ...build.auras.map((aura) => createTerm(aura.name || 'Unnamed Aura', computeAuraTp(aura).total)),
  ])
}
