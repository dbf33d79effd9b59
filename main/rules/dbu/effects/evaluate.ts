// Evaluates expressions and predicates for one character.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { ATTRIBUTES } from '@shared/dbu/constants'
import type { CharacterFact, SituationFact } from '@shared/dbu/effects/constants'
import type { Expression, Predicate, Quantity, Test } from '@shared/dbu/effects/schema'
import type { StoredSituation } from '@shared/dbu/effects/state'
import type { EffectSource } from './owned-effect'

/** All that an effect can read about its owner. */
export interface Scope {
  /** By quantity. Each phase of derivation adds its own; a missing value is 0. */
  values: Map<Quantity, number>
  facts: Record<Exclude<CharacterFact, 'mastered' | 'originalMastered' | 'primaryTrait'>, boolean>
  /** The picked option ids of each entry that the character has, under its own id and each that it counts as. */
  entries: Map<string, readonly string[]>
  ranks: Readonly<Partial<Record<string, number>>>
  toggles: readonly string[]
  marks: Readonly<Record<string, string>>
  situation?: Situation
}

/** The roll or event in progress. */
export interface Situation extends StoredSituation {
  /** The scope of the character `otherId`. */
  other?: Scope
}

const readDifference = ({ values, situation }: Scope, quantity: 'size' | 'tier'): number =>
  situation?.other ? (values.get(quantity) ?? 0) - (situation.other.values.get(quantity) ?? 0) : 0

export function readQuantity(scope: Scope, source: EffectSource, quantity: Quantity): number {
  const { values, situation } = scope
  switch (quantity) {
    case 'stacks':
      return source.stacks ?? 1
    case 'grade':
    case 'stage':
    case 'mastery':
      return source.transformation?.[quantity] ?? 0
    case 'sizeDifference':
      return readDifference(scope, 'size')
    case 'tierDifference':
      return readDifference(scope, 'tier')
    case 'apparel':
      return source.item?.bonus ?? values.get(quantity) ?? 0
    case 'amb.AG':
      return values.get(`amb.AG ${source.transformation?.id}`) ?? 0
    default: {
      const storedValues: Partial<Record<Quantity, number>> | undefined = situation?.values
      const value = values.get(quantity) ?? storedValues?.[quantity]
      return value ?? (quantity.startsWith('ranks.') ? (scope.ranks[quantity.slice('ranks.'.length)] ?? 0) : 0)
    }
  }
}

const SCALE_QUANTITIES = { T: 'tier', bT: 'baseTier', PL: 'level' } as const

export const readScale = ({ values }: Scope, scale: Expression['scale'] = 'flat'): number =>
  scale === 'flat' ? 1 : (values.get(SCALE_QUANTITIES[scale]) ?? 0)

/** For dice, the result is their count. A negative amount is rounded and limited by its magnitude. */
export function evaluateExpression(scope: Scope, source: EffectSource, expression: Expression): number {
  const { amount, scale, per, times, every = 1, divisor = 1, roundUp, max, ofOther } = expression
  const perScope = ofOther ? scope.situation?.other : scope
  const readPer = (quantity: Quantity): number => (perScope ? readQuantity(perScope, source, quantity) : 0)
  let magnitude = Math.abs(amount) * readScale(scope, scale)
  if (per) magnitude *= Math.floor(Math.max(0, ...per.map(readPer)) / every)
  if (times) magnitude *= readQuantity(scope, source, times)
  magnitude = (roundUp ? Math.ceil : Math.floor)(magnitude / divisor)
  if (max) magnitude = Math.min(magnitude, max.amount * readScale(scope, max.scale))
  return amount < 0 ? 0 - magnitude : magnitude
}

export const toToggleKey = (entryId: string | undefined, toggleId: string): string => `${entryId}/${toggleId}`

function isFact(scope: Scope, source: EffectSource, fact: CharacterFact | SituationFact): boolean {
  if (fact === 'mastered') return source.transformation?.isMastered ?? false
  if (fact === 'originalMastered') return source.transformation?.isOriginalMastered ?? false
  if (fact === 'thisTransformation')
    return (
      scope.situation?.subjectIds?.includes(source.transformation?.inheritorId ?? source.transformation?.id ?? '') ??
      false
    )
  if (fact === 'thisWeapon') {
    // Copies of a character share Weapon ids, so a target's own Weapon could match.
    const { itemId, facts = [] } = scope.situation ?? {}
    return source.isAttached ?? (itemId !== undefined && source.item?.id === itemId && !facts.includes('attacked'))
  }
  if (fact === 'primaryTrait') return source.isPrimary ?? false
  const facts: Partial<Record<string, boolean>> = scope.facts
  return facts[fact] ?? scope.situation?.facts.some((each) => each === fact) ?? false
}

/** `save` matches `save.morale`, and `combat` matches each Combat Roll. */
function matchesRoll(expected: string, roll: string): boolean {
  const kind = roll.split('.')[0] ?? roll
  if (expected === 'combat') return ['strike', 'dodge', 'wound', 'parry'].includes(kind)
  return roll === expected || roll.startsWith(`${expected}.`) || (expected === 'strike' && kind === 'parry')
}

const isSubject = ({ subjectIds = [], attachments = [] }: Situation, entryId: string): boolean =>
  subjectIds.includes(entryId) || attachments.some(({ id }) => id === entryId)

export function evaluateTest(scope: Scope, source: EffectSource, test: Test): boolean {
  const { situation } = scope
  if ('is' in test) return isFact(scope, source, test.is)
  if ('value' in test) {
    const value = readQuantity(scope, source, test.value)
    return value >= (test.min ?? -Infinity) && value <= (test.max ?? Infinity)
  }
  if ('compare' in test)
    return (
      readQuantity(scope, source, test.compare) >= evaluateExpression(scope, source, test.atLeast) + (test.margin ?? 0)
    )
  if ('has' in test) {
    const optionIds = (test.option && test.has === source.entry?.id && source.optionIds) || scope.entries.get(test.has)
    return optionIds !== undefined && (!test.option || optionIds.includes(test.option))
  }
  if ('toggle' in test) return scope.toggles.includes(toToggleKey(source.entry?.id, test.toggle))
  if ('any' in test) return test.any.some((inner) => evaluateTest(scope, source, inner))
  if ('all' in test) return evaluatePredicate(scope, source, test.all)
  if ('not' in test) return !evaluateTest(scope, source, test.not)
  if ('highest' in test) {
    const getScore = (attribute: string): number => scope.values.get(`score.${attribute}`) ?? 0
    return Math.max(...test.highest.map(getScore)) === Math.max(...ATTRIBUTES.map(getScore))
  }
  if (!situation) return false
  if ('other' in test) return situation.other !== undefined && evaluateTest(situation.other, { label: '' }, test.other)
  if ('marked' in test) return situation.otherId !== undefined && scope.marks[test.marked] === situation.otherId
  if ('subject' in test) return isSubject(situation, test.subject)
  if ('effect' in test) return situation.effectId === test.effect
  const { roll = '', facts } = situation
  // `clash` and `grapple` are kinds of contest, which use other rolls.
  return test.roll.some((stat) => {
    if (stat === 'grapple')
      return (matchesRoll('strike', roll) || roll === 'dodge') && isSubject(situation, MANEUVER_IDS.grapple)
    return stat === 'clash' ? facts.includes(stat) : matchesRoll(stat, roll)
  })
}

export const evaluatePredicate = (scope: Scope, source: EffectSource, predicate: Predicate | undefined): boolean =>
  !predicate || predicate.every((test) => evaluateTest(scope, source, test))
