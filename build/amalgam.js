#!/usr/bin/env node
import { launchElectron } from './setup/launch.js'
import { runAndReportErrors } from './setup/shell.js'

await runAndReportErrors(() => (process.exitCode = launchElectron(process.argv.slice(2))))
