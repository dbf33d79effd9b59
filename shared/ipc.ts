// The one map of channels. Main validates and handles them; the renderer's client takes its types from them.
import * as z from 'zod'
import type { Action } from './actions'
import { backupChannels } from './backups'
import { campaignId, defineChannel, defineCampaignChannel, type InputOf, type OutputOf } from './channel'
import type { CommonCommands } from './commands'
import type { DbuCommands } from './dbu/commands'
import { dbuQueries } from './dbu/queries'
import type { Result } from './errors'
import { exportChannels } from './export'
import type { GemCommands } from './gempire/commands'
import { gemQueries } from './gempire/queries'
import { importChannels } from './import'
import { paper, printChannels, type Paper } from './print'
import { commonQueries } from './queries'
import { gameId, type ChangeNotice } from './records'
import { id, name } from './primitive-schemas'
import type { CampaignSummary, CommandResult } from './views'

export type Commands = CommonCommands & DbuCommands & GemCommands
export type CommandName = keyof Commands

const theme = z.enum(['system', 'light', 'dark'])
export type Theme = z.infer<typeof theme>

export const queries = { ...commonQueries, ...dbuQueries, ...gemQueries }
export type Queries = typeof queries

export const appChannels = {
  'app.start': defineChannel<{
    campaign: string | null
    theme: Theme
    paper: Paper
    imports: string[]
    notice: string | null
  }>()({}),
  'app.theme': defineChannel()({ theme }),
  /** Remembers which campaign to reopen. */
  'app.visit': defineChannel()({ campaign: campaignId.nullable() }),
  'app.paper': defineChannel()({ paper }),
  /** Answers the `flush` signal. `canClose: false` keeps the window open while the page asks about unsaved text. */
  'app.flushed': defineChannel()({ canClose: z.boolean() }),
  'app.editText': defineChannel()({ action: z.enum(['undo', 'redo']) }),
  'app.copy': defineChannel()({ text: z.string() }),
  'portrait.store': defineCampaignChannel<string>()({ bytes: z.instanceof(Uint8Array) }),

  'campaigns.list': defineChannel<CampaignSummary[]>()({}),
  'campaigns.create': defineChannel<string>()({ name, game: gameId }),
  'campaigns.sample': defineChannel<string>()({ game: gameId }),

  /** The payload is checked against the named command's own schema. */
  run: defineCampaignChannel<CommandResult>()({ command: id, payload: z.unknown(), override: z.boolean().optional() }),
  undo: defineCampaignChannel<string | null>()({}),
  redo: defineCampaignChannel<string | null>()({}),
  /** A batch of queries. Each response is its Result as JSON, which crosses the bridge far faster than objects. */
  queryBatch: defineChannel<string[]>()({ queries: z.array(z.strictObject({ name: z.string(), input: z.unknown() })) }),
}

export const channels = {
  ...appChannels,
  ...backupChannels,
  ...exportChannels,
  ...importChannels,
  ...printChannels,
  ...queries,
}
export type Channels = typeof channels
export type ChannelName = keyof Channels

export type Handlers<Map> = {
  [Name in keyof Map]: (input: InputOf<Map[Name]>) => OutputOf<Map[Name]> | Promise<OutputOf<Map[Name]>>
}

/** The events that main pushes to the renderer. */
export type MainEvent =
  | { type: 'action'; action: Action }
  | { type: 'flush' }
  | ({ type: 'changed'; campaign: string } & ChangeNotice)
  | { type: 'import'; source: string }
  | { type: 'notice'; message: string }
  /** `done` runs from 0 to 1. */
  | { type: 'progress'; label: string; done: number }

export interface Bridge {
  invoke<Name extends ChannelName>(
    name: Name,
    input: InputOf<Channels[Name]>,
  ): Promise<Result<OutputOf<Channels[Name]>>>
  listen(listener: (signal: MainEvent) => void): void
  /** Offers a file that the user dropped on the window. The page never learns or names a path. */
  drop(file: File): void
}
