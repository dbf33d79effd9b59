import { expect, it } from 'vitest'
import * as z from 'zod'
import { createPreviewDraft } from '@main/rules/engine/run-command'
import { CampaignReader } from '@main/rules/engine/campaign-reader'
import { declareTask, implementTask } from '@main/rules/engine/task'
import { processTaskQueue } from '@main/rules/engine/task-queue'
import { CampaignTestDriver, captureFailure } from '../support/campaign-driver'

it('rejects a task that raises itself without end, and names it', () => {
  const { game, source } = new CampaignTestDriver('gempire').campaign.createReader()
  const loopTask = declareTask('loop', z.unknown())
  const handler = implementTask(loopTask, { run: (draft) => void loopTask.raise(draft, {}) })
  const draft = createPreviewDraft(
    new CampaignReader(source, { ...game, handlers: { ...game.handlers, getTask: () => handler } }),
  )
  loopTask.raise(draft, {})
  expect(captureFailure(() => processTaskQueue(draft)).message).toMatch(/“loop”.*50000 steps/)
})
