// CON-2: the United Attack Maneuver, for an attack and for a side of a Duel.
import { range } from 'es-toolkit'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Choices } from '@shared/primitive-schemas'
import type { Field, NumberField, Outcome, Roll } from '@shared/rolls'
import { formatCount } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { addTerms, createTerm } from '../../breakdown/terms'
import { listAllyIds } from '../../common/sides'
import { createField, createOption } from '../../engine/task'
import { getProfileId } from '../attacks/declaration'
import { continueAttack, implementAttackStep } from '../attacks/sequence'
import type { AttackData } from '../attacks/tasks'
import type { AttackRules, Signature } from '../attacks/types'
import { countUltimateUse, findTechniqueViolation } from '../combat/actions'
import { getSpendableCapacity, getSpendableKi, payKi } from '../combat/ki'
import { findManeuverViolation, getManeuverCost, type ManeuverOptions } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import { findEntry, type DbuDraft, type DbuReader } from '../context'
import { computeProfileKp, computeTechniqueKp } from '../derive/powers'
import { getStats } from '../derive/stats'
import { listTechniqueAttachments } from '../derive/techniques'
import { isAdjacent } from './targeting'
import { unitedAttackTask } from './tasks'

const RULE = 'CON-2'
/** The key of `data.choices` by which a declaration asks for the prompt. */
const UNITED_CHOICE = 'unitedAttack'
const UNITED_DISADVANTAGE = 'disadvantage:united-attack'
const NOT_JOINING = 'no'

type Attachments = AttackData['attachments']

export interface JoinContext {
  attack: AttackData
  /** In a Duel, the wagers are made for each Clash. A Power Duel has no Profile to pay for. */
  kind: 'attack' | 'duel' | 'powerDuel'
}

interface JoinMethod {
  value: string
  label: string
  /** Before the adjustments to Maneuver costs. */
  ki: number
  signature?: Signature
}

interface Join extends JoinMethod {
  id: string
  advantages: Attachments
}

const getManeuverOptions = ({ attackerId }: AttackData, ki: number): ManeuverOptions => ({
  ki,
  extraActions: 1,
  situation: { facts: [], otherId: attackerId },
  rule: RULE,
})

/** The attack's Profile, and each technique of character `id` that has it, if they can pay for it. */
function listJoinMethods(reader: DbuReader, id: string, { attack, kind }: JoinContext): JoinMethod[] {
  const stats = getStats(reader, id)
  if (stats.effects.hasFlag('noAttacks')) return []
  const profileId = getProfileId(attack)
  const isPowerDuel = kind === 'powerDuel'
  const signatures = stats.capabilities.techniques.filter(
    (each) => !isPowerDuel && each.technique.profile === profileId && !findTechniqueViolation(reader, id, each),
  )
  return [
    { value: 'profile', label: 'Join', ki: isPowerDuel ? 0 : computeProfileKp(reader, stats, profileId).total },
    ...signatures.map((signature) => ({
      value: `technique:${signature.technique.id}`,
      label: `Join with ${signature.technique.name || 'a Signature Technique'}`,
      ki: computeTechniqueKp(reader, stats, signature).total,
      signature,
    })),
  ].filter(({ ki }) => !findManeuverViolation(reader, id, MANEUVER_IDS.unitedAttack, getManeuverOptions(attack, ki)))
}

/** The adjacent Allies who have no part in the attack yet. */
function listNearbyAllyIds(reader: DbuReader, { attackerId, targets, allies = [] }: AttackData): string[] {
  const involvedIds = [...targets, ...allies].map(({ id }) => id)
  return listAllyIds(reader, attackerId).filter((id) => !involvedIds.includes(id) && isAdjacent(reader, attackerId, id))
}

const canBeJoined = (reader: DbuReader, attack: AttackData): boolean =>
  listNearbyAllyIds(reader, attack).some((id) => listJoinMethods(reader, id, { attack, kind: 'attack' }).length > 0)

const needsAlly = ({ attachments }: AttackData): boolean => attachments.some(({ id }) => id === UNITED_DISADVANTAGE)

/** One field for each Advantage of `signature`. Together they lend at most 1(bT) ranks, by default the first ones. */
function chooseAdvantages(
  reader: DbuReader,
  id: string,
  signature: Signature,
  choices: Choices,
): { fields: Field[]; advantages: Attachments } {
  const fields: Field[] = []
  const advantages: Attachments = []
  let remainingRanks = getStats(reader, id).baseTier
  for (const attachment of listTechniqueAttachments(reader, signature.technique)) {
    const entry = findEntry(reader, 'advantage', attachment.id)
    if (!entry || remainingRanks === 0) continue
    const ranks = range(Math.min(attachment.stacks ?? 1, remainingRanks) + 1).reverse()
    const options = ranks.map((rank) => createOption(String(rank), rank > 0 ? formatCount(rank, 'rank') : 'No'))
    const key = `lend:${id}:${entry.id}`
    const field = createField(key, `${reader.getName(id)} lends ${entry.name}`, options, choices[key])
    const stacks = Number(field.value)
    fields.push({ ...field, whoId: id })
    if (stacks > 0) advantages.push({ ...attachment, stacks })
    remainingRanks -= stacks
  }
  return { fields, advantages }
}

const getWagerKey = (id: string): string => `unitedWager:${id}`

function createWagerField(reader: DbuReader, id: string, kiCost: number): NumberField {
  const spareKi = Math.min(getSpendableKi(reader, id), getSpendableCapacity(reader, id)) - kiCost
  const max = Math.max(0, Math.min(spareKi, Math.floor(getStats(reader, id).maxCapacity.total / 4)))
  return { key: getWagerKey(id), label: 'Ki Wager', who: reader.getRef(id), min: 0, max, value: 0 }
}

export interface JoinForm {
  fields: Field[]
  numbers: NumberField[]
  joins: Join[]
}

/** The choices of each Ally who can join. Nobody joins by default, unless the technique needs an Ally. */
export function buildJoinForm(reader: DbuReader, context: JoinContext, choices: Choices): JoinForm {
  const { attack, kind } = context
  const form: JoinForm = { fields: [], numbers: [], joins: [] }
  for (const id of listNearbyAllyIds(reader, attack)) {
    const methods = listJoinMethods(reader, id, context)
    if (methods.length === 0) continue
    const getKiCost = ({ ki }: JoinMethod): number =>
      getManeuverCost(reader, id, MANEUVER_IDS.unitedAttack, getManeuverOptions(attack, ki)).ki
    const options = [
      createOption(NOT_JOINING, 'No'),
      ...methods.map((each) => ({ ...createOption(each.value, each.label), cost: `1 Action, ${getKiCost(each)} Ki` })),
    ]
    const isNeeded = kind === 'attack' && needsAlly(attack) && form.joins.length === 0
    const key = `join:${id}`
    const label = `${reader.getName(id)} joins ${reader.getName(attack.attackerId)}`
    const field = createField(key, label, options, choices[key] ?? (isNeeded ? methods.at(-1)?.value : undefined), RULE)
    form.fields.push({ ...field, whoId: id })
    const method = methods.find(({ value }) => value === field.value)
    if (!method) continue
    const lent = method.signature && chooseAdvantages(reader, id, method.signature, choices)
    form.fields.push(...(lent?.fields ?? []))
    if (kind === 'attack') form.numbers.push(createWagerField(reader, id, getKiCost(method)))
    form.joins.push({ ...method, id, advantages: lent?.advantages ?? [] })
  }
  return form
}

/** EFF-11: an Advantage counts once, at its higher rank. */
function mergeAdvantages(attachments: Attachments, advantages: Attachments): Attachments {
  const findLent = (id: string) => advantages.find((each) => each.id === id)
  return [
    ...attachments.map((own) => {
      const lent = findLent(own.id)
      return lent && (lent.stacks ?? 1) > (own.stacks ?? 1) ? lent : own
    }),
    ...advantages.filter(({ id }) => !attachments.some((own) => own.id === id)),
  ]
}

/** Pays for each of `joins`, and returns `attack` with those Allies and the Advantages that they lend. */
export function payJoins(draft: DbuDraft, attack: AttackData, joins: Join[], numbers: Outcome['numbers']): AttackData {
  const { attackerId, foundation } = attack
  return joins.reduce((joined, { id, ki, signature, advantages }) => {
    const wager = numbers[getWagerKey(id)] ?? 0
    const modifier = clampToLimit(getStats(draft, id).modifiers[foundation === 'magic' ? 'MA' : 'FO'].total)
    const text = `${draft.getName(id)} joins ${draft.getName(attackerId)} with a United Attack`
    draft.log(`${text}${wager > 0 ? `, and wagers ${wager} Ki` : ''}.`, [id, attackerId], { rule: RULE })
    payManeuver(draft, id, MANEUVER_IDS.unitedAttack, { ...getManeuverOptions(attack, ki), targetIds: [attackerId] })
    payKi(draft, id, wager)
    if (signature) countUltimateUse(draft, id, signature)
    return {
      ...joined,
      attachments: mergeAdvantages(joined.attachments, advantages),
      allies: [...(joined.allies ?? []), { id, modifier, wager }],
    }
  }, attack)
}

export const sumAllyWagers = ({ allies = [] }: AttackData): number =>
  allies.reduce((total, { wager }) => total + wager, 0)

/** What the Allies' Modifiers add to the Wound. */
export const sumAllyBonuses = ({ allies = [], isFromDuel }: AttackData): number =>
  allies.reduce((total, { modifier }) => total + Math.floor(modifier / (isFromDuel ? 4 : 2)), 0)

export const unitedAttackHandler = implementAttackStep(unitedAttackTask, {
  buildQuestion(reader, attack, choices) {
    const { fields, numbers } = buildJoinForm(reader, { attack, kind: 'attack' }, choices)
    if (fields.length === 0) return null
    return {
      title: `Who joins ${reader.getName(attack.attackerId)}’s attack?`,
      detail: 'Each Ally adds half their Force or Magic Modifier and their wager to the Wound.',
      rule: RULE,
      fields,
      numbers,
      activeId: fields[0]?.whoId,
    }
  },
  runsOnDismiss: true,
  run(draft, attack, { choices, numbers }) {
    const { joins } = buildJoinForm(draft, { attack, kind: 'attack' }, choices)
    continueAttack(draft, payJoins(draft, attack, joins, numbers), unitedAttackTask)
  },
})

export const UNITED_ATTACK_RULES: AttackRules = {
  steps: [
    {
      task: unitedAttackTask,
      after: 'declaration',
      appliesTo: (_, data) => data.choices[UNITED_CHOICE] === 'yes' || needsAlly(data),
    },
  ],
  listFields(reader, { data }) {
    if (needsAlly(data) || !canBeJoined(reader, data)) return []
    const options = [createOption('no', 'No'), createOption('yes', 'Allies join')]
    return [createField(UNITED_CHOICE, 'United Attack', options, data.choices[UNITED_CHOICE], RULE)]
  },
  modifyWoundRoll: (roll, { data }): Roll => ({
    ...roll,
    bonus: addTerms(
      roll.bonus,
      createTerm('United Attack', sumAllyBonuses(data), RULE),
      createTerm('Allies’ wagers', sumAllyWagers(data), RULE),
    ),
  }),
}
