// Who is a Minion, a Master or an Adversary.
import type { Build, Dbu } from '@shared/dbu/character'
import type { MinionKind } from '@shared/dbu/roles/constants'
import type { Adversary } from '@shared/dbu/roles/stored'
import type { Character } from '@shared/records'
import { findCombatant, isPresent } from '../../common/combatants'
import type { DbuReader } from '../context'

export const getMinionKind = ({ minion, minionKind }: Build): MinionKind | null =>
  minion ? (minionKind ?? 'ordinary') : null

/** MIN-10: Special Minions and Duplicates are exempt from several rules for Minions. */
export const isOrdinaryMinion = (build: Build): boolean => getMinionKind(build) === 'ordinary'

export const isMinion = (reader: DbuReader, id: string): boolean => reader.getCharacter(id).build.minion

/** A Fusion, or the survivor of a Unification, is the Master of its members' Minions. */
function resolveMergedId(reader: DbuReader, id: string): string {
  const bond = reader.findHoldingBond(id)
  return bond?.kind === 'fusion' || bond?.kind === 'unification' ? resolveMergedId(reader, bond.holder) : id
}

/** Null unless character `id` is a Minion whose Master is on the roster and is no Minion (MIN-6). */
export function getMasterId(reader: DbuReader, id: string): string | null {
  const { minion, masterId } = reader.getCharacter(id).build
  if (!minion || !masterId || !reader.get('characters', masterId)) return null
  const master = reader.getCharacter(resolveMergedId(reader, masterId))
  return master.status === 'active' && !master.build.minion ? master.id : null
}

/** The Master of character `id`, if they are in the running encounter in person. */
export function getPresentMasterId(reader: DbuReader, id: string): string | null {
  const masterId = getMasterId(reader, id)
  return masterId && findCombatant(reader, masterId) && isPresent(reader, masterId) ? masterId : null
}

/** The Minions of `masterId` who are in the running encounter in person, in turn order. Defeated ones are included. */
export const listMinionIds = (reader: DbuReader, masterId: string): string[] =>
  (reader.encounter?.combatants ?? []).flatMap(({ id }) =>
    getMasterId(reader, id) === masterId && isPresent(reader, id) ? id : [],
  )

export const getAdversary = ({ minion, adversary }: Build): Adversary | undefined => (minion ? undefined : adversary)

/** ADV-1: P for an Elite, 2P for a Villain, and 0 for anyone else. Most of the category's numbers are multiples of it. */
export function getThreatFactor(build: Build): number {
  const adversary = getAdversary(build)
  return adversary ? { standard: 0, elite: 1, villain: 2 }[adversary.category] * adversary.playerCount : 0
}

/** MIN-2. */
export const applyWeakness = (build: Build, baseTier: number): number =>
  isOrdinaryMinion(build) ? Math.max(1, baseTier - 1) : baseTier

export const isEliteOrVillain = (build: Build): boolean => getThreatFactor(build) > 0

/** ADV-7: the 1-on-1 Duel suspends Narrative Stamina and Adversary Actions. */
export const hasAdversaryResources = ({ build, state }: Character<Dbu>): boolean =>
  isEliteOrVillain(build) && !state.isInOneOnOneDuel
