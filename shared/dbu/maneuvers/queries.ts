import * as z from 'zod'
import { defineCampaignChannel } from '../../channel'
import { id } from '../../primitive-schemas'
import type { ActionBar } from './views'

export const maneuverQueries = {
  /** For character `id`, or else for the combatant that the query `selection` gives for `encounter` and `picked`. */
  'dbu.actionBar': defineCampaignChannel<ActionBar | null>()({
    id: id.optional(),
    encounter: id.optional(),
    picked: z.strictObject({ id, turn: id.nullable() }).optional(),
  }),
}
