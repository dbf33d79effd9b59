// Connects the trigger runtime to the task queue, the turn order and the game's events.
import type { Dbu } from '@shared/dbu/character'
import type { EffectEvent } from '@shared/dbu/effects/constants'
import type { Roll } from '@shared/rolls'
import { isContestTied, listRolls } from '../../dice/contest'
import { createListener } from '../../engine/events'
import type { TriggerHooks } from '../../engine/game'
import type { DbuDraft } from '../context'
import { effectEvent, emitEffectEvent, freeManeuverEvent, timedAdjustmentEndEvent } from '../effect-events'
import { stepEndEvent } from '../events'
import { createChangeTest } from './command-record'
import { dispatchEvent } from './dispatch'
import { effectClashHandler, effectSteadfastHandler } from './effect-rolls'
import { removeUnusableOffers } from './offers'
import { findNextPromptId, listCandidateIds, releaseBindings, updateBindings } from './prompt-bindings'
import { removeEndedGrants } from './resources'
import { endCounter, startWaitingAdjustments } from './timed-adjustments'

export const TRIGGER_TASK_HANDLERS = [effectClashHandler, effectSteadfastHandler]

export const TRIGGER_LISTENERS = [
  createListener(effectEvent, dispatchEvent),
  createListener(timedAdjustmentEndEvent, (draft, { id, adjustment }) => endCounter(draft, id, adjustment)),
  createListener(freeManeuverEvent, (draft, { id, maneuver }) => startWaitingAdjustments(draft, id, maneuver)),
]

function emitRollEvent(draft: DbuDraft, event: EffectEvent, { who, situation }: Roll, promptId?: string): void {
  // A roll can outlive its roller, such as a Fusion that its result has dissolved.
  if (situation?.roll && draft.get('characters', who.id)) emitEffectEvent(draft, who.id, event, situation, promptId)
}

export const TRIGGER_HOOKS: Omit<TriggerHooks<Dbu>, 'listOffers'> = {
  beforeRoll(draft, rolls, promptId) {
    for (const roll of rolls) emitRollEvent(draft, 'roll', roll, promptId)
  },

  afterRoll(draft, { contest, outcome }, prompt) {
    const nextPromptId = prompt && findNextPromptId(draft, prompt)
    listRolls(contest).forEach((roll, index) => {
      const mark = outcome.rolls[index]?.mark
      if (mark === 'critical' || mark === 'botch') emitRollEvent(draft, mark, roll, nextPromptId)
      const opponentIndex = index - contest.actors.length
      const hasWon = opponentIndex < 0 ? outcome.won : !(outcome.wins?.[opponentIndex] ?? outcome.won)
      if (roll.situation?.facts.includes('clash') && !isContestTied(contest, outcome.rolls))
        emitRollEvent(draft, hasWon ? 'clashWon' : 'clashLost', roll)
    })
  },

  onPromptClosed: releaseBindings,

  onStepEnd(draft, raisedPrompts) {
    const mayHaveChanged = createChangeTest(draft)
    // The new prompts, and the one that they have displaced from the head.
    for (const id of listCandidateIds(draft, draft.prompts.slice(0, raisedPrompts.length + 1))) {
      updateBindings(draft, id, raisedPrompts)
      // Deriving every combatant that has an offer would make each command cost as much as the whole encounter.
      if (!mayHaveChanged(id)) continue
      removeEndedGrants(draft, id)
      removeUnusableOffers(draft, id)
    }
    stepEndEvent.emit(draft, { raisedPrompts })
  },

  countOffers: (reader, id) => reader.getCharacter(id).state.offers.filter(({ promptId }) => !promptId).length,
}
