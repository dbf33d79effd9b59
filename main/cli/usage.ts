import { PRINT_SUBPROCESS_COMMAND } from '../print/subprocess-options'

export const USAGE = `Amalgam: character sheets and campaigns for DBU and Gempire.

  amalgam [FILE]                   Open the app, and offer to import FILE
  amalgam sheets FILE              Print every derived sheet, as a JSON array
  amalgam preview FILE --dominant NAME --absorb NAME [--absorb NAME ...]
  amalgam preview FILE --dominant NAME --possess NAME
  amalgam preview FILE --fuse NAME --fuse NAME [--fuse NAME ...]
                                   Print { "sheet", "odds" } for a fusion that is not committed
  amalgam odds FILE --attacker NAME --target NAME
                                   Print { "hit", "expectedDamage" } for a Basic Physical attack against Dodge
  amalgam library                  Print the built-in DBU entries and their effects, as a JSON array
  amalgam pdf FILE OUT.pdf [--paper A4|Letter]
                                   Print every sheet to a PDF

  --players                        Omit secrets and private notes (the default)
  --gm                             Include secrets and, in a PDF, private notes

FILE is an .amalgam file or a DBU-Sheet export. Your campaigns are not touched.
Errors go to standard error, with a non-zero exit status.
`

export const isCommandLine = (args: string[]): boolean =>
  [
    'sheets',
    'preview',
    'odds',
    'library',
    'pdf',
    '--gm',
    '--players',
    '--help',
    '-h',
    PRINT_SUBPROCESS_COMMAND,
  ].includes(args[0] ?? '')
