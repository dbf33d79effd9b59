// What the builder shows about a character's traits.
import type { EntityRef } from '../breakdown'

export interface Budget {
  spent: number
  allowed: number
}

export interface TraitBudgets {
  /** The traits that come with the race, whether kept or dropped. */
  granted: string[]
  /** By the id of a Racial Trait: the name of the picked Factor Trait that replaces it. */
  replacedBy: Record<string, string>
  picks: Record<'primary' | 'secondary' | 'bestial' | 'monstrous', Budget>
  /** The Secondary traits that are given up, out of one for each Factor Trait that names no trait to replace. */
  exchanges: Budget
  /** The granted Secondary traits that can still be given up. */
  exchangeableIds: string[]
  /** Each Factor of which a trait is picked. */
  factors: (EntityRef & Budget)[]
}

export interface TraitOffers {
  /** The Factor Traits whose Racial Requirements the character meets. */
  fittingFactorTraitIds: string[]
  /** The traits, Talents, abilities and Transformations that the character's own effects give. */
  grantedFeatures: { id: string; kind: string; sourceName: string }[]
}
