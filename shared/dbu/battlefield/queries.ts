import * as z from 'zod'
import type { EntityRef } from '../../breakdown'
import { defineCampaignChannel } from '../../channel'
import { id } from '../../primitive-schemas'
import type { Speed } from './commands'

/** What the Movement Maneuver offers one character. */
export interface MovementView {
  /** The cheaper first. `kiCost` includes Rapid Movement if the query asked for it. */
  ranges: { speed: Speed; squares: number; kiCost: number; label: string }[]
  /** What Rapid Movement adds to the cost. */
  rapidKiCost: number
  isOnGrid: boolean
  /** Without a grid: the Opponents whose Melee Range the character could be leaving. */
  opponents: EntityRef[]
}

export const battlefieldQueries = {
  'dbu.movement': defineCampaignChannel<MovementView>()({ id, isRapid: z.boolean().optional() }),
}
