// Leaving Forms and Enhancements, by choice or by force.
import { isInTurnOrder } from '../../common/combatants'
import type { DbuDraft } from '../context'
import { hasKiMultiplier } from '../derive/pools'
import { getStats } from '../derive/stats'
import * as forms from '../derive/transformations'
import { emitEffectEvent } from '../effect-events'
import { inflictCondition } from './conditions'
import { createNextTurnDuration } from './durations'
import { getFlagLevel } from './flags'
import { clampKi } from './pools'
import { createSubjectSituation } from './situation'
import { applyStatChange } from './stat-changes'

/** Empties `slot`, and ends the countdown and the Burst Limit (TRF-5) of the Transformation that was in it. */
export function clearSlot(draft: DbuDraft, id: string, slot: 'form' | 'enhancement'): void {
  const entryId = draft.getCharacter(id).state[slot]
  if (!entryId) return
  // Emitted first, while the Transformation's own effects still apply.
  emitEffectEvent(draft, id, 'revert', createSubjectSituation(draft, entryId))
  applyStatChange(draft, id, () =>
    draft.editState(id, (state) => {
      state[slot] = null
      delete state.limited[entryId]
      if (state.unlockedTransformationIds.includes(entryId))
        state.unlockedTransformationIds = state.unlockedTransformationIds.filter((each) => each !== entryId)
    }),
  )
}

const listInvolvedIds = (id: string, { from }: forms.AvailableTransformation): string[] => (from ? [id, from.id] : [id])

function deactivateTransformation(draft: DbuDraft, id: string, transformation: forms.AvailableTransformation): void {
  clearSlot(draft, id, forms.getSlot(transformation))
  clampKi(draft, id)
}

/** Deactivates each Form and Enhancement that is not Natural, and halves the Ki of one who so loses a Ki Multiplier. */
export function exhaustTransformations(draft: DbuDraft, id: string): void {
  const stats = getStats(draft, id)
  const lost = stats.entered.filter((each) => !forms.getAspectLevel(stats.capabilities, each, 'natural'))
  if (isInTurnOrder(draft, id) && lost.some((transformation) => getFlagLevel(stats, transformation, 'exhausting')))
    inflictCondition(draft, id, 'impediment', createNextTurnDuration(draft, id))
  if (hasKiMultiplier(lost)) draft.editState(id, (state) => (state.ki = Math.floor(stats.ki / 2)))
  for (const transformation of lost) {
    draft.log(`${draft.getName(id)} drops out of ${transformation.entry.name}.`, listInvolvedIds(id, transformation))
    deactivateTransformation(draft, id, transformation)
  }
}

/** For a character who is Defeated or held. */
export function dropTransformationsAndAura(draft: DbuDraft, id: string): void {
  for (const transformation of getStats(draft, id).entered) deactivateTransformation(draft, id, transformation)
  draft.editState(id, (state) => (state.aura = null))
}

/** Deactivates the Transformations that have the Limited Aspect. Called when the character leaves the encounter. */
export function dropLimited(draft: DbuDraft, id: string): void {
  const { limited } = draft.getCharacter(id).state
  if (Object.keys(limited).length === 0) return
  for (const transformation of getStats(draft, id).entered)
    if (transformation.entry.id in limited) deactivateTransformation(draft, id, transformation)
}

export function leaveTransformation(draft: DbuDraft, id: string, transformation: forms.AvailableTransformation): void {
  const isExhausting = getFlagLevel(getStats(draft, id), transformation, 'exhausting') > 0 && isInTurnOrder(draft, id)
  draft.log(`${draft.getName(id)} leaves ${transformation.entry.name}.`, listInvolvedIds(id, transformation))
  // Stress Exhaustion also inflicts the Impediment, through `exhaustTransformations`.
  if (isExhausting) inflictCondition(draft, id, 'stress-exhaustion', createNextTurnDuration(draft, id))
  deactivateTransformation(draft, id, transformation)
}

/** Deactivates any Form, Enhancement or Aura that is no longer available to the character. */
export function dropUnavailable(draft: DbuDraft, id: string): void {
  const { entered, capabilities, character } = getStats(draft, id)
  const usable = entered.filter(
    (transformation) => !transformation.entry.evolves || forms.getLayers(capabilities, transformation).length > 1,
  )
  for (const slot of ['form', 'enhancement'] as const) {
    const entryId = character.state[slot]
    if (!entryId || usable.some(({ entry }) => entry.id === entryId)) continue
    clearSlot(draft, id, slot)
    clampKi(draft, id)
    draft.log(`${character.name} drops out of ${draft.findEntry(entryId)?.name ?? 'a Transformation'}.`, [id])
  }
  if (!capabilities.auras.some(({ aura }) => aura.id === character.state.aura))
    draft.editState(id, (state) => (state.aura = null))
}
