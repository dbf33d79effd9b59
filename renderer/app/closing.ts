import { delay } from 'es-toolkit'
import { confirmDiscard, flushDrafts, getUnsavedDrafts } from '../ui/drafts'
import { invokeChannel } from './ipc'

/** Less than main's timeout for an unresponsive renderer. */
const FLUSH_TIMEOUT_MS = 2_000

/** Answers main's `flush` signal. The window stays open while a save is slow, or until the user agrees to discard. */
export async function handleCloseRequest(): Promise<void> {
  const flushing = flushDrafts()
  const isFlushed = await Promise.race([flushing.then(() => true), delay(FLUSH_TIMEOUT_MS)])
  if (!isFlushed || getUnsavedDrafts().length > 0) {
    await invokeChannel('app.flushed', { canClose: false })
    await flushing
    if (!(await confirmDiscard(getUnsavedDrafts()))) return
  }
  await invokeChannel('app.flushed', { canClose: true })
}
