// The rules that take part in attacks. Each directory registers its own in its `index.ts`.
import { sortBy } from 'es-toolkit'
import { throwValidationError } from '@shared/errors'
import type { AttackRules, DefenceOption } from './types'

const rulesByName = new Map<string, AttackRules>()

export const registerAttackRules = (name: string, rules: AttackRules): void => void rulesByName.set(name, rules)

/** In the order of their registration. */
export const listAttackRules = (): AttackRules[] => [...rulesByName.values()]

/** Passes `initial` through `apply` for each set of rules. An undefined result leaves the value as it is. */
export function foldAttackRules<T>(initial: T, apply: (rules: AttackRules, value: T) => T | undefined): T {
  let value = initial
  for (const rules of rulesByName.values()) {
    const result = apply(rules, value)
    if (result !== undefined) value = result
  }
  return value
}

export const DODGE = 'dodge'

export const listDefences = (): DefenceOption[] =>
  sortBy(
    listAttackRules().flatMap(({ defences = [] }) => defences),
    // Whatever the order of registration, Dodge and Defend come first.
    [({ hasOwnStep }) => Number(hasOwnStep ?? false)],
  )

/** A target who has not chosen counts as Dodging. */
export const getDefence = (id: string = DODGE): DefenceOption =>
  listDefences().find((defence) => defence.id === id) ?? throwValidationError(`There is no defence “${id}”.`)
