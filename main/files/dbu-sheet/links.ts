// DBU-Sheet's Absorption and Overtaken entries, which can become real bonds.
import type { Build, Dbu } from '@shared/dbu/character'
import type { ImportChoice, ImportLink } from '@shared/import'
import type { Character } from '@shared/records'
import type { DbuDraft, DbuReader } from '../../rules/dbu/context'
import { createOneSidedBonds } from '../../rules/dbu/one-sided/create-bond'
import type { Draft } from '../../rules/engine/draft'
import type { CampaignReader } from '../../rules/engine/campaign-reader'
import type { SheetCharacter } from './schema'

const ENTRIES = { absorber: 'transformation:absorption', host: 'transformation:overtaken' } as const
const MOST_STACKS = 7

export function findLinks({ id, name, build }: Character<Dbu>, from: SheetCharacter): ImportLink[] {
  return (['absorber', 'host'] as const).flatMap((role) => {
    const pick = build.transformations.find((each) => each.id === ENTRIES[role])
    const hint =
      from.transformations.find((row) => ENTRIES[role].endsWith(`:${row.name.toLowerCase()}`))?.notes.slice(0, 500) ??
      ''
    const length = pick ? Math.min(MOST_STACKS, pick.stacks ?? 1) : 0
    return Array.from({ length }, (_, index) => ({
      key: `${id} ${role} ${index}`,
      character: { id, name },
      role,
      hint,
    }))
  })
}

/** The stack goes, with its share of the hand-typed bonus, so that nothing counts twice. */
function dropStack(build: Build, role: ImportLink['role']): void {
  const pick = build.transformations.find((each) => each.id === ENTRIES[role])
  const stacks = pick?.stacks ?? 1
  if (!pick || stacks === 1) {
    build.transformations = build.transformations.filter((each) => each !== pick)
    return
  }
  pick.stacks = stacks - 1
  pick.amb = Object.fromEntries(
    Object.entries(pick.amb ?? {}).map(([key, bonus]) => [key, bonus - Math.floor(bonus / stacks)]),
  )
}

/** The links that the campaign has replaced with bonds: it has the bond, and lacks the typed stack. */
export function findBondedLinks(anyView: CampaignReader, links: readonly ImportLink[]): ImportLink[] {
  // Only DBU files offer links.
  const reader = anyView as DbuReader
  return [...Map.groupBy(links, ({ character, role }) => character.id + role).values()].flatMap((group) => {
    const [link] = group
    const ours = link && reader.get('characters', link.character.id)
    if (!ours) return []
    const bonds = reader
      .getBonds(ours.id)
      .filter(({ kind, holder, held }) =>
        link.role === 'absorber'
          ? kind === 'absorption' && holder === ours.id
          : kind === 'possession' && held === ours.id,
      )
    const pick = ours.build.transformations.find(({ id }) => id === ENTRIES[link.role])
    const typedStackCount = pick ? (pick.stacks ?? 1) : 0
    return group.slice(typedStackCount, typedStackCount + bonds.length)
  })
}

/** The file's character without the stacks that are bonds in the campaign. `links` are that character's. */
export function removeBondedStacks(
  reader: CampaignReader,
  character: Character,
  links: readonly ImportLink[],
): Character {
  const bondedLinks = findBondedLinks(reader, links)
  if (bondedLinks.length === 0) return character
  const build = structuredClone(character.build) as Build
  for (const { role } of bondedLinks) dropStack(build, role)
  return { ...character, build }
}

export function acceptLinks(anyDraft: Draft, links: readonly ImportLink[], accepted: ImportChoice['links']): void {
  // Only DBU files offer links.
  const draft = anyDraft as DbuDraft
  for (const { key, character, role } of links) {
    const other = accepted[key]
    if (!other) continue
    draft.edit('characters', character.id, ({ build }) => dropStack(build, role))
    const [kind, dominant, target] =
      role === 'absorber'
        ? (['absorption', character.id, other] as const)
        : (['possession', other, character.id] as const)
    if (draft.findHoldingBond(target)?.holder !== dominant)
      createOneSidedBonds(draft, { kind, dominant, targets: [target], choices: {}, fight: false, since: null })
  }
}
