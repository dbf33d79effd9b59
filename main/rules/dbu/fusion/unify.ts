// Unification: the willing and permanent merging of two of one race.
import type { DbuCommands } from '@shared/dbu/commands'
import { throwRuleViolation } from '@shared/errors'
import { clampToLimit } from '../../breakdown/collection-utils'
import { endBond } from '../../common/bonds'
import { getDistanceBetween } from '../../common/grid'
import type { DbuBond, DbuDraft } from '../context'
import { isOfRace, getBaseStats } from '../derive/base-stats'
import { getStats } from '../derive/stats'
import { getOriginalId } from '../lineage'
import { returnToEncounter } from '../one-sided/release'
import { createHoldingBond } from '../one-sided/create-bond'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { requireNotHeld } from '../combat/action-economy'
import { payManeuver } from '../combat/maneuver-payment'
import { dropUnavailable } from '../combat/revert'
import { recoveryRollTask } from '../tasks'
import { checkFreeToMerge } from './create-fusion'
import { MAX_UNIFIED } from '../derive/fusion-base-stats'

/** Creates the bond, without paying for the Maneuver. */
export function createUnification(draft: DbuDraft, { survivor, other }: DbuCommands['dbu.unify']): void {
  const [name, otherName] = [draft.getName(survivor), draft.getName(other)]
  const characterIds = [survivor, other]
  requireNotHeld(draft, survivor)
  checkFreeToMerge(draft, other)
  if (draft.getCharacter(survivor).build.fusion)
    throwRuleViolation(`${name} is a Fusion, and would lose ${otherName} on splitting.`)
  const { races } = getBaseStats(draft, survivor)
  if (!getBaseStats(draft, other).races.some((race) => isOfRace(draft, races, getOriginalId(draft, race))))
    draft.rejectUnlessOverridden(`${otherName} is not of ${name}’s race.`, characterIds)
  if (draft.getCharacter(other).build.minion) draft.rejectUnlessOverridden(`${otherName} is a Minion.`, characterIds)
  if (draft.getHeldBonds(survivor).filter(({ kind }) => kind === 'unification').length >= MAX_UNIFIED) {
    draft.rejectUnlessOverridden(`${name} has already Unified ${MAX_UNIFIED} times.`, characterIds)
  }
  createHoldingBond(draft, { kind: 'unification', holder: survivor, held: other, data: {} })
  draft.log(`${otherName} Unifies with ${name}.`, characterIds, { notable: true })
}

export function performUnification(draft: DbuDraft, command: DbuCommands['dbu.unify']): void {
  const { survivor, other } = command
  draft.label = `${draft.getName(survivor)} Unifies with ${draft.getName(other)}`
  if ((getDistanceBetween(draft, survivor, other) ?? 0) > 1)
    draft.rejectUnlessOverridden('The two must be on adjacent Squares.', [survivor, other])
  payManeuver(draft, survivor, MANEUVER_IDS.unify, { ignoresAccess: true })
  const { baseTier, surgency } = getStats(draft, other)
  createUnification(draft, command)
  recoveryRollTask.raise(draft, {
    id: survivor,
    source: 'unify',
    dice: 2 * baseTier,
    bonus: clampToLimit(surgency.total),
  })
}

/** No rule ends a Unification: only the ARC can. */
export function undoUnification(draft: DbuDraft, bond: DbuBond): void {
  endBond(draft, bond, 'Undone by the ARC')
  draft.log(`${draft.getName(bond.held)} is separated from ${draft.getName(bond.holder)}.`, [bond.held, bond.holder], {
    notable: true,
  })
  dropUnavailable(draft, bond.holder)
  returnToEncounter(draft, bond.held, bond.holder, null)
}
