// The Profiles, Advantages and Disadvantages of a Signature Technique.
import type { Technique } from '@shared/dbu/character'
import type { SituationFact } from '@shared/dbu/effects/constants'
import type { EntryOf } from '@shared/dbu/entries'
import { getItemAtRank, type PickKind } from '@shared/dbu/technique-parts/constants'
import type { PartPicks } from '@shared/dbu/technique-parts/stored'
import { findEntry, type DbuReader } from '../context'
import type { Attachment } from './attachments'

export type PartEntry = EntryOf<'profile' | 'advantage' | 'disadvantage'>

export interface TechniquePart {
  entry: PartEntry
  /** 1 for a Profile. */
  rank: number
  picks: PartPicks
  /** The part whose pick has added it. */
  addedBy?: PartEntry
}

export function findPartEntry(reader: DbuReader, id: string | undefined): PartEntry | undefined {
  const entry = id ? reader.findEntry(id) : undefined
  return entry?.kind === 'profile' || entry?.kind === 'advantage' || entry?.kind === 'disadvantage' ? entry : undefined
}

export const getPickKind = ({ entry, rank }: TechniquePart): PickKind | undefined =>
  getItemAtRank(entry.pickPerRank, rank)

/** The second Profile or the repeat of an Advantage that the pick of `part` adds to `parts`, if any. */
function findAddedPart(reader: DbuReader, parts: TechniquePart[], part: TechniquePart): TechniquePart | undefined {
  const { entry: addedBy, picks } = part
  const existing = parts.find(({ entry }) => entry.id === picks.entryId)
  const pickKind = getPickKind(part)
  if (pickKind === 'doubledAdvantage') return existing && existing !== part ? { ...existing, addedBy } : undefined
  const entry = pickKind === 'addedProfile' && !existing ? findEntry(reader, 'profile', picks.entryId) : undefined
  return entry && { entry, rank: 1, picks: {}, addedBy }
}

/** The Profile is first. A part that a pick adds follows the part that has the pick. */
export function listTechniqueParts(reader: DbuReader, technique: Technique): TechniquePart[] {
  const parts = [
    { id: technique.profile, rank: 1 },
    { id: technique.superProfile, rank: 1, ...technique.superProfilePicks },
    ...technique.parts,
  ].flatMap(({ id, rank, ...picks }): TechniquePart[] => {
    const entry = findPartEntry(reader, id)
    return entry ? [{ entry, rank, picks }] : []
  })
  return parts.flatMap((part) => [part, findAddedPart(reader, parts, part) ?? []].flat())
}

export const listTechniqueAttachments = (reader: DbuReader, technique: Technique): Attachment[] =>
  listTechniqueParts(reader, technique).map(({ entry, rank, picks: { optionIds } }) => ({
    id: entry.id,
    ...(entry.kind !== 'profile' && { stacks: rank }),
    ...(entry.options && optionIds && { optionIds }),
  }))

/** What the technique's marks add to the situation of its attack. */
export const listTechniqueFacts = ({ isFavored, isCopied }: Technique): SituationFact[] => [
  ...(isFavored ? ['favoredTechnique' as const] : []),
  ...(isCopied ? ['copiedTechnique' as const] : []),
]
