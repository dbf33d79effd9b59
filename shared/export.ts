import * as z from 'zod'
import { defineCampaignChannel } from './channel'
import { LIMITS } from './limits'
import { id, createArraySchema } from './primitive-schemas'

/** Null ids are the whole campaign. */
const exportRequest = z.strictObject({
  ids: createArraySchema(id, LIMITS.characters).min(1).nullable(),
  forPlayers: z.boolean(),
})
export type ExportRequest = z.infer<typeof exportRequest>

export interface ExportPlan {
  characters: number
  /** The first few hundred of each. */
  names: string[]
  leftOut: string[]
  /** One sentence for each damaged record that is not exported. */
  skipped: string[]
  homebrew: number
}

export const exportChannels = {
  'files.planExport': defineCampaignChannel<ExportPlan>()(exportRequest.shape),
  /** Returns the file's name, or null if the user cancelled. */
  'files.export': defineCampaignChannel<string | null>()(exportRequest.shape),
}
