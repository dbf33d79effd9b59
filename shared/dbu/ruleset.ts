/** The constants and formulas that depend on the campaign's edition. */
export interface DbuRuleset {
  editionId: string
  /** Traits of an older edition that their race still grants, since this edition has no replacement. */
  retainedTraitIds: readonly string[]
  /** The most Manifested Powers of each rank, by base Tier. */
  awakeningLimits: Record<'alone' | 'fused', Record<'lesser' | 'greater' | 'super', readonly number[]>>
}
