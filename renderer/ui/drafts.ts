// Typed input that is not stored yet. Navigation and closing flush it, and ask before they discard what remains.
import { nextTick, onScopeDispose, shallowRef } from 'vue'
import type { Failure } from '@shared/errors'

export interface Draft {
  /** Saves what can be saved, and resolves when main has answered. */
  flush?(): Promise<void>
  /** The label of the field or dialog if it has input that would be lost. */
  getUnsavedLabel(): string | undefined
  discard(): void
}

const drafts = new Set<Draft>()

/** The pending "Discard your changes?" question. */
export const discardQuestion = shallowRef<{ labels: string[]; resolve(isConfirmed: boolean): void } | null>(null)

/** The text of fields that were unmounted before it could be saved. */
export const orphanedTexts = shallowRef<{ label: string; text: string }[]>([])

export function useDraft(draft: Draft): void {
  drafts.add(draft)
  onScopeDispose(() => drafts.delete(draft))
}

/** One at a time, so that an invalid field is never in the same command as a valid one. */
export async function flushDrafts(): Promise<void> {
  for (const draft of [...drafts]) await draft.flush?.()
}

export const getUnsavedDrafts = (): Draft[] => [...drafts].filter((draft) => draft.getUnsavedLabel() !== undefined)

/** Resolves to true if `unsavedDrafts` is empty, or once the user has agreed and they are discarded. */
export async function confirmDiscard(unsavedDrafts: readonly Draft[]): Promise<boolean> {
  if (unsavedDrafts.length === 0) return true
  discardQuestion.value?.resolve(false)
  const labels = unsavedDrafts.flatMap((draft) => draft.getUnsavedLabel() ?? [])
  const isConfirmed = await new Promise<boolean>((resolve) => {
    discardQuestion.value = { labels, resolve: (answer) => ((discardQuestion.value = null), resolve(answer)) }
  })
  if (isConfirmed) for (const draft of unsavedDrafts) draft.discard()
  return isConfirmed
}

type SaveResult = Promise<Failure | undefined>
const captures = new Set<SaveResult[]>()

/** Runs `updateModel`, and resolves to the failure, if any, of the commands that the update causes in that tick. */
export async function captureSave(updateModel: () => void): SaveResult {
  const results: SaveResult[] = []
  captures.add(results)
  updateModel()
  await nextTick().finally(() => captures.delete(results))
  return (await Promise.all(results)).find(Boolean)
}

/** Passes a command's result to the field that caused it. Returns false if no field did. */
export function reportSave(result: SaveResult): boolean {
  for (const results of captures) results.push(result)
  return captures.size > 0
}
