import * as z from 'zod'
import { defineCampaignChannel } from '../../channel'
import { id } from '../../primitive-schemas'
import type { Option } from '../../rolls'
import { labRequest } from '../lab-request'
import type { EncounterEstimate, LabMatchup, MatchupView } from './views'

/** A character, or everyone on one side of an encounter. */
const opposition = z.union([z.strictObject({ id }), z.strictObject({ side: z.string().max(500) })])
export type Opposition = z.infer<typeof opposition>

export const oddsQueries = {
  /** `attack` is a Foundation or a technique's id. Without it, the attacker makes their best Basic Attack. */
  'dbu.matchup': defineCampaignChannel<MatchupView>()({ attackerId: id, targetId: id, attack: id.optional() }),
  'dbu.labMatchups': defineCampaignChannel<LabMatchup[]>()({ request: labRequest, opposition }),
  /** The sides of the encounters that are not over, as values of `side`. */
  'dbu.sides': defineCampaignChannel<Option[]>()({}),
  'dbu.encounterEstimate': defineCampaignChannel<EncounterEstimate>()({ id }),
}
