// The command line on plain Node, which starts fast and needs no display.
import { throwRuleViolation } from '@shared/errors'
import { runCommandLine } from './commands'

void runCommandLine(process.argv.slice(2), () => throwRuleViolation('Put pdf first: amalgam pdf FILE OUT.pdf')).then(
  (status) => (process.exitCode = status),
)
