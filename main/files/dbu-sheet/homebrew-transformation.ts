// Converts a homebrew Awakening, Enhancement or Form.
import type { Aspect, EntryOf, Requirement } from '@shared/dbu/entries'
import { SAVES } from '@shared/dbu/constants'
import type { HomebrewContext } from './automation-conditions'
import { convertAutomations } from './automations'
import { findAttribute, type Catalog } from './catalog'
import { createEffectDraft } from './effect-drafts'
import type { SheetHomebrew } from './homebrew-schema'
import type { ValueTracker } from './tracker'

type Transformation = EntryOf<'transformation'>
type Data = SheetHomebrew['transformationData']

const MAX_STACKS = 100
const MAX_GRADE = 100
const MAX_MASTERIES = 10
const GRADED = 'aspect:graded'
const ENHANCED_SAVE = 'aspect:enhanced-save'
const RANKS = ['lesser', 'greater', 'super'] as const

/** Parses labels such as "Growth (LV2)" and "Enhanced Save (Impulsive/Corporeal)". */
function parseAspect(label: string, catalog: Catalog): Aspect | undefined {
  const [, name, level, parameter] = /^(.+?)(?: \(?(?:LV ?)?(\d\d?)\)?| \((.+)\))?$/i.exec(label.trim()) ?? []
  if (!name) return undefined
  const id = catalog.findEntry('aspect', name)?.id
  const aspect = id ? { id } : { name }
  if (level) return { ...aspect, level: Number(level) }
  if (!parameter?.trim()) return aspect
  if (id !== ENHANCED_SAVE) return { ...aspect, of: [parameter] }
  const words = parameter.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
  return { id, of: words.flatMap((word) => (word === 'all' ? SAVES : word)) }
}

export function convertRequirement(raceName: string, catalog: Catalog): Requirement {
  if (!raceName || raceName === 'Any') return { kind: 'any' }
  const race = catalog.findEntry('race', raceName)
  return race ? { kind: 'only', races: [race.id] } : { kind: 'other', label: raceName }
}

function convertAmb(tracker: ValueTracker, { amb }: Data): Transformation['amb'] {
  const bonuses: Transformation['amb'] = {}
  for (const [name, bonus] of Object.entries(amb)) {
    const attribute = findAttribute(name)
    if (!attribute) continue
    const scale = tracker.takeValue(bonus, 'tierScaled') ? 'T' : 'flat'
    bonuses[attribute] = { amount: tracker.takeValue(bonus, 'coefficient'), scale }
  }
  return bonuses
}

export function convertTransformation(
  context: HomebrewContext,
  source: SheetHomebrew,
  paragraphs: string[],
): Omit<Transformation, 'id' | 'name'> {
  const { tracker, catalog } = context
  const { category, transformationData: data } = source
  const isAwakening = category === 'transformation'
  // DBU-Sheet writes both types for all three categories.
  const rank = tracker.mapValue(data, 'awakeningType', (name) => RANKS.find((each) => each === name))
  if (['alternate', 'legendary'].includes(data.formType ?? '')) tracker.consume(data, 'formType')
  const formType = data.formType === 'legendary' ? 'legendary-form' : 'alternate-form'

  const aspects = tracker.mapItems(data.aspects, (label) => parseAspect(label, catalog))
  const graded = aspects.find(({ id }) => id === GRADED)
  const gradeCount = tracker.takeClamped(data, 'maxGrade', 1, MAX_GRADE)
  const maxGrade = Math.max(gradeCount, typeof graded?.level === 'number' ? graded.level : 1)
  if (graded && maxGrade > 1) graded.level = maxGrade
  else if (maxGrade > 1) aspects.push({ id: GRADED, level: maxGrade })
  const maxStacks = tracker.takeClamped(data, 'maxStacks', 1, isAwakening ? MAX_STACKS : 1)

  const limits = { name: source.name, maxStacks, maxGrade }
  const effects = convertAutomations(context, source.automations, limits)
  const traits: NonNullable<Transformation['traits']> = []
  let masteries = 0
  for (const trait of data.extraTraits) {
    if (trait.isMastery && masteries === MAX_MASTERIES) continue
    const name = tracker.takeValue(trait, 'name').trim() || 'Trait'
    if (trait.description) paragraphs.push(`${name}: ${tracker.takeValue(trait, 'description')}`)
    // DBU-Sheet reads `minStacks` only on an Awakening's ordinary traits.
    const isMastery = tracker.takeValue(trait, 'isMastery')
    const minStacks = tracker.takeClamped(trait, 'minStacks', 1, isAwakening && !isMastery ? Infinity : 1)
    const traitEffects = convertAutomations(context, trait.automations, limits)
    const unlock = { name, ...(traitEffects.length > 0 && { effects: traitEffects }) }
    if (isMastery) traits.push({ ...unlock, by: 'mastery', at: ++masteries })
    else if (minStacks > 1) traits.push({ ...unlock, by: 'stacks', at: minStacks })
    else traits.push(unlock)
  }
  // The rules core applies Enhanced Save only to Forms and Enhancements.
  const enhancedSaves = aspects.flatMap(({ id, of = [] }) => (isAwakening && id === ENHANCED_SAVE ? of : []))
  const saveStats = SAVES.filter((save) => enhancedSaves.includes(save)).map((save) => `save.${save}` as const)
  if (saveStats.length > 0) effects.push(createEffectDraft([{ stats: saveStats, amount: 1, scale: 'T' }]))

  return {
    kind: 'transformation',
    type: isAwakening ? 'manifested-power' : category === 'form' ? formType : 'enhancement-power',
    ...(isAwakening && rank && { rank }),
    requires: convertRequirement(tracker.takeValue(data, 'racialRequirement')?.trim() ?? '', catalog),
    tier: tracker.takeClamped(data, 'tierOfPowerRequirement', 1, 9),
    maxStacks,
    amb: convertAmb(tracker, data),
    aspects,
    effects,
    ...(traits.length > 0 && { traits }),
    ...(masteries > 0 && { masteries }),
  }
}
