// The bulk jobs. Each opens its own connection, so it can run off the main thread.
import type { ExportPlan, ExportRequest } from '@shared/export'
import type { ImportChoice, ImportPlan } from '@shared/import'
import { Campaign } from '../campaign/campaign'
import { serializeFile, buildCampaignExport, planExport } from '../files/export'
import { importAsCampaign, importInto } from '../files/import'
import { planImport } from '../files/import-plan'
import { readSource, type FileSource } from '../files/read'
import { writeFileAtomically } from '../store/atomic-file'
import { buildCampaignFile } from '../store/campaign-file'
import { Store } from '../store/store'
import { BACKUP_JOBS } from './backup-jobs'

export type Progress = (label: string, fraction: number) => void

function withStore<T>(file: string, callback: (store: Store) => T): T {
  const store = new Store(file)
  try {
    return callback(store)
  } finally {
    store.close()
  }
}

const readCampaign = <T>(file: string, read: (campaign: Campaign) => T): T =>
  withStore(file, (store) => store.snapshot(() => read(new Campaign(store))))

const JOBS = {
  ...BACKUP_JOBS,

  writeFile: ({ path, data }: { path: string; data: Uint8Array }): void => writeFileAtomically(path, data),

  planExport: ({ file, request }: { file: string; request: ExportRequest }): ExportPlan =>
    readCampaign(file, (campaign) => planExport(campaign, request)),

  export(
    { file, request, to: outputPath }: { file: string; request: ExportRequest; to: string },
    progress: Progress,
  ): void {
    progress('Gathering the campaign', 0.1)
    const contents = readCampaign(file, (campaign) => buildCampaignExport(campaign, request))
    progress('Writing the file', 0.5)
    writeFileAtomically(outputPath, serializeFile(contents))
  },

  planImport({ source, file }: { source: FileSource; file: string | null }, progress: Progress): ImportPlan {
    progress('Checking the file', 0.2)
    const parsedImport = readSource(source)
    progress('Comparing', 0.8)
    return file ? readCampaign(file, (campaign) => planImport(parsedImport, campaign)) : planImport(parsedImport, null)
  },

  import(
    { source, file, choice }: { source: FileSource; file: string; choice: ImportChoice },
    progress: Progress,
  ): void {
    progress('Checking the file', 0.1)
    const parsedImport = readSource(source)
    parsedImport.file.campaign.name = choice.name ?? parsedImport.file.campaign.name
    progress('Storing', 0.5)
    if (choice.mode !== 'campaign') withStore(file, (store) => importInto(new Campaign(store), parsedImport, choice))
    else
      buildCampaignFile(file, (partialFile) =>
        withStore(partialFile, (store) => importAsCampaign(store, parsedImport, choice.links)),
      )
  },
}

export type JobName = keyof typeof JOBS
export type RunJob = <Name extends JobName>(
  name: Name,
  input: Parameters<(typeof JOBS)[Name]>[0],
  progress?: Progress,
) => Promise<Awaited<ReturnType<(typeof JOBS)[Name]>>>

/** Runs a job on this thread. */
export const runJobInline: RunJob = async (name, input, progress = () => undefined) =>
  (await JOBS[name](input as never, progress)) as never
