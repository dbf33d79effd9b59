// The tasks that operations raise. Their names and data are stored, so changing either needs an upgrader.
import * as z from 'zod'
import { STAT_NAMES } from '@shared/dbu/constants'
import { effectId, operation } from '@shared/dbu/effects/schema'
import { storedSituation } from '@shared/dbu/effects/state'
import { createArraySchema, createIntegerSchema, id } from '@shared/primitive-schemas'
import { getKeys } from '@shared/text'
import { declareTask } from '../../engine/task'

const stat = z.enum(getKeys(STAT_NAMES))
const rollData = z.strictObject({
  id,
  effectId,
  situation: storedSituation,
  /** The prompt of the roll or Maneuver during which the effect was used. */
  promptId: id.optional(),
  won: createArraySchema(operation),
  lost: createArraySchema(operation),
})
export type EffectRollData = z.infer<typeof rollData>

const clashData = rollData.extend({ otherId: id, roll: stat, against: createArraySchema(stat) })
export type EffectClashData = z.infer<typeof clashData>

export const effectClashTask = declareTask('dbu.effectClash', clashData)

export const effectSteadfastTask = declareTask('dbu.effectSteadfast', rollData.extend({ bonus: createIntegerSchema() }))
