import { findImportCycles, readSources } from './import-cycles.js'

const reports = findImportCycles(readSources())
for (const report of reports) console.error(`${report}\n`)
if (reports.length > 0) process.exitCode = 1
