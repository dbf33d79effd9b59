// Disagreeing inside a fusion: acting alone and leaving (GEM-11, GEM-14).
import { throwRuleViolation } from '@shared/errors'
import type { GemCommands } from '@shared/gempire/commands'
import type { Question } from '@shared/rolls'
import type { Choices } from '@shared/primitive-schemas'
import { createField, createOption } from '../engine/task'
import { implementGemTask, getComponentIds, isFusion, requireFormedGem, type GemDraft, type GemReader } from './context'
import { createSocialRoll } from './rolls'
import { removeComponent, splitFusion } from './unfusing'
import { getUsageCount, incrementUsageCount } from '../common/usage'
import { unilateralActTask, contestedDepartureTask } from './tasks'

const requireFusionId = (reader: GemReader, gem: string): string =>
  reader.findHoldingBond(gem)?.holder ?? throwRuleViolation(`${reader.getName(gem)} is not in a fusion.`)

const findNotFusedReason = (reader: GemReader, { gem }: { gem: string }): string | false =>
  !reader.findHoldingBond(gem) && `${reader.getName(gem)} is no longer fused.`

/** One gem's Social Roll against the summed rolls of those who choose to counter. */
function createOpposedContest(
  reader: GemReader,
  gem: string,
  choices: Choices,
  winsTies: boolean,
  outcomes: { won: string; lost: string },
): Pick<Question, 'fields' | 'contest'> {
  const fields = getComponentIds(reader, requireFusionId(reader, gem))
    .filter((other) => other !== gem)
    .map((other) =>
      createField(
        other,
        reader.getName(other),
        [createOption('counters', 'Counters'), createOption('allows', 'Lets it be')],
        choices[other],
      ),
    )
  const opponents = fields.filter(({ value }) => value === 'counters').map(({ key }) => createSocialRoll(reader, key))
  return { fields, contest: { actors: [createSocialRoll(reader, gem)], opponents, actorsWinTies: winsTies, outcomes } }
}

export const unilateralActHandler = implementGemTask(unilateralActTask, {
  getStaleReason: findNotFusedReason,
  buildQuestion: (reader, { gem, what }, choices) => ({
    title: `${reader.getName(gem)} acts alone${what && ` (${what})`}`,
    rule: 'GEM-11',
    ...createOpposedContest(reader, gem, choices, true, { won: 'it goes through', lost: 'overruled' }),
  }),
  // `resolveQuestion` logs the result. The act itself is not automated.
  run: () => undefined,
})

export const contestedDepartureHandler = implementGemTask(contestedDepartureTask, {
  getStaleReason: findNotFusedReason,
  buildQuestion: (reader, { gem }, choices) => ({
    title: `${reader.getName(gem)} tries to leave ${reader.getName(requireFusionId(reader, gem))}`,
    rule: 'GEM-14',
    ...createOpposedContest(reader, gem, choices, false, { won: 'she breaks away', lost: 'she stays' }),
  }),
  run(draft, { gem }, { won }) {
    if (won) removeComponent(draft, requireFusionId(draft, gem), gem)
  },
})

function consumeTurnAttempt(draft: GemDraft, gem: string, what: 'act' | 'leave', rule: string): void {
  const fusion = requireFusionId(draft, gem)
  const usageKey = `${what}:${gem}` as const
  if (getUsageCount(draft, fusion, 'turn', usageKey))
    draft.rejectUnlessOverridden(`${draft.getName(gem)} has already tried that this turn.`, [gem], rule)
  incrementUsageCount(draft, fusion, 'turn', usageKey)
}

function requireFusion(reader: GemReader, id: string): void {
  requireFormedGem(reader, id)
  if (!isFusion(reader, id)) throwRuleViolation(`${reader.getName(id)} is not a fusion.`)
}

export function performFusionAction(draft: GemDraft, { id, actor, what }: GemCommands['gem.act']): void {
  requireFusion(draft, id)
  draft.label = `${draft.getName(actor ?? id)} acts`
  if (!actor) return draft.log(`${draft.getName(id)} acts as one${what && `: ${what}`}.`, [id], { rule: 'GEM-11' })
  if (requireFusionId(draft, actor) !== id)
    throwRuleViolation(`${draft.getName(actor)} is not part of ${draft.getName(id)}.`)
  consumeTurnAttempt(draft, actor, 'act', 'GEM-11')
  unilateralActTask.raise(draft, { gem: actor, what })
}

export function leaveFusion(draft: GemDraft, { id: gem, consent }: GemCommands['gem.leave']): void {
  draft.label = `${draft.getName(gem)} ${consent ? 'leaves' : 'tries to leave'} ${draft.getName(requireFusionId(draft, gem))}`
  if (consent) return removeComponent(draft, requireFusionId(draft, gem), gem)
  consumeTurnAttempt(draft, gem, 'leave', 'GEM-14')
  contestedDepartureTask.raise(draft, { gem })
}

export function splitByConsent(draft: GemDraft, { id }: GemCommands['gem.part']): void {
  requireFusion(draft, id)
  draft.label = `${draft.getName(id)} unfuses`
  splitFusion(draft, id)
}
