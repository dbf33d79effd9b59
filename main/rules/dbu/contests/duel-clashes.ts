// CON-1: the Clashes of a Duel. Before each, one side after the other enters its wagers in secret.
import { sumBy } from 'es-toolkit'
import type { Contest, NumberField, Question } from '@shared/rolls'
import { formatNameList } from '@shared/text'
import { clampToLimit } from '../../breakdown/collection-utils'
import { isContestTied } from '../../dice/contest'
import { findAbsenceReason } from '../combat/absence'
import { deductKiCost, getSpendableKi } from '../combat/ki'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { DUEL_RULE, DUEL_SIDES, endDuel, listSideIds, type DuelSide } from './duel-result'
import { createDuelRoll } from './duel-rolls'
import { duelClashTask, duelWagerTask, type DuelData } from './tasks'

const CLASH_LABELS = ['Clash 1', 'Clash 2', 'Clash 3']
const WINS_NEEDED = 2

const countWins = ({ winners }: DuelData, side: DuelSide): number => winners.filter((each) => each === side).length

/** A leader wagers up to half of Max Capacity, and an Ally a tenth. Neither needs any Capacity left. */
function computeMaxWager(reader: DbuReader, id: string, isLeader: boolean): number {
  const limit = Math.floor(getStats(reader, id).maxCapacity.total / (isLeader ? 2 : 10))
  return clampToLimit(Math.max(0, Math.min(limit, getSpendableKi(reader, id))))
}

/** The fields of the first side that still has a wager to enter. */
function listWagerFields(reader: DbuReader, duel: DuelData): NumberField[] {
  const sideFields = DUEL_SIDES.map((side) =>
    listSideIds(reader, duel[side]).flatMap((id, index): NumberField[] => {
      const max = id in duel.wagers ? 0 : computeMaxWager(reader, id, index === 0)
      const field = { key: id, label: 'Ki Wager', who: reader.getRef(id), min: 0, max, value: 0, isSecret: true }
      return max > 0 ? [field] : []
    }),
  )
  return sideFields.find((fields) => fields.length > 0) ?? []
}

/** Raises the next prompt for wagers or, once all are in, the Clash. */
export function raiseWagers(draft: DbuDraft, duel: DuelData, promptId?: string): void {
  const task = listWagerFields(draft, duel).length > 0 ? duelWagerTask : duelClashTask
  task.raise(draft, duel, promptId)
}

/** A wager is paid when its Clash is decided, so Ki that was lost since it was entered lowers it. */
const getWager = (reader: DbuReader, { wagers }: DuelData, id: string): number =>
  Math.min(wagers[id] ?? 0, getSpendableKi(reader, id))

const sumWagers = (reader: DbuReader, duel: DuelData, side: DuelSide): number =>
  sumBy(listSideIds(reader, duel[side]), (id) => getWager(reader, duel, id))

function describeDuel(
  reader: DbuReader,
  duel: DuelData,
): Pick<Question, 'rule' | 'steps' | 'struggle' | 'involvedIds'> {
  return {
    rule: DUEL_RULE,
    involvedIds: DUEL_SIDES.flatMap((side) => listSideIds(reader, duel[side])),
    steps: { labels: CLASH_LABELS, index: duel.winners.length },
    struggle: {
      actorName: reader.getName(duel.attack.attackerId),
      opponentName: reader.getName(duel.answer.attackerId),
      actorWins: countWins(duel, 'attack'),
      opponentWins: countWins(duel, 'answer'),
      clashCount: CLASH_LABELS.length,
    },
  }
}

const getStaleReason = (reader: DbuReader, { attack, answer }: DuelData): string | false =>
  findAbsenceReason(reader, attack.attackerId, answer.attackerId)

export const duelWagerHandler = implementDbuTask(duelWagerTask, {
  getStaleReason,
  buildQuestion(reader, duel) {
    const numbers = listWagerFields(reader, duel)
    if (numbers.length === 0) return null
    const names = formatNameList(numbers.map(({ who }) => who.name))
    return {
      ...describeDuel(reader, duel),
      title: `Duel: ${names} ${numbers.length > 1 ? 'wager' : 'wagers'} in secret`,
      detail: `${duel.totalWager} Ki wagered so far. Wagers are shown once both sides’ are in.`,
      numbers,
      activeId: numbers[0]?.who.id,
    }
  },
  runsOnDismiss: true,
  run: (draft, duel, { numbers }) => raiseWagers(draft, { ...duel, wagers: { ...duel.wagers, ...numbers } }),
})

function createClashContest(reader: DbuReader, duel: DuelData): Contest {
  const createSideRoll = (side: DuelSide, otherSide: DuelSide) =>
    createDuelRoll(reader, {
      attack: duel[side],
      opponentId: duel[otherSide].attackerId,
      wager: sumWagers(reader, duel, side),
      allyCount: listSideIds(reader, duel[side]).length - 1,
      isInitiator: side === 'answer',
      hasAttack: side === 'attack' || !duel.isPowerDuel,
    })
  const [actor, opponent] = [createSideRoll('attack', 'answer'), createSideRoll('answer', 'attack')]
  const outcomes = { won: `${actor.who.name} wins`, lost: `${opponent.who.name} wins` }
  return { actors: [actor], opponents: [opponent], outcomes, tieLabel: 'a tie' }
}

const formatWagers = (reader: DbuReader, duel: DuelData): string =>
  DUEL_SIDES.flatMap((side) => listSideIds(reader, duel[side]))
    .map((id) => `${reader.getName(id)} ${getWager(reader, duel, id)} Ki`)
    .join(', ')

/** Returns the total that was paid. */
function payWagers(draft: DbuDraft, duel: DuelData): number {
  const ids = DUEL_SIDES.flatMap((side) => listSideIds(draft, duel[side]))
  const wagers = ids.map((id) => ({ id, ki: getWager(draft, duel, id) }))
  draft.log(`Wagers: ${formatWagers(draft, duel)}.`, ids, { rule: DUEL_RULE })
  for (const { id, ki } of wagers) deductKiCost(draft, id, ki)
  return sumBy(wagers, ({ ki }) => ki)
}

export const duelClashHandler = implementDbuTask(duelClashTask, {
  getStaleReason,
  buildQuestion: (reader, duel) => ({
    ...describeDuel(reader, duel),
    title: `Duel Clash ${duel.winners.length + 1}`,
    detail: `Wagers: ${formatWagers(reader, duel)}.`,
    contest: createClashContest(reader, duel),
    activeId: duel.attack.attackerId,
  }),
  run(draft, duel, { rolls, won }) {
    const isTied = isContestTied(createClashContest(draft, duel), rolls)
    if (isTied && duel.winners.length < CLASH_LABELS.length - 1) {
      const leaderIds = DUEL_SIDES.map((side) => duel[side].attackerId)
      draft.log('The wagers go back, and the Clash is made again.', leaderIds, { rule: DUEL_RULE })
      return raiseWagers(draft, { ...duel, wagers: {} })
    }
    const paid = { ...duel, wagers: {}, totalWager: clampToLimit(duel.totalWager + payWagers(draft, duel)) }
    const winner = won ? 'attack' : 'answer'
    if (isTied) endDuel(draft, paid, null)
    else if (countWins(duel, winner) + 1 >= WINS_NEEDED) endDuel(draft, paid, winner)
    else raiseWagers(draft, { ...paid, winners: [...duel.winners, winner] })
  },
})
