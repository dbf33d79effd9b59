import { throwValidationError, throwRuleViolation } from '@shared/errors'
import type { PrintRequest, PrintResult } from '@shared/print'
import type { Campaign } from '../campaign/campaign'
import { createOutputReader } from '../campaign/output-reader'
import { runGameQuery } from '../campaign/queries'
import { importAsCampaign } from '../files/import'
import { FileContentError } from '../files/json'
import { readSource, type ParsedImport } from '../files/read'
import { checkPdfPath, writePdfFile } from '../print/pdf-file'
import { IN_MEMORY, toFailure } from '../store/database'
import { Store } from '../store/store'
import { parseInvocation } from './arguments'
import { writeOutput } from './output'
import { toSheetJson } from './json-output'
import { listLibraryItems } from './library'
import { computeOdds } from './odds'
import { previewFusion } from './preview'
import { USAGE } from './usage'

export type RenderPdf = (campaign: Campaign, request: PrintRequest) => Promise<PrintResult>

const formatJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`

function readInput(path: string, forPlayers: boolean): ParsedImport {
  try {
    return readSource({ path })
  } catch (error) {
    if (forPlayers && error instanceof FileContentError) throwValidationError(error.publicMessage)
    throw error
  }
}

/** Returns the text for standard output. */
export async function executeCommand(args: string[], renderPdf: RenderPdf): Promise<string> {
  const invocation = parseInvocation(args)
  if (!invocation) return USAGE
  const { command, inputPath, outputPath, forPlayers, paper, names } = invocation
  if (command === 'library') return formatJson(listLibraryItems())
  if (command === 'pdf') checkPdfPath(outputPath)

  const parsedImport = readInput(inputPath, forPlayers)
  // The command line cannot prompt, so a skipped record is an error.
  if (parsedImport.skipped[0]) throwValidationError(parsedImport.skipped[0])
  // No command shows the history, which can be most of a file's rows.
  const campaign = importAsCampaign(new Store(IN_MEMORY), {
    ...parsedImport,
    file: { ...parsedImport.file, journal: [] },
  })
  if (command === 'pdf') {
    const { bytes, skipped } = await renderPdf(campaign, { subject: { kind: 'roster' }, paper, forPlayers })
    if (skipped[0]) throwRuleViolation(skipped[0])
    writePdfFile(outputPath, bytes)
    return ''
  }

  const { reader } = createOutputReader(campaign, { forPlayers })
  if (command === 'odds') return formatJson(computeOdds(reader, names))
  const listSheets = (): unknown[] =>
    parsedImport.file.characters
      .filter(({ id }) => reader.get('characters', id)?.status === 'active')
      .map(({ id }) => toSheetJson(runGameQuery(reader, reader.game.id === 'dbu' ? 'dbu.sheet' : 'gem.sheet', { id })))
  return formatJson(command === 'sheets' ? listSheets() : previewFusion(reader, names))
}

/** Returns the exit status, once all the output has been written. */
export async function runCommandLine(args: string[], renderPdf: RenderPdf): Promise<number> {
  try {
    await writeOutput(process.stdout, await executeCommand(args, renderPdf))
    return 0
  } catch (error) {
    // If standard error is unwritable too, the exit status is the only report left.
    await writeOutput(process.stderr, `amalgam: ${toFailure(error).message}\n`).catch(() => undefined)
    return 1
  }
}
