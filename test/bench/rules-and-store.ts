// Benchmarks of the rules and the store.
import { range } from 'es-toolkit'
import { runGameQuery } from '@main/campaign/queries'
import { importAsCampaign } from '@main/files/import'
import { readSource } from '@main/files/read'
import { IN_MEMORY } from '@main/store/database'
import { Store } from '@main/store/store'
import type { Bridge } from '@shared/ipc'
import { LIMITS } from '@shared/limits'
import { readSampleText, type Fixtures, type GeneratedCampaign } from './generate'
import { compareMedians, measureDuration, type BenchmarkRow } from './measure'
import {
  createCommandRequest,
  invokeChannel,
  launchApp,
  launchBaseline,
  measureRequests,
  type RunningApp,
} from './running-app'

const SAMPLE_TEXT = readSampleText('saiyan')
const measureSampleParsing = (callCount: number) => measureDuration(() => JSON.parse(SAMPLE_TEXT), callCount)

let editCount = 0
const createEditRequest = ({ id, characterIds }: GeneratedCampaign) =>
  createCommandRequest(id, 'character.edit', {
    id: characterIds[(++editCount * 37) % characterIds.length]!,
    edits: [{ path: ['build', 'extraTp'], after: editCount }],
  })

export async function measureDerivation(): Promise<BenchmarkRow[]> {
  const CALL_COUNT = 200
  const toMicroseconds = (totalMs: number) => (totalMs * 1000) / CALL_COUNT
  const roster = range(5).map((index) => ({ ...JSON.parse(SAMPLE_TEXT).payload, id: String(index) }))
  const parsedImport = readSource({ text: JSON.stringify(roster) })
  const campaign = importAsCampaign(new Store(IN_MEMORY), parsedImport)
  const [alone = '', dominant = '', ...targets] = parsedImport.file.characters.map(({ id }) => id)
  campaign.runCommand('dbu.take', { kind: 'absorption', dominant, targets, choices: {}, fight: false }, true)
  // A new reader has no memos, so each call derives from the stored choices.
  const createSampler = (id: string) => () =>
    toMicroseconds(measureDuration(() => runGameQuery(campaign.createReader(), 'dbu.sheet', { id }), CALL_COUNT))
  const againstParsing = await compareMedians(41, createSampler(alone), () =>
    toMicroseconds(measureSampleParsing(CALL_COUNT)),
  )
  const withVictims = await compareMedians(41, createSampler(dominant), createSampler(alone))
  return [
    { label: 'Derive a level-12 sheet', ...againstParsing, unit: 'µs', maxRatio: 5 },
    { label: 'Derive it with three victims', ...withVictims, unit: 'µs', maxRatio: 4 },
  ]
}

export async function measureCommit({ getMedium, baselineDirectory }: Fixtures): Promise<BenchmarkRow[]> {
  const EDIT_COUNT = 20
  const campaign = getMedium()
  const [app, baselineApp] = [
    await launchApp(campaign.dataDirectory),
    await launchBaseline(baselineDirectory, ['--commit']),
  ]
  const createSampler = (target: RunningApp) => async () =>
    (await measureRequests(target, ...range(EDIT_COUNT).map(() => createEditRequest(campaign)))) / EDIT_COUNT
  const medians = await compareMedians(41, createSampler(app), createSampler(baselineApp))
  await Promise.all([app.electron.close(), baselineApp.electron.close()])
  return [{ label: 'Commit one edit, 1,000 characters', ...medians, unit: 'ms', maxRatio: 2 }]
}

export async function measureRanking({ getMedium }: Fixtures): Promise<BenchmarkRow[]> {
  const { id: campaign, characterIds, dataDirectory } = getMedium()
  const app = await launchApp(dataDirectory)
  const sampleRanking = () =>
    app.page.evaluate(
      async (input) => {
        const { amalgam } = window as unknown as { amalgam: Bridge }
        const startTime = performance.now()
        const rankFrom = async (offset: number): Promise<void> => {
          const result = await amalgam.invoke('dbu.rank', { ...input, offset })
          if (!result.ok) throw new Error(result.error.message)
          if (result.value.next !== null) await rankFrom(result.value.next)
        }
        await rankFrom(0)
        return performance.now() - startTime
      },
      { campaign, kind: 'absorption', dominant: characterIds[0]!, by: 'strike', turns: 4 } as const,
    )
  const medians = await compareMedians(7, sampleRanking, () => measureSampleParsing(1_000))
  await app.electron.close()
  return [{ label: 'Rank 1,000 candidates', ...medians, unit: 'ms', maxRatio: 15 }]
}

export async function measurePlacement({ getSmall }: Fixtures): Promise<BenchmarkRow[]> {
  const { id: campaign, characterIds, dataDirectory } = getSmall()
  const app = await launchApp(dataDirectory)
  const payload = { name: 'Crowd', grid: { width: LIMITS.gridSide, height: LIMITS.gridSide } }
  const encounter = (await invokeChannel(app, 'run', { campaign, command: 'encounter.create', payload })).created!
  const createSampler = (copies: number) => async () => {
    const request = createCommandRequest(campaign, 'encounter.add', { encounter, id: characterIds.at(-1)!, copies })
    const durationMs = await measureRequests(app, request)
    await invokeChannel(app, 'undo', { campaign })
    return durationMs
  }
  const medians = await compareMedians(11, createSampler(200), createSampler(20))
  await invokeChannel(app, 'undo', { campaign })
  await app.electron.close()
  return [{ label: 'Add 200 combatants against 20', ...medians, unit: 'ms', maxRatio: 11 }]
}

const SCALING_ACTIONS: Record<string, (app: RunningApp, campaign: GeneratedCampaign) => Promise<number>> = {
  Edit: (app, campaign) => measureRequests(app, createEditRequest(campaign), ['overview', { campaign: campaign.id }]),
  Undo: (app, { id: campaign }) => measureRequests(app, ['undo', { campaign }], ['overview', { campaign }]),
  async 'Next turn'(app, { id: campaign }) {
    const { id } = (await invokeChannel(app, 'overview', { campaign })).encounter!
    const { round, turn } = (await invokeChannel(app, 'encounter', { campaign, id }))!
    const request = createCommandRequest(campaign, 'encounter.next', { round, turn })
    return measureRequests(app, request, ['log', { campaign, encounter: id, limit: 20 }])
  },
  // The small campaign has five bonds, so both requests are for five rows.
  'Open the Ledger': (app, { id: campaign }) =>
    measureRequests(app, ['ledger', { campaign, show: 'present', search: '', offset: 0, limit: 5 }]),
}

export async function measureScaling({ getSmall, getLarge }: Fixtures): Promise<BenchmarkRow[]> {
  const [large, small] = [getLarge(), getSmall()]
  const [largeApp, smallApp] = [await launchApp(large.dataDirectory), await launchApp(small.dataDirectory)]
  const rows: BenchmarkRow[] = []
  for (const [name, measureAction] of Object.entries(SCALING_ACTIONS)) {
    const medians = await compareMedians(
      41,
      () => measureAction(largeApp, large),
      () => measureAction(smallApp, small),
    )
    rows.push({ label: `${name}: 10,000 against 100`, ...medians, unit: 'ms', maxRatio: 1.3, toleranceMs: 1 })
  }
  await Promise.all([largeApp.electron.close(), smallApp.electron.close()])
  return rows
}
