// The players' allow-list for the common tables. Each game classifies its own parts in its `public-fields.ts`.
import { isSubset } from 'es-toolkit'
import type * as Records from '@shared/records'
import type { CampaignReader } from '../engine/campaign-reader'
import {
  hasSecretFormation,
  isHiddenIn,
  isSecretBond,
  isSecretCharacter,
  isSecretEncounter,
  isUnknownCharacter,
  listAllBonds,
} from '../common/secrecy'
import { PUBLIC_BATTLEFIELD_FIELDS } from '../common/battlefield-fields'
import { listTurnIds } from '../common/combatants'
import { NO_USAGE } from '../common/usage'
import { createProjector } from './policy'
import { getApparentCombatants, getApparentState } from '../common/apparent-state'

/** `reader` is the game master's reader, and `row` the stored row. */
interface RowContext<Row> {
  reader: CampaignReader
  row: Row
}
const createRowProjector = <Row>(
  policy: Parameters<typeof createProjector<Row, RowContext<Row>>>[0],
): ((reader: CampaignReader, row: Row) => Row) => {
  const project = createProjector<Row, RowContext<Row>>(policy)
  return (reader, row) => project(row, { reader, row })
}

const projectCampaign = createRowProjector<Records.CampaignRecord>({
  id: 'public',
  name: 'public',
  game: 'public',
  editionId: 'public',
  packs: (packs) => packs.map(({ id, version }) => ({ id, version })),
  settings: (settings, { reader }) => reader.game.players.projectSettings(settings, null),
  session: 'public',
  encounter: (id, { reader }) => (isSecretEncounter(reader, id) ? null : id),
})

const projectTaskQueue = createRowProjector<Records.TaskQueue>({ id: 'public', prompts: { replaceWith: [] } })

const projectSession = createRowProjector<Records.PlaySession>({
  id: 'public',
  number: 'public',
  date: 'public',
  title: 'public',
  notes: 'public',
  gmNotes: { replaceWith: '' },
})

const projectEntryNote = createRowProjector<Records.EntryNote>({ id: 'public', text: 'public' })

/** Players see a known fusion that has formed again in secret as still parted. */
const isPartedFusion = (reader: CampaignReader, character: Records.Character): boolean =>
  reader.game.getMemberIds(character).length > 0 &&
  (character.status === 'archived' || isSecretCharacter(reader, character.id))

const projectCharacter = createRowProjector<Records.Character>({
  id: 'public',
  name: 'public',
  player: 'public',
  tags: 'public',
  portrait: 'public',
  notes: 'public',
  gmNotes: { replaceWith: '' },
  secret: { replaceWith: false },
  status: (status, { reader, row }) => (isPartedFusion(reader, row) ? 'archived' : status),
  temporary: 'public',
  editedAt: 'public',
  // Hashes of public fields, which a returned file needs for its merge.
  ancestor: 'public',
  build: (build, { reader, row }) => reader.game.players.projectBuild(build, { reader, id: row.id }),
  state: (_, { reader, row }) =>
    isPartedFusion(reader, row)
      ? reader.game.initialState
      : reader.game.players.projectState(getApparentState(reader, row), { reader, id: row.id }),
})

/** The encounter or the cause of an ending can reveal a secret encounter, or the secret bond that replaced this one. */
function projectEnding(ended: Records.Bond['ended'], { reader, row }: RowContext<Records.Bond>): Records.Bond['ended'] {
  if (!ended) return null
  const { session, encounter, cause, rule } = ended
  if ([row.holder, row.held].some((id) => isHiddenIn(reader, encounter, id)) || isSecretEncounter(reader, encounter))
    return { session, encounter: null, cause: 'It ended' }
  const getMemberIds = ({ holder }: Records.Bond): readonly string[] =>
    reader.game.getMemberIds(reader.getCharacter(holder))
  const isPublicReplacement = (other: Records.Bond): boolean =>
    other.holder !== row.holder &&
    other.began.session === session &&
    isSubset(getMemberIds(other), getMemberIds(row)) &&
    !isSecretBond(reader, other)
  return reader.game.players.impliesReplacement(row) && !listAllBonds(reader, row.held).some(isPublicReplacement)
    ? { session, encounter, cause: 'It ended' }
    : { session, encounter, cause, ...(rule && { rule }) }
}

const listPublicHoldings = (reader: CampaignReader, id: string): string[] =>
  reader.getHeldBonds(id).flatMap((bond) => (isSecretBond(reader, bond) ? [] : bond.id))

const projectBond = createRowProjector<Records.Bond>({
  id: 'public',
  kind: 'public',
  holder: 'public',
  held: 'public',
  // Renumbered, since a gap would count the secret bonds. An ended bond has 0.
  order: (_, { reader, row }) => reader.memoize(listPublicHoldings, row.holder).indexOf(row.id) + 1,
  began: ({ session, encounter }) => ({ session, encounter }),
  ended: projectEnding,
  secret: { replaceWith: false },
  notes: { replaceWith: '' },
  data: (data, { reader }) => reader.game.players.projectBondData(data, null),
  prior: { replaceWith: undefined },
})

const projectCombatant = createProjector<Records.Combatant>({
  id: 'public',
  initiative: 'public',
  position: 'public',
  actions: 'public',
  acted: 'public',
  sideId: 'public',
  // The keys name what was used, which may have been borrowed in secret.
  usageCounts: { replaceWith: NO_USAGE },
})

/** An ended encounter does not record which formation of a fusion took part. */
const isSecretCombatant = (
  reader: CampaignReader,
  { id: encounterId, status }: Records.Encounter,
  id: string,
): boolean =>
  isSecretCharacter(reader, id) ||
  isHiddenIn(reader, encounterId, id) ||
  (status === 'ended' && hasSecretFormation(reader, id))

const isPublicEncounter = ({ status, secret }: Records.Encounter): boolean => status !== 'prepared' && !secret

const listPublicEncounters = (reader: CampaignReader): string[] =>
  reader
    .listRecords('encounters')
    .filter(isPublicEncounter)
    .sort((a, b) => a.number - b.number)
    .map(({ id }) => id)

const listPublicTurnIds = ({ reader, row }: RowContext<Records.Encounter>): string[] =>
  listTurnIds(row).filter((id) => !isSecretCombatant(reader, row, id))

const projectEncounter = createRowProjector<Records.Encounter>({
  id: 'public',
  name: 'public',
  // Renumbered, since a gap would count the secret and prepared encounters.
  number: (_, { reader, row }) => reader.memoize(listPublicEncounters, '').indexOf(row.id) + 1,
  status: 'public',
  round: 'public',
  turn: (_, context) => listPublicTurnIds(context)[0] ?? null,
  sharedTurnIds(_, context) {
    const ids = listPublicTurnIds(context).slice(1)
    return ids.length > 0 ? ids : undefined
  },
  grid: 'public',
  ...PUBLIC_BATTLEFIELD_FIELDS,
  combatants: (_, { reader, row }) =>
    getApparentCombatants(reader, row).flatMap((combatant) =>
      isSecretCombatant(reader, row, combatant.id) ? [] : projectCombatant(combatant, null),
    ),
  notes: { replaceWith: '' },
  secret: { replaceWith: undefined },
  hiddenCharacters: { replaceWith: undefined },
  priorRows: { replaceWith: undefined },
})

/** One projector for every table. It returns `undefined` for a row that players do not get. */
export const TABLE_PROJECTORS: {
  [Table in Records.TableName]: (
    reader: CampaignReader,
    row: Records.Tables[Table],
  ) => Records.Tables[Table] | undefined
} = {
  campaign: projectCampaign,
  task_queue: projectTaskQueue,
  sessions: projectSession,
  encounters: (reader, row) => (isPublicEncounter(row) ? projectEncounter(reader, row) : undefined),
  entries: (reader, row) => reader.game.players.projectEntry(row, null),
  entryNotes: projectEntryNote,
  characters: (reader, row) => (isUnknownCharacter(reader, row.id) ? undefined : projectCharacter(reader, row)),
  bonds: (reader, row) => (isSecretBond(reader, row) ? undefined : projectBond(reader, row)),
}
