// ATK-9 and ATK-10: one Wound Roll for all targets, and the damage to each.
import { isEqual, uniqWith } from 'es-toolkit'
import type { Breakdown } from '@shared/breakdown'
import type { Outcome, Roll } from '@shared/rolls'
import { formatNameList, formatSignedNumber } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { createBreakdown, sumTerms } from '../../breakdown/terms'
import { isInTurnOrder } from '../../common/combatants'
import { areOpponents } from '../../common/sides'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import { isAbsent } from '../combat/absence'
import { addActions } from '../combat/action-economy'
import { inflictCondition } from '../combat/conditions'
import { applyLifeLoss } from '../combat/damage'
import { createNextTurnDuration } from '../combat/durations'
import { getSpendableStamina, spendStamina } from '../combat/stamina'
import type { DbuDraft, DbuReader } from '../context'
import { isMinion } from '../derive/roles'
import { getStats } from '../derive/stats'
import { hitTopLayer, hitWeapon } from '../gear/damage'
import { settleDeclaration } from './attack-costs'
import { createDamageFunction, findStruckWeaponId, getCalledShot } from './attack-damage'
import { emitToBothSides } from './attack-events'
import { createAttackWoundRoll, createFlareRoll, shareRoll } from './attack-rolls'
import { getSideId, getStrikerId, listMatchups } from './attack-stats'
import { listAttackRules } from './registry'
import { continueAttack, getStages, implementAttackStep, updateTarget, type CoreStep } from './sequence'
import { formatTargets, precedesFlare } from './strike-step'
import { woundTask, type AttackData, type AttackTarget } from './tasks'
import type { Matchup } from './types'

const takesWound = ({ isAbsolute }: AttackData, { result }: AttackTarget): boolean =>
  result === 'hit' || (result === 'miss' && isAbsolute === true)

/** `dice` without one of each of `removed`. */
function subtractDice(dice: readonly number[], removed: readonly number[]): number[] {
  const remaining = [...dice]
  for (const sides of removed) if (remaining.includes(sides)) remaining.splice(remaining.lastIndexOf(sides), 1)
  return remaining
}

interface WoundRolls {
  matchups: Matchup[]
  /** The shared Wound Roll, the dice that only some targets add to it, and each Power Flare. */
  rolls: Roll[]
  /** Returns the Wound against matchup `index`, and the total of its Power Flare if it has one. */
  readTotals(results: Outcome['rolls'], index: number): { wound: number; flare?: number }
}

function createWoundRolls(reader: DbuReader, data: AttackData): WoundRolls {
  const matchups = listMatchups(reader, data, (entry) => takesWound(data, entry))
  const targetRolls = data.woundTotal === undefined ? matchups.map(createAttackWoundRoll) : []
  const shared = targetRolls.length > 0 ? shareRoll(targetRolls) : undefined
  const commonDice = targetRolls.reduce(
    (common, { dice }) => subtractDice(common, subtractDice(common, dice)),
    shared?.roll.dice ?? [],
  )
  const extraDice = targetRolls.map(({ dice }) => subtractDice(dice, commonDice))
  const extraRolls = uniqWith(extraDice, isEqual)
    .filter((dice) => dice.length > 0)
    .map((dice): Roll => {
      const names = matchups
        .filter((_, index) => isEqual(extraDice[index], dice))
        .map(({ target }) => target.stats.character.name)
      const label = `Extra dice against ${formatNameList(names)}`
      return { who: reader.getRef(data.attackerId), label, dice, bonus: createBreakdown([]) }
    })
  const flareRolls = matchups.map((matchup) => createFlareRoll(reader, matchup))
  const rolls = [
    ...(shared ? [{ ...shared.roll, dice: commonDice }] : []),
    ...extraRolls,
    ...flareRolls.filter((roll) => roll !== null),
  ]
  return {
    matchups,
    rolls,
    readTotals(results, index) {
      const readTotal = (roll: Roll | null | undefined): number | undefined =>
        roll ? results[rolls.indexOf(roll)]?.total : undefined
      const extraTotal = readTotal(extraRolls.find(({ dice }) => isEqual(dice, extraDice[index]))) ?? 0
      const rolledTotal = (results[0]?.total ?? 0) + extraTotal + sumTerms(shared?.terms[index] ?? [])
      return { wound: data.woundTotal ?? Math.max(0, rolledTotal), flare: readTotal(flareRolls[index]) }
    },
  }
}

/** ATK-13. */
function grantBonusMomentum(draft: DbuDraft, id: string): void {
  if (!isInTurnOrder(draft, id) || getUsageCount(draft, id, 'round', 'thresholdAction')) return
  incrementUsageCount(draft, id, 'round', 'thresholdAction')
  addActions(draft, id, 1)
  draft.log(`${draft.getName(id)} gains 1 Action for that.`, [id], { rule: 'ATK-13' })
}

/** Logs the breakdown, and returns the damage that Narrative Stamina leaves (ADV-3). */
function settleDamage(draft: DbuDraft, matchup: Matchup, { terms, total }: Breakdown): number {
  const id = getSideId(matchup.target)
  const texts = terms.map(({ label, amount }, index) => `${index === 0 ? amount : formatSignedNumber(amount)} ${label}`)
  draft.log(
    `Damage to ${draft.getName(id)}: ${texts.join(', ')} = ${total}.`,
    [matchup.data.attackerId, id],
    // `applyLifeLoss` records any other amount.
    total <= getSpendableStamina(draft, id, 'damage') ? { damage: { who: draft.getRef(id), amount: 0 } } : {},
  )
  return spendStamina(draft, id, clampToLimit(total), 'damage')
}

/** Returns the number of thresholds crossed. An Absolute miss triggers nothing that a hit or its damage would. */
function inflictDamage(draft: DbuDraft, { data, entry, target }: Matchup, id: string, amount: number): number {
  const strikerId = getStrikerId(data)
  const situation = entry.result === 'miss' ? { facts: [], otherId: strikerId } : target.situation
  const hadLife = getStats(draft, id).life > 0
  const thresholdCount = applyLifeLoss(draft, id, amount, { situation, kill: data.kill })
  const isMinionDefeated = hadLife && isMinion(draft, id) && draft.getCharacter(id).state.life === 0
  if ((thresholdCount > 0 || isMinionDefeated) && areOpponents(draft, strikerId, id))
    grantBonusMomentum(draft, strikerId)
  return thresholdCount
}

/** ATK-6: no damage against Direct Hit, despite 2 Charges or a large wager, makes the attacker Shaken. */
function resolveUnharmed(draft: DbuDraft, matchup: Matchup): void {
  const { data, charges, attacker, target } = matchup
  const strikerId = getStrikerId(data)
  const isPowerful = charges >= 2 || (data.wager > 0 && data.wager >= Math.floor(attacker.stats.maxCapacity.total / 4))
  if (target.situation.facts.includes('directHit') && isPowerful)
    inflictCondition(draft, strikerId, 'shaken', createNextTurnDuration(draft, strikerId))
  emitToBothSides(draft, [matchup], [null, 'unharmed'])
}

function logCalledShot(draft: DbuDraft, { target }: Matchup, damage: number, thresholdCount: number): void {
  const { character, maxLife } = target.stats
  if (thresholdCount > 0 || damage >= Math.max(1, Math.floor(maxLife.total / 5)))
    draft.log(`The Called Shot is severe: the ARC may add an effect on ${character.name}.`, [character.id], {
      rule: 'CMB-21',
    })
}

function woundTarget(draft: DbuDraft, matchup: Matchup, wound: number, flare?: number): Partial<AttackTarget> {
  const { entry, attacker, target } = matchup
  const id = getSideId(target)
  if (flare !== undefined && flare > wound) {
    const text = `${draft.getName(id)}’s Power Flare of ${flare} beats the Wound of ${wound}.`
    draft.log(text, [id], { damage: { who: draft.getRef(id), amount: 0 } })
    return { damage: 0 }
  }
  if (entry.defence === 'powerFlare' && !entry.substitute)
    emitToBothSides(draft, [matchup], ['hit', 'hitTaken'], { filter: (owned) => !precedesFlare(owned) })
  const weaponId = findStruckWeaponId(matchup)
  if (weaponId) {
    hitWeapon(draft, id, weaponId, wound, attacker.stats)
    return { damage: 0 }
  }
  const breakdown = createDamageFunction(matchup)(wound)
  const isHit = entry.result === 'hit'
  if (
    isHit &&
    listAttackRules().some((rules) => rules.interceptDamage?.(draft, matchup, clampToLimit(breakdown.total)))
  )
    return { damage: 0 }
  const damage = settleDamage(draft, matchup, breakdown)
  if (getCalledShot(matchup) === 'apparel') hitTopLayer(draft, id, attacker.stats)
  if (damage === 0 && isHit) resolveUnharmed(draft, matchup)
  const { life, effects } = getStats(draft, id)
  const thresholdCount = inflictDamage(draft, matchup, id, damage)
  if (getCalledShot(matchup) === 'body') logCalledShot(draft, matchup, damage, thresholdCount)
  if (entry.substitute?.kind === 'wall' && draft.getCharacter(id).state.life === 0 && !effects.hasFlag('undying'))
    inflictDamage(draft, matchup, entry.id, spendStamina(draft, entry.id, damage - life, 'damage'))
  return { damage, thresholdCount }
}

export const woundHandler = implementAttackStep(woundTask, {
  buildQuestion(reader, data) {
    const { matchups, rolls } = createWoundRolls(reader, data)
    if (rolls.length === 0) return null
    const targetIds = matchups.map(({ target }) => getSideId(target))
    return {
      title: `${reader.getName(data.attackerId)} wounds ${formatTargets(reader, targetIds)}`,
      ...(matchups.some(({ entry }) => entry.result === 'miss') && {
        detail: 'An Absolute Attack that misses deals half its Wound.',
      }),
      contest: { actors: rolls, opponents: [] },
      steps: getStages('Wound'),
      activeId: data.attackerId,
    }
  },
  run(draft, declared, { rolls }) {
    const { matchups, readTotals } = createWoundRolls(draft, declared)
    let data = settleDeclaration(draft, declared)
    const earlierTaskCount = draft.raised.length
    matchups.forEach((matchup, index) => {
      // The damage to an earlier target can have ended a Fusion or a hold.
      if (isAbsent(draft, getSideId(matchup.target))) return
      const { wound, flare } = readTotals(rolls, index)
      data = updateTarget(data, matchup.entry.id, woundTarget(draft, matchup, wound, flare))
    })
    // ATK-11: Knockback precedes the Steadfast Checks and Defeats that the damage has raised.
    const damageTasks = draft.raised.splice(earlierTaskCount)
    continueAttack(draft, { ...data, woundTotal: data.woundTotal ?? rolls[0]?.total }, woundTask)
    draft.raised.push(...damageTasks)
  },
})

export const WOUND_STEP: CoreStep = {
  name: 'wound',
  task: woundTask,
  appliesTo: (_, data) => data.targets.some((entry) => takesWound(data, entry)),
}
