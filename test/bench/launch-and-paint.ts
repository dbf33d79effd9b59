// Benchmarks of the launch and of input-to-paint latency.
import type { Page } from '@playwright/test'
import type { Fixtures } from './generate'
import { computeMedian, computeQuantile, sampleInterleaved, type BenchmarkRow } from './measure'
import { measureInputToPaint, measureReplayedPaint, type UserInput } from './paint'
import { launchApp, launchBaseline, openScreen, pickCharacter, type RunningApp } from './running-app'

async function sampleLaunch({ electron, page, launchMs }: RunningApp) {
  await page.waitForTimeout(1_500)
  const megabytes = await electron.evaluate(
    ({ app }) => app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024,
  )
  await electron.close()
  return { launchMs, megabytes }
}

export async function measureLaunch({ getMedium, baselineDirectory }: Fixtures): Promise<BenchmarkRow[]> {
  const { dataDirectory } = getMedium()
  const { values, baselines } = await sampleInterleaved(
    11,
    () => launchApp(dataDirectory).then(sampleLaunch),
    () => launchBaseline(baselineDirectory).then(sampleLaunch),
  )
  const getMedians = (key: 'launchMs' | 'megabytes') => ({
    value: computeMedian(values.map((sample) => sample[key])),
    baseline: computeMedian(baselines.map((sample) => sample[key])),
  })
  return [
    { label: 'Launch to a usable roster: time', ...getMedians('launchMs'), unit: 'ms', maxRatio: 1.25 },
    { label: 'Launch to a usable roster: memory', ...getMedians('megabytes'), unit: 'MB', maxRatio: 1.25 },
  ]
}

export async function comparePaint(
  name: string,
  page: Page,
  createInput: (index: number) => UserInput,
): Promise<BenchmarkRow> {
  let inputCount = 0
  // Samples are taken in batches, so that each side measures every input of a sequence that alternates.
  const createBatchSampler = (measureInput: typeof measureInputToPaint) => async () => {
    const samples: number[] = []
    while (samples.length < 20) samples.push(await measureInput(page, createInput(inputCount++)))
    return samples
  }
  const { values, baselines } = await sampleInterleaved(
    4,
    createBatchSampler(measureInputToPaint),
    createBatchSampler(measureReplayedPaint),
  )
  const [value, baseline] = [computeQuantile(values.flat(), 0.95), computeQuantile(baselines.flat(), 0.95)]
  return { label: `Input to paint, p95: ${name}`, value, baseline, unit: 'ms', maxRatio: 1.6 }
}

const LIBRARY_SEARCHES = ['sai', 'maj', 'god', 'eye', 'fus']

const waitForRegion = (page: Page, name: string) => page.getByRole('region', { name, exact: true }).waitFor()

async function measureDbuPaint({ page, electron }: RunningApp, names: string[]): Promise<BenchmarkRow[]> {
  const prefixes = [...new Set(names.map((name) => name.slice(0, 4)))]
  const rosterSearch = await comparePaint('roster search', page, (index) => ({
    targetSelector: 'input[type=search]',
    resultSelector: '[aria-label="Characters"]',
    text: prefixes[index % prefixes.length],
  }))

  await page.locator('input[type=search]').fill(names[60]!)
  await page.getByRole('link', { name: names[60], exact: true }).click()
  await waitForRegion(page, 'Skills')
  const edit = await comparePaint('edit', page, (index) => ({
    targetSelector: `[aria-label="${index % 2 ? 'Less' : 'More'} Breakthrough"]`,
    resultSelector: '[aria-label="Rolls"]',
  }))

  await openScreen(page, 'Library')
  await page.locator('main .choice').first().waitFor()
  const librarySearch = await comparePaint('Library search', page, (index) => ({
    targetSelector: 'main input[type=search]',
    resultSelector: 'main',
    text: LIBRARY_SEARCHES[index % LIBRARY_SEARCHES.length],
  }))

  await openScreen(page, 'Fusion Lab')
  await pickCharacter(page, 'Dominant', names[0]!)
  await pickCharacter(page, 'Add a target', names[1]!)
  await page.getByRole('region', { name: 'Possession', exact: true }).getByText('to possess').waitFor()
  const preview = await comparePaint('preview with odds', page, (index) => ({
    targetSelector: `[aria-label="How"] label:nth-child(${index % 2 ? 1 : 2})`,
    resultSelector: 'main .odds > :last-child',
  }))

  await openScreen(page, 'Encounter')
  await waitForRegion(page, 'Grid')
  const nextTurn = await comparePaint('next turn of 50', page, () => ({
    targetSelector: 'main header .primary',
    resultSelector: '[aria-label="Selected combatant"] h2',
  }))
  await electron.close()
  return [rosterSearch, edit, librarySearch, preview, nextTurn]
}

async function measureGemPaint({ page, electron }: RunningApp, names: string[]): Promise<BenchmarkRow> {
  await openScreen(page, 'Fusion Lab')
  for (const name of names.slice(0, 20)) await pickCharacter(page, 'Add a gem or a fusion', name)
  const row = await comparePaint('preview of 20 gems', page, () => ({
    targetSelector: 'form tbody [type=checkbox]',
    resultSelector: '[aria-label="The attempt"]',
  }))
  await electron.close()
  return row
}

export async function measurePaint({ getLarge, getGems }: Fixtures): Promise<BenchmarkRow[]> {
  const [dbu, gems] = [getLarge(), getGems()]
  return [
    ...(await measureDbuPaint(await launchApp(dbu.dataDirectory), dbu.characterNames)),
    await measureGemPaint(await launchApp(gems.dataDirectory), gems.characterNames),
  ]
}
