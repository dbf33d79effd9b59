// How DBU's state is made consistent with the bonds that players know of.
import { omit, pickBy } from 'es-toolkit'
import type { Dbu, State } from '@shared/dbu/character'
import { isUnknownCharacter } from '../common/secrecy'
import type { PlayerRules } from '../engine/game'
import { createPreviewDraft } from '../engine/run-command'
import { isOneSided, getVictimBonds, type DbuBond, type DbuReader } from './context'
import { getStats } from './derive/stats'
import { getLayers } from './derive/transformations'
import { compileEffect } from './effects/compile'
import { toToggleKey } from './effects/evaluate'
import { getPickSlots } from './one-sided/picks'
import { projectEntry } from './public-entry-fields'
import { projectBondData, projectBuild, projectSettings, projectState } from './public-fields'
import { filterEffectState, hasEffectState } from './triggers/known-state'

/** A pool at or above `maximum` is full, which is stored as null. */
const clampPool = (value: number | null, maximum: number): number | null =>
  value !== null && value < maximum ? value : null

function restrictPoolsAndPowers(reader: DbuReader, id: string): State {
  const { state } = reader.getCharacter(id)
  const { life, ki, capacitySpent, form, enhancement, limited, aura, toggles, absorbedApparel } = state
  const isSet = (value: unknown): boolean => value !== null
  const hasRestrictedValue =
    [life, ki, form, enhancement, aura, absorbedApparel].some(isSet) || capacitySpent > 0 || toggles.length > 0
  // Skips deriving the stats of characters in their initial state, who are most of a large roster.
  if (!hasRestrictedValue) return state

  const { entered, capabilities, effects, maxLife, maxKi, maxCapacity } = getStats(reader, id)
  const toggleKeys = effects.effects.flatMap(({ effect, source }) =>
    compileEffect(effect).toggleIds.map((toggleId) => toToggleKey(source.entry?.id, toggleId)),
  )
  const isEntered = (entryId: string | null): boolean =>
    entered.some(
      (transformation) =>
        transformation.entry.id === entryId &&
        (!transformation.entry.evolves || getLayers(capabilities, transformation).length > 1),
    )
  return {
    ...state,
    life: clampPool(life, maxLife.total),
    ki: clampPool(ki, maxKi.total),
    capacitySpent: Math.min(capacitySpent, maxCapacity.total),
    form: isEntered(form) ? form : null,
    enhancement: isEntered(enhancement) ? enhancement : null,
    limited: Object.fromEntries(Object.entries(limited).filter(([entryId]) => isEntered(entryId))),
    aura: capabilities.auras.some((available) => available.aura.id === aura) ? aura : null,
    toggles: toggles.filter((key) => toggleKeys.includes(key)),
    absorbedApparel: getVictimBonds(reader, id).some(({ held }) => held === absorbedApparel?.source)
      ? absorbedApparel
      : null,
  }
}

function restrictState(reader: DbuReader, id: string): State {
  if (!hasEffectState(reader.getCharacter(id).state)) return restrictPoolsAndPowers(reader, id)
  // The effect state changes the maximums, so it is filtered first.
  const draft = createPreviewDraft(reader)
  draft.editState(id, (state) => Object.assign(state, filterEffectState(reader, id)))
  return restrictPoolsAndPowers(draft, id)
}

/** A pick can name a Transformation that another, secret victim lends, so only valid picks stay. */
function restrictBondData(reader: DbuReader, bond: DbuBond): Dbu['bond'] {
  if (!isOneSided(bond)) return bond.data
  const { data } = bond
  if (Object.keys(data.picks).length === 0) return data
  const slots = bond.ended ? [] : getPickSlots(reader, bond.holder)
  const validKeys = slots.filter(({ victim, stale }) => victim.bond.id === bond.id && !stale).map(({ key }) => key)
  return { ...data, picks: pickBy(data.picks, (_, key) => validKeys.includes(key)) }
}

export const DBU_PLAYER_RULES: PlayerRules<Dbu> = {
  projectBuild: (build, context) =>
    projectBuild(
      build.masterId && isUnknownCharacter(context.reader, build.masterId) ? omit(build, ['masterId']) : build,
      context,
    ),
  projectState,
  projectBondData,
  projectSettings,
  projectEntry,
  restrictState,
  restrictBondData,
  // A Host shares the Dominant's damage (POS-6), and any victim shares their Defeat (OSF-9).
  estimatePriorState: (state, { kind }) =>
    kind === 'possession' || state.life === 0 ? { ...state, life: null, dead: false, failedThresholds: [] } : state,
  impliesReplacement: () => false,
  // A homebrew race grants the traits that name it.
  isRequiredEntry: (entry, isUsedHomebrew) => entry.kind === 'trait' && isUsedHomebrew(entry.race ?? ''),
}
