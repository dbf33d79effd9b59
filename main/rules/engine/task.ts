import type * as z from 'zod'
import type { GameData } from '@shared/records'
import type { Field, Option, Outcome, Question } from '@shared/rolls'
import type { Choices } from '@shared/primitive-schemas'
import type { Draft } from './draft'
import type { CampaignReader } from './campaign-reader'

export interface QuestionContext {
  /** As typed, so not yet checked against their limits. */
  numbers: Record<string, number>
  /** False if nobody will read the question, which can then leave out costly notes such as odds. */
  isDisplayed: boolean
}

export interface TaskRules<G extends GameData, Data> {
  /** Why the prompt no longer applies; checked after every command. */
  getStaleReason?(reader: CampaignReader<G>, data: Data): string | false
  /** Recomputed on each read. If it is absent or returns null, the task runs without a prompt. */
  buildQuestion?(reader: CampaignReader<G>, data: Data, choices: Choices, context: QuestionContext): Question | null
  /** Dismissing the prompt answers it with the defaults. */
  runsOnDismiss?: boolean
  /** Otherwise it is called in place of `run` when the prompt is dismissed. */
  onDismiss?(draft: Draft<G>, data: Data): void
  run(draft: Draft<G>, data: Data, outcome: Outcome): void
}

/** The part of a task that callers need. Import it, not the handler, so that rules can raise each other's tasks. */
export interface TaskDeclaration<Data> {
  name: string
  schema: z.ZodType
  /** Enqueues the task ahead of older prompts, behind those raised in the same step. Returns its prompt id. */
  raise(draft: Draft, data: Data, promptId?: string): string
  /** Enqueues the task last. */
  defer(draft: Draft, data: Data): void
}

/** A step of a rule that waits in the stored task queue: a declaration with its handler. */
export interface Task<G extends GameData, Data> extends TaskDeclaration<Data>, TaskRules<G, Data> {}

/** Drops the keys whose value is undefined, so that the cached prompt equals the stored one. */
const toStoredData = (data: unknown): unknown => JSON.parse(JSON.stringify(data))

/** `name` and the data are stored, so changing either needs an upgrader. */
export const declareTask = <Data>(name: string, schema: z.ZodType<Data>): TaskDeclaration<Data> => ({
  name,
  schema,
  raise(draft, data, id = draft.context.newId()) {
    draft.raised.push({ id, task: name, data: toStoredData(data) })
    return id
  },
  defer: (draft, data) => void draft.deferred.push({ id: draft.context.newId(), task: name, data: toStoredData(data) }),
})

/** List the result in the game's `tasks`. */
export const implementTask = <G extends GameData, Data>(
  declaration: TaskDeclaration<Data>,
  rules: TaskRules<G, NoInfer<Data>>,
): Task<G, Data> => ({ ...declaration, ...rules })

/** The field's value is `chosen` if that is among `options`, and otherwise the first option. */
export function createField(key: string, label: string, options: Option[], chosen?: string, rule?: string): Field {
  const value = (options.find((option) => option.value === chosen) ?? options[0])?.value ?? ''
  return { key, label, options, value, ...(rule && { rule }) }
}

export const createOption = (value: string, label: string, note?: string): Option => ({
  value,
  label,
  ...(note && { note }),
})

export const getFieldValues = (fields: readonly Field[]): Choices =>
  Object.fromEntries(fields.map(({ key, value }) => [key, value]))
