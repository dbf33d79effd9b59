import { isEqual } from 'es-toolkit'
import { computed, shallowRef, watch, type Ref } from 'vue'
import type { Answer } from '@shared/rolls'
import type { PromptView } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import { invokeChannel, toPlainJson } from '@renderer/app/ipc'
import { useQuery } from '@renderer/app/query'
import { useAutosave } from '@renderer/ui/autosave'
import { useDraft } from '@renderer/ui/drafts'
import { mergeRollEntries, getRolls } from './entries'

interface PromptAnswer {
  answer: Readonly<Ref<Answer>>
  /** The question and its odds, for the current answer. */
  question: Readonly<Ref<PromptView>>
  errorMessage: Readonly<Ref<string | null | undefined>>
  updateAnswer(change: Answer): void
  chooseOption(key: string, value: string): Promise<void>
  /** Runs a command that may change the prompt's rolls, and keeps the entries that still apply to them. */
  runWithAnswerKept(runCommand: () => Promise<unknown>): Promise<void>
  saveAnswer(): Promise<void>
  /** `runCommand` stores or consumes the answer, and resolves to a falsy value if it failed. */
  submitAnswer(runCommand: (answer: Answer) => Promise<unknown>): Promise<void>
}

/** The partial answer to a prompt. It is stored as it is entered, so that it survives a restart and is exported. */
export function usePromptAnswer(getPending: () => PromptView): PromptAnswer {
  const campaign = useCampaign()
  const { id, partial } = getPending()
  const answer = shallowRef(partial)
  const question = shallowRef(getPending())
  const promptQuery = useQuery('prompt', () =>
    Object.keys(answer.value).length > 0 ? { id, answer: answer.value } : null,
  )
  // Faces that main has rejected are not stored, and count as unsaved.
  const autosave = useAutosave(
    () => promptQuery.errorMessage.value || campaign.run('prompt.save', { id, answer: answer.value }),
  )
  const errorMessage = computed(
    () => promptQuery.errorMessage.value ?? (autosave.failure.value && `Not saved. ${autosave.failure.value.message}`),
  )
  let pendingChange = Promise.resolve()
  let isSubmitting = false

  watch(
    [promptQuery, getPending],
    ([response, pending]) => (question.value = response ?? (promptQuery.errorMessage.value ? question.value : pending)),
  )
  watch(promptQuery.errorMessage, (message, previous) => previous && !message && autosave.schedule())
  watch(
    () => getPending().partial,
    (stored) => autosave.isPending() || (answer.value = stored),
  )

  function updateAnswer(change: Answer): void {
    const updated = toPlainJson({ ...answer.value, ...change })
    if (isEqual(updated, answer.value)) return
    answer.value = updated
    autosave.schedule()
  }

  // A choice or an offer can change who rolls what, so the entries are matched to the rolls of the resulting question.
  async function matchEntries(previous: PromptView, choices: Answer['choices']): Promise<PromptView | null> {
    const next = await invokeChannel('prompt', { campaign: campaign.id ?? '', id, answer: { choices } })
    if (!next) return null
    const { rolls } = answer.value
    updateAnswer({ choices, rolls: rolls && mergeRollEntries(rolls, getRolls(previous), getRolls(next)) })
    return next
  }

  function enqueueChange(applyChange: () => Promise<void>): Promise<void> {
    const applied = pendingChange.then(applyChange)
    pendingChange = applied.catch(() => undefined)
    return applied
  }

  const chooseOption = (key: string, value: string): Promise<void> =>
    enqueueChange(async () => {
      const next = await matchEntries(question.value, { ...answer.value.choices, [key]: value })
      if (next) question.value = next
    })

  const runWithAnswerKept = (runCommand: () => Promise<unknown>): Promise<void> =>
    enqueueChange(async () => {
      await autosave.flush()
      const previous = question.value
      if ((await runCommand()) && answer.value.rolls) await matchEntries(previous, answer.value.choices)
    })

  async function saveAnswer(): Promise<void> {
    await pendingChange
    await autosave.flush()
  }

  async function submitAnswer(runCommand: (answer: Answer) => Promise<unknown>): Promise<void> {
    if (isSubmitting) return
    isSubmitting = true
    await pendingChange
    const wasPending = autosave.isPending()
    autosave.cancel()
    if (!(await runCommand(answer.value)) && wasPending) autosave.schedule()
    isSubmitting = false
  }

  useDraft({
    flush: saveAnswer,
    getUnsavedLabel: () =>
      errorMessage.value && answer.value !== getPending().partial ? question.value.title : undefined,
    discard: () => (autosave.cancel(), (answer.value = getPending().partial)),
  })
  return { answer, question, errorMessage, updateAnswer, chooseOption, runWithAnswerKept, saveAnswer, submitAnswer }
}
