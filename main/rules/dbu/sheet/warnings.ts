// What does not fit in a build. Nothing here blocks or deletes anything.
import { sum } from 'es-toolkit'
import type { Build } from '@shared/dbu/character'
import type { BuildBudgets, Warning } from '@shared/dbu/views'
import { ATTRIBUTES, ATTRIBUTE_NAMES, FOUNDATION_NAMES, SKILLS, SKILL_NAMES } from '@shared/dbu/constants'
import type { Breakdown } from '@shared/breakdown'
import { capitalizeText, formatNameList, formatCount } from '@shared/text'
import { findEntry, type DbuReader } from '../context'
import { matchesRace, describeRequirement } from '../derive/capabilities'
import { computeTechniqueTp } from '../derive/powers'
import { getRacialIncreases } from '../derive/base-stats'
import { isOrCountsAs } from '../lineage'
import type { Stats } from '../derive/stats'
import { findRestriction, getTransformationStacks } from '../derive/transformations'
import { countAbsorbed } from '../one-sided/create-bond'
import { getBaseTier } from '../derive/progression'
import { getAdversary } from '../derive/roles'
import { listRoleWarnings } from '../roles/warnings'
import { computeBudgets } from './build-budgets'
import { listOptionWarnings } from './option-warnings'
import { listEffectWarnings } from './effect-warnings'
import { listTraitWarnings } from './trait-warnings'

type Check = (reader: DbuReader, stats: Stats, plan: BuildBudgets) => Generator<string>
const MAX_KARMA = 4

const race: Check = function* (reader, { character: { build, state }, baseStats }, { raceRanks }) {
  const entry = findEntry(reader, 'race', build.race)
  if (state.karma > MAX_KARMA && !build.fusion && !getAdversary(build)) yield `Karma is at most ${MAX_KARMA}.`
  if (!entry) return
  if (build.subrace && baseStats.subraces.length === 0) yield `The chosen subrace is not one of ${entry.name}’s.`
  if (build.typedScores) return
  if (entry.subraces && !build.subrace) yield 'Choose a subrace.'
  const increases = getRacialIncreases(entry, build)
  if (increases.includes(null)) yield 'Choose the race’s Attribute increases.'
  else if (new Set(increases).size < increases.length) yield 'Each racial increase goes to a different Attribute.'
  if (entry.notBoth?.every((attribute) => increases.includes(attribute))) {
    yield `${entry.name} cannot raise both ${entry.notBoth.map((each) => ATTRIBUTE_NAMES[each]).join(' and ')}.`
  }
  if (baseStats.racialSaves.length < entry.saves.pick) yield 'Choose the racial save.'
  if (raceRanks.spent > raceRanks.allowed)
    yield `${entry.name} gives ${formatCount(raceRanks.allowed, 'Skill rank')}, not ${raceRanks.spent}.`
}

const levels: Check = function* (_, { character: { build }, scores, baseStats }, plan) {
  if (build.fusion) return
  for (const { level, dormant, points, ranks, talents } of plan.levels) {
    if (dormant && points.spent + ranks.spent + talents.spent > 0)
      yield `The picks for level ${level} are kept, but not in force.`
    if (dormant || level === 0) continue
    if (points.spent > points.allowed)
      yield `Level ${level} gives ${points.allowed} Attribute points, not ${points.spent}.`
    if (ranks.spent > ranks.allowed) yield `Level ${level} gives ${ranks.allowed} Skill ranks, not ${ranks.spent}.`
    if (talents.spent > talents.allowed)
      yield `Level ${level} gives ${formatCount(talents.allowed, 'Talent')}, not ${talents.spent}.`
  }
  if (build.typedScores) return
  const unspent = plan.levels.filter(
    ({ level, dormant, points, ranks, talents }) =>
      level > 0 && !dormant && [points, ranks, talents].some(({ spent, allowed }) => spent < allowed),
  )
  if (unspent.length > 0)
    yield `There is still something to spend at ${unspent.length > 1 ? 'levels' : 'level'} ${formatNameList(unspent.map(({ level }) => String(level)))}.`
  if (getAdversary(build)) return
  for (const key of ATTRIBUTES)
    if (scores[key].total > plan.scoreCap) yield `${ATTRIBUTE_NAMES[key]} is over the Score cap of ${plan.scoreCap}.`
  for (const key of SKILLS)
    if ((baseStats.ranks[key] ?? 0) > plan.rankCap)
      yield `${SKILL_NAMES[key]} is over the cap of ${plan.rankCap} ranks.`
}

function listEntryIds(build: Build): string[] {
  const talents = Object.values(build.levels).flatMap((picks) => picks.talents ?? [])
  return [
    ...(build.race ? [build.race] : []),
    ...talents,
    ...[...build.traits, ...build.transformations, ...build.abilities].map(({ id }) => id),
  ]
}

const traits: Check = function* (reader, stats, plan) {
  yield* listTraitWarnings(reader, stats, plan)
  const missing = listEntryIds(stats.character.build).filter((id) => !reader.findEntry(id)).length
  if (missing > 0) yield `${formatCount(missing, 'pick is', 'picks are')} not in this campaign’s library.`
}

const transformations: Check = function* (reader, { character: { build }, baseStats, capabilities }) {
  const baseTier = getBaseTier(baseStats.level)
  const ranked = { lesser: 0, greater: 0, super: 0 }
  for (const transformation of baseStats.transformations) {
    const { entry, pick } = transformation
    if (entry.rank) ranked[entry.rank] += getTransformationStacks(transformation)
    if (transformation.from) continue
    const bar = matchesRace(reader, entry.requires, capabilities.races)
      ? findRestriction(reader, capabilities, transformation, baseTier)
      : describeRequirement(reader, entry.requires)
    if (bar) yield `${entry.name}: ${bar}.`
    if (getTransformationStacks(transformation) > (entry.maxStacks ?? 1))
      yield `${entry.name} stacks at most ${entry.maxStacks ?? 1} high.`
    if (transformation.mastery > (entry.masteries ?? 0))
      yield `${entry.name} has ${formatCount(entry.masteries ?? 0, 'Mastery', 'Masteries')}.`
    if (entry.stress === 'varies' && pick.stress === undefined) yield `${entry.name}: type its Stress Test Requirement.`
    const mutation = findEntry(reader, 'mutation-trait', pick.mutationTrait)
    if (mutation && !matchesRace(reader, mutation.requires, capabilities.races))
      yield `${mutation.name}: ${describeRequirement(reader, mutation.requires)}.`
    if (!entry.ambPoints) continue
    const { total, max, linked } = entry.ambPoints
    const points = ATTRIBUTES.map((attribute) => ({
      points: pick.amb?.[attribute] ?? 0,
      isLinked: linked.includes(attribute),
    }))
    const spent =
      sum(points.filter((each) => !each.isLinked).map((each) => each.points)) +
      Math.max(0, ...points.filter((each) => each.isLinked).map((each) => each.points))
    if (spent > total || points.some((each) => each.points > max))
      yield `${entry.name} spreads ${total} points, at most ${max} on each Attribute.`
  }
  for (const rank of ['lesser', 'greater', 'super'] as const) {
    const limit = reader.ruleset.awakeningLimits[build.fusion ? 'fused' : 'alone'][rank][baseTier - 1] ?? 0
    if (ranked[rank] > limit)
      yield `Base Tier ${baseTier} allows ${limit} ${capitalizeText(rank)} Manifested Powers, not ${ranked[rank]}.`
  }
}

const techniques: Check = function* (reader, stats, { techniqueCap }) {
  const { build } = stats.character
  yield* listOptionWarnings(stats, stats.baseStats.abilities)
  for (const technique of build.techniques) {
    const name = technique.name || 'A technique'
    if (computeTechniqueTp(reader, technique).total > techniqueCap)
      yield `${name} is over the cap of ${techniqueCap} TP.`
    const profile = findEntry(reader, 'profile', technique.profile)
    if (profile && !profile.foundations.includes(technique.foundation))
      yield `${name}: ${profile.name} is not a ${FOUNDATION_NAMES[technique.foundation]} Profile.`
  }
  if (build.techniques.filter(({ free }) => free).length > 1) yield 'Only one technique is free at creation.'
}

function* listBondWarnings(reader: DbuReader, { capabilities, baseStats, baseTier }: Stats): Generator<Warning> {
  const held = capabilities.host ? 0 : countAbsorbed(reader, baseStats.id)
  if (held > baseTier)
    yield { step: 'fusion', rule: 'ABS-1', text: `Holds ${held} Absorbed characters, over the limit of ${baseTier}.` }
  if (
    held > 0 &&
    baseStats.transformations.some(({ entry }) => isOrCountsAs(reader, entry, 'transformation:absorption'))
  )
    yield {
      step: 'transformations',
      text: 'The Absorption Manifested Power counts on top of those held here. Remove any stack that stands for one of them.',
    }
  for (const { label, rule, stale, chosen, options } of [...capabilities.traitSlots, ...capabilities.boosts]) {
    if (stale) yield { step: 'fusion', rule, text: `${label}: that pick no longer holds.` }
    else if (!chosen && options.length > 0 && rule !== 'POS-3')
      yield { step: 'fusion', rule, text: `${label}: not picked yet.` }
  }
}

const CHECKS = { race, levels, traits, transformations, techniques }

export function listWarnings(reader: DbuReader, stats: Stats, tp: { earned: Breakdown; spent: Breakdown }): Warning[] {
  const plan = computeBudgets(reader, stats.baseStats.id)
  const warnings = [
    ...listBondWarnings(reader, stats),
    ...listEffectWarnings(reader, stats),
    ...listRoleWarnings(reader, stats),
  ]
  for (const [step, check] of Object.entries(CHECKS) as [Warning['step'], Check][]) {
    for (const text of check(reader, stats, plan)) warnings.push({ step, text })
  }
  const over = tp.spent.total - tp.earned.total
  return over > 0 && !getAdversary(stats.character.build)
    ? [...warnings, { step: 'techniques', text: `${over} Technique Points over budget.` }]
    : warnings
}
