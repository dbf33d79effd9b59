import * as z from 'zod'
import { createIntegerSchema } from '../primitive-schemas'
import { bondShape, fusionShape, unificationShape } from './commands'
import { DBU_LIMITS } from './limits'

export const labTurns = createIntegerSchema(0, DBU_LIMITS.labTurns)

export const labRequest = z.discriminatedUnion('lab', [
  z.strictObject({ lab: z.literal('take'), ...bondShape, turns: labTurns }),
  z.strictObject({ lab: z.literal('fuse'), ...fusionShape }),
  z.strictObject({ lab: z.literal('unify'), ...unificationShape }),
])
export type LabRequest = z.infer<typeof labRequest>
