// ATK-6: each target chooses a defence, with its cost and its odds in view.
import { memoize } from 'es-toolkit'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { RuleViolation } from '@shared/errors'
import type { Choices } from '@shared/primitive-schemas'
import type { Field, NumberField, Option, Outcome } from '@shared/rolls'
import { formatCount } from '@shared/text'
import { isInTurnOrder } from '../../common/combatants'
import { createField, createOption, type QuestionContext } from '../../engine/task'
import { countCounterActions } from '../combat/action-economy'
import { getSpendableKi, payKi } from '../combat/ki'
import { checkManeuver, findKiViolation, findManeuverViolation, type ManeuverCheck } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import type { DbuDraft, DbuReader } from '../context'
import { buildAddedTargetFields, hasTargetOffer, retarget } from './added-targets'
import { computeDefenceCost, computeMaxWager, getDefenceOptions } from './attack-costs'
import { findAutomaticHitSource, getAttackStats, getMatchup, getStrikerId } from './attack-stats'
import { buildCounterForm, canCounterAttack, getWagerKey, type Counter } from './counter-attacks'
import { formatAttack } from './declaration'
import { cancelEnergyCharge } from './energy-charge'
import { computeMatchupOdds } from './odds'
import { DODGE, getDefence, listAttackRules, listDefences } from './registry'
import { continueAttack, getStages, implementAttackStep, type CoreStep } from './sequence'
import { formatTargets } from './strike-step'
import { emitDeclarationEvents, emitDefenceEvents } from './targeting-events'
import { defenceTask, type AttackData, type AttackTarget } from './tasks'
import type { DefenceOption, Matchup } from './types'

const getDefenceKey = (id: string): string => `defence:${id}`
const getCancelKey = (id: string): string => `cancel:${id}`

const toCounter = ({ data, entry }: Matchup): Counter => ({
  id: entry.id,
  targetId: getStrikerId(data),
  maneuver: 'crossCounter',
})

/** The rules against `defence`, other than those of its Maneuver and its Ki. */
function findRuleViolation(reader: DbuReader, matchup: Matchup, defence: DefenceOption): RuleViolation | undefined {
  const { id } = matchup.entry
  const source = defence.facts.includes('defend') && matchup.attacker.stats.effects.findFlag('noDefend')?.source.label
  if (source) return { message: `${reader.getName(id)} cannot Defend against this attack: ${source}.`, rule: 'ATK-6' }
  if (defence.id === 'crossCounter' && !canCounterAttack(reader, toCounter(matchup)))
    return { message: `${reader.getName(id)} has no attack to Cross Counter with.`, rule: 'ATK-6' }
  const [message] = listAttackRules().flatMap((rules) => rules.findDefenceViolation?.(reader, matchup, defence) ?? [])
  return message ? { message, rule: 'ATK-6' } : undefined
}

function formatCost(reader: DbuReader, id: string, check: ManeuverCheck | undefined, ki: number): string {
  const count = check?.cost.counterActions ?? 0
  const unit = isInTurnOrder(reader, id) && countCounterActions(reader, id) < count ? 'Action' : 'Counter Action'
  return [...(count > 0 ? [formatCount(count, unit)] : []), ...(ki > 0 ? [`${ki} Ki`] : [])].join(', ') || 'Free'
}

interface TargetForm {
  fields: Field[]
  numbers: NumberField[]
  /** The target with their choices, before anything is paid. */
  chosen: AttackTarget
}

/** The fields that follow from the chosen defence. */
function buildDetailForm(
  reader: DbuReader,
  matchup: Matchup,
  choices: Choices,
  numbers: Outcome['numbers'],
): TargetForm {
  const { entry } = matchup
  const { id, defence } = entry
  const key = getWagerKey(id)
  if (defence === 'crossCounter') {
    const { attack, ...form } = buildCounterForm(reader, toCounter(matchup), choices)
    return { ...form, chosen: { ...entry, counterAttack: attack, wager: numbers[key] } }
  }
  if (defence !== 'powerFlare') return { fields: [], numbers: [], chosen: entry }
  const max = computeMaxWager(reader, matchup.target.stats, 0)
  const wager = { key, label: 'Ki Wager', who: reader.getRef(id), min: 0, max, value: 0 }
  return { fields: [], numbers: [wager], chosen: { ...entry, wager: Math.min(max, Math.max(0, numbers[key] ?? 0)) } }
}

function buildCancelFields(reader: DbuReader, id: string, choices: Choices): Field[] {
  const { name, state } = reader.getCharacter(id)
  if (!state.energyCharge || findManeuverViolation(reader, id, MANEUVER_IDS.energyCancel)) return []
  const options = [
    createOption('keep', `Keep ${formatCount(state.energyCharge.count, 'Charge')}`),
    createOption('cancel', 'Energy Cancel', 'Costs 1 Counter Action, and ends Guard Down'),
  ]
  const key = getCancelKey(id)
  return [{ ...createField(key, `${name}’s Energy Charges`, options, choices[key], 'CMB-19'), whoId: id }]
}

/** `getOptionMatchup` returns the matchup of the target if they choose `defence`. */
function buildTargetForm(
  reader: DbuReader,
  entry: AttackTarget,
  getOptionMatchup: (defence: string) => Matchup,
  choices: Choices,
  { numbers, isDisplayed }: QuestionContext,
): TargetForm {
  const { id } = entry
  if (entry.defence || entry.result)
    return { ...buildDetailForm(reader, getOptionMatchup(entry.defence ?? DODGE), {}, {}), fields: [], numbers: [] }
  const dodging = getOptionMatchup(DODGE)
  const getCheck = memoize((maneuverId: string) => checkManeuver(reader, id, maneuverId, getDefenceOptions(dodging)))
  const needsStrike = !findAutomaticHitSource(dodging)
  // A Maneuver that the target cannot use at all is left out, and an option that they cannot use says why.
  const defences = listDefences().filter(
    (defence) =>
      (needsStrike || defence.id !== 'parry') &&
      (defence.isOffered?.(reader, dodging) ?? true) &&
      !(defence.maneuverId && getCheck(defence.maneuverId).violations.length > 0),
  )
  const key = getDefenceKey(id)
  const defenceId = defences.find((defence) => defence.id === choices[key])?.id ?? DODGE
  const detail = buildDetailForm(reader, getOptionMatchup(defenceId), choices, numbers)
  const describeOption = (defence: DefenceOption): Option => {
    const option = createOption(defence.id, defence.label)
    if (!isDisplayed) return option
    const base = getOptionMatchup(defence.id)
    const matchup = defence.id === defenceId ? { ...base, entry: detail.chosen } : base
    const ki = computeDefenceCost(reader, matchup)
    const violation = findRuleViolation(reader, matchup, defence) ?? findKiViolation(reader, id, ki)
    const odds = defence.hasOwnStep ? undefined : computeMatchupOdds(reader, matchup)
    return {
      ...option,
      cost: formatCost(reader, id, defence.maneuverId ? getCheck(defence.maneuverId) : undefined, ki),
      ...(odds && { chance: odds.hitChance, expectedDamage: odds.expectedDamage }),
      ...(violation && { blockedReason: violation.message }),
    }
  }
  const field = createField(key, `${reader.getName(id)}’s defence`, defences.map(describeOption), defenceId)
  return { ...detail, fields: [{ ...field, whoId: id }, ...detail.fields, ...buildCancelFields(reader, id, choices)] }
}

function buildTargetForms(
  reader: DbuReader,
  data: AttackData,
  choices: Choices,
  context: QuestionContext,
): TargetForm[] {
  const attack = getAttackStats(reader, data)
  return data.targets.map((entry) => {
    const getOptionMatchup = memoize((defence: string) => getMatchup(reader, data, { ...entry, defence }, attack))
    return buildTargetForm(reader, entry, getOptionMatchup, choices, context)
  })
}

/** Returns the target with what they have paid. */
function payDefence(draft: DbuDraft, data: AttackData, entry: AttackTarget, promptId: string): AttackTarget {
  const { id, wager = 0 } = entry
  const defence = getDefence(entry.defence)
  if (!defence.maneuverId || entry.result) return entry
  const matchup = getMatchup(draft, data, entry)
  const violation = findRuleViolation(draft, matchup, defence)
  if (violation) draft.rejectUnlessOverridden(violation.message, [id, data.attackerId], violation.rule)
  const spendableKi = getSpendableKi(draft, id)
  const options = { ...getDefenceOptions(matchup), ki: defence.computeKiCost?.(matchup), promptId }
  const logIndex = draft.events.length
  const { ki, counterPool } = payManeuver(draft, id, defence.maneuverId, options)
  const flareWager = defence.id === 'powerFlare' ? wager : 0
  payKi(draft, id, flareWager)
  const cost = ki + flareWager > 0 ? ` for ${ki + flareWager} Ki` : ''
  const text = `${draft.getName(id)} uses ${defence.label}${cost}.`
  draft.events.splice(logIndex, 0, { text, characterIds: [id], rule: 'ATK-6' })
  return { ...entry, payment: { ki: Math.min(ki, spendableKi), pool: counterPool } }
}

export const defenceHandler = implementAttackStep(defenceTask, {
  buildQuestion(reader, declared, choices, context) {
    const data = retarget(reader, declared, choices)
    // With no target to choose, the declaration has named the defence.
    if (declared.targets.every(({ defence, result }) => defence ?? result)) return null
    const forms = buildTargetForms(reader, data, choices, context)
    const fields = [...forms.flatMap((form) => form.fields), ...buildAddedTargetFields(reader, declared, choices)]
    if (fields.every(({ options }) => options.length < 2) && !hasTargetOffer(reader, data)) return null
    const attack = getAttackStats(reader, data)
    const targetIds = data.targets.map(({ id }) => id)
    const extras = [
      ...(attack.charges > 0 ? [formatCount(attack.charges, 'Energy Charge')] : []),
      ...(data.wager > 0 ? [`a wager of ${data.wager} Ki`] : []),
    ]
    return {
      title: `${reader.getName(getStrikerId(data))} attacks ${formatTargets(reader, targetIds)}`,
      detail: `With ${[formatAttack(reader, attack), ...extras].join(', ')}.`,
      rule: 'ATK-6',
      fields,
      numbers: forms.flatMap(({ numbers }) => numbers),
      steps: getStages('Defence'),
      activeId: fields.find(({ options }) => options.length > 1)?.whoId ?? targetIds[0],
    }
  },
  run(draft, declared, { choices, numbers }) {
    const data = retarget(draft, declared, choices)
    const forms = buildTargetForms(draft, data, choices, { numbers, isDisplayed: false })
    continueAttack(draft, data, defenceTask, (promptId) => {
      const addedIds = data.targets.map(({ id }) => id).filter((id) => !declared.targets.some((each) => each.id === id))
      if (addedIds.length > 0) {
        draft.log(`The attack also targets ${formatTargets(draft, addedIds)}.`, [data.attackerId, ...addedIds])
        emitDeclarationEvents(draft, data, promptId, addedIds)
      }
      for (const { id } of data.targets) if (choices[getCancelKey(id)] === 'cancel') cancelEnergyCharge(draft, id)
      const defended = { ...data, targets: forms.map(({ chosen }) => payDefence(draft, data, chosen, promptId)) }
      emitDefenceEvents(draft, defended, promptId)
      return defended
    })
  },
})

export const DEFENCE_STEP: CoreStep = {
  name: 'defence',
  task: defenceTask,
  appliesTo: (_, { targets }) => targets.length > 0,
}
