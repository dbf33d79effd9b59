// Sheet rolls and free-form Clashes. Their results are logged, and have no automated effect.
import type { DbuCommands } from '@shared/dbu/commands'
import { FOUNDATIONS, SAVES, SKILLS } from '@shared/dbu/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { throwValidationError, throwRuleViolation } from '@shared/errors'
import type { Question, Roll } from '@shared/rolls'
import { resolveWithoutPrompt } from '../../engine/task-queue'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import * as rolls from '../derive/rolls'
import { getStats } from '../derive/stats'
import { sheetRollTask, type ClashData, clashTask } from '../tasks'
import { requireNotHeld, payUnlistedManeuver } from './action-economy'
import { findAbsenceReason } from './absence'
import { getStatsInSituation } from './situation'

/** `name` is a stat id, such as "dodge", "wound.magic" or "skill.stealth". Null is a Skill that fails without a rank. */
function createRollById(
  reader: DbuReader,
  id: string,
  name: string,
  situation: StoredSituation = { facts: [] },
): Roll | null {
  const stats = getStatsInSituation(reader, id, situation)
  const findVariant = <T extends string>(prefix: string, variants: T[]): T | undefined =>
    variants.find((each) => name === `${prefix}.${each}`)
  const [strike, wound, save, skill] = [
    findVariant('strike', FOUNDATIONS),
    findVariant('wound', FOUNDATIONS),
    findVariant('save', SAVES),
    findVariant('skill', SKILLS),
  ]
  if (strike || name === 'strike') return rolls.createStrikeRoll(stats, strike)
  if (wound) return rolls.createWoundRoll(stats, wound)
  if (save) return rolls.createSaveRoll(reader, stats, save)
  if (skill) return rolls.createSkillRoll(reader, stats, skill)
  if (name === 'dodge') return rolls.createDodgeRoll(stats)
  if (name === 'parry') return rolls.createParryRoll(stats)
  if (name === 'might') return rolls.createMightRoll(reader, stats)
  if (name === 'initiative') return rolls.createInitiativeRoll(stats)
  if (name === 'stress') return rolls.createStressRoll(stats)
  return name === 'steadfast' ? rolls.createSteadfastRoll(stats) : throwValidationError(`There is no roll “${name}”.`)
}

function buildRollQuestion(reader: DbuReader, { id, roll: name }: { id: string; roll: string }): Question | null {
  const roll = createRollById(reader, id, name)
  return (
    roll && {
      title: `${roll.who.name} rolls ${roll.label}`,
      contest: { actors: [{ ...roll, trump: undefined }], opponents: [] },
    }
  )
}

export const sheetRollHandler = implementDbuTask(sheetRollTask, {
  buildQuestion: buildRollQuestion,
  // `resolveQuestion` logs the roll, which has no further effect.
  run: () => undefined,
})

export function rollFromSheet(draft: DbuDraft, { id, roll, ask }: DbuCommands['dbu.roll']): void {
  const question =
    buildRollQuestion(draft, { id, roll }) ??
    throwRuleViolation(`Without a rank in that Skill, ${draft.getName(id)} fails automatically.`)
  draft.label = question.title
  if (ask) sheetRollTask.raise(draft, { id, roll })
  else resolveWithoutPrompt(draft, () => buildRollQuestion(draft, { id, roll }) ?? question)
}

/** `context` is the rest of the Clash's situation, such as the fact `initiator`. */
export function createClashRoll(
  reader: DbuReader,
  id: string,
  name: string,
  otherId: string,
  context: Partial<StoredSituation> = {},
): Roll | null {
  const roll = createRollById(reader, id, name, { ...context, facts: ['clash', ...(context.facts ?? [])], otherId })
  return roll && name.startsWith('skill.') ? rolls.allowKarmaWin(getStats(reader, id), roll) : roll
}

function buildClashQuestion(reader: DbuReader, { id, target, roll, against }: ClashData): Question | null {
  const actor = createClashRoll(reader, id, roll, target, { facts: ['initiator'] })
  const opponent = createClashRoll(reader, target, against, id)
  if (!actor || !opponent) return null
  return {
    title: `${actor.who.name}’s ${actor.label} against ${opponent.who.name}’s ${opponent.label}`,
    contest: {
      actors: [actor],
      opponents: [opponent],
      outcomes: { won: `${actor.who.name} wins`, lost: `${opponent.who.name} wins` },
    },
  }
}

export const clashHandler = implementDbuTask(clashTask, {
  getStaleReason: (reader, { id, target }) => findAbsenceReason(reader, id, target),
  buildQuestion: buildClashQuestion,
  run: () => undefined,
})

export function startClash(draft: DbuDraft, command: DbuCommands['dbu.clash']): void {
  const { id, target, roll, against, actions } = command
  if (id === target) throwRuleViolation(`${draft.getName(id)} cannot Clash with themself.`)
  for (const each of [id, target]) requireNotHeld(draft, each)
  const question =
    buildClashQuestion(draft, command) ??
    throwRuleViolation('That Skill needs a rank. Whoever has none fails automatically.')
  if (actions > 0) payUnlistedManeuver(draft, id, actions)
  draft.label = question.title
  clashTask.raise(draft, { id, target, roll, against, actions })
}
