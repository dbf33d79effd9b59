// The traits, Talents, abilities and Transformations that effects give.
import type { Build } from '@shared/dbu/character'
import type { DbuReader } from '../context'
import { getEntryEffects } from '../effects/entry-effects'
import type { EffectSource } from '../effects/owned-effect'
import { hasOriginal } from '../lineage'
import type { BaseStats, Trait } from './base-stats'
import { createTransformation } from './create-transformation'

export type Features = Pick<BaseStats, 'traits' | 'talents' | 'abilities' | 'transformations'>

/** Appends the entry `entryId` to `features`. Returns false if it is unknown, or already there. */
export function addGrant(
  reader: DbuReader,
  features: Features,
  build: Build,
  entryId: string,
  source: EffectSource,
): boolean {
  const entry = reader.findEntry(entryId)
  const { traits, talents, abilities, transformations } = features
  if (!entry || hasOriginal(reader, [...traits, ...talents, ...abilities, ...transformations], entry)) return false
  const origin = {
    options: build.options[entryId],
    from: source.from ?? null,
    lentBy: source.lentBy,
    grantedBy: source.entry?.id,
  }
  if (entry.kind === 'trait') traits.push({ ...origin, entry, tier: entry.tier })
  else if (entry.kind === 'talent') talents.push({ ...origin, entry })
  else if (entry.kind === 'ability') abilities.push({ ...origin, entry, free: true })
  else if (entry.kind === 'transformation')
    transformations.push({ ...createTransformation(reader, entry, { id: entryId }), ...origin, anyRace: true })
  else return false
  return true
}

/** Grants without a predicate are the character's own, and so are lent like the rest. */
export function addPermanentGrants(reader: DbuReader, features: Features, build: Build): void {
  // Each loop also visits what it appends.
  for (const list of [features.traits, features.talents]) {
    for (const feature of list) {
      for (const { on, when, adjust } of getEntryEffects(feature)) {
        if (on || when || !adjust) continue
        for (const part of adjust)
          if ('grant' in part) addGrant(reader, features, build, part.grant, { ...feature, label: '' })
      }
    }
  }
}

const BEAST_TIERS = ['bestial', 'monstrous'] as const

/** Returns false for a trait that depends on another: it is never lent or kept by itself. */
export const isRacialTrait = ({ tier, grantedBy }: Trait): boolean =>
  !grantedBy && tier !== 'bestial' && tier !== 'monstrous'

/** The Bestial and Monstrous Traits among `ownerTraits` that go wherever `trait` does. */
export function listAttachedTraits(trait: Trait, ownerTraits: readonly Trait[]): Trait[] {
  const adjustments = getEntryEffects(trait).flatMap(({ on, adjust = [] }) => (on ? [] : adjust))
  return BEAST_TIERS.flatMap((tier) => {
    let count = 0
    for (const part of adjustments)
      if ('stats' in part && 'amount' in part && part.stats.includes(`${tier}-traits`)) count += part.amount
    return ownerTraits.filter((each) => each.tier === tier && !each.grantedBy).slice(0, count)
  })
}
