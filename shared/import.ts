import * as z from 'zod'
import { campaignId, defineChannel } from './channel'
import { LIMITS } from './limits'
import type { Character, GameId } from './records'
import { id, name } from './primitive-schemas'

const importChoice = z.strictObject({
  mode: z.enum(['campaign', 'copies', 'update']),
  /** For a new campaign, in place of the file's own. */
  name: name.optional(),
  /** In update mode, the characters and library entries to update. */
  update: z.array(id),
  /** The keys of the differences to take from those. The default is the suggested ones. */
  differences: z.array(id).optional(),
  /** The other character of each link that the user accepts, by the link's key. */
  links: z.record(z.string().max(300), id),
})
export type ImportChoice = z.infer<typeof importChoice>

/** Another app's note that a character holds or is held by someone, which could become a bond. */
export interface ImportLink {
  key: string
  character: { id: string; name: string }
  role: 'absorber' | 'host'
  hint: string
}

/** One value in which the file differs from the campaign. */
export interface ImportDifference {
  key: string
  label: string
  /** The campaign's value and the file's, in words. Null where that side lacks the item. */
  before: string | null
  after: string | null
  /** The side that changed since the common ancestor. */
  changedIn: 'file' | 'campaign' | 'both' | 'unknown'
  suggested: boolean
}

/** A character or library entry that the campaign has, and that differs in the file. */
export interface ImportUpdate {
  id: string
  name: string
  kind: 'character' | 'entry'
  status: Character['status']
  older: boolean
  suggested: boolean
  differences: ImportDifference[]
}

export interface ImportPlan {
  title: string
  game: GameId
  kind: 'campaign' | 'characters'
  /** Whether the open campaign is of the same game. */
  fits: boolean
  characters: number
  sessions: number
  homebrew: number
  /** Those whom the open campaign does not have: how many, and the first few hundred. */
  newcomers: { count: number; some: { id: string; name: string }[] }
  updates: ImportUpdate[]
  /** What was not understood, or will be left as it is. */
  remarks: string[]
  skipped: string[]
  /** A link is `bonded` if the campaign has already replaced it with a bond. */
  links: (ImportLink & { bonded: boolean })[]
}

const source = z.uuid()

export const importChannels = {
  'files.choose': defineChannel<string | null>()({}),
  'files.paste': defineChannel<string>()({ text: z.string().max(LIMITS.fileBytes) }),
  'files.planImport': defineChannel<ImportPlan>()({ source, campaign: campaignId.nullable() }),
  /** Returns the id of the campaign that received the import. */
  'files.import': defineChannel<string>()({ source, campaign: campaignId.nullable(), ...importChoice.shape }),
}
