// The prompts of the operations `clash` and `steadfast`.
import { maxBy, omit, sum } from 'es-toolkit'
import type { Roll } from '@shared/rolls'
import { addTerms, createTerm } from '../../breakdown/terms'
import { findAbsenceReason } from '../combat/absence'
import { createClashRoll } from '../combat/checks'
import { STEADFAST_TARGET } from '../combat/thresholds'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { createSteadfastRoll } from '../derive/rolls'
import { getStats } from '../derive/stats'
import { effectClashEndEvent } from '../effect-events'
import type { OwnedEffect } from '../effects/owned-effect'
import { findLibraryEffect, findOwnedEffect, formatSource, getEntryId, type EffectUse } from './effect-use'
import { runOperations } from './operations'
import { effectClashTask, effectSteadfastTask, type EffectClashData, type EffectRollData } from './tasks'

/** The roll goes on if its source has ended since the effect was used. */
const findRolledEffect = (reader: DbuReader, { id, effectId, situation }: EffectRollData): OwnedEffect | undefined =>
  findOwnedEffect(reader, id, effectId, situation) ?? findLibraryEffect(reader, effectId)

function getSourceLabel(reader: DbuReader, data: EffectRollData): string {
  const owned = findRolledEffect(reader, data)
  return owned ? formatSource(owned) : 'An effect'
}

function runResults(draft: DbuDraft, data: EffectRollData, hasWon: boolean): void {
  const { id, situation, promptId } = data
  const owned = findRolledEffect(draft, data)
  if (!owned) return
  // The results apply to this Clash's opponent, and not to the whole group again.
  const effect = omit(owned.effect, ['affects'])
  const use: EffectUse = {
    id,
    owned: { ...owned, effect },
    event: hasWon ? 'clashWon' : 'clashLost',
    situation,
    promptId,
  }
  runOperations(draft, use, hasWon ? data.won : data.lost)
}

/** The roll of `side` with the highest mean. Undefined if each is a Skill that fails without a rank. */
function createBestRoll(reader: DbuReader, data: EffectClashData, side: 'actor' | 'opponent'): Roll | undefined {
  const { id, otherId, roll, against, effectId } = data
  const subjectIds = [getEntryId(effectId)]
  const rolls = (
    side === 'actor'
      ? [createClashRoll(reader, id, roll, otherId, { facts: ['initiator'], effectId, subjectIds })]
      : against.map((stat) => createClashRoll(reader, otherId, stat, id, { subjectIds }))
  ).filter((each) => each !== null)
  return maxBy(rolls, ({ bonus, dice }) => bonus.total + (sum(dice) + dice.length) / 2)
}

export const effectClashHandler = implementDbuTask(effectClashTask, {
  getStaleReason: (reader, { id, otherId }) => findAbsenceReason(reader, id, otherId),
  buildQuestion(reader, data) {
    const actor = createBestRoll(reader, data, 'actor')
    const opponent = createBestRoll(reader, data, 'opponent')
    if (!actor || !opponent) return null
    return {
      title: `${getSourceLabel(reader, data)}: ${actor.who.name}’s ${actor.label} against ${opponent.who.name}’s ${opponent.label}`,
      contest: {
        actors: [actor],
        opponents: [opponent],
        outcomes: { won: `${actor.who.name} wins`, lost: `${opponent.who.name} wins` },
      },
    }
  },
  run(draft, data, { won }) {
    const { id, otherId } = data
    const canRoll = createBestRoll(draft, data, 'actor') !== undefined
    const loserId = canRoll ? !createBestRoll(draft, data, 'opponent') && otherId : id
    if (loserId) draft.log(`${draft.getName(loserId)} has no rank in that Skill, and loses the Clash.`, [id, otherId])
    runResults(draft, data, canRoll && won)
    effectClashEndEvent.emit(draft, { id, otherId, effectId: data.effectId, hasWon: canRoll && won })
  },
})

export const effectSteadfastHandler = implementDbuTask(effectSteadfastTask, {
  getStaleReason(reader, { id }) {
    const { name, status, state } = reader.getCharacter(id)
    return (state.dead || status !== 'active') && `${name} is out of the fight.`
  },
  buildQuestion(reader, data) {
    const label = getSourceLabel(reader, data)
    const roll = createSteadfastRoll(getStats(reader, data.id))
    return {
      title: `${label}: ${reader.getName(data.id)}’s Steadfast Check`,
      contest: {
        actors: [{ ...roll, bonus: addTerms(roll.bonus, createTerm(label, data.bonus)) }],
        opponents: [],
        target: STEADFAST_TARGET,
        actorsWinTies: true,
        outcomes: { won: 'passed', lost: 'failed' },
      },
    }
  },
  run: (draft, data, { won }) => runResults(draft, data, won),
})
