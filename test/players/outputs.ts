// Everything that the product makes for players, as text.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildRecap } from '@main/campaign/recap'
import { executeCommand } from '@main/cli/commands'
import { createPrintJob } from '@main/print/print-job'
import { exportText } from '../support/files'

/** `ids` are public characters on the roster. */
export function collectPlayerOutputs(campaign, ids: string[]) {
  const sessionIds = campaign.store.rows.listIds('sessions')
  const printParts = (subject) =>
    createPrintJob(campaign, { subject, paper: 'A4', forPlayers: true }).parts.map((getPart) => getPart())
  return {
    recaps: sessionIds.map((id) => buildRecap(campaign, { id, previously: false, forPlayers: true })),
    campaignFile: exportText(campaign, null, true),
    charactersFile: exportText(campaign, ids, true),
    printParts: [{ kind: 'roster' }, { kind: 'ledger' }, ...sessionIds.map((id) => ({ kind: 'recap', id }))].map(
      printParts,
    ),
  }
}

/** The output of `amalgam sheets`, with no flag, for the game master's export of `campaign`. */
export function runSheetsCommand(campaign, directory: string): Promise<string> {
  const path = join(directory, 'campaign.amalgam')
  writeFileSync(path, exportText(campaign))
  return executeCommand(['sheets', path], () => Promise.reject(new Error('No PDF is expected.')))
}
