import { writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import { getErrorMessage, throwRuleViolation } from '@shared/errors'

const CLOSED_PIPE_CODES = ['EPIPE', 'ECONNRESET', 'EOF']

/** Resolves once all of `text` is written, or the reader has closed the pipe. Any other write error rejects. */
export async function writeOutput(stream: NodeJS.WritableStream & { fd: number }, text: string): Promise<void> {
  try {
    // Node's stream for a file or a device ignores a short write, whereas writeFileSync retries it and so gets the error.
    if (!(stream instanceof Socket)) return writeFileSync(stream.fd, text)
    await new Promise<void>((resolve, reject) =>
      stream.once('error', reject).write(text, (error) => (error ? reject(error) : resolve())),
    )
  } catch (error) {
    if (!CLOSED_PIPE_CODES.includes(String((error as NodeJS.ErrnoException).code)))
      throwRuleViolation(`The output could not be written in full (${getErrorMessage(error)}).`)
  }
}
