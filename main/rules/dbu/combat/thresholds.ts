// What follows from crossing a Health Threshold: the Steadfast Check, and the effects that it triggers.
import { THRESHOLDS, type Threshold } from '@shared/dbu/constants'
import { capitalizeText } from '@shared/text'
import { isPresent } from '../../common/combatants'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { listThresholdsAt } from '../derive/pools'
import { createSteadfastRoll } from '../derive/rolls'
import { isDefeated, getStats } from '../derive/stats'
import { emitEffectEvent } from '../effect-events'
import { delayedSteadfastTask, splitTask, steadfastCheckTask, stressTestTask, thresholdEventsTask } from '../tasks'
import { getStatsInSituation, toOtherSide } from './situation'

export const STEADFAST_TARGET = 6

function failThresholds(draft: DbuDraft, id: string, thresholds: readonly Threshold[]): void {
  draft.editState(id, (state) => {
    state.failedThresholds = THRESHOLDS.filter(
      (each) => thresholds.includes(each) || state.failedThresholds.includes(each),
    )
  })
}

function isBelowThreshold(reader: DbuReader, id: string, threshold: Threshold): boolean {
  const stats = getStats(reader, id)
  return listThresholdsAt(stats, stats.life).includes(threshold)
}

function emitSteadfastResult(draft: DbuDraft, id: string, threshold: Threshold, isPassed: boolean): void {
  if (isPresent(draft, id))
    emitEffectEvent(draft, id, isPassed ? 'steadfastPassed' : 'steadfastFailed', { facts: [threshold] })
}

/** Of the thresholds that one hit `crossed`, the lowest is rolled for and the others fail. */
export function startSteadfastCheck(draft: DbuDraft, id: string, crossed: readonly Threshold[]): void {
  const exemption =
    crossed.includes('bruised') &&
    getStatsInSituation(draft, id, { facts: ['bruised'] }).effects.findFlag('passesBruised')
  if (exemption) {
    draft.log(`${draft.getName(id)} passes the Steadfast Check at Bruised: ${exemption.source.label}.`, [id])
    emitSteadfastResult(draft, id, 'bruised', true)
  }
  const checked = exemption ? crossed.filter((each) => each !== 'bruised') : crossed
  const threshold = checked.at(-1)
  if (!threshold) return
  const massive = checked.slice(0, -1)
  failThresholds(draft, id, massive)
  steadfastCheckTask.raise(draft, { id, threshold, massive })
}

export const delayedSteadfastHandler = implementDbuTask(delayedSteadfastTask, {
  getStaleReason: (reader, { id }) => isDefeated(reader, id) && `${reader.getName(id)} is Defeated.`,
  run: (draft, { id, thresholds }) =>
    startSteadfastCheck(
      draft,
      id,
      thresholds.filter((threshold) => isBelowThreshold(draft, id, threshold)),
    ),
})

export const steadfastCheckHandler = implementDbuTask(steadfastCheckTask, {
  getStaleReason(reader, { id, threshold }) {
    const { name, status } = reader.getCharacter(id)
    if (isDefeated(reader, id) || status !== 'active') return `${name} is out of the fight.`
    return !isBelowThreshold(reader, id, threshold) && `${name} is no longer ${capitalizeText(threshold)}.`
  },
  buildQuestion: (reader, { id, threshold }) => ({
    title: `${reader.getName(id)}’s Steadfast Check at ${capitalizeText(threshold)}`,
    contest: {
      actors: [createSteadfastRoll(getStatsInSituation(reader, id, { facts: [threshold] }))],
      opponents: [],
      target: STEADFAST_TARGET,
      actorsWinTies: true,
      outcomes: { won: 'passed', lost: 'failed' },
    },
  }),
  run(draft, { id, threshold, massive: autoFailed }, { won }) {
    const failed = won ? autoFailed : [...autoFailed, threshold]
    failThresholds(draft, id, failed)
    if (draft.getCharacter(id).build.fusion && failed.some((each) => each !== 'bruised')) {
      splitTask.raise(draft, { id, cause: 'shaken' })
    } else if (failed.length > 0 && getStats(draft, id).entered.length > 0)
      stressTestTask.raise(draft, { id, entering: [] })
    for (const each of autoFailed) emitSteadfastResult(draft, id, each, false)
    emitSteadfastResult(draft, id, threshold, won)
  },
})

export const thresholdEventsHandler = implementDbuTask(thresholdEventsTask, {
  run(draft, { id, thresholds, situation }) {
    const { facts, otherId } = situation
    if (isPresent(draft, id) && !isDefeated(draft, id))
      for (const threshold of thresholds)
        emitEffectEvent(draft, id, 'threshold', { ...situation, facts: [...facts, threshold] })
    if (otherId && facts.includes('attacked') && isPresent(draft, otherId))
      emitEffectEvent(
        draft,
        otherId,
        'thresholdDealt',
        toOtherSide({ ...situation, facts: [...facts, ...thresholds] }, id),
      )
  },
})
