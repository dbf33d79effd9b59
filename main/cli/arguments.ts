import { parseArgs } from 'node:util'
import { throwValidationError, getErrorMessage } from '@shared/errors'
import { validateInput } from '@shared/parse'
import { paper, type Paper } from '@shared/print'
import type { OddsNames } from './odds'
import type { PreviewNames } from './preview'
import { USAGE } from './usage'

const NAME_LIST = { type: 'string', multiple: true } as const
const OPTIONS = {
  dominant: NAME_LIST,
  absorb: NAME_LIST,
  possess: NAME_LIST,
  fuse: NAME_LIST,
  attacker: NAME_LIST,
  target: NAME_LIST,
  paper: { type: 'string' },
  gm: { type: 'boolean' },
  players: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const
const OPTIONS_BY_COMMAND = {
  sheets: ['gm', 'players'],
  preview: ['gm', 'players', 'dominant', 'absorb', 'possess', 'fuse'],
  odds: ['gm', 'players', 'attacker', 'target'],
  library: [] as string[],
  pdf: ['gm', 'players', 'paper'],
}
/** The number of paths that follow each command. */
const PATH_COUNTS = { sheets: 1, preview: 1, odds: 1, library: 0, pdf: 2 }

export interface Invocation {
  command: keyof typeof OPTIONS_BY_COMMAND
  /** Empty for `library`. */
  inputPath: string
  /** Empty except for `pdf`. */
  outputPath: string
  forPlayers: boolean
  paper: Paper
  names: PreviewNames & OddsNames
}

const isCommand = (name: string): name is Invocation['command'] => Object.hasOwn(OPTIONS_BY_COMMAND, name)

function parseOptions(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true })
  } catch (error) {
    return throwValidationError(`${getErrorMessage(error).split('. ')[0]}. See amalgam --help.`)
  }
}

/** Returns null for `--help`. */
export function parseInvocation(args: string[]): Invocation | null {
  const { values, positionals } = parseOptions(args)
  const [command = '', inputPath = '', outputPath = ''] = positionals
  if (values.help) return null
  if (!isCommand(command) || positionals.includes('') || positionals.length !== 1 + PATH_COUNTS[command])
    throwValidationError(`That is not a whole command.\n\n${USAGE}`)
  const unsupported = Object.keys(values).find((option) => !OPTIONS_BY_COMMAND[command].includes(option))
  if (unsupported) throwValidationError(`--${unsupported} does not go with ${command}. See amalgam --help.`)
  if (values.gm && values.players) throwValidationError('--gm and --players are mutually exclusive.')
  return {
    command,
    inputPath,
    outputPath,
    forPlayers: !values.gm,
    paper: validateInput(paper, values.paper ?? 'A4', '--paper'),
    names: values,
  }
}
