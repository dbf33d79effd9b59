// ATK-7: one Strike against each target's defence, and the Strike Rolls that follow a miss or a hit.
import { sumBy } from 'es-toolkit'
import type { Contest, Outcome, Roll } from '@shared/rolls'
import { formatCount, formatNameList } from '@shared/text'
import { repeatItem } from '../../breakdown/collection-utils'
import { sumTerms } from '../../breakdown/terms'
import { incrementUsageCount } from '../../common/usage'
import { getContestTotals } from '../../dice/contest'
import type { DbuDraft, DbuReader } from '../context'
import { settleDeclaration } from './attack-costs'
import { adjustsStat, emitToBothSides, hasOfferOf } from './attack-events'
import { createAttackStrikeRoll, createDefenceRoll, createRetryRoll, shareRoll } from './attack-rolls'
import { findAutomaticHitSource, getAttackStats, getStrikerId, listMatchups } from './attack-stats'
import { getDefence } from './registry'
import { continueAttack, getStages, implementAttackStep, updateTarget, type CoreStep } from './sequence'
import { canBeAbsolute, countExtraStrikes, countStrikeRetries } from './strike-limits'
import { extraStrikesTask, hitEventsTask, strikeRetryTask, strikeTask, type AttackData } from './tasks'
import type { Matchup } from './types'

const MAX_NAMED_TARGETS = 3

export const formatTargets = (reader: DbuReader, ids: readonly string[]): string =>
  ids.length > MAX_NAMED_TARGETS
    ? formatCount(ids.length, 'target')
    : formatNameList(ids.map((id) => reader.getName(id)))

/** Logs a result that no contest of the prompt has logged. */
function logClash(draft: DbuDraft, data: AttackData, id: string, text: string, totals: [number, number] | null): void {
  const strikerId = getStrikerId(data)
  const isWon = !totals || totals[0] > totals[1]
  const clash = {
    actor: draft.getRef(strikerId),
    opponent: draft.getRef(id),
    label: isWon ? 'hit' : 'miss',
    isWon,
    totals,
  }
  draft.log(text, [strikerId, id], { clashes: [clash] })
}

function createStrikeContest(reader: DbuReader, data: AttackData): { ids: string[]; contest: Contest } | null {
  const clashes = listMatchups(reader, data, ({ result }) => !result).flatMap((matchup) => {
    const defenceRoll = createDefenceRoll(matchup)
    return defenceRoll ? { matchup, defenceRoll } : []
  })
  if (clashes.length === 0) return null
  const { roll, terms } = shareRoll(clashes.map(({ matchup }) => createAttackStrikeRoll(reader, matchup)))
  const contest: Contest = {
    actors: [roll],
    opponents: clashes.map(({ defenceRoll }) => defenceRoll),
    outcomes: { won: 'hit', lost: 'miss' },
    ...(clashes.length > 1 && { isSeparate: true, actorTerms: terms }),
  }
  return { ids: clashes.map(({ matchup }) => matchup.entry.id), contest }
}

function recordMarks(data: AttackData, rolls: Outcome['rolls'], canBeCritical: boolean): AttackData {
  const hasMark = (mark: string): boolean => rolls.some((roll) => roll.mark === mark)
  return {
    ...data,
    ...(canBeCritical && { isCriticalStrike: hasMark('critical') || undefined }),
    ...(hasMark('botch') && { isBotchedStrike: true }),
  }
}

function recordClash(data: AttackData, ids: readonly string[], contest: Contest, outcome: Outcome): AttackData {
  const { rolls, won, wins = [won] } = outcome
  const criticalDefenderIds = ids.filter((_, index) => rolls[index + 1]?.mark === 'critical')
  return ids.reduce(
    (updated, id, index) => {
      const [strikeTotal, defenceTotal] = getContestTotals(contest, rolls, index) ?? []
      return updateTarget(updated, id, { result: wins[index] ? 'hit' : 'miss', strikeTotal, defenceTotal })
    },
    { ...recordMarks(data, rolls.slice(0, 1), true), ...(criticalDefenderIds.length > 0 && { criticalDefenderIds }) },
  )
}

export const strikeHandler = implementAttackStep(strikeTask, {
  buildQuestion(reader, data) {
    const clash = createStrikeContest(reader, data)
    const strikerId = getStrikerId(data)
    return (
      clash && {
        title: `${reader.getName(strikerId)} attacks ${formatTargets(reader, clash.ids)}`,
        contest: clash.contest,
        steps: getStages('Clash'),
        activeId: strikerId,
      }
    )
  },
  run(draft, declared, outcome) {
    const clash = createStrikeContest(draft, declared)
    // Without a Strike Roll, the triggers of the declaration are still on offer on the Wound prompt.
    let data = clash ? recordClash(settleDeclaration(draft, declared), clash.ids, clash.contest, outcome) : declared
    for (const matchup of listMatchups(draft, data, ({ result }) => !result)) {
      const { id, defence } = matchup.entry
      const reason = findAutomaticHitSource(matchup) ?? getDefence(defence).label
      logClash(draft, data, id, `The attack hits ${draft.getName(id)} without a roll: ${reason}.`, null)
      data = updateTarget(data, id, { result: 'hit' })
    }
    if (clash && canBeAbsolute(draft, getAttackStats(draft, declared))) {
      incrementUsageCount(draft, data.attackerId, 'round', 'absoluteAttack')
      data = { ...data, isAbsolute: true }
    }
    continueAttack(draft, data, strikeTask)
  },
})

/** A miss that the table declared has no defence total, and is final. */
const listRetryMatchups = (reader: DbuReader, data: AttackData): Matchup[] =>
  listMatchups(reader, data, ({ result, defenceTotal }) => result === 'miss' && defenceTotal !== undefined).filter(
    (matchup) => countStrikeRetries(matchup) > (data.retryCount ?? 0),
  )

const shareRetryRoll = (reader: DbuReader, data: AttackData, matchups: readonly Matchup[]) =>
  shareRoll(matchups.map((matchup) => createRetryRoll(reader, matchup, (data.retryCount ?? 0) + 1)))

const formatDefenceTotals = (reader: DbuReader, matchups: readonly Matchup[]): string =>
  `To beat: ${matchups.map(({ entry }) => `${reader.getName(entry.id)}’s ${entry.defenceTotal ?? 0}`).join(', ')}.`

export const strikeRetryHandler = implementAttackStep(strikeRetryTask, {
  buildQuestion(reader, data) {
    const matchups = listRetryMatchups(reader, data)
    if (matchups.length === 0) return null
    return {
      title: `${reader.getName(getStrikerId(data))} rolls the Strike again`,
      detail: formatDefenceTotals(reader, matchups),
      contest: { actors: [shareRetryRoll(reader, data, matchups).roll], opponents: [] },
      steps: getStages('Clash'),
      activeId: getStrikerId(data),
    }
  },
  run(draft, previous, { rolls }) {
    const matchups = listRetryMatchups(draft, previous)
    if (matchups.length === 0) return continueAttack(draft, previous, strikeRetryTask)
    const { terms } = shareRetryRoll(draft, previous, matchups)
    const hadHit = previous.targets.some(({ result }) => result === 'hit')
    let data: AttackData = { ...recordMarks(previous, rolls, !hadHit), retryCount: (previous.retryCount ?? 0) + 1 }
    matchups.forEach(({ entry: { id, defenceTotal = 0 } }, index) => {
      const strikeTotal = Math.max(0, (rolls[0]?.total ?? 0) + sumTerms(terms[index] ?? []))
      const result = strikeTotal > defenceTotal ? 'hit' : 'miss'
      const text = `${strikeTotal} against ${draft.getName(id)}’s ${defenceTotal}: ${result}.`
      logClash(draft, data, id, text, [strikeTotal, defenceTotal])
      data = updateTarget(data, id, { result, strikeTotal })
    })
    continueAttack(draft, data, 'strike')
  },
})

/** Against Power Flare, only the triggers that adjust the attack precede the Wound. */
export const precedesFlare = ({ effect }: { effect: { adjust?: unknown; do?: unknown } }): boolean =>
  effect.adjust !== undefined && effect.do === undefined

export const hitEventsHandler = implementAttackStep(hitEventsTask, {
  run(draft, data) {
    continueAttack(draft, data, hitEventsTask, (promptId) => {
      const matchups = listMatchups(draft, data)
      const filterByResult = (result: string): Matchup[] => matchups.filter(({ entry }) => entry.result === result)
      emitToBothSides(draft, filterByResult('miss'), ['miss', 'avoided'])
      emitToBothSides(draft, filterByResult('hit'), ['hit', 'hitTaken'], {
        promptId,
        filter: (owned, _, { entry }) => entry.defence !== 'powerFlare' || precedesFlare(owned),
      })
    })
  },
})

const listHitMatchups = (reader: DbuReader, data: AttackData): Matchup[] =>
  listMatchups(reader, data, ({ result }) => result === 'hit')

const hasExtraStrikeOffer = (reader: DbuReader, data: AttackData): boolean =>
  hasOfferOf(reader, getStrikerId(data), (effect) => adjustsStat(effect, 'extra-strikes'))

function createExtraStrikes(reader: DbuReader, data: AttackData) {
  const matchups = listHitMatchups(reader, data).filter((matchup) => countExtraStrikes(matchup) > 0)
  if (matchups.length === 0) return null
  const { roll, terms } = shareRoll(matchups.map((matchup) => createAttackStrikeRoll(reader, matchup, true)))
  const rolls: Roll[] = repeatItem(roll, Math.max(...matchups.map(countExtraStrikes)))
  return { matchups, terms, rolls }
}

export const extraStrikesHandler = implementAttackStep(extraStrikesTask, {
  buildQuestion(reader, data) {
    const strikes = createExtraStrikes(reader, data)
    if (!strikes && !hasExtraStrikeOffer(reader, data)) return null
    return {
      title: `${reader.getName(getStrikerId(data))}’s additional Strikes`,
      steps: getStages('Clash'),
      activeId: getStrikerId(data),
      ...(strikes && {
        detail: formatDefenceTotals(reader, strikes.matchups),
        contest: { actors: strikes.rolls, opponents: [] },
      }),
    }
  },
  run(draft, previous, { rolls }) {
    const { matchups = [], terms = [] } = createExtraStrikes(draft, previous) ?? {}
    let data = recordMarks(previous, rolls, false)
    matchups.forEach((matchup, index) => {
      const { id, defenceTotal = 0 } = matchup.entry
      const extraHits = sumBy(rolls.slice(0, countExtraStrikes(matchup)), ({ total }) =>
        Number(total + sumTerms(terms[index] ?? []) > defenceTotal),
      )
      draft.log(`${formatCount(extraHits, 'additional hit')} on ${draft.getName(id)}.`, [getStrikerId(data), id])
      data = updateTarget(data, id, { extraHits })
    })
    continueAttack(draft, data, extraStrikesTask)
  },
})

const hasTargets = (_: DbuReader, { targets }: AttackData): boolean => targets.length > 0

export const STRIKE_STEPS: CoreStep[] = [
  { name: 'strike', task: strikeTask, appliesTo: hasTargets },
  {
    name: 'strikeRetry',
    task: strikeRetryTask,
    appliesTo: (reader, data) => listRetryMatchups(reader, data).length > 0,
  },
  { name: 'hitEvents', task: hitEventsTask, appliesTo: hasTargets },
  {
    name: 'extraStrikes',
    task: extraStrikesTask,
    appliesTo: (reader, data) =>
      listHitMatchups(reader, data).some(
        (matchup) => countExtraStrikes(matchup) > 0 || hasExtraStrikeOffer(reader, data),
      ),
  },
]
