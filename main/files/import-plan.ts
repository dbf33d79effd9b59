// The dry run of an import: what it would add and change.
import type { ImportPlan } from '@shared/import'
import type { Campaign } from '../campaign/campaign'
import { findBondedLinks } from './dbu-sheet/links'
import { NAMES_SHOWN } from './export'
import { classifyNewCharacters, getActiveRecords } from './import'
import { planUpdates } from './merge/updates'
import type { ParsedImport } from './read'

const MAX_REMARKS = 1_000

const truncateList = (lines: string[], limit: number): string[] =>
  lines.length > limit ? [...lines.slice(0, limit), `And ${(lines.length - limit).toLocaleString('en')} more.`] : lines

export function planImport(parsedImport: ParsedImport, campaign: Campaign | null): ImportPlan {
  const { file, remarks, skipped, links } = parsedImport
  const reader = campaign?.game.id === file.campaign.game ? campaign.createReader() : null
  const { characters, bonds } = getActiveRecords(file)
  const { added, omitted } = reader ? classifyNewCharacters(reader, characters) : { added: characters, omitted: [] }
  const newNamesById = new Map(added.map(({ id, name }) => [id, name]))
  const omittedBonds = bonds
    .flatMap(
      ({ holder, held }) =>
        [
          [holder, held],
          [held, holder],
        ] as const,
    )
    .filter(([newId, existingId]) => newNamesById.has(newId) && reader?.get('characters', existingId))
  const bondedLinks = new Set(reader ? findBondedLinks(reader, links) : [])
  return {
    title: file.campaign.name,
    game: file.campaign.game,
    kind: file.kind,
    fits: Boolean(reader),
    characters: characters.length,
    sessions: file.sessions.length,
    homebrew: file.entries.filter(({ id }) => !reader?.get('entries', id)).length,
    newcomers: { count: added.length, some: added.slice(0, NAMES_SHOWN).map(({ id, name }) => ({ id, name })) },
    updates: reader ? planUpdates(reader, parsedImport) : [],
    remarks: truncateList(
      [
        ...omitted.map(
          ({ name }) => `${name} is a fusion of someone who is already here, so an update leaves the fusion out.`,
        ),
        ...omittedBonds.map(
          ([newId, existingId]) =>
            `${reader?.getName(existingId)} is already here, so an update adds ${newNamesById.get(newId)} without their bond.`,
        ),
        ...remarks,
      ],
      MAX_REMARKS,
    ),
    skipped: truncateList(skipped, NAMES_SHOWN),
    links: links.slice(0, NAMES_SHOWN).map((link) => ({ ...link, bonded: bondedLinks.has(link) })),
  }
}
