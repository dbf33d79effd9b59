import { mapValues, memoize } from 'es-toolkit'
import * as z from 'zod'
import type { RecordKind, StoredRecord, UpgradeContext, Upgrader } from '../upgrader'
import { upgradeDbuAttack } from './dbu-attacks'
import { upgradeDbuBond } from './dbu-bonds'
import { upgradeDbuCharacter } from './dbu-characters'
import { upgradeDbuEntry } from './dbu-entries'
import { upgradeUsageCounts } from './usage-counts'
import { clampField, renameKey } from './utils'
import version1Schemas from './version-1.schema.json?raw'

const STATUSES: StoredRecord = { binned: 'trashed', offstage: 'archived' }
const INVISIBLE_TEXT = /^\s*[\u00ad\u200b-\u200f\u2060\ufeff][\s\u00ad\u200b-\u200f\u2060\ufeff]*$/

/** Version 1 accepted a name of zero-width characters. */
function repairNames(value: unknown, key?: string): unknown {
  if (typeof value === 'string') return key !== 'notes' && key !== 'gmNotes' && INVISIBLE_TEXT.test(value) ? '?' : value
  if (Array.isArray(value)) return value.map((item) => repairNames(item))
  return typeof value === 'object' && value ? mapValues(value as StoredRecord, repairNames) : value
}

/** Each function changes a copy of the record in place. */
const UPGRADES: Partial<Record<RecordKind, (record: StoredRecord, context: UpgradeContext) => void>> = {
  campaign(campaign, { gameId }) {
    campaign.editionId = gameId === 'dbu' ? '0.9.3' : 'standard'
    campaign.packs = gameId === 'dbu' ? [{ id: 'core', version: 1 }] : []
  },
  characters(character, context) {
    character.status = STATUSES[character.status] ?? character.status
    if (context.gameId === 'dbu') upgradeDbuCharacter(character, context)
    else for (const key of ['hp', 'healthLost']) clampField(character.state, key)
  },
  entries: (entry, context) => context.gameId === 'dbu' && upgradeDbuEntry(entry, context),
  bonds(bond, { gameId }) {
    if (gameId === 'dbu') upgradeDbuBond(bond)
    else if (bond.ended?.rule === 'GEM-13') bond.data.isReplaced = true
  },
  encounters(encounter, context) {
    for (const combatant of encounter.combatants) {
      clampField(combatant, 'initiative')
      upgradeUsageCounts(combatant, context)
    }
  },
  prompts(prompt, context) {
    if (prompt.task === 'dbu.recoveryRoll') clampField(prompt.data, 'bonus')
    if (prompt.task === 'dbu.strike' || prompt.task === 'dbu.wound') upgradeDbuAttack(prompt, context)
  },
  journal({ events }) {
    for (const event of events) renameKey(event, 'about', 'characterIds')
  },
}

const getVersion1Schema = memoize((key: string): z.ZodType | undefined => {
  const schema = (JSON.parse(version1Schemas) as Record<string, z.core.JSONSchema.JSONSchema>)[key]
  return schema && z.fromJSONSchema(schema)
})

export const version2: Upgrader = {
  version: 2,
  sql: `
    ALTER TABLE tags ADD COLUMN label TEXT NOT NULL DEFAULT '';
    ALTER TABLE roster RENAME COLUMN sort TO sort_key;
    ALTER TABLE roster RENAME COLUMN words TO search_text;
    ALTER TABLE bonds RENAME COLUMN place TO sort_index;
    ALTER TABLE undo RENAME COLUMN burst TO coalesce_key;
    UPDATE roster SET status = 'trashed' WHERE status = 'binned';
    UPDATE roster SET status = 'archived' WHERE status = 'offstage';

    CREATE TABLE task_queue (id TEXT PRIMARY KEY CHECK (id = 'task_queue'), data TEXT NOT NULL) STRICT;
    INSERT INTO task_queue SELECT 'task_queue', data FROM agenda;
    DROP TABLE agenda;
  `,
  upgradeRecord(kind, record, context) {
    const copy = kind === 'journal' ? structuredClone(record) : (repairNames(record) as StoredRecord)
    UPGRADES[kind]?.(copy, context)
    return copy
  },
  isValidInput(kind, record, gameId) {
    const schema = getVersion1Schema(`${gameId}.${kind}`) ?? getVersion1Schema(`common.${kind}`)
    return schema?.safeParse(record).success ?? false
  },
}
