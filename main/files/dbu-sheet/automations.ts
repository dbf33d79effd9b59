// Converts the numeric effects of DBU-Sheet homebrew.
import { range, uniq } from 'es-toolkit'
import type { Effect, Expression, Predicate, Quantity, Test } from '@shared/dbu/effects/schema'
import { listEffectTests } from '@shared/dbu/effects/traverse'
import { convertCondition, resolveResource, type HomebrewContext } from './automation-conditions'
import { findAttribute, normalizeName } from './catalog'
import { convertStats, createExpression, createStatEffect } from './effect-drafts'
import type { Automation } from './homebrew-schema'
import type { ScalarKey } from './tracker'

/** The Transformation that has an automation. Outside one, the stack and grade multipliers are 1. */
export interface TransformationLimits {
  name: string
  maxStacks: number
  maxGrade: number
}

interface Magnitude {
  expression: Expression
  /** The fields of the automation that `expression` states. */
  keys: ScalarKey<Automation>[]
  annotation?: string
}

const MAX_DENOMINATOR = 1000

const getDenominator = ({ fractionDenominator: denominator }: Automation): number | undefined =>
  denominator >= 1 && denominator <= MAX_DENOMINATOR ? denominator : undefined

/** Multiplies by floor(`quantity` ÷ `fractionDenominator`). */
function createCountMagnitude(
  base: Expression,
  automation: Automation,
  quantity: Quantity | undefined,
  key: ScalarKey<Automation>,
): Magnitude | undefined {
  const every = getDenominator(automation)
  if (!quantity || !every) return undefined
  return { expression: { ...base, per: [quantity], ...(every > 1 && { every }) }, keys: [key, 'fractionDenominator'] }
}

function convertAttributeFraction(base: Expression, automation: Automation): Magnitude | undefined {
  const attribute = findAttribute(automation.attribute ?? null)
  const magnitude = createCountMagnitude(base, automation, attribute && `mod.${attribute}`, 'attribute')
  if (!magnitude || !automation.roundUp) return magnitude
  const { every: divisor, ...expression } = magnitude.expression
  const isMultiplied = divisor && (Math.abs(base.amount) > 1 || base.scale)
  return {
    expression: divisor ? { ...expression, divisor, roundUp: true } : expression,
    keys: [...magnitude.keys, 'roundUp'],
    annotation: isMultiplied ? 'rounded up after it is multiplied, not before' : undefined,
  }
}

/** Returns undefined if no expression can state the automation's `kind`. */
function convertMagnitude(
  context: HomebrewContext,
  automation: Automation,
  owner: TransformationLimits | undefined,
): Magnitude | undefined {
  const base = createExpression(automation.coefficient, automation.tierScaling)
  if (!base) return undefined
  switch (automation.kind ?? 'flat') {
    case 'flat':
      return { expression: base, keys: [] }
    case 'perPowerLevel':
      return { expression: base.scale ? { ...base, per: ['level'] } : { ...base, scale: 'PL' }, keys: [] }
    case 'perHealthThresholdBelow':
      return { expression: { ...base, per: ['thresholds'] }, keys: [] }
    case 'perPowerStack':
      return { expression: { ...base, per: ['condition:power'] }, keys: [] }
    case 'fractionOfAttribute':
      return convertAttributeFraction(base, automation)
    case 'perNamedResourceStack':
      return createCountMagnitude(base, automation, resolveResource(context, automation.resourceName), 'resourceName')
    case 'perNamedTransformationStack': {
      const name = normalizeName(automation.resourceName ?? '')
      if (owner && name === normalizeName(owner.name))
        return createCountMagnitude(base, automation, 'stacks', 'resourceName')
      const magnitude = name === 'absorption' && createCountMagnitude(base, automation, 'victims', 'resourceName')
      return magnitude ? { ...magnitude, annotation: 'counts the Absorptions that are bonds' } : undefined
    }
    default:
      return undefined
  }
}

const multiplyExpression = (expression: Expression, quantity: Quantity): Expression =>
  expression.per ? { ...expression, times: quantity } : { ...expression, per: [quantity] }

/** `expression` applies once for each predicate of `steps` that holds. */
function applyTransformationMultipliers(
  automation: Automation,
  { maxStacks, maxGrade }: TransformationLimits,
  base: Expression,
): { expression: Expression; steps: Predicate[] } {
  const expression = automation.perTransformationStack && maxStacks > 1 ? multiplyExpression(base, 'stacks') : base
  if (!automation.perTransformationGrade) return { expression, steps: [[]] }
  const every = getDenominator(automation) ?? 1
  if (every === 1 && !expression.times) return { expression: multiplyExpression(expression, 'grade'), steps: [[]] }
  if (!automation.roundUp && !expression.per)
    return { expression: { ...expression, per: ['grade'], every }, steps: [[]] }
  // DBU-Sheet rounds the divided grade before it multiplies, so each grade that raises the quotient is one step.
  const firstGrade = automation.roundUp ? 1 : every
  const grades = range(firstGrade, Math.max(firstGrade, maxGrade) + 1, every)
  return { expression, steps: grades.map((min) => (min > 1 ? [{ value: 'grade', min }] : [])) }
}

function convertAutomation(context: HomebrewContext, automation: Automation, owner?: TransformationLimits): Effect[] {
  const { tracker } = context
  const condition = convertCondition(context, automation)
  const magnitude = convertMagnitude(context, automation, owner)
  tracker.consumeIfEqual(automation, { conditionAmount: 1, fractionDenominator: 1 })
  if (!magnitude || (automation.condition && !condition)) return []
  const { expression, steps } = owner
    ? applyTransformationMultipliers(automation, owner, magnitude.expression)
    : { expression: magnitude.expression, steps: [[]] }

  // The toggle replaces a test that reads a value which is derived after the stat.
  const tests: Test[] = condition ? [condition.test ?? [], { toggle: condition.toggleName }].flat() : []
  const predicates = condition ? tests.map((test) => [test]) : [[]]
  const { effects, isComplete } = convertStats(tracker, automation.affectedStats, expression, (statName) => {
    const when = predicates.find((predicate) => createStatEffect(statName, expression, predicate))
    return when && steps.flatMap((step) => createStatEffect(statName, expression, [...when, ...step]) ?? [])
  })
  if (isComplete) {
    tracker.consume(automation, 'coefficient', 'tierScaling', 'kind', ...magnitude.keys)
    if (owner) tracker.consume(automation, 'perTransformationStack', 'perTransformationGrade')
    if (owner && automation.perTransformationGrade && (getDenominator(automation) ?? Infinity) <= owner.maxGrade)
      tracker.consume(automation, 'fractionDenominator', 'roundUp')
  }
  if (effects.length === 0) return []
  if (magnitude.annotation) tracker.annotate(automation, magnitude.annotation)
  if (condition) tracker.consume(automation, 'condition', ...(condition.test ? condition.keys : []))
  for (const name of uniq(effects.flatMap(listEffectTests).flatMap((test) => ('toggle' in test ? test.toggle : []))))
    tracker.annotate(automation, `applies while the sheet’s switch “${name}” is on`)
  return effects
}

export const convertAutomations = (
  context: HomebrewContext,
  automations: Automation[],
  owner?: TransformationLimits,
): Effect[] => automations.flatMap((automation) => convertAutomation(context, automation, owner))
