import * as z from 'zod'
import { defineChannel, defineCampaignChannel } from './channel'
import type { TableName } from './records'
import { id } from './primitive-schemas'
import type { CampaignSummary } from './views'

/** Every table whose rows a backup must preserve. */
export type RecordTable = TableName | 'journal' | 'portraits'

export interface DamagedRecord {
  table: RecordTable
  id: string
  /** Such as “the character “Lio””. */
  description: string
}

export interface Backup {
  name: string
  at: string
  reason: string
  /** The file is an intact campaign database, and every record in it validates. */
  good: boolean
  /** The file is an intact campaign database, though records in it may be damaged. */
  isRestorable: boolean
  damagedRecordCount: number
  /** The label of the last journal step, which distinguishes backups. */
  lastStep: string | null
}

export interface RecordRestoration {
  /** When the backup that had the record was made. */
  at: string
  /** The character's stored state no longer fitted their bonds, and was reset. */
  wasStateReset: boolean
}

export const backupChannels = {
  'backups.list': defineCampaignChannel<Backup[]>()({}),
  'backups.make': defineCampaignChannel()({}),
  'backups.restore': defineCampaignChannel()({ name: z.string().max(100) }),
  'backups.listDamagedRecords': defineCampaignChannel<DamagedRecord[]>()({}),
  'backups.restoreRecord': defineCampaignChannel<RecordRestoration>()({ table: z.string().max(20), id }),
  'backups.secondDirectory': defineChannel<string | null>()({ change: z.enum(['no', 'choose', 'clear']) }),
  /** The campaigns of which only the second backup directory has anything. */
  'campaigns.listInSecondDirectory': defineChannel<CampaignSummary[]>()({}),
  'campaigns.delete': defineCampaignChannel()({}),
  'campaigns.moveToTrash': defineCampaignChannel()({}),
}
