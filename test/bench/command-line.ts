// Benchmark of `amalgam sheets`.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { Campaign } from '@main/campaign/campaign'
import { runGameQuery } from '@main/campaign/queries'
import { toSheetJson } from '@main/cli/json-output'
import { runJobInline } from '@main/jobs/jobs'
import { Store } from '@main/store/store'
import type { Fixtures } from './generate'
import { compareMedians, measureDuration, type BenchmarkRow } from './measure'

export const measureCommandLine = (...args: string[]) =>
  measureDuration(() => execFileSync('node', ['build/amalgam.js', ...args], { stdio: ['ignore', 'ignore', 'inherit'] }))

export async function measureSheetsCommand({ getLarge, tempDirectory }: Fixtures): Promise<BenchmarkRow[]> {
  const { id: campaignId, dataDirectory, characterIds } = getLarge()
  const [file, exportPath] = [
    join(dataDirectory, 'campaigns', `${campaignId}.sqlite`),
    join(tempDirectory, 'cli.amalgam'),
  ]
  await runJobInline('export', { file, request: { ids: null, forPlayers: false }, to: exportPath })
  const campaign = new Campaign(new Store(file))
  function runBaseline(): void {
    JSON.parse(readFileSync(exportPath, 'utf8'))
    const sheets = characterIds.map((id) => toSheetJson(runGameQuery(campaign.createReader(), 'dbu.sheet', { id })))
    writeFileSync(devNull, JSON.stringify(sheets, null, 2))
  }
  const medians = await compareMedians(
    3,
    () => measureCommandLine('sheets', exportPath),
    () => measureDuration(runBaseline),
  )
  campaign.store.close()
  return [{ label: 'amalgam sheets, 10,000 characters', ...medians, unit: 'ms', maxRatio: 1.5 }]
}
