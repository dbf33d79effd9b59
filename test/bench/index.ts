// `npm run bench`, or `npm run bench -- derive launch` for some groups. docs/speed.md gives the method.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { measureAttacks } from './attacks'
import { measureBulkJobs } from './bulk'
import { measureSheetsCommand } from './command-line'
import { SEED, createFixtures, type Fixtures } from './generate'
import { measureLaunch, measurePaint } from './launch-and-paint'
import type { BenchmarkRow } from './measure'
import { measureCommit, measureDerivation, measurePlacement, measureRanking, measureScaling } from './rules-and-store'
import { measureUntargetedActions } from './untargeted-actions'

const GROUPS: Record<string, (fixtures: Fixtures) => Promise<BenchmarkRow[]>> = {
  launch: measureLaunch,
  derive: measureDerivation,
  commit: measureCommit,
  scale: measureScaling,
  attack: measureAttacks,
  placement: measurePlacement,
  paint: measurePaint,
  rank: measureRanking,
  bulk: measureBulkJobs,
  cli: measureSheetsCommand,
  untargeted: measureUntargetedActions,
}
const selectedGroups = process.argv.slice(2)
const unknownGroup = selectedGroups.find((name) => !(name in GROUPS))
if (unknownGroup) throw new Error(`Unknown group "${unknownGroup}". Expected: ${Object.keys(GROUPS).join(', ')}.`)

const formatValue = (value: number, unit: string) => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`
const printLine = (label: string, ...cells: string[]) =>
  console.log(label.padEnd(54) + cells.map((cell) => cell.padStart(11)).join(''))

function printRow({ label, value, baseline, unit, maxRatio, toleranceMs = 0 }: BenchmarkRow): void {
  const isMet = !maxRatio || value / baseline <= maxRatio || value - baseline < toleranceMs
  if (!isMet) process.exitCode = 1
  const verdict = maxRatio ? [`${maxRatio}×`, isMet ? 'met' : 'MISSED'] : []
  printLine(
    label,
    formatValue(value, unit),
    formatValue(baseline, unit),
    `${(value / baseline).toFixed(2)}×`,
    ...verdict,
  )
}

const tempDirectory = mkdtempSync(join(tmpdir(), 'amalgam-bench-'))
const fixtures = createFixtures(tempDirectory)
console.log(`Seed ${SEED}`)
printLine('Measurement', 'Amalgam', 'Baseline', 'Ratio', 'Target')
try {
  for (const [name, measureGroup] of Object.entries(GROUPS))
    if (selectedGroups.length === 0 || selectedGroups.includes(name)) (await measureGroup(fixtures)).forEach(printRow)
} finally {
  rmSync(tempDirectory, { recursive: true, force: true })
}
