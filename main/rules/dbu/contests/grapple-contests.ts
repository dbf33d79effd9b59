// CON-3: the Clashes that start, test and end a Grapple.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Term } from '@shared/breakdown'
import type { Choices } from '@shared/primitive-schemas'
import type { Contest, Outcome, Question } from '@shared/rolls'
import { clampToLimit } from '../../breakdown/collection-utils'
import { addTerms, createTerm } from '../../breakdown/terms'
import { findCombatant } from '../../common/combatants'
import { getUsageCount } from '../../common/usage'
import { createField, createOption } from '../../engine/task'
import { pushTask } from '../battlefield/tasks'
import { findAbsenceReason } from '../combat/absence'
import { provokeExploit } from '../combat/exploit-task'
import { createSubjectSituation } from '../combat/situation'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { chooseRoll, createGrappleRoll, createMightContest, getClashSides, getGrappleSides } from './clash-rolls'
import { moveNextTo } from './grapple-movement'
import { endGrapple, findGrapple, findGrapplerId, GRAPPLE_RULE, pinGrappled, startGrapple } from './grapple-state'
import { grappleContestTask, type GrappleContestData } from './tasks'

export const ESCAPE_ACTIONS_KEY = 'contest:escapeActions'
const PIN_STEPS = ['Grapple Check', 'Might Clash']

type ClashForm = Pick<Question, 'fields' | 'contest'>
type Outcomes = Contest['outcomes']

function buildGrappleCheck(
  reader: DbuReader,
  { kind, id, targetId }: GrappleContestData,
  choices: Choices,
  outcomes: Outcomes,
  ...terms: Term[]
): ClashForm {
  const maneuverId = kind === 'launch' || kind === 'pin' ? MANEUVER_IDS[kind] : undefined
  const { actor, opponent } = getGrappleSides(reader, id, targetId, maneuverId)
  const strike = createGrappleRoll(reader, actor, targetId, 'strike')
  const { roll, field } = chooseRoll(
    'resistance',
    [
      ['strike', createGrappleRoll(reader, opponent, id, 'strike')],
      ['dodge', createGrappleRoll(reader, opponent, id, 'dodge')],
    ],
    choices,
  )
  const actors = [{ ...strike, bonus: addTerms(strike.bonus, ...terms) }]
  return { fields: [field], contest: { actors, opponents: [roll], outcomes } }
}

function buildContestQuestion(reader: DbuReader, data: GrappleContestData, choices: Choices): Question | null {
  const { kind, id, targetId, grabsTail } = data
  const [name, targetName] = [reader.getName(id), reader.getName(targetId)]
  const { tier, baseTier } = getStats(reader, id)
  const buildMightClash = (opponentId: string, maneuverId: string, outcomes: Outcomes): ClashForm => ({
    contest: createMightContest(reader, getClashSides(reader, id, opponentId, maneuverId), outcomes),
  })
  const escapes = `${targetName} escapes`
  switch (kind) {
    case 'breakIn': {
      const grapplerId = findGrapplerId(reader, targetId)
      if (!grapplerId) return null
      const outcomes = { won: 'the Grapple breaks', lost: 'the Grapple holds' }
      const title = `${name} breaks into ${reader.getName(grapplerId)}’s Grapple`
      return { title, ...buildMightClash(grapplerId, MANEUVER_IDS.grapple, outcomes) }
    }
    case 'grapple': {
      const penalty = createTerm('Tail Restraint', grabsTail ? -2 * tier.total : 0)
      const form = buildGrappleCheck(reader, data, choices, { won: 'grappled', lost: 'not grappled' }, penalty)
      return { title: `${name} grapples ${targetName}`, ...form }
    }
    case 'escape': {
      const extraActions = Math.max(0, getUsageCount(reader, id, 'turn', ESCAPE_ACTIONS_KEY) - 1)
      const bonus = createTerm('Further Actions', extraActions * tier.total)
      const form = buildGrappleCheck(reader, data, choices, { won: 'escapes', lost: 'still held' }, bonus)
      return { title: `${name} tries to escape ${targetName}’s Grapple`, ...form }
    }
    case 'pullIn': {
      const form = buildMightClash(targetId, MANEUVER_IDS.grapple, { won: 'pulled in', lost: 'stands firm' })
      return { title: `${name} pulls ${targetName} in`, ...form }
    }
    case 'launch': {
      const { fields = [], contest } = buildGrappleCheck(reader, data, choices, { won: `${name} wins`, lost: escapes })
      const options = [createOption('launch', `Launch ${targetName}`), createOption('hold', 'Keep the Grapple')]
      const field = { ...createField('onWin', 'On a win', options, choices.onWin), whoId: id }
      return { title: `${name} Launches ${targetName}`, fields: [...fields, field], contest }
    }
    case 'pin': {
      const outcomes = { won: `${name} wins`, lost: escapes }
      const form = buildGrappleCheck(reader, data, choices, outcomes, createTerm('Pin', -baseTier))
      return { title: `${name} Pins ${targetName}`, steps: { labels: PIN_STEPS, index: 0 }, ...form }
    }
    case 'pinMight': {
      const form = buildMightClash(targetId, MANEUVER_IDS.pin, { won: 'Pinned', lost: escapes })
      return { title: `${name} Pins ${targetName}`, steps: { labels: PIN_STEPS, index: 1 }, ...form }
    }
  }
}

function launchGrappled(draft: DbuDraft, id: string, targetId: string): void {
  const squares = clampToLimit(Math.max(0, getStats(draft, id).might.total))
  const situation = createSubjectSituation(draft, MANEUVER_IDS.launch)
  endGrapple(draft, id)
  pushTask.raise(draft, { id: targetId, pusherId: id, squares, isUpTo: true, isAnyDirection: true, situation })
}

function resolveWin(draft: DbuDraft, data: GrappleContestData, { choices }: Outcome): void {
  const { kind, id, targetId, grabsTail } = data
  switch (kind) {
    case 'breakIn':
      endGrapple(draft, targetId)
      return void grappleContestTask.raise(draft, { ...data, kind: 'grapple' })
    case 'grapple':
      return startGrapple(draft, id, targetId, grabsTail)
    case 'escape':
      return endGrapple(draft, id)
    case 'pullIn':
      return moveNextTo(draft, targetId, id)
    case 'launch':
      return choices.onWin === 'hold' ? undefined : launchGrappled(draft, id, targetId)
    case 'pin':
      return void grappleContestTask.raise(draft, { ...data, kind: 'pinMight' })
    case 'pinMight':
      return pinGrappled(draft, id, targetId)
  }
}

function findStaleReason(reader: DbuReader, { kind, id, targetId }: GrappleContestData): string | false {
  const absenceReason = findAbsenceReason(reader, id, targetId)
  if (absenceReason) return absenceReason
  if (kind !== 'grapple' && kind !== 'breakIn')
    return findGrapple(reader, id)?.otherId !== targetId && 'The Grapple has ended.'
  const outsiderId = [id, targetId].find((each) => !findCombatant(reader, each))
  if (outsiderId) return `${reader.getName(outsiderId)} has left the fight.`
  const busyId = (kind === 'grapple' ? [id, targetId] : [id]).find((each) => findGrapple(reader, each))
  return busyId !== undefined && `${reader.getName(busyId)} is in another Grapple.`
}

export const grappleContestHandler = implementDbuTask(grappleContestTask, {
  getStaleReason: findStaleReason,
  buildQuestion(reader, data, choices) {
    const question = buildContestQuestion(reader, data, choices)
    return question && { ...question, rule: GRAPPLE_RULE, activeId: data.id, canRollAll: true }
  },
  run(draft, data, outcome) {
    const { kind, id, targetId } = data
    if (outcome.won) return resolveWin(draft, data, outcome)
    if (kind === 'grapple') provokeExploit(draft, id, [targetId], createSubjectSituation(draft, MANEUVER_IDS.grapple))
    if (kind === 'launch' || kind === 'pin' || kind === 'pinMight') endGrapple(draft, id)
  },
})
