import { grapple } from '../contests/stored'

export const maneuverStateFields = { grapple: grapple.optional() }
