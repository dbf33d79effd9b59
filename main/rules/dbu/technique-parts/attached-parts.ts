// The Profiles, Advantages and Disadvantages that one attack has.
import type { Flag } from '@shared/dbu/effects/constants'
import type { AttackStats } from '../attacks/types'
import type { DbuReader } from '../context'
import { listAttachments } from '../derive/attachments'
import type { Stats } from '../derive/stats'
import { findPartEntry, listTechniqueParts, type TechniquePart } from '../derive/techniques'

/** `stats` has the attack's situation. The parts have no picks. */
export const listAttachedParts = (reader: DbuReader, stats: Stats): TechniquePart[] =>
  listAttachments(stats).flatMap(({ id, stacks = 1 }) => {
    const entry = findPartEntry(reader, id)
    return entry ? { entry, rank: stacks, picks: {} } : []
  })

/** The attached parts, each with what the attack's technique has picked for it. */
export function listPickedParts(reader: DbuReader, { attacker, signature }: AttackStats): TechniquePart[] {
  const ownParts = signature ? listTechniqueParts(reader, signature.technique) : []
  return listAttachedParts(reader, attacker.stats).map((part) => ({
    ...part,
    picks: ownParts.find(({ entry }) => entry === part.entry)?.picks ?? {},
  }))
}

export const hasAttackFlag = ({ attacker }: AttackStats, flag: Flag): boolean => attacker.stats.effects.hasFlag(flag)

/** The label of the source of `flag`, or undefined if the attack does not have it. */
export const findFlagLabel = ({ attacker }: AttackStats, flag: Flag): string | undefined =>
  attacker.stats.effects.findFlag(flag)?.source.label
