import { clamp, omit, sum } from 'es-toolkit'
import { throwValidationError } from '@shared/errors'
import type { Term } from '@shared/breakdown'
import { LIMITS } from '@shared/limits'
import type { Roll, RollEntry, RollResult } from '@shared/rolls'
import { formatCount } from '@shared/text'
import { sumTerms, createTerm } from '../breakdown/terms'
import {
  createConstantDistribution,
  keepDistribution,
  mergeDistributions,
  clampAtZero,
  createDiceDistribution,
  listChancesAbove,
  shiftDistribution,
  type Distribution,
} from './distribution'

/** Returns a face from 1 to `sides`. */
export type Dice = (sides: number) => number

/** Returns the dice, terms and mark that the first die's `face` determines. */
function resolveFirstFace(roll: Roll, face: number): { dice: number[]; terms: Term[]; mark?: 'critical' | 'botch' } {
  const shifted = clamp(face + (roll.faceShift?.amount ?? 0), 1, roll.dice[0] ?? face)
  const natural = Math.max(shifted, roll.minFace ?? 1)
  const terms = roll.faceShift && shifted !== face ? [{ ...roll.faceShift, amount: shifted - face }] : []
  if (natural > shifted) terms.push(createTerm(`Natural Result of at least ${natural}`, natural - shifted))
  if (roll.critical && natural >= roll.critical.from) {
    return { dice: [...roll.dice, ...roll.critical.dice], terms, mark: 'critical' }
  }
  if (roll.botch && natural <= roll.botch.upTo) {
    return { dice: roll.dice, terms: [...terms, createTerm('Botch', -roll.botch.penalty)], mark: 'botch' }
  }
  return { dice: roll.dice, terms }
}

/** The typed faces of each attempt: one attempt, or two for a roll with `keep`. */
function splitFaces(roll: Roll, faces: readonly number[]): (readonly number[])[] {
  if (!roll.keep) return [faces]
  const firstDiceCount = faces[0] === undefined ? 0 : resolveFirstFace(roll, faces[0]).dice.length
  return [faces.slice(0, firstDiceCount), faces.slice(firstDiceCount)]
}

function checkEntry(roll: Roll, { faces = [], total, thrown, trump }: RollEntry): void {
  const rollName = `${roll.who.name}’s ${roll.label}`
  if (roll.dice.length > LIMITS.dice) throwValidationError(`A roll can have at most ${LIMITS.dice} dice.`)
  if (thrown && roll.urgent) throwValidationError(`${rollName} cannot be failed on purpose.`)
  if (trump && !roll.trump) throwValidationError(`${rollName} cannot be won outright.`)
  if (total !== undefined && total < 0) throwValidationError(`${rollName} cannot total less than 0.`)
  if (total !== undefined && faces.length > 0)
    throwValidationError(`Give the faces or the total of ${rollName}, not both.`)
  const attempts = splitFaces(roll, faces)
  const dice = attempts.flatMap(([firstFace]) =>
    firstFace === undefined ? [] : resolveFirstFace(roll, firstFace).dice,
  )
  faces.forEach((face, index) => {
    const sides =
      dice[index] ??
      throwValidationError(`${rollName} has ${formatCount(dice.length, 'die', 'dice')}, not ${faces.length}.`)
    if (face < 1 || face > sides) throwValidationError(`A d${sides} has no face ${face} (${rollName}).`)
  })
}

const getOneOffTerms = ({ bonus }: RollEntry): Term[] =>
  bonus ? [createTerm(bonus.label || 'One-off bonus', bonus.amount)] : []

interface Attempt extends Pick<RollResult, 'dice' | 'mark'> {
  terms: Term[]
}

const sumFaces = (dice: RollResult['dice']): number => sum(dice.map((die) => die.face))

function rollAttempt(roll: Roll, faces: readonly number[], dice: Dice): Attempt {
  const firstFace = faces[0] ?? dice(roll.dice[0] ?? 1)
  const faceResult = resolveFirstFace(roll, firstFace)
  const rolled = faceResult.dice.map((sides, i) => ({ sides, face: i === 0 ? firstFace : (faces[i] ?? dice(sides)) }))
  return { ...faceResult, dice: rolled }
}

/** EFF-13. The result lists the dice of both attempts, and a term cancels those of the discarded one. */
function keepAttempt(keep: Roll['keep'], first: Attempt, second: Attempt): Attempt {
  const getTotal = (attempt: Attempt): number => sumFaces(attempt.dice) + sumTerms(attempt.terms)
  const keepsSecond = keep === 'higher' ? getTotal(second) > getTotal(first) : getTotal(second) < getTotal(first)
  const [kept, discarded] = keepsSecond ? [second, first] : [first, second]
  const discardTerm = createTerm(`${keepsSecond ? 'First' : 'Second'} roll discarded`, -sumFaces(discarded.dice))
  return { dice: [...first.dice, ...second.dice], terms: [discardTerm, ...kept.terms], mark: kept.mark }
}

/** Makes the roll, using the typed faces first and the app's dice for the rest. */
export function makeRoll(roll: Roll, entry: RollEntry, dice: Dice): RollResult {
  checkEntry(roll, entry)
  const createResult = (rolled: RollResult['dice'], terms: Term[], mark?: RollResult['mark']): RollResult => {
    const unclampedTotal = sumFaces(rolled) + sumTerms(terms)
    const allTerms = unclampedTotal < 0 ? [...terms, createTerm('Never below 0', -unclampedTotal)] : terms
    return {
      who: roll.who,
      label: roll.label,
      dice: rolled,
      terms: allTerms.map((term) => omit(term, ['kind', 'effectId'])),
      total: Math.max(0, unclampedTotal),
      ...(mark && { mark }),
    }
  }
  if (entry.thrown) return createResult([], [], 'thrown')
  const trump = entry.trump ? 'trump' : undefined
  if (entry.total !== undefined)
    return createResult([], [createTerm('Typed total', entry.total), ...getOneOffTerms(entry)], trump)

  const [firstFaces = [], secondFaces] = splitFaces(roll, entry.faces ?? [])
  const first = rollAttempt(roll, firstFaces, dice)
  const attempt = secondFaces ? keepAttempt(roll.keep, first, rollAttempt(roll, secondFaces, dice)) : first
  return createResult(
    attempt.dice,
    [...attempt.terms, ...roll.bonus.terms, ...getOneOffTerms(entry)],
    trump ?? attempt.mark,
  )
}

function computeDiceDistribution(roll: Roll, faces: readonly number[]): Distribution {
  const firstFaces = faces.length > 0 ? faces.slice(0, 1) : Array.from({ length: roll.dice[0] ?? 1 }, (_, i) => i + 1)
  return mergeDistributions(
    firstFaces.map((firstFace) => {
      const { dice, terms } = resolveFirstFace(roll, firstFace)
      return shiftDistribution(
        createDiceDistribution(dice.slice(Math.max(1, faces.length))),
        firstFace + sum(faces.slice(1)) + sumTerms(terms),
      )
    }),
  )
}

// The games use few shapes of roll, and ranking a roster reads each of them thousands of times.
const distributionCache = new Map<string, Distribution>()

function getCachedDistribution(roll: Roll): Distribution {
  const { dice, faceShift, minFace, critical, botch } = roll
  const key = `${dice}|${faceShift?.amount}|${minFace}|${critical?.from}|${critical?.dice}|${botch?.upTo}|${botch?.penalty}`
  const distribution = distributionCache.get(key) ?? computeDiceDistribution(roll, [])
  distributionCache.set(key, distribution)
  return distribution
}

/** The totals that `makeRoll` can give for the same roll and entry. */
export function getRollDistribution(roll: Roll, entry: RollEntry = {}): Distribution {
  checkEntry(roll, entry)
  if (entry.thrown) return createConstantDistribution(0)
  const oneOffBonus = sumTerms(getOneOffTerms(entry))
  if (entry.total !== undefined) return clampAtZero(createConstantDistribution(entry.total + oneOffBonus))
  const dice = splitFaces(roll, entry.faces ?? [])
    .map((faces) => (faces.length > 0 ? computeDiceDistribution(roll, faces) : getCachedDistribution(roll)))
    .reduce((first, second) => keepDistribution(first, second, roll.keep === 'higher' ? Math.max : Math.min))
  return clampAtZero(shiftDistribution(dice, roll.bonus.total + oneOffBonus))
}

type CriticalSplit = [normal: Distribution, critical: Distribution]
const criticalSplitCache = new WeakMap<Distribution, CriticalSplit>()

/** One attempt's dice. Both parts span the totals of `whole`. */
function splitAttempt(roll: Roll, whole: Distribution): CriticalSplit {
  const sides = roll.dice[0] ?? 1
  const parts: CriticalSplit = [
    { min: whole.min, chances: whole.chances.map(() => 0) },
    { min: whole.min, chances: whole.chances.map(() => 0) },
  ]
  for (let face = 1; face <= sides; face++) {
    const { chances } = parts[resolveFirstFace(roll, face).mark === 'critical' ? 1 : 0]
    const { min, chances: faceChances } = computeDiceDistribution(roll, [face])
    const start = min - whole.min
    faceChances.forEach((chance, i) => (chances[start + i] = (chances[start + i] ?? 0) + chance / sides))
  }
  return parts
}

/** The parts of `getRollDistribution(roll)` in which the result is not a Critical, and in which it is. */
export function splitByCritical(roll: Roll): Distribution[] {
  const whole = getCachedDistribution(roll)
  const parts = criticalSplitCache.get(whole) ?? splitAttempt(roll, whole)
  criticalSplitCache.set(whole, parts)
  const chancesAbove = roll.keep ? listChancesAbove(whole, whole) : []
  // Either attempt is kept if it beats the other, and the first also on a tie.
  const getKeepWeight = (index: number): number => {
    const [above, equal] = [chancesAbove[index] ?? 0, whole.chances[index] ?? 0]
    return roll.keep ? 2 * (roll.keep === 'lower' ? above : 1 - above - equal) + equal : 1
  }
  return parts.map(({ min, chances }) =>
    clampAtZero({ min: min + roll.bonus.total, chances: chances.map((chance, i) => chance * getKeepWeight(i)) }),
  )
}
