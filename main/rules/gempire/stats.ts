// The derived stats of a gem and of a fusion (GEM-6 to GEM-9).
import { maxBy, uniqBy } from 'es-toolkit'
import type { Breakdown, EntityRef, Term } from '@shared/breakdown'
import type { AbilityPicks } from '@shared/gempire/character'
import type { GemEntryOf } from '@shared/gempire/entries'
import type { GemStats } from '@shared/gempire/views'
import { RANKS, type FusionType, type Rank } from '@shared/gempire/constants'
import { LIMITS } from '@shared/limits'
import { clampToLimit } from '../breakdown/collection-utils'
import { applyMinimum, applyMaximum, createBreakdown, addTerms, applyMultiplier, createTerm } from '../breakdown/terms'
import { findEntry, getComponentIds, isFusion, type GemDraft, type GemReader } from './context'

/** The minimum hp of a gem who leaves a fusion. */
export const MIN_HP = 9

export interface KnownAbility<Kind extends 'ability' | 'weapon-ability' = 'ability' | 'weapon-ability'> {
  entry: GemEntryOf<'ability' | 'weapon-ability'> & { kind: Kind }
  level: number
  from: EntityRef | null
}

export const resolveAbilityPicks = <Kind extends 'ability' | 'weapon-ability'>(
  reader: GemReader,
  kind: Kind,
  picks: AbilityPicks,
  from: EntityRef | null,
): KnownAbility<Kind>[] =>
  picks.flatMap(({ id, level }) => {
    const entry = findEntry(reader, kind, id)
    return entry ? [{ entry, level, from } as KnownAbility<Kind>] : []
  })

/** Duplicates add nothing: each ability counts once, at its highest level. */
export const mergeAbilities = <Known extends KnownAbility>(abilities: Known[]): Known[] =>
  uniqBy(
    abilities.toSorted((a, b) => b.level - a.level),
    ({ entry }) => entry.id,
  )

export const getAbilities = (reader: GemReader, id: string): KnownAbility<'ability'>[] =>
  mergeAbilities(
    getComponentIds(reader, id).flatMap((gem) =>
      resolveAbilityPicks(
        reader,
        'ability',
        reader.getCharacter(gem).build.abilities,
        gem === id ? null : reader.getRef(gem),
      ),
    ),
  )

export const getFusionType = (reader: GemReader, gems: readonly string[]): FusionType =>
  new Set(gems.map((gem) => reader.getCharacter(gem).build.gemstone)).size > 1 ? 'hetero' : 'homo'

/** GEM-7: the side of the perfect square nearest to the number of components. */
export const getFusionSide = (components: number): number => Math.round(Math.sqrt(components))

type BaseStats = Omit<GemStats, 'hp' | 'arms'>
const mapRanks = (value: (rank: Rank) => Breakdown): BaseStats['ranks'] =>
  Object.fromEntries(RANKS.map((rank) => [rank, value(rank)])) as BaseStats['ranks']

function deriveGemBaseStats(reader: GemReader, id: string): BaseStats {
  const { build, state } = reader.getCharacter(id)
  const gemstone = findEntry(reader, 'gemstone', build.gemstone)
  const createGemstoneBreakdown = (amount: number = 0): Breakdown =>
    createBreakdown([createTerm(gemstone?.name ?? 'No gemstone', amount)])
  return {
    baseHealth: applyMinimum(
      addTerms(createGemstoneBreakdown(gemstone?.baseHealth), createTerm('Cracking Rolls', -state.healthLost)),
      1,
    ),
    size: createGemstoneBreakdown((gemstone?.side ?? 1) ** 2),
    baseArms: createGemstoneBreakdown(gemstone?.arms),
    meleeDamage: createGemstoneBreakdown(gemstone?.meleeDamage),
    speed: createGemstoneBreakdown(gemstone?.speed),
    caste:
      build.caste === null
        ? createGemstoneBreakdown(gemstone?.caste)
        : createBreakdown([createTerm('Set for her', build.caste)]),
    ranks: mapRanks((rank) => createBreakdown([createTerm('Ranks bought', build.ranks[rank])])),
  }
}

function deriveFusionBaseStats(reader: GemReader, id: string): BaseStats {
  const gems = getComponentIds(reader, id)
  const bases = gems.map((gem) => ({ from: reader.getRef(gem), base: reader.memoize(deriveGemBaseStats, gem) }))
  const each = (label: string, selectStat: (base: BaseStats) => Breakdown, rule: string): Term[] =>
    bases.map(({ from, base }) => ({ label, amount: selectStat(base).total, from, rule }))
  const takeMaximum = (
    label: string,
    selectStat: (base: BaseStats) => Breakdown,
    rule: string = 'GEM-6',
  ): Breakdown => {
    const terms = each(label, selectStat, rule)
    const maxTerm = maxBy(terms, ({ amount }) => amount) as Term
    return createBreakdown([
      maxTerm,
      ...terms
        .filter((other) => other !== maxTerm)
        .map((other) => ({ ...other, cancelled: 'Only the highest counts' })),
    ])
  }
  const isHetero = getFusionType(reader, gems) === 'hetero'
  return {
    baseHealth: applyMaximum(createBreakdown(each('Base Health', (base) => base.baseHealth, 'GEM-6')), LIMITS.number),
    size: createBreakdown([
      createTerm(`The perfect square nearest to ${gems.length}`, getFusionSide(gems.length) ** 2, 'GEM-7'),
    ]),
    baseArms: isHetero
      ? createBreakdown(each('Arms', (base) => base.baseArms, 'GEM-8'))
      : takeMaximum('Arms', (base) => base.baseArms, 'GEM-8'),
    meleeDamage: applyMultiplier(
      takeMaximum('Melee damage', (base) => base.meleeDamage, 'GEM-9'),
      `Times ${gems.length} components`,
      gems.length,
    ),
    speed: takeMaximum('Movement Speed', (base) => base.speed),
    caste: takeMaximum('Caste-Position', (base) => base.caste),
    ranks: mapRanks((rank) => takeMaximum(rank, (base) => base.ranks[rank])),
  }
}

function deriveGemStats(reader: GemReader, id: string): GemStats {
  const { build, state } = reader.getCharacter(id)
  const base = reader.memoize(isFusion(reader, id) ? deriveFusionBaseStats : deriveGemBaseStats, id)
  const abilities = getAbilities(reader, id)
  const createPassiveTerms = (stat: 'speed' | 'melee'): Term[] =>
    abilities
      .filter(({ entry }) => entry.type === 'passive' && entry.adjusts?.stat === stat)
      .map(({ entry, level, from }) => ({
        label: `${entry.name} ${level}`,
        amount: entry.adjusts?.amounts.slice(0, level).at(-1) ?? 0,
        ...(from && { from }),
      }))
  const legEnhancerCount = build.enhancers.filter(
    (each) => each.attached && findEntry(reader, 'enhancer', each.id)?.limb === 'leg',
  ).length
  const maxHp = Math.max(base.baseHealth.total, MIN_HP * getComponentIds(reader, id).length)
  return {
    ...base,
    meleeDamage: addTerms(base.meleeDamage, ...createPassiveTerms('melee')),
    speed: addTerms(
      base.speed,
      ...createPassiveTerms('speed'),
      createTerm('One Leg Enhancer', legEnhancerCount === 1 ? -2 : 0),
    ),
    hp: Math.min(state.hp ?? base.baseHealth.total, maxHp),
    arms: state.arms ?? base.baseArms.total,
  }
}

export const getGemStats = (reader: GemReader, id: string): GemStats => reader.memoize(deriveGemStats, id)

export const getFootprintSide = (reader: GemReader, id: string): number => Math.sqrt(getGemStats(reader, id).size.total)

/** Full hp is stored as null, so that it stays full when the Library changes her Base Health. */
export function setHp(draft: GemDraft, id: string, hp: number): void {
  const storedHp = clampToLimit(hp)
  const isFull = storedHp === getGemStats(draft, id).baseHealth.total
  draft.editState(id, (state) => (state.hp = isFull ? null : storedHp))
}
