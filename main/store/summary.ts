// What the list of campaigns shows of each, read without opening it for writing.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { attempt } from 'es-toolkit'
import { campaignId } from '@shared/channel'
import type { CampaignSummary } from '@shared/views'
import { listBackups } from './backup-directory'
import { getLastStepLabel } from './backups'
import { inspectDatabase } from './database'
import { getCampaignHeader } from './record-validation'

type FileSummary = Omit<CampaignSummary, 'id' | 'problem' | 'deleted'>

export const listCampaignIds = (directory: string): string[] =>
  (existsSync(directory) ? readdirSync(directory) : [])
    .map((name) => name.replace(/\.sqlite$/, ''))
    .filter((id) => campaignId.safeParse(id).success)

/** Reads only tables and columns that every version has, so that no file needs upgrading to be listed. */
export function summarizeCampaign(file: string): FileSummary {
  return inspectDatabase(file, (db) => {
    const getValue = (select: string): unknown => db.prepare(select).pluck().get()
    return {
      ...getCampaignHeader(db),
      characters: getValue(`SELECT count(*) FROM roster WHERE status = 'active'`) as number,
      sessions: getValue('SELECT count(*) FROM sessions') as number,
      playedAt: (getValue('SELECT at FROM journal ORDER BY id DESC LIMIT 1') as string | undefined) ?? null,
      lastStep: getLastStepLabel(db),
    }
  })
}

/** Summarises the campaign's newest readable backup under `backupRoot`. */
export function summarizeFromBackups(backupRoot: string, id: string): FileSummary {
  for (const { file } of attempt(() => listBackups(join(backupRoot, id)))[1] ?? []) {
    const [, summary] = attempt(() => summarizeCampaign(file))
    if (summary) return summary
  }
  return { name: `Campaign ${id}.sqlite`, game: null, characters: 0, sessions: 0, playedAt: null, lastStep: null }
}

export const summarizeDeleted = (backupRoot: string, id: string): CampaignSummary => ({
  id,
  ...summarizeFromBackups(backupRoot, id),
  problem: 'Deleted.',
  deleted: true,
})
