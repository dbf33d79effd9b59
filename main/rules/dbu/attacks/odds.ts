// The exact odds of an attack, from the rolls and the damage function that its prompts use.
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { listEffectTests } from '@shared/dbu/effects/traverse'
import { throwValidationError } from '@shared/errors'
import type { Roll } from '@shared/rolls'
import { computeMean, createConstantDistribution, listChancesAbove, type Distribution } from '../../dice/distribution'
import { getRollDistribution, splitByCritical } from '../../dice/roll'
import type { DbuReader } from '../context'
import { createDamageFunction, findStruckWeaponId } from './attack-damage'
import * as attackRolls from './attack-rolls'
import { getAttackStats, getMatchup } from './attack-stats'
import { createAttackData } from './declaration'
import { DODGE } from './registry'
import { canBeAbsolute, countExtraStrikes, countStrikeRetries } from './strike-limits'
import type { AttackTarget } from './tasks'
import type { Matchup } from './types'

export interface AttackOdds {
  hitChance: number
  expectedDamage: number
  /** Misses included. */
  damage: Distribution
}

/** The chances of how the Strike Rolls can end, for one value of the fact `criticalStrike`. */
interface StrikeChances {
  miss: number
  /** By the number of additional hits. */
  hits: number[]
}

function listBinomialChances(trialCount: number, chance: number): number[] {
  let chances = [1]
  for (let trial = 0; trial < trialCount; trial++)
    chances = [...chances, 0].map((each, index) => each * (1 - chance) + (chances[index - 1] ?? 0) * chance)
  return chances
}

const factTestCache = new WeakMap<object, boolean>()

/** Returns false if a Critical Strike cannot change the damage, which then needs only one derivation. */
const readsCriticalStrike = ({ attacker, target }: Matchup): boolean =>
  [attacker, target].some(({ stats }) =>
    stats.effects.effects.some(({ effect }) => {
      const isRead =
        factTestCache.get(effect) ??
        listEffectTests(effect).some((test) => 'is' in test && test.is === 'criticalStrike')
      factTestCache.set(effect, isRead)
      return isRead
    }),
  )

/** Indexed by whether the Strike Roll that hit was a Critical. Later rolls are against the same defence total. */
function computeStrikeChances(reader: DbuReader, matchup: Matchup): [StrikeChances, StrikeChances] {
  const defenceRoll = attackRolls.createDefenceRoll(matchup)
  const defence = defenceRoll ? getRollDistribution(defenceRoll) : createConstantDistribution(0)
  const listBeatChances = (roll: Roll): number[][] =>
    splitByCritical(roll).map((part) => listChancesAbove(part, defence))
  const attempts = defenceRoll
    ? [
        listBeatChances(attackRolls.createAttackStrikeRoll(reader, matchup)),
        ...Array.from({ length: countStrikeRetries(matchup) }, (_, index) =>
          listBeatChances(attackRolls.createRetryRoll(reader, matchup, index + 1)),
        ),
      ]
    : [[[1], [0]]]
  const extraCount = countExtraStrikes(matchup)
  const extraChances =
    extraCount > 0
      ? listChancesAbove(getRollDistribution(attackRolls.createAttackStrikeRoll(reader, matchup, true)), defence)
      : []
  const createChances = (): StrikeChances => ({ miss: 0, hits: Array<number>(extraCount + 1).fill(0) })
  const result: [StrikeChances, StrikeChances] = [createChances(), createChances()]
  defence.chances.forEach((defenceChance, index) => {
    const extraHitChances = listBinomialChances(extraCount, extraChances[index] ?? 0)
    let remaining = defenceChance
    for (const attempt of attempts) {
      const beatChances = attempt.map((chances) => remaining * (chances[index] ?? 0))
      result.forEach(({ hits }, markIndex) => {
        const chance = beatChances[markIndex] ?? 0
        extraHitChances.forEach((each, count) => (hits[count] = (hits[count] ?? 0) + chance * each))
        remaining -= chance
      })
    }
    result[0].miss += Math.max(0, remaining)
  })
  return result
}

/** Adds `weight` times the chance of each damage of `matchup` to `chances`, which is indexed by damage. */
function addDamageChances(reader: DbuReader, matchup: Matchup, weight: number, chances: number[]): void {
  const addChance = (damage: number, chance: number): void => void (chances[damage] = (chances[damage] ?? 0) + chance)
  if (findStruckWeaponId(matchup)) return addChance(0, weight)
  const wound = getRollDistribution(attackRolls.createAttackWoundRoll(matchup))
  const flareRoll = attackRolls.createFlareRoll(reader, matchup)
  const flareChances = flareRoll ? listChancesAbove(getRollDistribution(flareRoll), wound) : []
  const computeDamage = createDamageFunction(matchup)
  wound.chances.forEach((chance, index) => {
    const flareChance = flareChances[index] ?? 0
    addChance(0, weight * chance * flareChance)
    addChance(computeDamage(wound.min + index).total, weight * chance * (1 - flareChance))
  })
}

/** Leaves out the triggers that have not been taken, Block, Intervene and Narrative Stamina. */
export function computeMatchupOdds(reader: DbuReader, matchup: Matchup): AttackOdds {
  const { data, entry } = matchup
  const [normal, critical] = computeStrikeChances(reader, matchup)
  const withEntry = (base: Matchup, fields: Partial<AttackTarget>): Matchup => ({
    ...base,
    entry: { ...entry, ...fields },
  })
  const chances: number[] = [0]
  const addHits = (base: Matchup, hits: readonly number[]): void =>
    hits.forEach((weight, extraHits) => {
      if (weight > 0) addDamageChances(reader, withEntry(base, { result: 'hit', extraHits }), weight, chances)
    })
  if (readsCriticalStrike(matchup)) {
    addHits(matchup, normal.hits)
    addHits(getMatchup(reader, { ...data, isCriticalStrike: true }, entry), critical.hits)
  } else
    addHits(
      matchup,
      normal.hits.map((each, index) => each + (critical.hits[index] ?? 0)),
    )
  if (canBeAbsolute(reader, matchup))
    addDamageChances(reader, withEntry(matchup, { result: 'miss' }), normal.miss, chances)
  else chances[0] = (chances[0] ?? 0) + normal.miss
  const damage = { min: 0, chances: Array.from(chances, (chance) => chance ?? 0) }
  const hitChance = [...normal.hits, ...critical.hits].reduce((total, each) => total + each)
  return { hitChance: Math.min(1, hitChance), expectedDamage: computeMean(damage), damage }
}

/** The odds against the declaration's first target. It needs no encounter, and checks no cost or limit. */
export function computeAttackOdds(
  reader: DbuReader,
  declaration: AttackDeclaration,
  defence: string = DODGE,
): AttackOdds {
  const data = createAttackData(reader, declaration)
  const id = declaration.targetIds?.[0] ?? throwValidationError('The odds of an attack need a target in “targetIds”.')
  return computeMatchupOdds(reader, getMatchup(reader, data, { id, defence }, getAttackStats(reader, data)))
}
