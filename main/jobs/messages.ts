// The message protocol between a worker thread or subprocess and its parent.
import type { EventEmitter } from 'node:events'
import { UserError, type Result } from '@shared/errors'
import { toFailure } from '../store/database'
import type { Progress } from './jobs'

type Message<T> = { progress: Parameters<Progress> } | { result: Result<T> }

/** Runs `task` in the worker, and posts its progress and its result. */
export async function runAndPostResult<T>(
  postMessage: (message: Message<T>) => unknown,
  task: (progress: Progress) => Promise<T>,
): Promise<void> {
  try {
    postMessage({ result: { ok: true, value: await task((...progress) => postMessage({ progress })) } })
  } catch (error) {
    postMessage({ result: { ok: false, error: toFailure(error) } })
  }
}

/** Resolves with the result from `worker`, or rejects with the error that it reports. */
export const waitForWorkerResult = <T>(worker: EventEmitter, progress?: Progress): Promise<T> =>
  new Promise((resolve, reject) => {
    worker.on('error', reject)
    worker.on('message', (message: Message<T>) => {
      if ('progress' in message) progress?.(...message.progress)
      else if (message.result.ok) resolve(message.result.value)
      else reject(new UserError(message.result.error))
    })
  })
