// Actions that have no speed target, on 10,000 characters against 100.
import { join } from 'node:path'
import { measureCommandLine } from './command-line'
import type { Fixtures, GeneratedCampaign } from './generate'
import { computeMedian, type BenchmarkRow } from './measure'
import { measureInputToPaint } from './paint'
import {
  createCommandRequest,
  invokeChannel,
  launchApp,
  measureRequests,
  openScreen,
  stubFileDialogs,
  type IpcRequest,
} from './running-app'

const SCREEN_SELECTORS = {
  Library: 'main .choice',
  Sessions: 'main .bullets',
  Ledger: 'main .holder',
  Encounter: '.token',
}

function createRequests({ id: campaign, characterIds }: GeneratedCampaign): Record<string, IpcRequest> {
  const [, dominant = '', target = ''] = characterIds
  return {
    'Bin a character': createCommandRequest(campaign, 'character.trash', { id: characterIds[99]! }),
    'Absorb someone': createCommandRequest(campaign, 'dbu.take', {
      kind: 'absorption',
      dominant,
      targets: [target],
      choices: {},
      fight: true,
    }),
    'Damage someone': createCommandRequest(campaign, 'dbu.damage', { id: dominant, amount: 5, attack: true }),
    'End an encounter of 50': createCommandRequest(campaign, 'encounter.end', {}),
    'Start a play session': createCommandRequest(campaign, 'session.start', { date: '2027-01-08' }),
    'Back up': ['backups.make', { campaign }],
    'List the backups': ['backups.list', { campaign }],
    'List the campaigns': ['campaigns.list', {}],
    'Print one sheet': [
      'print.make',
      { campaign, subject: { kind: 'sheets', ids: [dominant] }, paper: 'A4', forPlayers: false },
    ],
    'Print the Ledger': ['print.make', { campaign, subject: { kind: 'ledger' }, paper: 'A4', forPlayers: true }],
    'Export one character': ['files.export', { campaign, ids: [dominant], forPlayers: false }],
    'Plan an export for players': ['files.planExport', { campaign, ids: null, forPlayers: true }],
  }
}

async function measureActions(generated: GeneratedCampaign, tempDirectory: string) {
  const { id: campaign, characterNames } = generated
  const app = await launchApp(generated.dataDirectory)
  const { page } = app
  const durations: Record<string, number> = { 'Launch to a usable roster': app.launchMs }

  await page.waitForTimeout(2_000)
  for (const [name, resultSelector] of Object.entries(SCREEN_SELECTORS)) {
    const samples: number[] = []
    while (samples.length < 3) {
      const targetSelector = `nav a[href^="#/${name.toLowerCase()}"]`
      samples.push(await measureInputToPaint(page, { targetSelector, resultSelector }))
      await openScreen(page, 'Settings')
    }
    durations[`Open the ${name} screen`] = computeMedian(samples)
  }
  await openScreen(page, 'Roster')
  await page.locator('[aria-label="Characters"] a').first().waitFor()
  durations['Open a sheet'] = await measureInputToPaint(page, {
    targetSelector: '[aria-label="Characters"] a',
    resultSelector: '[aria-label="Rolls"]',
  })

  const exportPath = join(tempDirectory, `${campaign}.amalgam`)
  await stubFileDialogs(app, exportPath)
  for (const [name, request] of Object.entries(createRequests(generated))) {
    durations[name] = await measureRequests(app, request)
    if (request[0] === 'run') await invokeChannel(app, 'undo', { campaign })
  }
  await invokeChannel(app, 'files.export', { campaign, ids: null, forPlayers: false })
  const quitStartTime = performance.now()
  await app.electron.close()
  durations['Quit'] = performance.now() - quitStartTime

  const previewArgs = ['--dominant', characterNames[1]!, '--absorb', characterNames[2]!]
  durations['amalgam preview'] = measureCommandLine('preview', exportPath, ...previewArgs)
  return durations
}

export async function measureUntargetedActions({
  getSmall,
  getLarge,
  tempDirectory,
}: Fixtures): Promise<BenchmarkRow[]> {
  const values = await measureActions(getLarge(), tempDirectory)
  const baselines = await measureActions(getSmall(), tempDirectory)
  return Object.entries(values).map(([label, value]) => ({ label, value, baseline: baselines[label]!, unit: 'ms' }))
}
