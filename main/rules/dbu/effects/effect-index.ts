// A character's effects, indexed by what they change and by their events.
import { clamp, maxBy, mapValues } from 'es-toolkit'
import type { Breakdown, Term } from '@shared/breakdown'
import { STAT_NAMES, type Save, type Stat } from '@shared/dbu/constants'
import type { EffectEvent, Flag, RollPart, SituationFact } from '@shared/dbu/effects/constants'
import type { Adjustment, Expression } from '@shared/dbu/effects/schema'
import { LIMITS } from '@shared/limits'
import { repeatItem } from '../../breakdown/collection-utils'
import { addTerms, createBreakdown, sumTerms } from '../../breakdown/terms'
import { compileEffect } from './compile'
import { evaluateExpression, evaluatePredicate, readScale, type Scope, type Situation } from './evaluate'
import { getPriority, type OwnedEffect } from './owned-effect'

export interface Rule {
  owned: OwnedEffect
  adjustment: Adjustment
  isSituational: boolean
}

export interface Factor extends Omit<Term, 'amount'> {
  factor: number
}

/** The key under which each passive effect that depends on a roll is also filed, once. */
const SITUATIONAL_KEY = 'situational'
// Built once, since concatenating and hashing a key for each lookup shows in profiles.
const MODIFY_KEYS = mapValues(STAT_NAMES, (_, stat) => `modify:${stat}`)
const NONE: readonly never[] = []

function createEffectTerm({ id, source }: OwnedEffect, amount: number): Term {
  const term: Term = { label: source.label, amount }
  if (source.entry) term.effectId = id
  if (source.kind) term.kind = source.kind
  if (source.cancelled) term.cancelled = source.cancelled
  if (source.from) term.from = source.from
  if (source.lentBy) term.rule = source.lentBy
  return term
}

/** EFF-10: the factors multiply together, and the product is rounded down once. */
function applyFactors(value: Breakdown, factors: readonly Factor[]): Breakdown {
  let [product, total] = [1, value.total]
  const terms = factors.map(({ factor, ...term }) => {
    const previousTotal = total
    product *= factor
    total = clamp(Math.floor(value.total * product + 1e-9), -LIMITS.number, LIMITS.number)
    return { ...term, amount: total - previousTotal }
  })
  return addTerms(value, ...terms)
}

/** OSF-8: a borrowed effect changes neither the Technique Points gained nor what they buy. */
export const isIgnoredWhenBorrowed = (stat: string): boolean => stat === 'tp' || stat.startsWith('tp-cost')

/** A Breakthrough raises the Tier, but not Ki costs. */
export const toKiCostExpression = (scope: Scope, expression: Expression): Expression =>
  expression.scale === 'T' && readScale(scope, 'T') > readScale(scope, 'bT')
    ? { ...expression, scale: 'bT' }
    : expression

/** Adds to `rulesByKey`. The lists that it already has may be shared, so they are replaced and not changed. */
function indexRules(effects: readonly OwnedEffect[], rulesByKey = new Map<string, Rule[]>()): Map<string, Rule[]> {
  const isShared = rulesByKey.size > 0
  function addRule(key: string, rule: Rule): void {
    const rules = rulesByKey.get(key)
    if (rules && !isShared) rules.push(rule)
    else rulesByKey.set(key, [...(rules ?? []), rule])
  }
  for (const owned of effects) {
    const { keyedAdjustments, isSituational } = compileEffect(owned.effect)
    for (const { key, adjustment } of keyedAdjustments) addRule(key, { owned, adjustment, isSituational })
    const adjustment = keyedAdjustments[0]?.adjustment
    if (isSituational && adjustment) addRule(SITUATIONAL_KEY, { owned, adjustment, isSituational })
  }
  return rulesByKey
}

export class EffectIndex {
  constructor(
    /** Every effect of the sources that are on, whether or not its predicate holds. */
    readonly effects: OwnedEffect[],
    readonly scope: Scope,
    private readonly rulesByKey: Map<string, Rule[]> = indexRules(effects),
  ) {}

  /** The same effects, with those that depend on a roll evaluated for `situation`. */
  withSituation(situation: Situation): EffectIndex {
    const { values, facts, entries, ranks, toggles, marks } = this.scope
    return new EffectIndex(this.effects, { values, facts, entries, ranks, toggles, marks, situation }, this.rulesByKey)
  }

  withEffects(addedEffects: readonly OwnedEffect[]): EffectIndex {
    return new EffectIndex(
      [...this.effects, ...addedEffects],
      this.scope,
      indexRules(addedEffects, new Map(this.rulesByKey)),
    )
  }

  /** Only for an index that is still being built. */
  addEffects(addedEffects: readonly OwnedEffect[]): void {
    this.effects.push(...addedEffects)
    indexRules(addedEffects, this.rulesByKey)
  }

  /** The same effects with a copy of the scope's values, for derivation to write to. */
  withCopiedValues(): EffectIndex {
    return new EffectIndex(this.effects, { ...this.scope, values: new Map(this.scope.values) }, this.rulesByKey)
  }

  /** Returns true if an effect that depends on a roll applies in the scope's situation. */
  get isSituationEffective(): boolean {
    return this.listRules(SITUATIONAL_KEY).length > 0
  }

  /** Returns true if any effect adjusts `stat`, whether or not its predicate holds. */
  hasRules(stat: Stat): boolean {
    return this.rulesByKey.has(stat) || this.rulesByKey.has(MODIFY_KEYS[stat])
  }

  /** Returns true if any effect has a test of `fact`. */
  testsFact(fact: SituationFact): boolean {
    return this.effects.some(({ effect }) => compileEffect(effect).facts.includes(fact))
  }

  findEffect(id: string): OwnedEffect | undefined {
    return this.effects.find((owned) => owned.id === id)
  }

  listTriggers(event: EffectEvent): OwnedEffect[] {
    return this.effects.filter(({ effect }) => effect.on?.includes(event) && !effect.watches)
  }

  /** The rules under `key` whose predicates hold. */
  listRules(key: string): readonly Rule[] {
    const { scope } = this
    return (
      this.rulesByKey
        .get(key)
        ?.filter(
          ({ owned, isSituational }) =>
            (!isSituational || scope.situation) && evaluatePredicate(scope, owned.source, owned.effect.when),
        ) ?? NONE
    )
  }

  private evaluateRule({ owned, adjustment }: Rule, key: string): number {
    if (!('stats' in adjustment && 'amount' in adjustment)) return 'amount' in adjustment ? adjustment.amount : 0
    const expression = key.startsWith('ki-cost') ? toKiCostExpression(this.scope, adjustment) : adjustment
    return clamp(evaluateExpression(this.scope, owned.source, expression), -LIMITS.number, LIMITS.number)
  }

  private createTerms(key: string, rules: readonly Rule[]): Term[] {
    return rules.map((rule) => {
      const term = createEffectTerm(rule.owned, this.evaluateRule(rule, key))
      const canceller = rule.owned.source.cancelledBy && this.findFlag(rule.owned.source.cancelledBy)
      if (canceller) term.cancelled ??= canceller.source.label
      const isIgnored = rule.owned.source.lentBy && isIgnoredWhenBorrowed(key)
      return isIgnored ? { ...term, rule: 'OSF-8', cancelled: 'Borrowed, so ignored' } : term
    })
  }

  /** The additions to `stat`. With `filter`, only those of the effects that it accepts. */
  getTerms(stat: Stat, filter?: (owned: OwnedEffect) => boolean): readonly Term[] {
    const rules = this.listRules(stat)
    if (rules.length === 0) return NONE
    return this.createTerms(stat, filter ? rules.filter(({ owned }) => filter(owned)) : rules)
  }

  getPartTerms(part: RollPart, stats: readonly Stat[]): Term[] {
    return stats.flatMap((stat) => this.createTerms(stat, this.listRules(`${part}:${stat}`)))
  }

  /** The sides of each die that effects add to a roll of `stats`. */
  getDice(stats: readonly Stat[]): number[] {
    return stats.flatMap((stat) =>
      this.listRules(`dice:${stat}`).flatMap((rule) => {
        const sides = 'die' in rule.adjustment ? rule.adjustment.die : undefined
        return sides ? repeatItem(sides, clamp(this.evaluateRule(rule, stat), 0, LIMITS.dice)) : []
      }),
    )
  }

  /** Applies `baseFactors` and the effects' factors, then their limits. */
  modify(
    value: Breakdown,
    stats: readonly Stat[],
    baseFactors: readonly Factor[] = NONE,
    filter?: (owned: OwnedEffect) => boolean,
  ): Breakdown {
    let rules: readonly Rule[] = NONE
    for (const stat of stats) {
      const key = MODIFY_KEYS[stat]
      if (!this.rulesByKey.has(key)) continue
      const applicable = this.listRules(key).filter(
        ({ owned }) => !(owned.source.lentBy && isIgnoredWhenBorrowed(stat)),
      )
      rules = [...rules, ...(filter ? applicable.filter(({ owned }) => filter(owned)) : applicable)]
    }
    if (rules.length + baseFactors.length === 0) return value
    const factors = rules.flatMap(({ owned, adjustment }): Factor[] => {
      if (!('factor' in adjustment)) return []
      const stacks = adjustment.perStack ? (owned.source.stacks ?? 1) : 1
      return [{ ...createEffectTerm(owned, 0), factor: Math.max(0, 1 + (adjustment.factor - 1) * stacks) }]
    })
    return this.applyLimits(applyFactors(value, [...baseFactors, ...factors]), rules)
  }

  /** EFF-12: of each kind of limit, the highest priority counts, and it is applied after lower ones. */
  private applyLimits(value: Breakdown, rules: readonly Rule[]): Breakdown {
    const limits = (['set', 'atLeast', 'atMost'] as const).flatMap((mode) => {
      const candidates = rules
        .filter(({ adjustment }) => 'mode' in adjustment && adjustment.mode === mode)
        .map((rule) => ({ rule, mode, priority: getPriority(rule.owned.source), limit: this.evaluateRule(rule, '') }))
      const direction = mode === 'atMost' ? -1 : 1
      return maxBy(candidates, ({ priority, limit }) => priority * 4 * LIMITS.number + direction * limit) ?? []
    })
    return limits
      .sort((a, b) => a.priority - b.priority)
      .reduce((limited, { rule, mode, limit }) => {
        const total = mode === 'set' ? limit : (mode === 'atLeast' ? Math.max : Math.min)(limited.total, limit)
        return addTerms(limited, createEffectTerm(rule.owned, total - limited.total))
      }, value)
  }

  /** `baseTerms` with every adjustment to `stats`. */
  compute(baseTerms: readonly Term[], ...stats: Stat[]): Breakdown {
    const terms = [...baseTerms]
    for (const stat of stats) terms.push(...this.getTerms(stat))
    return this.modify(createBreakdown(terms), stats)
  }

  /** `base` with every adjustment to `stats`, and at least 0. */
  computeTotal(base: number, ...stats: Stat[]): number {
    return Math.max(0, this.compute([{ label: 'Base', amount: base }], ...stats).total)
  }

  /** The effect that switches `flag` on, if any. */
  findFlag(flag: Flag): OwnedEffect | undefined {
    return this.listRules(`flag:${flag}`)[0]?.owned
  }

  hasFlag(flag: Flag): boolean {
    return this.findFlag(flag) !== undefined
  }

  hasRacialSave(save: Save): boolean {
    return this.listRules(`racialSave:${save}`).length > 0
  }

  findImmunity(conditionId: string): OwnedEffect | undefined {
    return this.listRules(`immune:${conditionId}`)[0]?.owned
  }

  /** What effects add to the most stacks of a resource or a condition. */
  getMaxStacksBonus(entryId: string): number {
    return sumTerms(this.createTerms('', this.listRules(`maxOf:${entryId}`)))
  }
}
