// Converts a DBU sheet's lists to print items.
import { sortBy, uniqBy } from 'es-toolkit'
import { formatRestriction, formatBonus, PARTIAL_ENTRY_NOTE } from '@shared/dbu/describe'
import { AUTOMATION_NAMES } from '@shared/dbu/effects/constants'
import { splitEffectId } from '@shared/dbu/effects/references'
import type { EffectView } from '@shared/dbu/effects/views'
import type { DbuSheet, FeatureView, PowerView, TransformationView } from '@shared/dbu/views'
import { TYPE_NAMES } from '@shared/dbu/constants'
import { formatAccessoryStatus, formatApparelStatus, formatWeaponStatus } from '@shared/dbu/gear/describe'
import { listApparelDetails, listWeaponDetails } from '@shared/dbu/gear/describe'
import type { ApparelView, WeaponView } from '@shared/dbu/gear/views'
import { capitalizeText, formatCount, formatSignedNumber } from '@shared/text'
import type { PrintEffect, PrintItem } from './PrintList.vue'

const PARTIAL_MARK = '†'

const joinDetails = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ')

const USAGE_PERIODS = { round: ' this round', encounter: ' this encounter', character: '' }

function toPrintEffect({ heading, text, automation, inactiveReason, uses }: EffectView): PrintEffect {
  const spentUses = uses.filter(({ left, max }) => left < max)
  return {
    heading,
    text,
    note: joinDetails(
      automation !== 'automated' && AUTOMATION_NAMES[automation],
      inactiveReason && 'Inactive',
      ...spentUses.map(({ scope, left }) => `${left} left${USAGE_PERIODS[scope]}`),
    ),
  }
}

/** The item itself says that it is off, so its effects do not repeat that. */
const clearInactiveReasons = (effects: EffectView[]): EffectView[] =>
  effects.map((effect) => ({ ...effect, inactiveReason: null }))

const createItem = (feature: FeatureView, ...details: unknown[]): PrintItem => ({
  name: feature.name,
  from: feature.from,
  notes: feature.notes,
  text: joinDetails(
    ...details,
    feature.grantedBy && `Granted by ${feature.grantedBy}`,
    ...feature.options.map((option) => (feature.areOptionsLocked ? `${option} (locked)` : option)),
    feature.isPartial && PARTIAL_MARK,
  ),
  effects: feature.effects.map(toPrintEffect),
})

const toPowerItem = (power: PowerView, isLit: boolean = false): PrintItem =>
  createItem(
    power,
    isLit && 'LIT',
    `${power.kp.total}${power.kpVaries ? '+' : ''} Ki`,
    `${power.tp.total} TP`,
    power.summary,
  )

const isOwnEffect = (feature: FeatureView, effect: EffectView): boolean =>
  splitEffectId(effect.id).entryId === feature.id

function toTransformationItem(transformation: TransformationView): PrintItem {
  const { on, isAlwaysOn, type, stress, details, aspects, subTraits } = transformation
  const effects = transformation.effects.filter((effect) => isOwnEffect(transformation, effect) && !effect.isLocked)
  const unlockedNames = subTraits.filter(({ lockedReason }) => !lockedReason).map(({ name }) => name)
  const lockedNames = subTraits.flatMap(({ name, lockedReason }) => (lockedReason ? `${name} (${lockedReason})` : []))
  return createItem(
    { ...transformation, effects: on ? effects : clearInactiveReasons(effects) },
    isAlwaysOn ? (on ? 'Always on' : 'Off') : on && 'ON',
    formatRestriction(transformation),
    TYPE_NAMES[type],
    stress !== null && `Stress ${stress}`,
    ...details.map(({ text }) => text),
    ...aspects,
    unlockedNames.length > 0 && `Traits: ${unlockedNames.join(', ')}`,
    lockedNames.length > 0 && `Locked: ${lockedNames.join(', ')}`,
  )
}

/** Transformations share their Aspects, so each is printed once. */
function listAspectItems({ transformations }: DbuSheet): PrintItem[] {
  const effects = transformations.flatMap((each) => each.effects.filter((effect) => !isOwnEffect(each, effect)))
  const uniqueEffects = uniqBy(clearInactiveReasons(effects), ({ heading, text }) => `${heading} ${text}`)
  return uniqueEffects.length > 0 ? [{ effects: sortBy(uniqueEffects, ['heading']).map(toPrintEffect) }] : []
}

function toResourceItem({ name, stacks, max, marked, effects }: DbuSheet['resources'][number]): PrintItem {
  const count = max === null ? formatCount(stacks, 'stack') : `${stacks} of ${max}`
  return {
    name,
    text: marked === undefined ? count : `Mark on ${marked?.name ?? 'nobody'}`,
    effects: clearInactiveReasons(effects).map(toPrintEffect),
  }
}

const toItemEffects = (effects: EffectView[], isInUse: boolean): PrintEffect[] =>
  (isInUse ? effects : clearInactiveReasons(effects)).map(toPrintEffect)

const toWeaponItem = (weapon: WeaponView): PrintItem => ({
  name: weapon.name,
  notes: weapon.notes,
  text: joinDetails(
    formatWeaponStatus(weapon),
    `Strike ${formatSignedNumber(weapon.strike.total)}`,
    `Wound ${formatSignedNumber(weapon.wound.total)}`,
    `Life ${weapon.life} of ${weapon.maxLife.total}`,
    ...listWeaponDetails(weapon),
  ),
  effects: toItemEffects(weapon.effects, weapon.isWielded),
})

const toApparelItem = (piece: ApparelView): PrintItem => ({
  ...{ name: piece.name, from: piece.from, notes: piece.notes },
  text: joinDetails(
    formatApparelStatus(piece),
    piece.from && 'Absorbed Apparel',
    `Break Value ${piece.breakValue} of ${piece.maxBreakValue}`,
    ...listApparelDetails(piece),
  ),
  effects: toItemEffects(piece.effects, piece.status !== 'spare' && piece.breakValue > 0),
})

/** Explains the mark on the entries that are not fully encoded, if `sheet` has any. */
export function getPartialFootnote(sheet: DbuSheet): string | undefined {
  const { traits, talents, transformations, techniques, abilities, auras } = sheet
  const features: FeatureView[] = [traits, talents, transformations, techniques, abilities, auras].flat()
  return features.some(({ isPartial }) => isPartial) ? `${PARTIAL_MARK} ${PARTIAL_ENTRY_NOTE}` : undefined
}

export const buildDbuItems = (sheet: DbuSheet): Record<string, PrintItem[]> => ({
  Conditions: [
    ...sheet.conditions.map(({ name, stacks, until, summary, effects }) => ({
      name: stacks > 1 ? `${name} ${stacks}` : name,
      // A built-in condition's summary is the text of its effects.
      text: joinDetails(until, !(effects[0] && summary.startsWith(effects[0].text)) && summary),
      effects: effects.map(toPrintEffect),
    })),
    ...(sheet.rampaging ? [{ name: 'Rampaging', text: `Compelled against ${sheet.rampaging}` }] : []),
  ],
  Resources: sheet.resources.map(toResourceItem),
  'Timed effects': sheet.timedAdjustments.map(({ label, text, until }) => ({
    name: label,
    text: joinDetails(text, until),
  })),
  'Free-form bonuses': sheet.freeFormBonuses.map((bonus) => ({
    name: bonus.label,
    text: joinDetails(bonus.on ? 'ON' : 'Off', formatBonus(bonus)),
  })),
  Switches: sheet.toggles.map(({ label, on }) => ({ name: label, text: on ? 'ON' : 'Off' })),
  Transformations: [
    ...sheet.transformations.map(toTransformationItem),
    ...sheet.boosts.map(({ source, from, target, effect, counting }) => ({
      name: `Boost for ${source}`,
      from,
      text: target ? `${effect} on ${target}${counting ? '' : ' (counts only while that is on)'}` : 'Unused',
    })),
    ...listAspectItems(sheet),
  ],
  'Techniques, abilities and Auras': [
    ...[...sheet.techniques, ...sheet.abilities].map((power) => toPowerItem(power)),
    ...sheet.auras.map((aura) => toPowerItem(aura, aura.on)),
  ],
  'Traits and Talents': [
    ...sheet.traits.map((each) =>
      createItem(each.lost ? { ...each, options: [], effects: [] } : each, capitalizeText(each.tier), each.lost),
    ),
    ...sheet.talents.map((each) => createItem(each, 'Talent')),
    ...sheet.otherEffects.map(({ name, effects }) => ({ name, effects: effects.map(toPrintEffect) })),
  ],
  Weapons: sheet.weapons.map(toWeaponItem),
  'Apparel and gear': [
    ...sheet.apparel.map(toApparelItem),
    ...sheet.accessories.map((accessory) => ({
      ...{ name: accessory.name, notes: accessory.notes },
      text: joinDetails('Accessory', formatAccessoryStatus(accessory), ...accessory.options),
      effects: toItemEffects(accessory.effects, accessory.isEquipped),
    })),
    ...sheet.gear.map(({ name, quantity, notes, effects = [] }) => ({
      ...{ name, notes, text: `× ${quantity}` },
      effects: toItemEffects(effects, quantity > 0),
    })),
  ],
  'To check': sheet.warnings.map(({ text }) => ({ text })),
})
