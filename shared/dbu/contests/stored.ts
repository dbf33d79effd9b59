import * as z from 'zod'
import { id } from '../../primitive-schemas'

/** Each of the two characters in a Grapple stores one, which names the other. */
export const grapple = z.strictObject({
  role: z.enum(['grappler', 'grappled']),
  otherId: id,
  /** Only for the Grappled: the Grapple has made them Pinned. */
  isPinned: z.literal(true).optional(),
  /** Only for the Grappled: they cannot use Tail Attack. */
  isTailHeld: z.literal(true).optional(),
})
export type Grapple = z.infer<typeof grapple>
