import { defineCampaignChannel } from '../../channel'
import { createArraySchema, id } from '../../primitive-schemas'
import { attackDeclaration } from './commands'
import type { AttackPreview } from './views'

export const attackQueries = {
  /** `candidateIds` are previewed as if each were the only target. */
  'dbu.attackPreview': defineCampaignChannel<AttackPreview>()({
    declaration: attackDeclaration,
    candidateIds: createArraySchema(id).optional(),
  }),
}
