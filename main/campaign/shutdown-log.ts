// Carries failures on quitting, when no window is left to show them, to the next launch.
import { appendFileSync, readFileSync, rmSync } from 'node:fs'
import { attempt } from 'es-toolkit'

/** No method throws: the failure to report may be a full or read-only disk. */
export class ShutdownLog {
  private hasMessages = false

  constructor(private readonly file: string) {}

  /** An empty file needs no free block, and remains if the process is killed. */
  open(): void {
    attempt(() => appendFileSync(this.file, ''))
  }

  append(message: string): void {
    this.hasMessages = true
    attempt(() => appendFileSync(this.file, `${message} `))
  }

  close(): void {
    if (!this.hasMessages) attempt(() => rmSync(this.file))
  }

  /** Returns what the previous run logged, once. */
  takeNotice(): string | null {
    const [, text] = attempt(() => readFileSync(this.file, 'utf8').trim())
    if (text === null) return null
    attempt(() => rmSync(this.file))
    return `When Amalgam last quit: ${text || 'The backup did not finish. Check that the disk has free space.'}`
  }
}
