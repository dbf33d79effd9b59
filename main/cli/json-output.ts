// The JSON form of a sheet. A bot may post what it reads, so a field is output only if it is listed here.
import { pick, pickBy } from 'es-toolkit'
import type { DbuSheet } from '@shared/dbu/views'
import type { GemSheet } from '@shared/gempire/views'
import { isContainer } from '@shared/patch'

const OUTPUT_FIELDS = new Set<string>([
  ...['id', 'name', 'portrait', 'player', 'status', 'speed', 'size', 'abilities', 'fusion', 'warnings', 'notes'],

  ...['level', 'baseTier', 'tier', 'races', 'subrace', 'alignment', 'scores', 'modifiers', 'racialSaves'],
  ...['maxLife', 'maxKi', 'maxCapacity', 'life', 'ki', 'capacity', 'dead', 'defeated', 'band', 'thresholds'],
  ...['saves', 'strike', 'strikes', 'wounds', 'dodge', 'haste', 'awareness', 'defense', 'soak', 'might'],
  ...['damageReduction', 'initiative', 'boostedSpeed', 'surgency', 'stress', 'stressTest', 'steadfast'],
  ...['superStacks', 'giftedStudent', 'reach', 'squares', 'dice', 'skills', 'tpEarned', 'tpSpent'],
  ...['karma', 'holdingBack', 'breakthrough', 'superStacksGained', 'rampaging', 'conditions', 'toggles'],
  ...['traits', 'talents', 'transformations', 'techniques', 'auras', 'apparel', 'gear', 'freeFormBonuses'],
  ...['victims', 'boosts', 'heldBy', 'unified', 'resources', 'otherEffects', 'timedAdjustments', 'lifeDeficit'],

  ...[
    'summary',
    'baseHealth',
    'hp',
    'baseArms',
    'arms',
    'meleeDamage',
    'caste',
    'ranks',
    'pp',
    'unlocks',
    'accessories',
  ],
  ...['body', 'cracked', 'owesTurn', 'inside', 'weapons', 'summoned', 'enhancers', 'certifications'],
])

/** An effect's other fields are the state of its controls in the window. */
const EFFECT_FIELDS = ['id', 'automation', 'heading', 'text', 'inactiveReason']

/** Replaces each Breakdown with its total, and reduces each effect to `EFFECT_FIELDS`. */
function toTotals(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(toTotals)
  if (!isContainer(value)) return value
  if ('total' in value && 'terms' in value) return value.total
  if ('automation' in value) return pick(value as Record<string, unknown>, EFFECT_FIELDS)
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, toTotals(child)]))
}

export const toSheetJson = (sheet: DbuSheet | GemSheet): unknown =>
  toTotals(pickBy(sheet, (_value, key) => OUTPUT_FIELDS.has(key)))
