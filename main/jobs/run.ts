import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import type { RunJob } from './jobs'
import { waitForWorkerResult } from './messages'

/** Starts a worker for each job, so that a large file's memory is freed when the job ends. */
export const runJobInWorker: RunJob = async (name, input, progress) =>
  waitForWorkerResult<never>(new Worker(join(__dirname, 'worker.cjs'), { workerData: { name, input } }), progress)
