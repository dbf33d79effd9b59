export interface EntityRef {
  id: string
  name: string
}

export interface Term {
  label: string
  amount: number
  /** The other character who lends this term. */
  from?: EntityRef
  /** Why the term does not count. */
  cancelled?: string
  rule?: string
  /** The effect that gave it. */
  effectId?: string
  /** Set on the terms that other rules look for. */
  kind?: 'typedTotal' | 'lentScore'
}

/** A number with its terms: the total is the sum of the terms that are not cancelled. */
export interface Breakdown {
  total: number
  terms: Term[]
}
