// Converts the condition of a DBU-Sheet automation to a test.
import type { Quantity, Test } from '@shared/dbu/effects/schema'
import type { EntryOf } from '@shared/dbu/entries'
import { LIMITS } from '@shared/limits'
import { createStableId, normalizeName, type Catalog } from './catalog'
import type { Automation } from './homebrew-schema'
import type { ScalarKey, ValueTracker } from './tracker'

/** The state that the converters of one homebrew definition share. */
export interface HomebrewContext {
  tracker: ValueTracker
  /** The built-in entries and the file's homebrew. */
  catalog: Catalog
  /** The resources that its automations name and `catalog` lacks. */
  resources: EntryOf<'resource'>[]
}

export interface ConvertedCondition {
  /** Absent if no test can state the condition. */
  test?: Test
  /** The name of the toggle for an effect that cannot use `test`. */
  toggleName: string
  /** The fields of the automation that `test` states. */
  keys: ScalarKey<Automation>[]
}

const POWER = 'condition:power'
const IS_HEALTHY: Test = { value: 'thresholds', max: 0 }
const NO_PENALTY = 'No Health Threshold penalty'
const FIXED_CONDITIONS = new Map<string, [toggleName: string, test: Test]>([
  ['whileNotInForm', ['Not in a Form', { not: { is: 'inForm' } }]],
  ['whileInForm', ['In a Form', { is: 'inForm' }]],
  ['whileInFormOrEnhancement', ['In a Form or Enhancement', { is: 'transformed' }]],
  ['whileHealthyThreshold', ['Healthy', IS_HEALTHY]],
  ['whileBelowBruisedThreshold', ['Bruised or worse', { value: 'thresholds', min: 1 }]],
  ['whileBelowInjuredThreshold', ['Injured or worse', { value: 'thresholds', min: 2 }]],
  // No quantity counts the failed Steadfast Checks.
  ['whileNoHealthThresholdPenalties', [NO_PENALTY, { any: [IS_HEALTHY, { toggle: NO_PENALTY }] }]],
  ['whileNoApparelWorn', ['No Apparel worn', { not: { is: 'wearingApparel' } }]],
  ['whileMaxSuperStacks', ['3 Super Stacks', { value: 'super-stacks', min: 3 }]],
])

/** The id depends only on the name, so every record that names the resource shares one entry. */
export const createResource = (name: string): EntryOf<'resource'> => ({
  id: createStableId(`resource ${normalizeName(name)}`),
  kind: 'resource',
  name,
})

/** Adds an unknown resource to `context.resources`. Returns undefined for a blank `name`. */
export function resolveResource(context: HomebrewContext, name: string | null | undefined): Quantity | undefined {
  if (!name || !normalizeName(name)) return undefined
  if (normalizeName(name) === 'holdingback') return 'holdingBack'
  if (normalizeName(name) === 'power') return POWER
  const knownResource = context.catalog.findEntry('resource', name)
  if (knownResource) return knownResource.id
  const resource = createResource(name)
  context.resources.push(resource)
  return resource.id
}

function findCondition(context: HomebrewContext, automation: Automation): ConvertedCondition | undefined {
  const { condition, conditionAmount: min } = automation
  const findId = (kind: 'condition' | 'transformation' | 'aspect', name?: string | null): string | undefined =>
    name ? context.catalog.findEntry(kind, name)?.id : undefined
  const createHasTest = (id: string | undefined): Test | undefined => (id ? { has: id } : undefined)
  const createMinTest = (value: Quantity | undefined, min: number): Test | undefined =>
    value ? { value, min } : undefined
  switch (condition) {
    case 'whileAnyPowerStack':
      return { toggleName: `${min} or more Power`, test: { value: POWER, min }, keys: ['conditionAmount'] }
    case 'whileNamedResourceAtLeast':
      return {
        toggleName: `${min} or more ${automation.conditionResourceName ?? 'stacks'}`,
        test: createMinTest(resolveResource(context, automation.conditionResourceName), min),
        keys: ['conditionAmount', 'conditionResourceName'],
      }
    case 'whileNamedStateActive':
    case 'whileNamedConditionActive':
      return {
        toggleName: `While ${automation.conditionStateName ?? 'in the state'}`,
        test: createMinTest(findId('condition', automation.conditionStateName), 1),
        keys: ['conditionStateName'],
      }
    case 'whileNamedTransformationActive':
      return {
        toggleName: `In ${automation.conditionTransformationName ?? 'the Transformation'}`,
        test: createHasTest(findId('transformation', automation.conditionTransformationName)),
        keys: ['conditionTransformationName'],
      }
    case 'whileFormWithAspectActive':
      return {
        toggleName: `In a Form with ${automation.conditionAspectName ?? 'the Aspect'}`,
        test: createHasTest(findId('aspect', automation.conditionAspectName)),
        keys: ['conditionAspectName'],
      }
    default: {
      const [toggleName, test] = FIXED_CONDITIONS.get(condition ?? '') ?? []
      return toggleName ? { toggleName, test, keys: [] } : undefined
    }
  }
}

/** Returns undefined if `automation.condition` is absent or unknown. */
export function convertCondition(context: HomebrewContext, automation: Automation): ConvertedCondition | undefined {
  const condition = findCondition(context, automation)
  return condition && { ...condition, toggleName: condition.toggleName.slice(0, LIMITS.nameLength) }
}
