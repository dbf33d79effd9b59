import type { Prompt } from '@shared/records'
import type { DbuReader } from '../context'

export const DEFEAT_TASK_NAME = 'dbu.defeat'

/** EFF-5: the queued prompt that has to be confirmed before the Defeat of character `id` is recorded. */
export const findDefeatPrompt = (reader: DbuReader, id: string): Prompt | undefined =>
  reader.prompts.find(({ task, data }) => task === DEFEAT_TASK_NAME && (data as { id: string }).id === id)
