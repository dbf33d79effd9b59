// Replaces one damaged record with its version from a backup.
import { attempt } from 'es-toolkit'
import type { DamagedRecord } from '@shared/backups'
import { getErrorMessage, throwRuleViolation } from '@shared/errors'
import type { Bond, Character, JournalStep, Tables } from '@shared/records'
import { checkCharacters } from '../rules/common/consistency'
import type { StoredRecord } from '../format/upgrader'
import { CampaignReader } from '../rules/engine/campaign-reader'
import { DamagedRecordError } from '../store/rows'
import type { Campaign } from './campaign'

function requireConsistency({ store, game }: Campaign, characterIds: string[]): void {
  // Another character's damage must not prevent this one's repair.
  const [error] = attempt(() => checkCharacters(new CampaignReader(store.rows, game), characterIds))
  if (error && !(error instanceof DamagedRecordError)) {
    throwRuleViolation(
      `The backup’s version no longer fits the campaign: ${getErrorMessage(error)} Restore a whole backup instead.`,
    )
  }
}

/** Returns true if the character's state had to be reset. */
function restoreCharacter(campaign: Campaign, record: Character): boolean {
  const { store, game } = campaign
  // The roster index has the current status, on which the present bonds depend.
  const character = { ...record, status: store.getIndexedStatus(record.id) ?? record.status }
  function writeCharacter(after: Character): void {
    store.rows.write([{ table: 'characters', id: after.id, before: undefined, after }], game.getOriginId)
    requireConsistency(campaign, [after.id])
  }
  const [error] = attempt(() => writeCharacter(character))
  if (error) writeCharacter({ ...character, state: game.initialState })
  return error !== null
}

/** Ends the undo history, whose patches describe the lost version. Returns true if a character's state was reset. */
export function restoreRecord(campaign: Campaign, damaged: DamagedRecord, record: StoredRecord): boolean {
  const { store, game, environment } = campaign
  const { table, id, description } = damaged
  return store.transaction(() => {
    store.clearUndoData()
    const label = `Restore ${description} from a backup`
    store.journal.appendStep({ label, at: environment.now(), session: null, encounter: null, events: [] })
    if (table === 'characters') return restoreCharacter(campaign, record as Character)
    if (table === 'portraits') store.putPortrait(id, record.data)
    else if (table === 'journal') store.journal.replaceStep(Number(id), record as JournalStep)
    else {
      const after = record as Tables[typeof table]
      store.rows.write([{ table, id, before: after, after }], game.getOriginId)
      if (table === 'bonds') requireConsistency(campaign, [(after as Bond).holder, (after as Bond).held])
    }
    return false
  })
}
