// GRD-3 and GRD-4: the dimensions of each shape at each Magnitude.
import { clamp } from 'es-toolkit'
import * as z from 'zod'
import type { AreaTemplate } from '../../grid/area'
import { LIMITS } from '../../limits'
import { createIntegerSchema } from '../../primitive-schemas'
import { getKeys } from '../../text'
import { AREA_SHAPE_NAMES } from '../effects/constants'

export const MAGNITUDE_NAMES = {
  minor: 'Minor',
  standard: 'Standard',
  large: 'Large',
  huge: 'Huge',
  destructive: 'Destructive',
} as const
export type Magnitude = keyof typeof MAGNITUDE_NAMES
const MAGNITUDES = getKeys(MAGNITUDE_NAMES)

const SPHERE_RADII: Record<Magnitude, number> = { minor: 1, standard: 3, large: 4, huge: 5, destructive: 6 }
const LINE_WIDTHS: Record<Magnitude, number> = { minor: 1, standard: 1, large: 3, huge: 5, destructive: 7 }

export const area = z.strictObject({
  shape: z.enum(getKeys(AREA_SHAPE_NAMES)),
  /** The default is Standard. */
  magnitude: z.enum(MAGNITUDES).optional(),
  /** The Squares after which a Line ends. */
  length: createIntegerSchema(1, LIMITS.gridSide).optional(),
  /** It starts at a chosen Square short of Long Range, instead of at its user. */
  isRemote: z.boolean().optional(),
})
export type Area = z.infer<typeof area>

/** Only a Sphere can be Minor, and nothing exceeds Destructive. */
export function shiftMagnitude({ shape, magnitude = 'standard' }: Area, steps: number): Magnitude {
  const index = clamp(MAGNITUDES.indexOf(magnitude) + steps, shape === 'sphere' ? 0 : 1, MAGNITUDES.length - 1)
  return MAGNITUDES[index] ?? magnitude
}

export const formatArea = (area: Area): string =>
  `${MAGNITUDE_NAMES[shiftMagnitude(area, 0)]} ${AREA_SHAPE_NAMES[area.shape]}`

/** `range` is the largest distance to the origin of a remote area. */
export function toAreaTemplate(area: Area, range?: number): AreaTemplate {
  const { shape, length, isRemote } = area
  const magnitude = shiftMagnitude(area, 0)
  const origin = isRemote ? { isRemote, range } : {}
  if (shape === 'line') return { shape, width: LINE_WIDTHS[magnitude], length, ...origin }
  return { shape, length: SPHERE_RADII[magnitude] * (shape === 'cone' ? 2 : 1), ...origin }
}
