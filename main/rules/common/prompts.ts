import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import { computeDiff } from '@shared/patch'
import type { Answer } from '@shared/rolls'
import { listRolls } from '../dice/contest'
import { makeRoll } from '../dice/roll'
import { answerPrompt, dropPrompt, requirePendingPrompt, getQuestion, processTaskQueue } from '../engine/task-queue'
import type { Draft } from '../engine/draft'

/** Stores an unconfirmed answer. A save can arrive after its prompt has been answered, and is then a no-op. */
export function savePartialAnswer(draft: Draft, { id, answer }: CommonCommands['prompt.save']): void {
  const prompt = draft.prompts.find((each) => each.id === id)
  if (!prompt || computeDiff(prompt.partial ?? {}, answer).length === 0) return
  const prompts = draft.prompts.map((each) => (each === prompt ? { ...each, partial: answer } : each))
  draft.put('task_queue', { id: 'task_queue', prompts })
  draft.label = 'Fill in the prompt'
  draft.coalesceKey = `prompt ${id}`
}

/** Rolls one side now and keeps the faces on the prompt, so that the others can react to them. */
export function rollOneSide(draft: Draft, { id, answer, index }: CommonCommands['prompt.roll']): void {
  const contest = getQuestion(draft, requirePendingPrompt(draft, id), answer)?.contest
  const contestRolls = contest ? listRolls(contest) : []
  const roll = contestRolls[index] ?? throwRuleViolation('The prompt has no such roll.')
  const rolls = contestRolls.map((_, each) => answer.rolls?.[each] ?? {})
  const entry = rolls[index] ?? {}
  const faces = makeRoll(roll, entry, draft.context.dice).dice.map((die) => die.face)
  draft.edit('task_queue', 'task_queue', ({ prompts: [head] }) => {
    if (head) head.partial = { ...answer, rolls: rolls.with(index, { ...entry, faces }) }
  })
  draft.label = `Roll ${roll.who.name}’s ${roll.label}`
}

/** Answers with the app's dice until a prompt needs a decision. */
export function rollAll(draft: Draft, { id, answer }: CommonCommands['prompt.rollAll'] & { answer?: Answer }): void {
  draft.label = 'Roll all'
  let head = draft.prompts[0] && requirePendingPrompt(draft, id)
  const firstTaskName = head?.task
  for (let isFirst = true; head; isFirst = false) {
    const question = getQuestion(draft, head)
    if (!question) return
    const hasChoices = Boolean(question.fields?.length || question.numbers?.length)
    // An optional roll is a decision too, unless its task is that of the first prompt.
    const isDecision =
      !question.contest || (hasChoices && !isFirst) || (question.decline && head.task !== firstTaskName)
    if (isDecision && !question.canRollAll) return
    answerPrompt(draft, head, (isFirst ? answer : undefined) ?? head.partial ?? {})
    processTaskQueue(draft)
    head = draft.prompts[0]
  }
}

export function dismissPrompt(draft: Draft, { id }: CommonCommands['prompt.dismiss']): void {
  const prompt = requirePendingPrompt(draft, id)
  const question = getQuestion(draft, prompt)
  draft.label = `Dismiss: ${question?.title}`
  const task = draft.game.handlers.getTask(prompt.task)
  if (task.runsOnDismiss) return answerPrompt(draft, prompt, {})
  draft.log(`Dismissed: ${question?.title}.`, question?.contest ? listRolls(question.contest).map((r) => r.who.id) : [])
  task.onDismiss?.(draft, prompt.data)
  dropPrompt(draft, id)
}
