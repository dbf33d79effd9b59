// ATK-1: the order of an attack's steps. Each step is a task whose data is the whole attack.
import type { Dbu } from '@shared/dbu/character'
import type { Task, TaskDeclaration, TaskRules } from '../../engine/task'
import { findAbsenceReason, isAbsent } from '../combat/absence'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { listAttackRules } from './registry'
import type { AttackData, AttackTarget } from './tasks'
import { STEP_NAMES, type AttackStep, type StepName } from './types'

const STAGE_LABELS = ['Defence', 'Clash', 'Intervene', 'Wound', 'Aftermath'] as const

/** For `Question.steps`. */
export const getStages = (current: (typeof STAGE_LABELS)[number]): { labels: string[]; index: number } => ({
  labels: [...STAGE_LABELS],
  index: STAGE_LABELS.indexOf(current),
})

/** A built-in step runs between the steps that follow the previous name and those that follow its own. */
export interface CoreStep extends Omit<AttackStep, 'after'> {
  name: StepName
}

const coreSteps = new Map<StepName, CoreStep>()
export const registerCoreSteps = (steps: readonly CoreStep[]): void =>
  steps.forEach((step) => coreSteps.set(step.name, step))

/** The steps after `previous`: a built-in step's name, or any step's task. */
function listLaterSteps(previous: StepName | TaskDeclaration<AttackData>): Omit<AttackStep, 'after'>[] {
  const addedSteps = listAttackRules().flatMap(({ steps = [] }) => steps)
  const sequence = STEP_NAMES.flatMap((name) => [
    { name, step: coreSteps.get(name) },
    ...addedSteps.filter(({ after }) => after === name).map((step) => ({ name: undefined, step })),
  ])
  const index = sequence.findIndex(({ name, step }) =>
    typeof previous === 'string' ? name === previous : step?.task.name === previous.name,
  )
  if (index < 0) throw new Error(`continueAttack: the task of “previous” is not a registered step.`)
  return sequence.slice(index + 1).flatMap(({ step }) => step ?? [])
}

/**
 * Raises the first step after `previous` that applies. `emitEvents` is called first, with the id that its prompt will
 * have, so that the offers of those events appear on it and any task that they raise precedes it. It can return
 * a replacement for `data`.
 */
export function continueAttack(
  draft: DbuDraft,
  data: AttackData,
  previous: StepName | TaskDeclaration<AttackData>,
  emitEvents?: ((promptId: string) => AttackData | undefined) | ((promptId: string) => void),
): void {
  const promptId = draft.context.newId()
  const updated = emitEvents?.(promptId) ?? data
  if (isAbsent(draft, data.attackerId)) return
  const current = withoutAbsentTargets(draft, updated)
  listLaterSteps(previous)
    .find((step) => step.appliesTo(draft, current))
    ?.task.raise(draft, current, promptId)
}

export const mapTargets = (data: AttackData, map: (target: AttackTarget) => AttackTarget): AttackData => ({
  ...data,
  targets: data.targets.map(map),
})

export const updateTarget = (data: AttackData, id: string, fields: Partial<AttackTarget>): AttackData =>
  mapTargets(data, (target) => (target.id === id ? { ...target, ...fields } : target))

/** Drops the targets who have been absorbed, fused or trashed, and the reactions of such Allies. */
function withoutAbsentTargets(reader: DbuReader, data: AttackData): AttackData {
  const isPresent = (id: string): boolean => !isAbsent(reader, id)
  const targets = data.targets
    .filter(({ id }) => isPresent(id))
    .map(({ reaction, substitute, ...target }) => ({
      ...target,
      ...(reaction && isPresent(reaction.actorId) && { reaction }),
      ...(substitute && isPresent(substitute.id) && { substitute }),
    }))
  return { ...data, targets }
}

/**
 * Implements a step's task. It is cancelled if the attacker has left the fight, `rules` sees only the targets who are
 * still in it, and "Roll all" accepts its defaults.
 */
export function implementAttackStep(
  task: TaskDeclaration<AttackData>,
  { buildQuestion, run, runsOnDismiss }: Omit<TaskRules<Dbu, AttackData>, 'getStaleReason'>,
): Task<Dbu, AttackData> {
  return implementDbuTask(task, {
    runsOnDismiss,
    // An attack whose Clash has a result still ends, with its Diminishing Defense.
    onDismiss: (draft, data) => data.targets.some(({ result }) => result) && continueAttack(draft, data, 'knockback'),
    getStaleReason(reader, { attackerId, reflectorId = attackerId, targets }) {
      const hasLostTargets = targets.length > 0 && targets.every(({ id }) => isAbsent(reader, id))
      return findAbsenceReason(reader, attackerId, reflectorId) || (hasLostTargets && 'Its target has left the fight.')
    },
    buildQuestion:
      buildQuestion &&
      ((reader, data, choices, context) => {
        const current = withoutAbsentTargets(reader, data)
        const question = buildQuestion(reader, current, choices, context)
        const targetIds = current.targets.flatMap(({ id, substitute }) => (substitute ? [id, substitute.id] : id))
        return (
          question && {
            canRollAll: true,
            involvedIds: [data.reflectorId ?? data.attackerId, ...targetIds],
            ...question,
          }
        )
      }),
    run: (draft, data, outcome) => run(draft, withoutAbsentTargets(draft, data), outcome),
  })
}
