// DBU's hooks for the start and end of rounds and turns.
import type { Dbu } from '@shared/dbu/character'
import type { EffectEvent } from '@shared/dbu/effects/constants'
import type { TurnRules } from '../../engine/game'
import { getParticipantIds, isPresent } from '../../common/combatants'
import { clearUsageCount, getUsageCount } from '../../common/usage'
import type { DbuDraft } from '../context'
import { computeAuraKp } from '../derive/powers'
import { getMasterId, getMinionKind, hasAdversaryResources, isMinion } from '../derive/roles'
import { createInitiativeRoll } from '../derive/rolls'
import { SIZE_TABLE } from '../derive/size'
import { isDefeated, getStats } from '../derive/stats'
import { hasModifier } from '../derive/fusion-methods'
import { emitEffectEvent } from '../effect-events'
import { roundStartEvent, turnStartEvent } from '../events'
import { countRoundActions } from './action-economy'
import { endEnergyCharge } from './energy-charges'
import { deductKiCost, getSpendableKi } from './ki'
import { checkFieldedMinions, getCommanderId, isCommanded } from './minion-limits'
import { joinEvent, leaveEvent, roundEndEvent, rowRemovalEvent } from './role-events'
import { getUsageOwnerId } from './shared-limits'
import { getMaxStamina, getStamina } from './stamina'
import { getMeleeRange } from './range'
import * as countdown from './countdown'
import { logRampage } from './transform'
import { dropLimited, leaveTransformation } from './revert'

function payUpkeep(draft: DbuDraft, id: string): void {
  const stats = getStats(draft, id)
  const { capabilities, character, baseTier } = stats
  const payUpkeepCost = (sourceName: string, cost: number): void => {
    if (cost === 0) return
    draft.log(`${sourceName} costs ${character.name} ${cost} Ki.`, [id])
    deductKiCost(draft, id, cost)
  }
  if (hasModifier(character.build.fusion, 'balanced')) payUpkeepCost('Balanced', 3 * baseTier)
  const aura = capabilities.auras.find((each) => each.aura.id === character.state.aura)?.aura
  if (!aura) return
  const upkeep = Math.floor(computeAuraKp(draft, stats, aura).total / 2)
  if (upkeep <= getSpendableKi(draft, id)) return payUpkeepCost(aura.name, upkeep)
  draft.editState(id, (state) => (state.aura = null))
  draft.log(`${character.name} has too little Ki to keep up ${aura.name}.`, [id])
}

function countDownLimited(draft: DbuDraft, id: string): void {
  const { entered, character } = getStats(draft, id)
  for (const transformation of entered) {
    const remainingTurns = character.state.limited[transformation.entry.id]
    if (remainingTurns !== undefined && remainingTurns > 1)
      draft.editState(id, (state) => (state.limited[transformation.entry.id] = remainingTurns - 1))
    else if (remainingTurns !== undefined) leaveTransformation(draft, id, transformation)
  }
}

/** The effects of a Defeated or held character do not trigger, so their conditions deal no damage (OSF-15). */
export function emitTimingEvent(draft: DbuDraft, id: string, event: EffectEvent): void {
  if (isPresent(draft, id) && !isDefeated(draft, id)) emitEffectEvent(draft, id, event)
}

export const dbuTurns: Omit<TurnRules<Dbu>, 'onEncounterClosing'> = {
  getInitiativeRoll: (reader, id) => createInitiativeRoll(getStats(reader, id)),
  getTieBreaker: (reader, id) => getStats(reader, id).scores.AG.total,
  tieDie: 10,
  getFootprint: (reader, id) => ({
    side: SIZE_TABLE[getStats(reader, id).size].squares,
    reach: getMeleeRange(reader, id),
  }),
  squareCapacity: 1,
  getMasterId,
  actsInGroup: isMinion,
  getUsageOwnerId,
  checkAdded: checkFieldedMinions,
  isEnemyByDefault: (reader, id) => isMinion(reader, id) || reader.getCharacter(id).build.adversary !== undefined,
  isExcludedAlly: (reader, id) => getMinionKind(reader.getCharacter(id).build) === 'duplicate',
  getPools(reader, id) {
    const { ki, maxKi, character } = getStats(reader, id)
    const stamina = hasAdversaryResources(character)
      ? { label: 'Stamina', value: getStamina(reader, id), max: getMaxStamina(reader, id) }
      : null
    return { ki: { label: 'Ki', value: ki, max: maxKi.total }, stamina }
  },

  countActions: (reader, id) => countRoundActions(getStats(reader, id)),

  onJoin(draft, id) {
    joinEvent.emit(draft, { id })
    emitTimingEvent(draft, id, 'encounterStart')
  },

  onRoundStart(draft) {
    for (const id of getParticipantIds(draft)) {
      draft.editState(id, (state) => (state.capacitySpent = 0))
      roundStartEvent.emit(draft, { id })
    }
    for (const id of getParticipantIds(draft)) emitTimingEvent(draft, id, 'roundStart')
  },

  onRoundEnd(draft) {
    for (const id of getParticipantIds(draft)) emitTimingEvent(draft, id, 'roundEnd')
    roundEndEvent.emit(draft, null)
    for (const id of getParticipantIds(draft)) countdown.endRoundDurations(draft, id)
  },

  skipTurn(draft, id) {
    if (isDefeated(draft, id)) return draft.getCharacter(id).state.dead ? 'dead' : 'Defeated'
    if (getCommanderId(draft, id) && !isCommanded(draft, id)) return 'not Commanded'
    return getStats(draft, id).effects.findFlag('skipsTurn')?.source.label ?? null
  },

  onTurnStart(draft, id) {
    draft.editState(id, (state) => (state.rampageSuspended = false))
    if (getUsageCount(draft, id, 'encounter', 'yetToAct')) clearUsageCount(draft, id, 'encounter', 'yetToAct')
    countdown.countDownAtTurnStart(draft, id)
    turnStartEvent.emit(draft, { id })
    emitTimingEvent(draft, id, 'turnStart')
    if (isDefeated(draft, id)) return
    payUpkeep(draft, id)
    logRampage(draft, id)
  },

  onTurnEnd(draft, id) {
    emitTimingEvent(draft, id, 'turnEnd')
    if (!draft.findHoldingBond(id) && !isDefeated(draft, id)) countDownLimited(draft, id)
    countdown.countDownAtTurnEnd(draft, id)
  },

  beforeRowRemoval(draft, id) {
    countdown.updateDurationsForLeaver(draft, id)
    rowRemovalEvent.emit(draft, { id })
  },

  onLeave(draft, id) {
    leaveEvent.emit(draft, { id })
    endEnergyCharge(draft, id)
    dropLimited(draft, id)
    countdown.clearDurations(draft, id)
    draft.editState(id, (state) => {
      Object.assign(state, { capacitySpent: 0, rampageSuspended: false, breakthrough: 0 })
      state.unlockedTransformationIds.splice(0)
    })
  },
}
