// Defeat and death, and how they pass between a Dominant and those they hold.
import { remove } from 'es-toolkit'
import type { DbuCommands } from '@shared/dbu/commands'
import { THRESHOLDS } from '@shared/dbu/constants'
import { throwRuleViolation } from '@shared/errors'
import { isPresent } from '../../common/combatants'
import { createField, createOption } from '../../engine/task'
import { dropPrompt } from '../../engine/task-queue'
import { implementDbuTask, findSuppressingBond, getVictimBonds, type DbuDraft, type DbuReader } from '../context'
import { findDefeatPrompt } from '../derive/pending-defeat'
import { isMinion } from '../derive/roles'
import { getStats, isDefeated } from '../derive/stats'
import { emitEffectEvent } from '../effect-events'
import {
  cheatDeathTask,
  defeatTask,
  onDefeatEffectsTask,
  hostDefeatedTask,
  splitTask,
  undyingEndTask,
  type DefeatData,
} from '../tasks'
import { endEnergyCharge } from './energy-charges'
import { restorePools } from './recovery'
import { spendKarma } from './transform'
import { dropTransformationsAndAura } from './revert'
import { hasOffers, raiseAfterEvents, toOtherSide } from './situation'

/** Returns the ids of the characters held by `id`, at any depth, who are not Defeated. */
export const getUndefeatedHeldIds = (reader: DbuReader, id: string): string[] =>
  reader
    .getNestedBonds(id)
    .map(({ held }) => held)
    .filter((held) => !isDefeated(reader, held))

/** Returns `id` and its victims, recursively (OSF-16). */
const getSelfAndVictimIds = (reader: DbuReader, id: string): string[] => [
  id,
  ...getVictimBonds(reader, id).flatMap(({ held }) => getSelfAndVictimIds(reader, held)),
]

/** A Defeat that another rule imposes also ends the conditions that make the character Undying. */
export function markDefeated(draft: DbuDraft, id: string): void {
  const pendingPrompt = findDefeatPrompt(draft, id)
  if (pendingPrompt) dropPrompt(draft, pendingPrompt.id)
  dropTransformationsAndAura(draft, id)
  endEnergyCharge(draft, id)
  const undyingIds = getStats(draft, id)
    .effects.listRules('flag:undying')
    .map(({ owned }) => owned.source.entry?.id)
  draft.editState(id, (state) => {
    Object.assign(state, { life: 0, lifeDeficit: 0, failedThresholds: [...THRESHOLDS], breakthrough: 0 })
    remove(state.conditions, (source) => undyingIds.includes(source.id))
  })
}

function applyDeath(draft: DbuDraft, id: string): void {
  const nestedBonds = draft.getNestedBonds(id).filter(({ kind }) => kind !== 'unification')
  for (const { held, holder } of [{ held: id, holder: null }, ...nestedBonds]) {
    if (draft.getCharacter(held).state.dead) continue
    markDefeated(draft, held)
    draft.editState(held, (state) => (state.dead = true))
    if (holder)
      draft.log(`${draft.getName(held)} dies with ${draft.getName(holder)}.`, draft.getHolderChain(held), {
        notable: true,
        rule: 'OSF-9',
      })
    else draft.log(`${draft.getName(id)} dies.`, draft.getHolderChain(id), { notable: true })
  }
}

export const cheatDeathHandler = implementDbuTask(cheatDeathTask, {
  getStaleReason: (reader, { id }) => !isDefeated(reader, id) && `${reader.getName(id)} is no longer Defeated.`,
  buildQuestion: (reader, { id }) =>
    reader.getCharacter(id).state.karma > 0 && !isMinion(reader, id)
      ? {
          title: `That blow was meant to kill ${reader.getName(id)}`,
          fields: [
            createField('fate', 'Fate', [createOption('karma', 'Spend 1 Karma to live'), createOption('die', 'Die')]),
          ],
        }
      : null,
  run: (draft, { id }, { choices }) => (choices.fate === 'karma' ? spendKarma(draft, id) : applyDeath(draft, id)),
})

/** `undefeatedHeldIds` is the result of `getUndefeatedHeldIds` before the damage. */
export function applyDefeat(
  draft: DbuDraft,
  id: string,
  undefeatedHeldIds: readonly string[],
  kill: boolean = false,
): void {
  const defeatedIds = getSelfAndVictimIds(draft, id).filter((each) => each === id || undefeatedHeldIds.includes(each))
  for (const each of defeatedIds) {
    markDefeated(draft, each)
    const holder = each === id ? undefined : draft.findHoldingBond(each)?.holder
    if (!holder) draft.log(`${draft.getName(id)} is Defeated.`, draft.getHolderChain(id), { notable: true })
    else
      draft.log(`${draft.getName(each)} is Defeated with ${draft.getName(holder)}.`, draft.getHolderChain(each), {
        notable: true,
        rule: 'OSF-9',
      })
  }
  // MIN-9: nobody is asked, since the Master can pay afterwards.
  if (kill || (isMinion(draft, id) && isPresent(draft, id))) cheatDeathTask.raise(draft, { id })
  const suppressingBond = findSuppressingBond(draft, id)
  if (suppressingBond?.kind === 'possession') hostDefeatedTask.raise(draft, { bond: suppressingBond.id })
  for (const each of defeatedIds.slice(1))
    raiseAfterEvents(draft, onDefeatEffectsTask, { id: each }, (promptId) =>
      emitEffectEvent(draft, each, 'defeated', { facts: [] }, promptId),
    )
  // Raised last, since the Host's Defeat and OSF-9 both resolve before a split.
  for (const each of defeatedIds.toReversed()) {
    if (draft.getCharacter(each).build.fusion) splitTask.raise(draft, { id: each, cause: 'defeat' })
  }
}

const isDefeatDue = (reader: DbuReader, id: string): boolean =>
  reader.getCharacter(id).state.life === 0 && !getStats(reader, id).effects.hasFlag('undying')

function finishDefeat(draft: DbuDraft, data: DefeatData): void {
  const { id, kill, undefeatedHeldIds, situation } = data
  if (isDefeatDue(draft, id)) {
    applyDefeat(draft, id, undefeatedHeldIds, kill)
    if (situation.otherId && situation.facts.includes('attacked') && isPresent(draft, situation.otherId))
      emitEffectEvent(draft, situation.otherId, 'defeatDealt', toOtherSide(situation, id))
    return
  }
  // The same damage can have taken the last Life of a Host (POS-6).
  const [hostId, ...innerIds] = undefeatedHeldIds.filter((each) => isDefeatDue(draft, each))
  if (!hostId) return
  const heldIds = [...innerIds, ...getUndefeatedHeldIds(draft, hostId)]
  startDefeat(draft, { id: hostId, kill: false, undefeatedHeldIds: heldIds, situation })
}

/** EFF-5: the character's Life has run out. The Defeat is recorded at once, unless an effect can prevent it. */
export function startDefeat(draft: DbuDraft, data: DefeatData): void {
  const earlierTaskCount = draft.raised.length
  const promptId = raiseAfterEvents(draft, defeatTask, data, (id) =>
    emitEffectEvent(draft, data.id, 'defeated', data.situation, id),
  )
  const tasks = draft.raised.splice(earlierTaskCount)
  // The outcome decides whether the earlier tasks of this command still apply.
  if (tasks.length > 1 || hasOffers(draft, data.id, promptId)) draft.raised.unshift(...tasks)
  else finishDefeat(draft, data)
}

export const defeatHandler = implementDbuTask(defeatTask, {
  runsOnDismiss: true,
  buildQuestion: (reader, { id }) =>
    isDefeatDue(reader, id) && hasOffers(reader, id, findDefeatPrompt(reader, id)?.id)
      ? {
          title: `${reader.getName(id)} is about to be Defeated`,
          detail: 'Their Life has run out. Use an effect first, or confirm the Defeat.',
          rule: 'EFF-5',
        }
      : null,
  run: finishDefeat,
})

export const undyingEndHandler = implementDbuTask(undyingEndTask, {
  run(draft, { id }) {
    if (!isDefeatDue(draft, id) || draft.getCharacter(id).state.dead) return
    const undefeatedHeldIds = getUndefeatedHeldIds(draft, id)
    startDefeat(draft, { id, kill: false, undefeatedHeldIds, situation: { facts: [] } })
  },
})

export function setDead(draft: DbuDraft, { id, dead }: DbuCommands['dbu.setDead']): void {
  const name = draft.getName(id)
  const bond = draft.findHoldingBond(id)
  if (dead && bond?.kind === 'fusion')
    throwRuleViolation(`${name} is part of ${draft.getName(bond.holder)}. Split the Fusion first.`)
  draft.label = dead ? `${name} dies` : `Bring ${name} back`
  if (dead && !isDefeated(draft, id)) applyDefeat(draft, id, getUndefeatedHeldIds(draft, id))
  if (dead) return applyDeath(draft, id)
  draft.editState(id, (state) => (state.dead = false))
  draft.log(`${name} is brought back to life.`, [id], { notable: true })
  if (isDefeated(draft, id)) restorePools(draft, id, { life: 1 })
}
