// Writes the differences that the user has selected.
import { throwRuleViolation } from '@shared/errors'
import type { ImportChoice } from '@shared/import'
import { validateInput } from '@shared/parse'
import type { Character } from '@shared/records'
import type { Draft } from '../../rules/engine/draft'
import type { CampaignReader } from '../../rules/engine/campaign-reader'
import { saveEntry } from '../../rules/common/library'
import { getRecordSchemas } from '@shared/record-schemas'
import type { ParsedImport } from '../read'
import { listUpdates, mergeByKey, type Update } from './updates'

/** Returns the updates of characters. `originalReader` is the campaign as the plan saw it, without the draft's changes. */
export function applyUpdates(
  draft: Draft,
  originalReader: CampaignReader,
  parsedImport: ParsedImport,
  choice: ImportChoice,
): Update[] {
  const schemas = getRecordSchemas(draft.game.id)
  const selectedIds = new Set(choice.update)
  const pendingKeys = new Set(choice.differences)
  const updates = listUpdates(originalReader, parsedImport).filter(({ id }) => selectedIds.has(id))
  for (const update of updates) {
    const { character, entry, entryNote } = mergeByKey(update, (key, { suggested }) =>
      choice.differences ? pendingKeys.delete(key) : suggested,
    )
    const subject = `After the merge, ${update.name}`
    if (character)
      draft.put('characters', {
        ...(validateInput(schemas.characters, character, subject) as Character),
        editedAt: draft.context.now,
      })
    if (entry) saveEntry(draft, { id: entry.id, entry })
    if (entryNote) {
      validateInput(schemas.entryNotes, entryNote, subject)
      draft.put('entryNotes', entryNote)
    }
  }
  if (pendingKeys.size > 0)
    throwRuleViolation('The file or the campaign has changed since this plan was made. Import it again.')
  return updates.filter(({ kind }) => kind === 'character')
}
