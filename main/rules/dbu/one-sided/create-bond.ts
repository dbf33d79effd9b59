// Creating One-Sided bonds, by Maneuver or directly by the ARC.
import { sum } from 'es-toolkit'
import type { DbuCommands } from '@shared/dbu/commands'
import { BOND_NAMES, type OneSidedKind } from '@shared/dbu/constants'
import { throwRuleViolation } from '@shared/errors'
import type { Field } from '@shared/rolls'
import type { Choices } from '@shared/primitive-schemas'
import { formatNameList, formatCount } from '@shared/text'
import { beginBond, checkCanHold, requireActiveBond } from '../../common/bonds'
import { findCombatant, isInEncounter } from '../../common/combatants'
import { createEncounter, joinEncounter } from '../../common/encounters'
import { leaveWithHeld } from '../../common/remove-combatant'
import { isSecretCharacter } from '../../common/secrecy'
import { beginEncounter } from '../../common/encounter-lifecycle'
import { endOwnTurn } from '../../common/turns'
import {
  editBondData,
  requireOneSidedBond,
  countMembers,
  isOneSided,
  findSuppressingBond,
  getVictimBonds,
  type DbuBond,
  type DbuDraft,
  type DbuReader,
  type OneSidedBond,
} from '../context'
import { getBaseStats } from '../derive/base-stats'
import { isDefeated, getStats } from '../derive/stats'
import { findTransformation } from '../derive/transformations'
import { payUnlistedManeuver } from '../combat/action-economy'
import { findEntryRestriction } from '../combat/transform'
import { dropTransformationsAndAura } from '../combat/revert'
import { emitEffectEvent } from '../effect-events'
import { stressTestTask } from '../tasks'
import { createApparelField, copyApparel } from './apparel'
import { setDepth } from './depth'
import { createPickFields, storePicks } from './picks'
import { handleBondsChanged, releaseVictim } from './release'

const VERBS: Record<OneSidedKind, string> = { absorption: 'absorbs', possession: 'possesses' }
export const MANEUVER_RULES: Record<OneSidedKind, string> = { absorption: 'ABS-2', possession: 'POS-2' }

export const countAbsorbed = (reader: DbuReader, id: string): number =>
  sum(getVictimBonds(reader, id).map(({ held }) => countMembers(reader, held)))

export function checkCanSuppress(draft: DbuDraft, kind: OneSidedKind, dominant: string, target: string): void {
  checkCanHold(draft, dominant, target, 'OSF-1')
  const name = draft.getName(dominant)
  const holdingBond = draft.findHoldingBond(dominant)
  if (holdingBond && !isOneSided(holdingBond))
    throwRuleViolation(`${name} is part of ${draft.getName(holdingBond.holder)}.`, 'OSF-14')
  if (draft.getCharacter(dominant).state.dead) draft.rejectUnlessOverridden(`${name} is dead.`, [dominant], 'OSF-9')
  const [firstBond] = getVictimBonds(draft, dominant)
  if (firstBond && firstBond.kind !== kind)
    throwRuleViolation(`${name} holds someone by ${BOND_NAMES[firstBond.kind]}, and the two kinds never mix.`, 'OSF-1')
  if (kind === 'possession') {
    if (firstBond) throwRuleViolation(`${name} already has a Host, ${draft.getName(firstBond.held)}.`, 'OSF-1')
    if (isDefeated(draft, target))
      draft.rejectUnlessOverridden(`${draft.getName(target)} is Defeated, and cannot be possessed.`, [target], 'POS-2')
    return
  }
  const limit = getBaseStats(draft, dominant).baseTier
  if (countAbsorbed(draft, dominant) + countMembers(draft, target) > limit) {
    draft.rejectUnlessOverridden(
      `${name} can hold at most ${formatCount(limit, 'Absorbed character')} at base Tier ${limit}.`,
      [dominant],
      'ABS-1',
    )
  }
}

/** POS-5: the Dominant enters the Host's Transformations `ids`, with no Action and one Stress Test. */
function enterHostsTransformations(draft: DbuDraft, dominant: string, host: string, ids: string[]): void {
  const { capabilities, entered } = getStats(draft, dominant)
  const entering = ids.filter((id) => {
    const transformation = findTransformation(capabilities, id)
    const restriction = transformation
      ? findEntryRestriction(draft, dominant, transformation)
      : 'it was not the Host’s own'
    if (restriction)
      draft.log(
        `${draft.getName(dominant)} does not enter ${draft.findEntry(id)?.name}: ${restriction}.`,
        [dominant, host],
        {
          rule: 'POS-5',
        },
      )
    return transformation && !restriction && !entered.includes(transformation)
  })
  if (entering.length > 0) stressTestTask.raise(draft, { id: dominant, entering })
}

/** Creates `bond`, and removes the held character from play (OSF-15). */
export function createHoldingBond(
  draft: DbuDraft,
  bond: Pick<DbuBond, 'kind' | 'holder' | 'held' | 'data'> & Partial<DbuBond>,
): void {
  const { holder, held } = bond
  const { encounter } = draft
  dropTransformationsAndAura(draft, held)
  // If the holder is not in the encounter, the held character leaves it, with everyone whom they hold.
  if (encounter && !isInEncounter(draft, holder)) leaveWithHeld(draft, encounter.id, held)
  beginBond(draft, bond)
  endOwnTurn(draft, held)
}

/** Call it after `checkCanSuppress`. Returns a callback to run once the Dominant's picks are stored or requested. */
export function suppressTarget(
  draft: DbuDraft,
  kind: OneSidedKind,
  holder: string,
  held: string,
  bondFields: Partial<OneSidedBond> = {},
): () => void {
  const enteredIds = getStats(draft, held).entered.map(({ entry }) => entry.id)
  createHoldingBond(draft, { kind, holder, held, data: { deep: false, struggling: 0, picks: {} }, ...bondFields })
  draft.log(`${draft.getName(holder)} ${VERBS[kind]} ${draft.getName(held)}.`, [holder, held], {
    notable: true,
    rule: MANEUVER_RULES[kind],
  })
  handleBondsChanged(draft, holder)
  return () => {
    if (kind === 'possession') enterHostsTransformations(draft, holder, held, enteredIds)
    if (isInEncounter(draft, holder)) emitEffectEvent(draft, holder, 'victimGained', { facts: [], otherId: held })
  }
}

/** Adds `ids` to the current encounter, or to a new one, which is secret if `secret` is set or any of them is secret. */
export function ensureInEncounter(draft: DbuDraft, ids: string[], secret: boolean): void {
  // A number that counted secret or prepared encounters would reveal them.
  const publicEncounters = draft.listRecords('encounters').filter((each) => !each.secret && each.status !== 'prepared')
  const name = `Encounter ${publicEncounters.length + 1}`
  const id = draft.encounter?.id ?? createEncounter(draft, { name, grid: null })
  for (const each of new Set(ids.map((characterId) => draft.getOutermostHolder(characterId)))) {
    if (!findCombatant(draft, each)) joinEncounter(draft, id, each)
  }
  if (draft.encounter) return
  if (secret || ids.some((each) => isSecretCharacter(draft, each)))
    draft.edit('encounters', id, (encounter) => (encounter.secret = true))
  beginEncounter(draft, id)
}

/** Returns the Dominant's choices for `targets`. The bonds must already exist in `reader`. */
export const createBondFields = (reader: DbuReader, { kind, dominant, targets, choices }: BondRequest): Field[] => [
  ...createPickFields(reader, dominant),
  ...(kind === 'absorption' ? createApparelField(reader, dominant, targets, choices.apparel, 'ABS-3') : []),
]

export interface BondRequest {
  kind: OneSidedKind
  dominant: string
  targets: string[]
  choices: Choices
}

export function createOneSidedBonds(draft: DbuDraft, command: DbuCommands['dbu.take']): void {
  const { kind, dominant, targets, choices, fight, secret = false, deep = false, struggling = 0, since } = command
  if (kind === 'possession' && targets.length > 1)
    throwRuleViolation(`A Possession takes one Host, and ${targets.length} targets were given.`, 'OSF-1')
  draft.label = `${draft.getName(dominant)} ${VERBS[kind]} ${formatNameList(targets.map((id) => draft.getName(id)))}`
  if (fight) ensureInEncounter(draft, [dominant, ...targets], secret)
  const backDated = since !== undefined && {
    began: { session: since && draft.require('sessions', since).id, encounter: null },
  }
  const initialEventCount = draft.events.length
  const afterPicksCallbacks = targets.map((target) => {
    checkCanSuppress(draft, kind, dominant, target)
    return suppressTarget(draft, kind, dominant, target, {
      secret,
      data: { deep, struggling, picks: {} },
      ...backDated,
    })
  })
  // A bond dated to another session is not part of this session's recap.
  if (backDated && since !== draft.campaign.session)
    for (const event of draft.events.slice(initialEventCount)) delete event.notable
  // A back-dated bond may predate the bond that holds its Dominant.
  const holdingBond = findSuppressingBond(draft, dominant)
  if (holdingBond && !backDated)
    draft.rejectUnlessOverridden(
      `${draft.getName(dominant)} is inside ${draft.getName(holdingBond.holder)}, and cannot act.`,
      [dominant, holdingBond.holder],
      'OSF-15',
    )
  storePicks(draft, dominant, choices)
  if (Object.entries(choices).some(([key, value]) => value && key !== 'apparel'))
    draft.editState(dominant, (state) => (state.hasPendingPicks = false))
  const apparel = createBondFields(draft, command).find(({ key }) => key === 'apparel')?.value
  if (apparel) copyApparel(draft, dominant, apparel)
  if (!backDated) for (const callback of afterPicksCallbacks) callback()
}

const requireActiveOneSidedBond = (reader: DbuReader, id: string): OneSidedBond =>
  requireOneSidedBond(reader, requireActiveBond(reader, id).id)

export function adjustBond(draft: DbuDraft, { bond: id, deep, struggling }: DbuCommands['dbu.adjustBond']): void {
  const { holder, held, data } = requireActiveOneSidedBond(draft, id)
  setDepth(draft, id, deep)
  editBondData(draft, id, (edited) => (edited.struggling = struggling))
  draft.label = `Adjust ${draft.getName(held)}’s bond`
  const depth = deep ? 'Deeply Suppressed' : 'Suppressed'
  draft.log(`The ARC sets ${draft.getName(held)} to ${depth}, Struggling ${struggling}.`, [held, holder], {
    notable: deep !== data.deep,
  })
}

export function ejectVictim(draft: DbuDraft, { bond: id }: DbuCommands['dbu.eject']): void {
  const bond = requireActiveOneSidedBond(draft, id)
  draft.label = `${draft.getName(bond.holder)} ejects ${draft.getName(bond.held)}`
  payUnlistedManeuver(draft, bond.holder, 1, { rule: 'EJE-1' })
  releaseVictim(draft, bond, 'ejection')
}
