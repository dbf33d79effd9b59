// The Cognitive Clash by which a Suppressed character escapes (OSF-10 to OSF-13).
import type { Contest } from '@shared/rolls'
import { createListener } from '../../engine/events'
import { createField, createOption } from '../../engine/task'
import { clampToLimit } from '../../breakdown/collection-utils'
import { addTerms, createTerm } from '../../breakdown/terms'
import { findCombatant } from '../../common/combatants'
import { ensureCombatant } from '../../common/encounters'
import { requestInitiative } from '../../common/turns'
import { incrementUsageCount } from '../../common/usage'
import {
  editBondData,
  requireOneSidedBond,
  isOneSided,
  implementDbuTask,
  getVictimBonds,
  type OneSidedBond,
  type DbuDraft,
  type DbuReader,
} from '../context'
import { createSaveRoll } from '../derive/rolls'
import { isDefeated } from '../derive/stats'
import { getClashStats } from '../combat/situation'
import { turnStartEvent } from '../events'
import { orderedEscapesTask, escapeTask, freeManeuverTask } from '../tasks'
import { setDepth } from './depth'
import { findBondEndedReason, releaseVictim } from './release'

export function createEscapeClash(
  reader: DbuReader,
  { holder, held }: OneSidedBond,
  struggling: number,
  closing: boolean,
): Contest {
  const [dominant, victim] = [getClashStats(reader, holder, held), getClashStats(reader, held, holder)]
  const { tier, baseTier } = reader.settings.strugglingTier === 'dominant' ? dominant : victim
  const roll = createSaveRoll(reader, victim, 'cognitive')
  const bonus = addTerms(
    roll.bonus,
    createTerm(`Struggling ${struggling}`, Math.floor(struggling / 3) * tier.total, 'OSF-11'),
    createTerm('End of the encounter', closing ? 2 * baseTier : 0, 'OSF-12'),
  )
  return {
    actors: [{ ...roll, bonus }],
    opponents: [createSaveRoll(reader, dominant, 'cognitive')],
    outcomes: { won: 'escapes', lost: closing ? 'Deeply Suppressed' : 'still held' },
  }
}

export const canAttemptEscape = (reader: DbuReader, { held, holder, data }: OneSidedBond): boolean =>
  !data.deep && !isDefeated(reader, held) && !reader.findHoldingBond(holder)

export const freeManeuverHandler = implementDbuTask(freeManeuverTask, {
  buildQuestion: (reader, { id }) =>
    findCombatant(reader, id) && !reader.findHoldingBond(id)
      ? {
          title: `${reader.getName(id)} may use a free Maneuver`,
          detail:
            'Any Maneuver of 1 Action, out of sequence. Take it, then make it from their panel before this turn ends.',
          rule: 'OSF-10',
          fields: [createField('take', 'Free Maneuver', [createOption('yes', 'Take it'), createOption('no', 'Pass')])],
        }
      : null,
  run(draft, { id }, { choices }) {
    if (choices.take === 'yes') incrementUsageCount(draft, id, 'turn', 'freeManeuver')
  },
})

export const escapeHandler = implementDbuTask(escapeTask, {
  getStaleReason(reader, { bond: id, closing }) {
    const endedReason = findBondEndedReason(reader, id)
    if (endedReason) return endedReason
    const bond = requireOneSidedBond(reader, id)
    const canAttempt = closing
      ? !bond.data.deep && !reader.getCharacter(bond.held).state.dead
      : canAttemptEscape(reader, bond)
    return !canAttempt && 'the Suppressed character can no longer try to escape.'
  },
  buildQuestion(reader, { bond: id, closing }) {
    const bond = requireOneSidedBond(reader, id)
    const [victim, dominant] = [reader.getName(bond.held), reader.getName(bond.holder)]
    const contest = createEscapeClash(reader, bond, bond.data.struggling, closing)
    return closing
      ? {
          title: `${victim}’s last Clash against ${dominant}`,
          detail: 'A loss makes them Deeply Suppressed.',
          rule: 'OSF-12',
          contest,
        }
      : { title: `${victim} tries to escape ${dominant}`, rule: 'OSF-10', contest, decline: 'Don’t try' }
  },
  run(draft, { bond: id, closing }, { won, declined }) {
    const bond = requireOneSidedBond(draft, id)
    const { held, holder } = bond
    if (declined) draft.log(`${draft.getName(held)} does not try to escape.`, [held, holder], { rule: 'OSF-10' })
    else if (won) {
      releaseVictim(draft, bond, closing ? 'closingEscape' : 'escape')
      if (!closing) freeManeuverTask.raise(draft, { id: held })
      else if (draft.encounter?.status === 'closing') incrementUsageCount(draft, held, 'turn', 'escapedAtClose')
    } else if (closing) {
      setDepth(draft, id, true)
      draft.log(`${draft.getName(held)} is Deeply Suppressed inside ${draft.getName(holder)}.`, [held, holder], {
        notable: true,
        rule: 'OSF-12',
      })
    } else {
      editBondData(draft, id, (data) => (data.struggling = clampToLimit(data.struggling + 1)))
      draft.log(`${draft.getName(held)} gains Struggling (${bond.data.struggling + 1}).`, [held, holder], {
        rule: 'OSF-11',
      })
    }
  },
})

/** Raises the Clashes in Initiative order, the innermost of a chain first. It waits for any Initiative still to roll. */
export const orderedEscapesHandler = implementDbuTask(orderedEscapesTask, {
  run(draft, { bonds: ids, closing }) {
    const order = draft.encounter?.combatants.map(({ id }) => id) ?? []
    const bonds = ids
      .flatMap((id) => draft.get('bonds', id) ?? [])
      .filter(isOneSided)
      .sort((a, b) => order.indexOf(a.held) - order.indexOf(b.held))
    const visitedBonds = new Set<OneSidedBond>()
    const raiseInnermostFirst = (bond: OneSidedBond): void => {
      if (visitedBonds.has(bond)) return
      visitedBonds.add(bond)
      bonds.filter((inner) => draft.getHolderChain(inner.holder).includes(bond.held)).forEach(raiseInnermostFirst)
      escapeTask.raise(draft, { bond: bond.id, closing })
    }
    bonds.forEach(raiseInnermostFirst)
  },
})

export function requestEscapeClashes(draft: DbuDraft, bonds: OneSidedBond[], closing: boolean): void {
  const { encounter } = draft
  if (bonds.length === 0 || !encounter) return
  // Initiative is rolled only if several Clashes need an order (OSF-15).
  for (const { held } of bonds.length > 1 ? bonds : []) {
    ensureCombatant(draft, encounter.id, held)
    requestInitiative(draft, held)
  }
  orderedEscapesTask.raise(draft, { bonds: bonds.map(({ id }) => id), closing })
}

export const turnStartEscapeListener = createListener(turnStartEvent, (draft, { id }) => {
  const bonds = getVictimBonds(draft, id).filter((bond) => canAttemptEscape(draft, bond))
  requestEscapeClashes(draft, bonds, false)
})
