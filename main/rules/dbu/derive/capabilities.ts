// All that a character can use: their own things, and what those they hold lend them.
import type { EntryOf, Requirement } from '@shared/dbu/entries'
import type { TransformationType } from '@shared/dbu/constants'
import type { EntityRef } from '@shared/breakdown'
import { formatRequirement } from '@shared/dbu/describe'
import { LIQUID_FORM, MUTATION, NEO_TUFFLE, PARASITE, findEntry, countMembers, getVictimBonds } from '../context'
import type { DbuReader, OneSidedBond } from '../context'
import { createTransformation } from './create-transformation'
import { isRacialTrait, listAttachedTraits } from './grants'
import { getOriginalId, hasOriginal } from '../lineage'
import { isOfRace, getBaseStats } from './base-stats'
import { toEntityRef, mergeTransformation, addBorrowedPowers } from './features'
import type { BaseStats, Feature, Trait, Transformation } from './base-stats'

export interface Victim {
  bond: OneSidedBond
  baseStats: BaseStats
}

/** A choice that the rules give the Dominant. Its value is stored on the bond, under `key`. */
export interface PickSlot {
  victim: Victim
  key: string
  label: string
  rule: string
  options: EntityRef[]
  chosen: EntityRef | undefined
  /** A pick was made, but it is not among the options any more. */
  stale: boolean
}

interface Boost extends PickSlot {
  source: string
  /** The id of the original that `source` is, or counts as. */
  originalId: string
}

export interface Capabilities extends Pick<BaseStats, 'races' | 'talents' | 'techniques' | 'abilities' | 'auras'> {
  victims: Victim[]
  host: BaseStats | undefined
  traits: (Trait & { lost?: string })[]
  mutationTraits: Feature<'mutation-trait'>[]
  transformations: (Transformation & { raceBarred?: string })[]
  traitSlots: PickSlot[]
  boosts: Boost[]
  /** The Tier of Power, once it is derived. */
  tier?: number
  /** What effects change about Aspects. `levels` is as in the adjustment `aspect`. */
  aspectChanges?: { transformationId: string; entry: EntryOf<'aspect'>; levels?: number; option?: string }[]
}

export function matchesRace(
  reader: DbuReader,
  { kind, races: listedIds = [], raceGroup }: Requirement,
  races: readonly EntryOf<'race'>[],
): boolean {
  if (kind === 'any') return true
  const isListed = listedIds.some((id) => isOfRace(reader, races, id))
  if (kind !== 'other') return isListed === (kind === 'only')
  return isListed || races.some(({ raceGroups }) => raceGroup && raceGroups?.includes(raceGroup))
}

export const describeRequirement = (reader: DbuReader, requirement: Requirement): string =>
  formatRequirement(requirement, (id) => reader.findEntry(id)?.name)

function createPickSlot(
  victim: Victim,
  key: string,
  label: string,
  rule: string,
  entries: readonly Feature[],
): PickSlot {
  const options = entries.map(({ entry }) => toEntityRef(entry))
  const stored = victim.bond.data.picks[key]
  const chosen = options.find(({ id }) => id === stored)
  return { victim, key, label, rule, options, chosen, stale: Boolean(stored) && !chosen }
}

function lendTraits(reader: DbuReader, capabilities: Capabilities, own: BaseStats, victim: Victim): void {
  const { baseStats } = victim
  const isPrimary = (trait: Trait): boolean => trait.tier === 'primary' && isRacialTrait(trait)
  const removeTrait = (id: string, lost: string): void => {
    capabilities.traits = capabilities.traits.map((trait) =>
      trait.entry.id === id && !trait.lentBy ? { ...trait, lost } : trait,
    )
    const isKept = ({ grantedBy, lentBy }: Feature): boolean => grantedBy !== id || lentBy !== undefined
    capabilities.traits = capabilities.traits.filter(isKept)
    capabilities.talents = capabilities.talents.filter(isKept)
    capabilities.abilities = capabilities.abilities.filter(isKept)
    capabilities.transformations = capabilities.transformations.filter(isKept)
  }
  const addTraitSlot = (key: string, label: string, rule: string, traits: Trait[]): PickSlot => {
    const newTraits = traits.filter(({ entry }) => !hasOriginal(reader, capabilities.traits, entry))
    const slot = createPickSlot(victim, key, label, rule, newTraits)
    capabilities.traitSlots.push(slot)
    return slot
  }
  const lendChosenTrait = ({ chosen, rule }: PickSlot): void => {
    const trait = baseStats.traits.find(({ entry }) => entry.id === chosen?.id)
    for (const lent of trait ? [trait, ...listAttachedTraits(trait, baseStats.traits)] : []) {
      if (!hasOriginal(reader, capabilities.traits, lent.entry))
        capabilities.traits.push({ ...lent, from: toEntityRef(baseStats), lentBy: rule })
    }
  }

  const possessing = victim.bond.kind === 'possession'
  for (let index = 0; index < (possessing ? 1 : countMembers(reader, baseStats.id)); index++) {
    const secondary = baseStats.traits.filter((trait) => isRacialTrait(trait) && !isPrimary(trait))
    lendChosenTrait(addTraitSlot(`trait${index}`, `Secondary trait from ${baseStats.name}`, 'OSF-6', secondary))
  }
  if (!possessing) return

  const given = createPickSlot(victim, 'give', 'Primary trait to give up', 'POS-3', own.traits.filter(isPrimary))
  const taken = addTraitSlot(
    'take',
    `Primary trait of ${baseStats.name}’s in exchange`,
    'POS-3',
    baseStats.traits.filter(isPrimary),
  )
  // An exchange needs a Primary trait on the Host's side.
  if (taken.options.length > 0 || taken.stale) capabilities.traitSlots.splice(-1, 0, given)
  if (given.chosen && taken.chosen) {
    removeTrait(given.chosen.id, `Exchanged for ${taken.chosen.name}`)
    lendChosenTrait(taken)
  }
  if (isOfRace(reader, own.races, NEO_TUFFLE) && own.subraces.some(({ id }) => id === PARASITE)) {
    removeTrait(LIQUID_FORM, 'Lost while possessing')
    lendChosenTrait(addTraitSlot('parasite', `Parasite’s trait from ${baseStats.name}`, 'POS-7', baseStats.traits))
  }
}

const isMutation = ({ lineage }: Transformation): boolean => lineage.includes(MUTATION)

function lendTransformations(reader: DbuReader, capabilities: Capabilities, own: BaseStats, victim: Victim): void {
  const listOwnOfType = (type: TransformationType): Transformation[] =>
    own.transformations.filter(({ entry }) => entry.type === type)
  for (const victimFeature of victim.baseStats.transformations) {
    const { entry } = victimFeature
    const originalId = getOriginalId(reader, entry)
    const sameIndex = capabilities.transformations.findIndex((transformation) => transformation.entry.id === entry.id)
    const index =
      sameIndex >= 0
        ? sameIndex
        : capabilities.transformations.findIndex(({ lineage, lentBy }) => !lentBy && lineage.at(-1) === originalId)
    const transformation = capabilities.transformations[index]
    const raceBarred = matchesRace(reader, entry.requires, capabilities.races)
      ? undefined
      : describeRequirement(reader, entry.requires)
    if (transformation)
      capabilities.transformations[index] = { ...transformation, ...mergeTransformation(transformation, victimFeature) }
    else if (!isMutation(victimFeature)) {
      capabilities.transformations.push({
        ...victimFeature,
        from: toEntityRef(victim.baseStats),
        lentBy: 'OSF-4',
        raceBarred,
      })
    }
    const boosts = raceBarred || (transformation && !transformation.lentBy)
    if (boosts && !capabilities.boosts.some((boost) => boost.originalId === originalId)) {
      const label = `Boost from ${victim.baseStats.name}’s ${entry.name}`
      capabilities.boosts.push({
        ...createPickSlot(victim, `boost ${entry.id}`, label, 'OSF-5', listOwnOfType(entry.type)),
        source: entry.name,
        originalId,
      })
    }
  }
}

function findMutationTrait(
  reader: DbuReader,
  { id, transformations }: BaseStats,
): Feature<'mutation-trait'> | undefined {
  const mutation = transformations.find(isMutation)
  const entry = findEntry(reader, 'mutation-trait', mutation?.pick.mutationTrait)
  return entry && { entry, options: reader.getCharacter(mutation?.from?.id ?? id).build.options[entry.id], from: null }
}

function lendMutationTrait(
  reader: DbuReader,
  capabilities: Capabilities,
  own: BaseStats,
  { bond, baseStats }: Victim,
): void {
  const victimFeature = bond.kind === 'absorption' && findMutationTrait(reader, baseStats)
  if (!victimFeature || !own.transformations.some(isMutation)) return
  if (hasOriginal(reader, capabilities.mutationTraits, victimFeature.entry)) return
  capabilities.mutationTraits.push({ ...victimFeature, from: toEntityRef(baseStats), lentBy: 'ABS-5' })
}

/** TRF-7: they are not in the base stats, and so are outside the Awakening Limit. */
function addTemporaryAwakenings(reader: DbuReader, { transformations }: Capabilities, characterId: string): void {
  for (const { id } of reader.getCharacter(characterId).state.temporaryAwakenings) {
    const entry = findEntry(reader, 'transformation', id)
    const index = transformations.findIndex((transformation) => transformation.entry.id === id)
    const existing = transformations[index]
    if (existing) {
      const stacks = existing.pick.stacks ?? 1
      const pick = { ...existing.pick, stacks: Math.max(stacks, Math.min(stacks + 1, entry?.maxStacks ?? 1)) }
      transformations[index] = { ...existing, pick }
    } else if (entry) transformations.push({ ...createTransformation(reader, entry, { id }), anyRace: true })
  }
}

/** Victims lend from their base stats, which is why nothing that they borrow is passed on (OSF-16). */
export function computeCapabilities(reader: DbuReader, own: BaseStats, alone: boolean): Capabilities {
  const victims = alone
    ? []
    : getVictimBonds(reader, own.id).map((bond) => ({ bond, baseStats: getBaseStats(reader, bond.held) }))
  const host = victims.find(({ bond }) => bond.kind === 'possession')?.baseStats
  const mutationTrait = findMutationTrait(reader, own)
  let capabilities: Capabilities = {
    victims,
    host,
    races: [...new Set([...own.races, ...(host?.races ?? [])])],
    traits: [...own.traits],
    mutationTraits: mutationTrait ? [mutationTrait] : [],
    transformations: [...own.transformations],
    techniques: own.techniques,
    talents: [...own.talents],
    abilities: [...own.abilities],
    auras: own.auras,
    traitSlots: [],
    boosts: [],
  }
  for (const victim of victims) {
    capabilities = addBorrowedPowers(capabilities, victim.baseStats, 'OSF-3')
    lendTraits(reader, capabilities, own, victim)
    lendTransformations(reader, capabilities, own, victim)
    lendMutationTrait(reader, capabilities, own, victim)
  }
  addTemporaryAwakenings(reader, capabilities, own.id)
  return capabilities
}
