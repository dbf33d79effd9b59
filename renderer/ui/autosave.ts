import { onScopeDispose, shallowRef, type ShallowRef } from 'vue'
import type { Failure } from '@shared/errors'
import { captureSave } from './drafts'

const DEBOUNCE_MS = 300
const RETRY_MS = 3_000

export interface Autosave {
  /** Why the last save failed. */
  failure: ShallowRef<Failure | undefined>
  /** True from a change until main has stored it. */
  isPending(): boolean
  /** Records a change, and saves it after a debounce unless `isDeferred`. */
  schedule(isDeferred?: boolean): void
  flush(): Promise<void>
  cancel(): void
}

/** Calls `save`, which must cause its command within one tick. After a storage failure it is retried until it succeeds. */
export function useAutosave(save: () => unknown): Autosave {
  const failure = shallowRef<Failure>()
  let changeCount = 0
  let savedCount = 0
  let request: { changeCount: number; completion: Promise<void> } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let isDisposed = false

  async function sendRequest(sentCount: number): Promise<void> {
    const result = await captureSave(save)
    if (request?.changeCount !== sentCount) return
    request = undefined
    failure.value = result
    if (!result) savedCount = sentCount
    else if (result.kind === 'storage' && sentCount === changeCount && !isDisposed)
      timer = setTimeout(() => void flush(), RETRY_MS)
  }

  async function flush(): Promise<void> {
    clearTimeout(timer)
    if (savedCount === changeCount) return
    if (request?.changeCount !== changeCount) request = { changeCount, completion: sendRequest(changeCount) }
    await request.completion
  }

  function schedule(isDeferred: boolean = false): void {
    clearTimeout(timer)
    changeCount++
    if (!isDeferred) timer = setTimeout(() => void flush(), DEBOUNCE_MS)
  }

  function cancel(): void {
    clearTimeout(timer)
    ;[savedCount, request, failure.value] = [changeCount, undefined, undefined]
  }

  onScopeDispose(() => ((isDisposed = true), clearTimeout(timer)))
  return { failure, isPending: () => savedCount !== changeCount, schedule, flush, cancel }
}
