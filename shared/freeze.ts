import { freeze } from 'immer'

/** Deep-freezes `value` in unit tests, so that a write to a shared row or memo throws. Elsewhere it only returns it. */
export const freezeInTests = <T>(value: T): T => (import.meta.env.MODE === 'test' ? freeze(value, true) : value)
