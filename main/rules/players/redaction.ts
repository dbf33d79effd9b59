// Everything made for players reads the campaign through `createPlayersReader`.
import { attempt } from 'es-toolkit'
import type { Character, TableName, Tables } from '@shared/records'
import { mapSource } from '../engine/map-source'
import { createPreviewDraft } from '../engine/run-command'
import { CampaignReader } from '../engine/campaign-reader'
import type { Source } from '../engine/source'
import { findEnclosingSecretBond } from '../common/secrecy'
import { TABLE_PROJECTORS } from './record-fields'

/** An exception hides the row. */
const getOrHide = <Row>(getRow: () => Row | undefined): Row | undefined => attempt(getRow)[1] ?? undefined

/** Applies the allow-list to each row. A table with no projector is empty. */
function createProjectedSource(reader: CampaignReader): Source {
  const { source } = reader
  const projectedRows = new Map<string, unknown>()
  function get<Table extends TableName>(table: Table, id: string): Tables[Table] | undefined {
    const key = table + id
    const projectRow = (): Tables[Table] | undefined => {
      const row = source.get(table, id)
      return row && TABLE_PROJECTORS[table](reader, row)
    }
    if (!projectedRows.has(key)) projectedRows.set(key, getOrHide(projectRow))
    return projectedRows.get(key) as Tables[Table] | undefined
  }
  return {
    get,
    listRecords: (table) => source.listRecords(table).flatMap(({ id }) => get(table, id) ?? []),
    getBonds: (id, which) =>
      (getOrHide(() => source.getBonds(id, which)) ?? [])
        .flatMap((bond) => get('bonds', bond.id) ?? [])
        .filter(({ holder, held }) => get('characters', holder) && get('characters', held)),
    countCharacters: () => source.countCharacters(),
    listRosterIds: (offset, limit) => source.listRosterIds(offset, limit),
  }
}

/** Removes from the state of `character` whatever the rows in `projectedReader` cannot account for. */
function restrictCharacter(
  fullReader: CampaignReader,
  projectedReader: CampaignReader,
  character: Character,
): Character {
  const { id } = character
  const { players, turns } = fullReader.game
  const priorEncounter = findEnclosingSecretBond(fullReader, id)?.prior?.encounter
  if (!priorEncounter || priorEncounter === fullReader.campaign.encounter)
    return { ...character, state: players.restrictState(projectedReader, id) }
  // The recorded state is from an encounter that has since ended.
  const draft = createPreviewDraft(projectedReader)
  turns.onLeave?.(draft, id)
  return { ...character, state: players.restrictState(draft, id) }
}

/** The campaign as if it had no secrets. It caches rows, so create one for each request. */
export function createPlayersReader(fullReader: CampaignReader): CampaignReader {
  const { game } = fullReader
  const projectedReader = new CampaignReader(createProjectedSource(fullReader), game)
  const source = mapSource(projectedReader.source, {
    characters: (character) => getOrHide(() => restrictCharacter(fullReader, projectedReader, character)),
    bonds: (bond) => getOrHide(() => ({ ...bond, data: game.players.restrictBondData(projectedReader, bond) })),
  })
  return new CampaignReader(source, game)
}
