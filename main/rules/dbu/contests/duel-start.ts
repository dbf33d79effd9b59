// CON-1: the Duel as a defence, Duel Escape, and what is paid before the first Clash.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Choices } from '@shared/primitive-schemas'
import type { Field, Outcome, Question } from '@shared/rolls'
import { createField, createOption } from '../../engine/task'
import { getAttackStats } from '../attacks/attack-stats'
import { continueAttack, implementAttackStep } from '../attacks/sequence'
import { getManeuverId } from '../attacks/situations'
import type { AttackData } from '../attacks/tasks'
import type { AttackRules, Matchup } from '../attacks/types'
import { getManeuverOptions } from '../attacks/violations'
import { addActions } from '../combat/action-economy'
import { findManeuverViolation, getManeuverCost } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import type { DbuDraft, DbuReader } from '../context'
import { createSaveRoll } from '../derive/rolls'
import { getClashSides } from './clash-rolls'
import { buildAnswerForm, declareAnswer } from './duel-answer'
import { raiseWagers } from './duel-clashes'
import { DUEL, DUEL_RULE, endWithoutTargets, listDuellistIds } from './duel-result'
import { refundWager } from './pools'
import { duelStartTask } from './tasks'
import { buildJoinForm, payJoins, sumAllyWagers } from './united-attack'

const MIN_CHARGES = 2
const MIN_WAGER_PER_TIER = 10

function findDuelViolation({ data, charges, target }: Matchup): string | undefined {
  if (data.reflectorId) return 'A Reflected attack cannot be met with a Duel.'
  const minWager = MIN_WAGER_PER_TIER * target.stats.baseTier
  return charges < MIN_CHARGES && data.wager + sumAllyWagers(data) < minWager
    ? `A Duel needs an attack with ${MIN_CHARGES} Energy Charges, or a wager of ${minWager} Ki.`
    : undefined
}

function buildEscapeFields(reader: DbuReader, { attackerId }: AttackData, choices: Choices): Field[] {
  if (findManeuverViolation(reader, attackerId, MANEUVER_IDS.duelEscape)) return []
  const options = [
    createOption('no', 'Accept the Duel'),
    { ...createOption('yes', 'Duel Escape'), cost: '1 Counter Action' },
  ]
  const field = createField('escape', `${reader.getName(attackerId)}’s response`, options, choices.escape)
  return [{ ...field, whoId: attackerId }]
}

function buildDuelForm(reader: DbuReader, attack: AttackData, defenderId: string, choices: Choices) {
  const answerForm = buildAnswerForm(reader, attack, defenderId, choices)
  // The other targets who chose the Duel stand with the first.
  const allies = listDuellistIds(attack).flatMap((id) => (id === defenderId ? [] : { id, modifier: 0, wager: 0 }))
  const answer = { ...answerForm.answer, targets: [{ id: attack.attackerId }], allies }
  const answerJoins = buildJoinForm(
    reader,
    { attack: answer, kind: answerForm.declaration ? 'duel' : 'powerDuel' },
    choices,
  )
  // Someone who is an Ally of both leaders can join only the defender.
  const excluded = [...attack.targets, ...answerJoins.fields.flatMap(({ whoId }) => (whoId ? { id: whoId } : []))]
  const attackJoins = buildJoinForm(reader, { attack: { ...attack, targets: excluded }, kind: 'duel' }, choices)
  const escapeFields = buildEscapeFields(reader, attack, choices)
  return {
    fields: [...answerForm.fields, ...answerJoins.fields, ...escapeFields, ...attackJoins.fields],
    isEscaping: escapeFields[0]?.value === 'yes',
    declaration: answerForm.declaration,
    answer,
    answerJoins: answerJoins.joins,
    attackJoins: attackJoins.joins,
  }
}

function createEscapeContest(reader: DbuReader, attackerId: string, defenderId: string): Question['contest'] {
  const { actor, opponent } = getClashSides(reader, attackerId, defenderId, MANEUVER_IDS.duelEscape)
  return {
    actors: [createSaveRoll(reader, actor, 'impulsive')],
    opponents: [createSaveRoll(reader, opponent, 'impulsive')],
    outcomes: { won: `${reader.getName(attackerId)} escapes`, lost: 'the Duel begins' },
  }
}

function voidAttack(draft: DbuDraft, attack: AttackData): void {
  const { attackerId } = attack
  const options = getManeuverOptions(draft, getAttackStats(draft, attack))
  const { actions } = getManeuverCost(draft, attackerId, getManeuverId(attack), options)
  const calledShotActions = attack.calledShot ? getManeuverCost(draft, attackerId, MANEUVER_IDS.calledShot).actions : 0
  addActions(draft, attackerId, actions + calledShotActions)
  const text = `${draft.getName(attackerId)}’s attack is void. Its Actions come back, and its Ki does not.`
  draft.log(text, [attackerId], { rule: DUEL_RULE })
  endWithoutTargets(draft, attack)
}

/** Returns `attack` without its wagers, which go back to those who made them. */
function refundWagers(draft: DbuDraft, attack: AttackData): AttackData {
  const { attackerId, wager, allies = [] } = attack
  for (const each of [{ id: attackerId, wager }, ...allies]) refundWager(draft, each.id, each.wager)
  return { ...attack, wager: 0, allies: allies.map((ally) => ({ ...ally, wager: 0 })), isFromDuel: true }
}

function startDuel(draft: DbuDraft, attack: AttackData, defenderId: string, { choices, won }: Outcome): void {
  const { attackerId } = attack
  const form = buildDuelForm(draft, attack, defenderId, choices)
  if (form.isEscaping) payManeuver(draft, attackerId, MANEUVER_IDS.duelEscape, { targetIds: [defenderId] })
  if (form.isEscaping && won) return voidAttack(draft, attack)
  const isPowerDuel = form.declaration === null
  const text = `${draft.getName(defenderId)} meets ${draft.getName(attackerId)} in a ${isPowerDuel ? 'Power ' : ''}Duel.`
  draft.log(text, [attackerId, defenderId], { rule: DUEL_RULE })
  const declared = form.declaration ? declareAnswer(draft, form.declaration) : undefined
  const { targets, allies } = form.answer
  // One sequence id keeps both sides' adjustments in force until the winner's attack ends.
  const answer = { ...(declared?.answer ?? form.answer), targets, allies, sequenceId: attack.sequenceId }
  const duel = {
    attack: refundWagers(draft, payJoins(draft, attack, form.attackJoins, {})),
    answer: refundWagers(draft, payJoins(draft, answer, form.answerJoins, {})),
    isPowerDuel,
  }
  raiseWagers(draft, { ...duel, winners: [], totalWager: 0, wagers: {} }, declared?.promptId)
}

export const duelStartHandler = implementAttackStep(duelStartTask, {
  buildQuestion(reader, attack, choices) {
    const [defenderId] = listDuellistIds(attack)
    if (!defenderId) return null
    const { fields, isEscaping } = buildDuelForm(reader, attack, defenderId, choices)
    return {
      title: `${reader.getName(defenderId)} starts a Duel with ${reader.getName(attack.attackerId)}`,
      rule: DUEL_RULE,
      fields,
      ...(isEscaping && { contest: createEscapeContest(reader, attack.attackerId, defenderId) }),
      activeId: defenderId,
      canRollAll: false,
    }
  },
  run(draft, attack, outcome) {
    const [defenderId] = listDuellistIds(attack)
    if (defenderId) startDuel(draft, attack, defenderId, outcome)
    else continueAttack(draft, attack, duelStartTask)
  },
})

export const DUEL_RULES: AttackRules = {
  defences: [
    {
      id: DUEL,
      label: 'Duel',
      maneuverId: MANEUVER_IDS.duel,
      facts: [],
      hasOwnStep: true,
      isOffered: (_, matchup) => !findDuelViolation(matchup),
    },
  ],
  steps: [{ task: duelStartTask, after: 'defence', appliesTo: (_, attack) => listDuellistIds(attack).length > 0 }],
  findDefenceViolation: (_, matchup, { id }) => (id === DUEL ? findDuelViolation(matchup) : undefined),
}
