import { nextTick } from 'vue'
import type { InputOf, OutputOf } from '@shared/channel'
import { UserError, type Result } from '@shared/errors'
import type { Bridge, ChannelName, Channels, Queries } from '@shared/ipc'

declare global {
  interface Window {
    amalgam: Bridge
  }
}

/** Removes Vue's proxies at any depth: they cannot be cloned over IPC. */
export const toPlainJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T

function unwrapResult<T>(result: Result<T>): T {
  if (!result.ok) throw new UserError(result.error)
  return result.value
}

/** Resolves to the channel's output, or throws its failure as a UserError. */
export async function invokeChannel<Name extends ChannelName>(
  name: Name,
  input: InputOf<Channels[Name]>,
): Promise<OutputOf<Channels[Name]>> {
  return unwrapResult(await window.amalgam.invoke(name, name === 'portrait.store' ? input : toPlainJson(input)))
}

let pendingBatch: { queries: { name: string; input: unknown }[]; responses: Promise<string[]> } | null = null

/** Batches the queries of one tick into one request, so that their results render in one frame. */
export async function invokeBatchedQuery<Name extends keyof Queries>(
  name: Name,
  input: InputOf<Queries[Name]>,
): Promise<OutputOf<Queries[Name]>> {
  if (!pendingBatch) {
    const queries: { name: string; input: unknown }[] = []
    pendingBatch = {
      queries,
      responses: nextTick(() => ((pendingBatch = null), invokeChannel('queryBatch', { queries }))),
    }
  }
  const index = pendingBatch.queries.push({ name, input }) - 1
  return unwrapResult(JSON.parse((await pendingBatch.responses)[index] ?? '') as Result<OutputOf<Queries[Name]>>)
}
