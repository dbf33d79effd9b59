// The features in a character's own build, and how another character's are merged in.
import { uniqBy } from 'es-toolkit'
import type { Build } from '@shared/dbu/character'
import type { EntryKind } from '@shared/dbu/entries'
import { ATTRIBUTES, type Attribute } from '@shared/dbu/constants'
import type { EntityRef } from '@shared/breakdown'
import { findEntry, type DbuReader } from '../context'
import { filterUniqueOriginals } from '../lineage'
import type { BaseStats, Feature, Trait, Transformation } from './base-stats'
import { createTransformation } from './create-transformation'
import { addPermanentGrants } from './grants'
import { getGrantedTraits } from './granted-traits'
import { getActivePicks } from './progression'

export function mapAttributes<T>(value: (attribute: Attribute) => T): Record<Attribute, T> {
  const values = {} as Record<Attribute, T>
  for (const attribute of ATTRIBUTES) values[attribute] = value(attribute)
  return values
}

/** The lists in a character's own build. Entries that the library lacks are left out here, and flagged on the sheet. */
export function collectOwnFeatures(
  reader: DbuReader,
  build: Build,
): Pick<BaseStats, 'traits' | 'talents' | 'transformations' | 'techniques' | 'abilities' | 'auras'> {
  const resolveFeature = <Kind extends EntryKind, More>(
    kind: Kind,
    id: string,
    more: More,
  ): (Feature<Kind> & More)[] => {
    const entry = findEntry(reader, kind, id)
    return entry ? [{ entry, options: build.options[id], from: null, ...more }] : []
  }
  const replacedIds = build.traits.map(({ id }) => findEntry(reader, 'trait', id)?.replaces)
  const granted = getGrantedTraits(reader, build).filter(
    ({ id }) => !build.droppedTraits.includes(id) && !replacedIds.includes(id),
  )
  const traits = [...build.traits, ...granted.map(({ id }) => ({ id, primary: false }))].flatMap(({ id, primary }) =>
    resolveFeature('trait', id, {}).map((feature): Trait => ({
      ...feature,
      tier: primary ? 'primary' : feature.entry.tier,
    })),
  )
  const talents = getActivePicks(build).flatMap((picks) =>
    (picks.talents ?? []).flatMap((id) => resolveFeature('talent', id, {})),
  )
  const transformations = uniqBy(build.transformations, ({ id }) => id).flatMap((pick) => {
    const entry = findEntry(reader, 'transformation', pick.id)
    const anyRace = !build.race && !build.fusion
    return entry ? { ...createTransformation(reader, entry, pick), options: build.options[entry.id], anyRace } : []
  })
  const features = {
    traits: filterUniqueOriginals(reader, traits),
    talents: filterUniqueOriginals(reader, talents),
    transformations,
    techniques: build.techniques.map((technique) => ({ technique, from: null })),
    abilities: build.abilities.flatMap(({ id, free, freeAdvancementIds }) =>
      resolveFeature('ability', id, { free: Boolean(free), freeAdvancementIds }),
    ),
    auras: build.auras.map((aura) => ({ aura, from: null })),
  }
  addPermanentGrants(reader, features, build)
  return features
}

export const toEntityRef = ({ id, name }: EntityRef): EntityRef => ({ id, name })

/** Both have it: the higher Mastery counts and the Power Improvements are pooled. */
export const mergeTransformation = (kept: Transformation, other: Transformation): Transformation => ({
  ...kept,
  mastery: Math.max(kept.mastery, other.mastery),
  improvements: [...new Set([...kept.improvements, ...other.improvements])],
  removedAspects: [...new Set([...kept.removedAspects, ...other.removedAspects])],
})

/** Adds another character's techniques, abilities and Auras, marked as theirs. */
export function addBorrowedPowers<T extends Pick<BaseStats, 'techniques' | 'abilities' | 'auras'>>(
  own: T,
  other: BaseStats,
  lentBy?: string,
): T {
  const from = toEntityRef(other)
  // A duplicated character has the same ids as the original, so lent ids carry their owner.
  const prefixOwnerId = <Item extends { id: string }>(item: Item): Item => ({ ...item, id: `${other.id}/${item.id}` })
  return {
    ...own,
    techniques: [
      ...own.techniques,
      ...other.techniques.map((each) => ({ ...each, technique: prefixOwnerId(each.technique), from, lentBy })),
    ],
    abilities: uniqBy(
      [...own.abilities, ...other.abilities.map((each) => ({ ...each, from, lentBy }))],
      ({ entry }) => entry.id,
    ),
    auras: [...own.auras, ...other.auras.map(({ aura }) => ({ aura: prefixOwnerId(aura), from, lentBy }))],
  }
}
