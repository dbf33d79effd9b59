// The out-of-sequence attacks of Cross Counter and of the Exploit Maneuver.
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { FOUNDATION_NAMES, FOUNDATIONS } from '@shared/dbu/constants'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Choices } from '@shared/primitive-schemas'
import type { Field, NumberField, Option } from '@shared/rolls'
import { formatNameList } from '@shared/text'
import { createField, createOption } from '../../engine/task'
import { findAbsenceReason, isAbsent } from '../combat/absence'
import { exploitTask, type ExploitData } from '../combat/exploit-task'
import { findManeuverViolation } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { getStats, isDefeated } from '../derive/stats'
import { listWieldedWeapons } from '../gear/weapons'
import { computeAttackCost, computeWagerLimits } from './attack-costs'
import { getAttackStats, getStrikerId, SIMPLE_PROFILE } from './attack-stats'
import { createAttackData } from './declaration'
import { listProfileOptions } from './preview'
import { listAttackRules } from './registry'
import { continueAttack, implementAttackStep, type CoreStep } from './sequence'
import { startAttack } from './start-attack'
import { crossCounterTask, type CounterAttack } from './tasks'
import type { StartOptions } from './types'
import { findAttackViolation } from './violations'

export interface Counter {
  id: string
  targetId: string
  maneuver: 'crossCounter' | 'exploit'
}

const NO_ATTACK = 'none'

/** An Exploit answers a character who was within reach when they provoked it. */
const getStartOptions = ({ maneuver }: Counter): StartOptions => ({
  isOutOfSequence: true,
  ignoresRange: maneuver === 'exploit',
  data: { via: maneuver },
})

const toDeclaration = ({ id, targetId }: Counter, attack: CounterAttack): AttackDeclaration => ({
  attackerId: id,
  targetIds: [targetId],
  ...attack,
})

/** Each Foundation, unarmed and with each Weapon, and the techniques that may replace a Basic Attack. */
function listCandidates(reader: DbuReader, { id, maneuver }: Counter): (Option & { attack: CounterAttack })[] {
  const stats = getStats(reader, id)
  const techniques = stats.capabilities.techniques.filter((signature) =>
    listAttackRules().some((rules) => rules.allowsTechnique?.(reader, signature, maneuver)),
  )
  return [
    ...FOUNDATIONS.map((foundation) => ({
      ...createOption(foundation, `${FOUNDATION_NAMES[foundation]} attack`),
      attack: { foundation },
    })),
    ...listWieldedWeapons(stats).map((weapon) => ({
      ...createOption(`weapon:${weapon.id}`, weapon.name || 'Weapon'),
      attack: { foundation: weapon.type, weaponId: weapon.id },
    })),
    ...techniques.map(({ technique }) => ({
      ...createOption(`technique:${technique.id}`, technique.name || 'Signature Technique'),
      attack: { foundation: technique.foundation, techniqueId: technique.id },
    })),
  ]
}

const isLegal = (reader: DbuReader, counter: Counter, attack: CounterAttack): boolean =>
  !findAttackViolation(reader, toDeclaration(counter, attack), getStartOptions(counter))

export const canCounterAttack = (reader: DbuReader, counter: Counter): boolean =>
  listCandidates(reader, counter).some(({ attack }) => isLegal(reader, counter, attack))

export interface CounterForm {
  fields: Field[]
  numbers: NumberField[]
  /** Absent if none is chosen, or none is legal. */
  attack?: CounterAttack
}

export const getWagerKey = (id: string): string => `wager:${id}`

/** The fields that choose a counter attack. An Exploit can be declined, which is its default. */
export function buildCounterForm(reader: DbuReader, counter: Counter, choices: Choices): CounterForm {
  const { id, maneuver } = counter
  const name = reader.getName(id)
  const candidates = listCandidates(reader, counter).filter(({ attack }) => isLegal(reader, counter, attack))
  const options = candidates.map(({ value, label }) => createOption(value, label))
  if (maneuver === 'exploit') options.unshift(createOption(NO_ATTACK, 'No attack'))
  const attackField = createField(`attack:${id}`, `${name}’s attack`, options, choices[`attack:${id}`])
  const fields: Field[] = options.length > 0 ? [{ ...attackField, whoId: id }] : []
  let attack = candidates.find(({ value }) => value === attackField.value)?.attack
  if (!attack) return { fields, numbers: [] }
  if (!attack.techniqueId) {
    const profiles = listProfileOptions(reader, toDeclaration(counter, attack), getStartOptions(counter))
    const legalProfiles = profiles.filter(({ blockedReason }) => !blockedReason)
    const key = `profile:${id}`
    const profileField = createField(key, `${name}’s Profile`, legalProfiles, choices[key] ?? SIMPLE_PROFILE)
    fields.push({ ...profileField, whoId: id })
    attack = { ...attack, profileId: profileField.value }
  }
  const data = createAttackData(reader, toDeclaration(counter, attack), getStartOptions(counter))
  const stats = getAttackStats(reader, data)
  const { min, max } = computeWagerLimits(reader, stats, computeAttackCost(reader, stats))
  const wager = { key: getWagerKey(id), label: 'Ki Wager', who: reader.getRef(id), min, max, value: min }
  return { fields, numbers: [wager], attack }
}

export const crossCounterHandler = implementAttackStep(crossCounterTask, {
  run(draft, data) {
    for (const { id, counterAttack, wager } of data.targets) {
      if (!counterAttack) continue
      const counter: Counter = { id, targetId: getStrikerId(data), maneuver: 'crossCounter' }
      const declaration = { ...toDeclaration(counter, counterAttack), wager }
      const violation = findAttackViolation(draft, declaration, getStartOptions(counter))
      if (violation)
        draft.log(`${draft.getName(id)}’s Cross Counter has no attack: ${violation.message}`, [id, counter.targetId])
      else startAttack(draft, declaration, getStartOptions(counter))
    }
    continueAttack(draft, data, crossCounterTask)
  },
})

export const CROSS_COUNTER_STEP: CoreStep = {
  name: 'crossCounter',
  task: crossCounterTask,
  appliesTo: (_, { targets }) => targets.some(({ counterAttack }) => counterAttack),
}

const listExploiters = (reader: DbuReader, { provokerId, exploiterIds }: ExploitData): Counter[] =>
  isAbsent(reader, provokerId) || isDefeated(reader, provokerId)
    ? []
    : exploiterIds
        .filter((id) => !isAbsent(reader, id) && !findManeuverViolation(reader, id, MANEUVER_IDS.exploit))
        .map((id): Counter => ({ id, targetId: provokerId, maneuver: 'exploit' }))
        .filter((counter) => canCounterAttack(reader, counter))

function startExploit(draft: DbuDraft, counter: Counter, attack: CounterAttack, wager: number | undefined): void {
  const { id, targetId } = counter
  draft.log(`${draft.getName(id)} Exploits ${draft.getName(targetId)}’s opening.`, [id, targetId], { rule: 'CMB-22' })
  payManeuver(draft, id, MANEUVER_IDS.exploit, { targetIds: [targetId] })
  startAttack(draft, { ...toDeclaration(counter, attack), wager }, getStartOptions(counter))
}

export const exploitHandler = implementDbuTask(exploitTask, {
  getStaleReason: (reader, { provokerId }) => findAbsenceReason(reader, provokerId),
  buildQuestion(reader, data, choices) {
    const counters = listExploiters(reader, data)
    if (counters.length === 0) return null
    const forms = counters.map((counter) => buildCounterForm(reader, counter, choices))
    return {
      title: `${reader.getName(data.provokerId)} provokes an Exploit`,
      detail: `${formatNameList(counters.map(({ id }) => reader.getName(id)))} can attack for 1 Counter Action.`,
      rule: 'CMB-22',
      fields: forms.flatMap(({ fields }) => fields),
      numbers: forms.flatMap(({ numbers }) => numbers),
      decline: 'No Exploit',
      activeId: counters[0]?.id,
      canRollAll: true,
    }
  },
  run(draft, data, { choices, numbers, declined }) {
    for (const counter of declined ? [] : listExploiters(draft, data)) {
      const { attack } = buildCounterForm(draft, counter, choices)
      if (attack) startExploit(draft, counter, attack, numbers[getWagerKey(counter.id)])
    }
  },
})
