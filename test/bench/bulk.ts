// Benchmarks of the operations on thousands of characters.
import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { PRINT_SUBPROCESS_COMMAND } from '@main/print/subprocess-options'
import { COMBATANT_COUNT, type Fixtures, type GeneratedCampaign } from './generate'
import { computeMedian, sampleInterleaved, type BenchmarkRow } from './measure'
import {
  createCommandRequest,
  invokeChannel,
  launchApp,
  measureRequests,
  stubFileDialogs,
  type IpcRequest,
  type RunningApp,
} from './running-app'

const MAX_STALL_MS = 100

/** Returns the memory of the print subprocess and its children, which `getAppMetrics` omits. */
async function measureSubprocessMegabytes() {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=,args='])
  const processes = stdout.split('\n').map((line) => line.trim().split(/\s+/))
  const sumTree = ([pid, , rss]: string[]): number =>
    processes.filter(([, ppid]) => ppid === pid).reduce((sum, child) => sum + sumTree(child), Number(rss) / 1024)
  const subprocess = processes.find((columns) => columns.at(-1) === PRINT_SUBPROCESS_COMMAND)
  return subprocess ? sumTree(subprocess) : 0
}

/** Returns the duration of `request`, its peak increase in memory, and the main thread's longest stall. */
async function measureJob(app: RunningApp, request: IpcRequest) {
  // Excludes the lazy loading of screens that follows the launch.
  await app.page.waitForTimeout(2_000)
  const monitor = await app.electron.evaluateHandle(({ app }) => {
    const getMegabytes = () => app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024
    const startMegabytes = getMegabytes()
    let [peakMegabytes, stallMs, tickCount, lastTickTime] = [startMegabytes, 0, 0, performance.now()]
    function recordSample(includesMemory: boolean) {
      stallMs = Math.max(stallMs, performance.now() - lastTickTime)
      if (includesMemory) peakMegabytes = Math.max(peakMegabytes, getMegabytes())
      lastTickTime = performance.now()
    }
    const timer = setInterval(() => recordSample(tickCount++ % 4 === 0), 5)
    return {
      stop() {
        clearInterval(timer)
        recordSample(true)
        return { addedMegabytes: peakMegabytes - startMegabytes, stallMs }
      },
    }
  })
  const subprocessSamples: Promise<number>[] = []
  const timer = setInterval(
    () => process.platform !== 'win32' && subprocessSamples.push(measureSubprocessMegabytes()),
    250,
  )
  const durationMs = await measureRequests(app, request)
  clearInterval(timer)
  const { addedMegabytes, stallMs } = await monitor.evaluate((monitor) => monitor.stop())
  return { durationMs, megabytes: addedMegabytes + Math.max(0, ...(await Promise.all(subprocessSamples))), stallMs }
}

type JobSample = Awaited<ReturnType<typeof measureJob>>
type RequestFactory = (campaign: GeneratedCampaign, app: RunningApp) => IpcRequest | Promise<IpcRequest>

/** In order, since the import reads the exported file. */
const JOBS: Record<string, RequestFactory> = {
  Export: ({ id }) => ['files.export', { campaign: id, ids: null, forPlayers: false }],
  async Import(_campaign, app) {
    const source = (await invokeChannel(app, 'files.choose', {}))!
    return ['files.import', { source, campaign: null, mode: 'campaign', update: [], links: {} }]
  },
  Rest: ({ id, characterIds }) =>
    createCommandRequest(id, 'character.rest', { ids: characterIds.slice(COMBATANT_COUNT), rest: 'full' }),
  'Level up': ({ id, characterIds }) => createCommandRequest(id, 'dbu.levelUp', { ids: characterIds }),
}

async function compareJobs(
  name: string,
  sampleLarge: () => Promise<JobSample>,
  sampleSmall: () => Promise<JobSample>,
): Promise<BenchmarkRow[]> {
  const { values, baselines } = await sampleInterleaved(3, sampleLarge, sampleSmall)
  const getMedians = (key: keyof JobSample) => ({
    value: computeMedian(values.map((sample) => sample[key])),
    baseline: computeMedian(baselines.map((sample) => sample[key])),
  })
  return [
    { label: `${name}: time`, ...getMedians('durationMs'), unit: 'ms', maxRatio: 11 },
    { label: `${name}: added memory`, ...getMedians('megabytes'), unit: 'MB', maxRatio: 11 },
    { label: `${name}: longest stall`, ...getMedians('stallMs'), baseline: MAX_STALL_MS, unit: 'ms', maxRatio: 1 },
  ]
}

export async function measureBulkJobs({ getMedium, getLarge, tempDirectory }: Fixtures): Promise<BenchmarkRow[]> {
  /** Each sample launches the app, so that none reuses memory that another allocated. */
  const createSampler = (campaign: GeneratedCampaign, createRequest: RequestFactory) => async () => {
    const app = await launchApp(campaign.dataDirectory)
    await stubFileDialogs(app, join(tempDirectory, `${campaign.id}.amalgam`))
    const request = await createRequest(campaign, app)
    const sample = await measureJob(app, request)
    if (request[0] === 'run') await invokeChannel(app, 'undo', { campaign: campaign.id })
    await app.electron.close()
    return sample
  }
  const createPrintSampler = (sheetCount: number) =>
    createSampler(getMedium(), ({ id, characterIds }) => [
      'print.make',
      {
        campaign: id,
        subject: { kind: 'sheets', ids: characterIds.slice(0, sheetCount) },
        paper: 'A4',
        forPlayers: false,
      },
    ])

  const rows: BenchmarkRow[] = []
  for (const [name, createRequest] of Object.entries(JOBS)) {
    const samplers = [createSampler(getLarge(), createRequest), createSampler(getMedium(), createRequest)] as const
    rows.push(...(await compareJobs(`${name} 10,000 against 1,000`, ...samplers)))
  }
  return [...rows, ...(await compareJobs('Print 100 against 10', createPrintSampler(100), createPrintSampler(10)))]
}
