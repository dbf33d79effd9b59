// How damage, Defeat and recovery end a One-Sided Fusion (ABS-6, OSF-9, POS-6).
import { createListener } from '../../engine/events'
import { createField, createOption } from '../../engine/task'
import {
  requireOneSidedBond,
  MAJIN,
  findSuppressingBond,
  getVictimBonds,
  getVictimBondsByAge,
  implementDbuTask,
  type DbuDraft,
} from '../context'
import { isOfRace } from '../derive/base-stats'
import { getStats, isDefeated } from '../derive/stats'
import { applyDefeat, getUndefeatedHeldIds } from '../combat/defeat'
import { restorePools } from '../combat/recovery'
import { hasOffers } from '../combat/situation'
import { damageTakenEvent, defeatEndEvent, groupRecoveryEvent } from '../events'
import { onDefeatEffectsTask, hostDefeatedTask } from '../tasks'
import { findBondEndedReason, releaseVictim } from './release'

export const thresholdReleaseListener = createListener(damageTakenEvent, (draft, { id, isAttack, thresholdCount }) => {
  if (!isAttack || thresholdCount < 2) return
  const newestBond = getVictimBondsByAge(draft, id).at(-1)
  if (newestBond?.kind === 'absorption' && !isOfRace(draft, getStats(draft, id).baseStats.races, MAJIN))
    releaseVictim(draft, newestBond, 'thresholds')
})

export const onDefeatEffectsHandler = implementDbuTask(onDefeatEffectsTask, {
  buildQuestion(reader, { id }) {
    const bond = findSuppressingBond(reader, id)
    if (!bond || !isDefeated(reader, id) || reader.getCharacter(id).state.dead) return null
    const instruction = hasOffers(reader, id, reader.prompts[0]?.id)
      ? 'Use one of their on-Defeat effects, or type the Life from one that is not listed.'
      : 'Apply any effect of theirs that triggers on Defeat.'
    return {
      title: `${reader.getName(id)} is Defeated inside ${reader.getName(bond.holder)}`,
      detail: `${instruction} If one gives Life back, they break free at once.`,
      rule: 'OSF-9',
      amount: 'Life regained',
    }
  },
  run: (draft, { id }, { amount }) => restorePools(draft, id, { life: amount }),
})

export const hostDefeatedHandler = implementDbuTask(hostDefeatedTask, {
  getStaleReason(reader, data) {
    const endedReason = findBondEndedReason(reader, data.bond)
    if (endedReason) return endedReason
    const { holder, held } = reader.require('bonds', data.bond)
    if (isDefeated(reader, holder)) return `${reader.getName(holder)} is Defeated too.`
    return !isDefeated(reader, held) && 'the Host has recovered.'
  },
  buildQuestion(reader, data) {
    const { holder, held } = reader.require('bonds', data.bond)
    const options = [createOption('leave', 'End the Possession'), createOption('fall', 'Be Defeated too')]
    return {
      title: `${reader.getName(holder)}’s Host, ${reader.getName(held)}, is Defeated`,
      rule: 'POS-6',
      fields: [createField('choice', reader.getName(holder), options)],
    }
  },
  run(draft, data, { choices }) {
    const bond = requireOneSidedBond(draft, data.bond)
    if (choices.choice === 'leave') releaseVictim(draft, bond, 'hostDefeated')
    else applyDefeat(draft, bond.holder, getUndefeatedHeldIds(draft, bond.holder))
  },
})

function releaseDefeatedHost(draft: DbuDraft, id: string): void {
  const bond = getVictimBonds(draft, id).find(({ kind }) => kind === 'possession')
  if (bond && isDefeated(draft, bond.held) && !isDefeated(draft, id)) releaseVictim(draft, bond, 'hostDefeated')
}

export const recoveryReleaseListener = createListener(defeatEndEvent, (draft, { id }) => {
  const bond = findSuppressingBond(draft, id)
  if (bond && isDefeated(draft, bond.holder)) releaseVictim(draft, bond, 'recovery')
  releaseDefeatedHost(draft, id)
})

export const defeatedHostListener = createListener(groupRecoveryEvent, (draft, { ids }) => {
  for (const id of ids) releaseDefeatedHost(draft, id)
})
