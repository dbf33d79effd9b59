import { sum } from 'es-toolkit'
import { throwValidationError } from '@shared/errors'
import type { JournalEvent } from '@shared/records'
import type { Answer, Contest, Outcome, Roll, RollEntry, RollResult } from '@shared/rolls'
import { sumTerms } from '../breakdown/terms'
import {
  addDistributions,
  createConstantDistribution,
  computeChanceHigher,
  shiftDistribution,
  type Distribution,
} from './distribution'
import { getRollDistribution, makeRoll, type Dice } from './roll'

export const listRolls = (contest: Contest): Roll[] => [...contest.actors, ...contest.opponents]

/** What the actors' sum must exceed, on top of the opponents'. */
const getRequiredMargin = (contest: Contest): number => (contest.target ?? 0) - (contest.actorsWinTies ? 1 : 0)

/** Returns the result if a declaration, a trump or a thrown roll determines it. */
function getForcedResult(contest: Contest, answer: Answer): boolean | undefined {
  if (answer.declared) return answer.declared === 'won'
  const entries = listRolls(contest).map((_, index): RollEntry => answer.rolls?.[index] ?? {})
  const actors = entries.slice(0, contest.actors.length)
  const opponents = entries.slice(contest.actors.length)
  const hasTrump = (side: RollEntry[]): boolean => side.some((entry) => entry.trump && !entry.thrown)
  const isThrown = (side: RollEntry[]): boolean => side.length > 0 && side.every((entry) => entry.thrown)
  if (hasTrump(actors) && hasTrump(opponents)) return Boolean(contest.actorsWinTies)
  if (hasTrump(actors) || hasTrump(opponents)) return hasTrump(actors)
  if (isThrown(actors)) return false
  return isThrown(opponents) && !contest.target ? true : undefined
}

/** Opponent `index` of a separate contest, as a contest of their own. */
function isolateOpponent(contest: Contest, answer: Answer, index: number): [Contest, Answer] {
  const { actors, opponents } = contest
  const entries = [...actors.keys(), actors.length + index].map((each) => answer.rolls?.[each] ?? {})
  // No opponent's total is below 0, so terms that take the actors' below 0 lose as 0 would.
  const target = (contest.target ?? 0) - sumTerms(contest.actorTerms?.[index] ?? [])
  return [
    { ...contest, opponents: opponents.slice(index, index + 1), target, isSeparate: false },
    { ...answer, rolls: entries },
  ]
}

const sumTotals = (rolls: readonly RollResult[]): number => sum(rolls.map(({ total }) => total))

/** The actors' total and the opponents', or in a separate contest that of opponent `index`. Null if nobody rolled. */
export function getContestTotals(
  contest: Contest,
  rolls: readonly RollResult[],
  index: number,
): [number, number] | null {
  if (rolls.length === 0) return null
  const actorTotal = sumTotals(rolls.slice(0, contest.actors.length))
  const opponentRolls = rolls.slice(contest.actors.length)
  return contest.isSeparate
    ? [Math.max(0, actorTotal + sumTerms(contest.actorTerms?.[index] ?? [])), opponentRolls[index]?.total ?? 0]
    : [actorTotal, sumTotals(opponentRolls)]
}

export function resolveContest(contest: Contest, answer: Answer, dice: Dice): Pick<Outcome, 'rolls' | 'won' | 'wins'> {
  if (answer.declared && !contest.outcomes) throwValidationError('This roll has no winner to declare.')
  const rolls = answer.declared
    ? []
    : listRolls(contest).map((roll, index) => makeRoll(roll, answer.rolls?.[index] ?? {}, dice))
  const isWon = (index: number, forcedResult: boolean | undefined): boolean => {
    const [actorTotal, opponentTotal] = getContestTotals(contest, rolls, index) ?? [0, 0]
    return forcedResult ?? actorTotal - opponentTotal > getRequiredMargin(contest)
  }
  if (!contest.isSeparate) return { rolls, won: isWon(0, getForcedResult(contest, answer)) }
  const wins = contest.opponents.map((_, index) =>
    isWon(index, getForcedResult(...isolateOpponent(contest, answer, index))),
  )
  return { rolls, won: wins.includes(true), wins }
}

/** Returns true if the contest can be tied, and the totals of `rolls` are equal. */
export function isContestTied(contest: Contest, rolls: readonly RollResult[]): boolean {
  const totals = contest.tieLabel ? getContestTotals(contest, rolls, 0) : null
  return totals !== null && totals[0] === totals[1]
}

/** One for each of `wins`, if the contest has a winner. */
export function listClashResults(
  contest: Contest,
  rolls: readonly RollResult[],
  wins: readonly boolean[],
): NonNullable<JournalEvent['clashes']> {
  const { actors, opponents, outcomes, target = 0 } = contest
  const actor = actors[0]?.who
  if (!outcomes || !actor) return []
  return wins.map((isWon, index) => {
    const totals = getContestTotals(contest, rolls, index)
    const label = (isContestTied(contest, rolls) && contest.tieLabel) || outcomes[isWon ? 'won' : 'lost']
    return {
      actor,
      opponent: opponents[index]?.who ?? null,
      label,
      isWon,
      totals: totals && [totals[0], totals[1] + target],
    }
  })
}

/** The exact chance that `resolveContest` gives a win, in a contest that is not separate. */
export function computeWinChance(contest: Contest, answer: Answer = {}): number {
  const sumDistributions = (rolls: Roll[], start: number): Distribution =>
    rolls.reduce(
      (total, roll, i) => addDistributions(total, getRollDistribution(roll, answer.rolls?.[start + i])),
      createConstantDistribution(0),
    )
  const actors = sumDistributions(contest.actors, 0)
  const opponents = sumDistributions(contest.opponents, contest.actors.length)
  const result = getForcedResult(contest, answer)
  return result === undefined
    ? computeChanceHigher(actors, shiftDistribution(opponents, getRequiredMargin(contest)))
    : Number(result)
}

/** The chance against each opponent of a separate contest, and otherwise the one chance. */
export const computeWinChances = (contest: Contest, answer: Answer = {}): number[] =>
  contest.isSeparate
    ? contest.opponents.map((_, index) => computeWinChance(...isolateOpponent(contest, answer, index)))
    : [computeWinChance(contest, answer)]
