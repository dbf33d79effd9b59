// Rolls by rank, and social contests (SOC-1 to SOC-3).
import { throwRuleViolation } from '@shared/errors'
import type { GemCommands } from '@shared/gempire/commands'
import { RANK_NAMES, type Rank } from '@shared/gempire/constants'
import type { Question, Roll } from '@shared/rolls'
import { resolveQuestion } from '../engine/task-queue'
import { createField, createOption } from '../engine/task'
import { createBreakdown, addTerms, createTerm } from '../breakdown/terms'
import { implementGemTask, type GemDraft, type GemReader } from './context'
import { getGemStats } from './stats'
import { sheetRollTask, socialContestTask } from './tasks'

export const createD20Roll = (reader: GemReader, id: string, label: string): Roll => ({
  who: reader.getRef(id),
  label,
  dice: [20],
  bonus: createBreakdown([]),
})

export const createRankRoll = (reader: GemReader, id: string, rank: Rank): Roll => ({
  ...createD20Roll(reader, id, `${RANK_NAMES[rank]} Roll`),
  bonus: createBreakdown([createTerm(rank, getGemStats(reader, id).ranks[rank].total)]),
})

export const createSocialRoll = (reader: GemReader, id: string): Roll => createRankRoll(reader, id, 'SPR')

function buildRollQuestion(reader: GemReader, { id, rank }: { id: string; rank: Rank }): Question {
  const roll = createRankRoll(reader, id, rank)
  return { title: `${roll.who.name}’s ${roll.label}`, contest: { actors: [roll], opponents: [] } }
}

// `resolveQuestion` logs the results of these two tasks, which have no automated effect.
export const sheetRollHandler = implementGemTask(sheetRollTask, {
  buildQuestion: buildRollQuestion,
  run: () => undefined,
})

export const socialContestHandler = implementGemTask(socialContestTask, {
  buildQuestion(reader, { actor, target }, choices) {
    const caste = createField(
      'caste',
      'Caste-Position',
      [createOption('on', 'Matters'), createOption('off', 'Does not matter')],
      choices.caste,
      'SOC-3',
    )
    const createOpposedRoll = (id: string, other: string): Roll => {
      const roll = createSocialRoll(reader, id)
      const casteDifference =
        caste.value === 'on' ? getGemStats(reader, id).caste.total - getGemStats(reader, other).caste.total : 0
      return {
        ...roll,
        bonus: addTerms(roll.bonus, createTerm('Higher Caste-Position', Math.max(0, casteDifference), 'SOC-3')),
      }
    }
    return {
      title: `${reader.getName(actor)} tries to sway ${reader.getName(target)}`,
      rule: 'SOC-2',
      fields: [caste],
      contest: {
        actors: [createOpposedRoll(actor, target)],
        opponents: [createOpposedRoll(target, actor)],
        outcomes: { won: 'succeeds', lost: 'fails' },
      },
    }
  },
  run: () => undefined,
})

export function rollFromSheet(draft: GemDraft, { id, rank, ask }: GemCommands['gem.roll']): void {
  const question = buildRollQuestion(draft, { id, rank })
  draft.label = question.title
  if (ask) sheetRollTask.raise(draft, { id, rank })
  else resolveQuestion(draft, question, {})
}

export function startSocialContest(draft: GemDraft, { actor, target }: GemCommands['gem.social']): void {
  if (actor === target) throwRuleViolation('Choose another gem to sway.')
  for (const id of [actor, target]) {
    const { name, state } = draft.getCharacter(id)
    if (state.body !== 'formed') draft.rejectUnlessOverridden(`${name} is ${state.body}.`, [id])
  }
  draft.label = `${draft.getName(actor)} tries to sway ${draft.getName(target)}`
  socialContestTask.raise(draft, { actor, target })
}
