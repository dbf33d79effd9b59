// Displays, answers and processes the queue of pending prompts.
import { uniq } from 'es-toolkit'
import { throwValidationError, throwRuleViolation } from '@shared/errors'
import type { Prompt } from '@shared/records'
import type { Answer, Contest, Field, Outcome, Question } from '@shared/rolls'
import type { PromptView } from '@shared/views'
import { computeWinChances, listClashResults, listRolls, resolveContest } from '../dice/contest'
import type { Draft } from './draft'
import { getFieldValues } from './task'
import type { CampaignReader } from './campaign-reader'

/** Above the tasks that a command on the largest roster raises. */
const MAX_TASK_STEPS = 50_000

export function getQuestion(
  reader: CampaignReader,
  prompt: Prompt,
  { choices = {}, numbers = {} }: Answer = prompt.partial ?? {},
  isDisplayed: boolean = false,
): Question | null {
  const task = reader.game.handlers.getTask(prompt.task)
  const question = task.buildQuestion?.(reader, prompt.data, choices, { numbers, isDisplayed }) ?? null
  const applyChoice = (each: Field): Field =>
    each.options.some(({ value }) => value === choices[each.key]) ? { ...each, value: choices[each.key] ?? '' } : each
  return question?.fields ? { ...question, fields: question.fields.map(applyChoice) } : question
}

const DEFAULT_OUTCOME: Outcome = {
  choices: {},
  numbers: {},
  rolls: [],
  won: true,
  declined: false,
  square: null,
  amount: 0,
}

const setPrompts = (draft: Draft, prompts: Prompt[]): void => draft.put('task_queue', { id: 'task_queue', prompts })

const removePrompt = (draft: Draft, id: string): void =>
  setPrompts(
    draft,
    draft.prompts.filter((prompt) => prompt.id !== id),
  )

/** Removes a prompt without running its task. */
export function dropPrompt(draft: Draft, id: string): void {
  const prompt = draft.prompts.find((each) => each.id === id)
  removePrompt(draft, id)
  if (prompt) draft.game.triggers?.onPromptClosed(draft, prompt)
}

function runTask(draft: Draft, prompt: Prompt, outcome: Outcome, contest?: Contest): void {
  const { handlers, triggers } = draft.game
  removePrompt(draft, prompt.id)
  handlers.getTask(prompt.task).run(draft, prompt.data, outcome)
  triggers?.onPromptClosed(draft, prompt)
  if (contest) triggers?.afterRoll(draft, { contest, outcome }, prompt)
}

function enqueueNewPrompts(draft: Draft): void {
  const { raised, deferred } = draft
  do {
    const raisedPrompts = raised.splice(0)
    if (raisedPrompts.length + deferred.length > 0)
      setPrompts(draft, [...raisedPrompts, ...draft.prompts, ...deferred.splice(0)])
    draft.game.triggers?.onStepEnd(draft, raisedPrompts)
  } while (raised.length + deferred.length > 0)
}

/** Calls `beforeRoll` for the head of the queue, unless that was done before. Returns true if it did. */
function announceRolls(draft: Draft, head: Prompt, { contest }: Question): boolean {
  const { triggers } = draft.game
  if (!triggers || !contest || head.rollerIds) return false
  // A roll that is made several times is announced once.
  const rolls = uniq(listRolls(contest))
  setPrompts(draft, draft.prompts.with(0, { ...head, rollerIds: uniq(rolls.map(({ who }) => who.id)) }))
  triggers.beforeRoll(draft, rolls, head.id)
  return true
}

/** Drops stale tasks and runs those that need no answer, until the head of the queue has a question. */
export function processTaskQueue(draft: Draft): void {
  for (let stepCount = 0; ; stepCount++) {
    enqueueNewPrompts(draft)
    const head = draft.prompts[0]
    if (!head) return
    if (stepCount >= MAX_TASK_STEPS)
      throwRuleViolation(`Nothing was changed: the task “${head.task}” was still queued after ${MAX_TASK_STEPS} steps.`)
    const task = draft.game.handlers.getTask(head.task)
    const staleReason = task.getStaleReason?.(draft, head.data)
    if (staleReason) {
      dropPrompt(draft, head.id)
      if (task.buildQuestion) draft.log(`A prompt is cancelled: ${staleReason}`, findCharacterIds(draft, head.data))
      continue
    }
    const question = getQuestion(draft, head)
    if (!question) runTask(draft, head, DEFAULT_OUTCOME)
    else if (!announceRolls(draft, head, question)) return
  }
}

/** The character ids among the top-level values of a task's `data`. */
export const findCharacterIds = (reader: CampaignReader, data: unknown): string[] =>
  Object.values(data ?? {}).filter((value) => typeof value === 'string' && reader.get('characters', value))

export function requirePendingPrompt(reader: CampaignReader, id: string): Prompt {
  const head = reader.prompts[0]
  return head?.id === id ? head : throwRuleViolation('That prompt has already been dealt with.')
}

function resolveNumbers({ numbers = [] }: Question, answer: Answer): Outcome['numbers'] {
  return Object.fromEntries(
    numbers.map(({ key, label, who, min, max, value: defaultValue }) => {
      const value = answer.numbers?.[key] ?? defaultValue
      if (value < min || value > max)
        throwValidationError(`${label} (${who.name}) must be from ${min} to ${max}, not ${value}.`)
      return [key, value]
    }),
  )
}

/** Rolls the question's dice, logs them, and returns the outcome. */
export function resolveQuestion(draft: Draft, question: Question, answer: Answer): Outcome {
  const choices = getFieldValues(question.fields ?? [])
  for (const [key, value] of Object.entries(answer.choices ?? {})) {
    if (key in choices && choices[key] !== value) throwValidationError('That choice is not on offer any more.')
  }
  if (answer.declined) {
    return question.decline
      ? { ...DEFAULT_OUTCOME, choices, won: false, declined: true }
      : throwRuleViolation('This cannot be declined.')
  }
  const numbers = resolveNumbers(question, answer)
  const square = question.place ? (answer.square ?? question.place.options[0] ?? null) : null
  if (square && !question.place?.options.some(({ x, y }) => x === square.x && y === square.y)) {
    throwValidationError('Choose one of the marked squares.')
  }
  const { contest, title, rule } = question
  if (!contest) return { ...DEFAULT_OUTCOME, choices, numbers, square, amount: answer.amount ?? 0 }

  const { rolls, won, wins } = resolveContest(contest, answer, draft.context.dice)
  const clashes = listClashResults(contest, rolls, wins ?? [won])
  const result =
    clashes.map(({ opponent, label }) => (clashes.length > 1 ? `${label} (${opponent?.name})` : label)).join(', ') ||
    rolls.map((roll) => roll.total).join(', ')
  const characterIds = uniq([...listRolls(contest).map((roll) => roll.who.id), ...(question.involvedIds ?? [])])
  draft.log(`${title}: ${result}${answer.declared ? ' (declared)' : ''}.`, characterIds, {
    rolls,
    ...(clashes.length > 0 && { clashes }),
    ...(rule && { rule }),
  })
  for (const roll of rolls) if (roll.mark === 'trump') draft.game.payForAutomaticWin?.(draft, roll.who.id)
  return { ...DEFAULT_OUTCOME, choices, numbers, rolls, won, wins, square }
}

export function answerPrompt(draft: Draft, prompt: Prompt, answer: Answer): void {
  const question = getQuestion(draft, prompt, answer) ?? throwRuleViolation('That prompt has already been dealt with.')
  draft.label ||= question.title
  const outcome = resolveQuestion(draft, question, answer)
  runTask(draft, prompt, outcome, outcome.declined ? undefined : question.contest)
}

/** Rolls a question with the app's dice. `buildQuestion` is called again after the effects that precede the roll. */
export function resolveWithoutPrompt(draft: Draft, buildQuestion: () => Question): Outcome {
  const { triggers } = draft.game
  const { contest } = buildQuestion()
  if (contest) triggers?.beforeRoll(draft, listRolls(contest))
  const question = buildQuestion()
  const outcome = resolveQuestion(draft, question, {})
  if (question.contest) triggers?.afterRoll(draft, { contest: question.contest, outcome })
  return outcome
}

export function buildPromptView(reader: CampaignReader, answer?: Answer): PromptView | null {
  const [head, ...laterPrompts] = reader.prompts
  const question = head && getQuestion(reader, head, answer, true)
  if (!question) return null
  const partial = answer ?? head.partial ?? {}
  const waiting = laterPrompts.filter((prompt) => reader.game.handlers.getTask(prompt.task).buildQuestion).length
  // Stored dice may not fit a sheet that was edited since, so only the dice being typed are checked here.
  const { contest } = question
  const chances = contest ? computeWinChances(contest, answer) : []
  const chance = contest?.outcomes && chances.length === 1 ? (chances[0] ?? null) : null
  const offers = reader.game.triggers?.listOffers(reader, head) ?? []
  return { ...question, id: head.id, chance, ...(contest?.isSeparate && { chances }), partial, waiting, offers }
}
