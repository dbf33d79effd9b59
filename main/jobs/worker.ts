import { parentPort, workerData } from 'node:worker_threads'
import { runJobInline, type JobName } from './jobs'
import { runAndPostResult } from './messages'

const { name, input } = workerData as { name: JobName; input: never }

void runAndPostResult(
  (message) => parentPort?.postMessage(message),
  (progress) => runJobInline(name, input, progress),
)
