import * as z from 'zod'
import { defineCampaignChannel } from '../channel'
import { count, id } from '../primitive-schemas'
import type { Ranking } from '../views'
import { getKeys } from '../text'
import { weaponKeys } from './character'
import { fusionShape } from './commands'
import type { GemPreview, GemSheet } from './views'
import { PARTNERS_BY } from './constants'

export const gemLabRequest = { ...fusionShape, weapons: weaponKeys }

export const gemQueries = {
  'gem.sheet': defineCampaignChannel<GemSheet>()({ id }),
  'gem.preview': defineCampaignChannel<GemPreview>()(gemLabRequest),
  'gem.rank': defineCampaignChannel<Ranking>()({
    parts: fusionShape.parts,
    by: z.enum(getKeys(PARTNERS_BY)),
    offset: count,
  }),
}
