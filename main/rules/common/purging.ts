// Deleting the records of archived characters to whom nothing refers.
import type { Draft } from '../engine/draft'

/** Deletes those of `ids` who are archived and appear in no bond, encounter, prompt or recap. */
export function purgeUnreferenced(draft: Draft, ids: readonly string[]): void {
  const { characterIndex } = draft.context
  const candidates = ids.filter(
    (id) =>
      draft.getCharacter(id).status === 'archived' &&
      draft.getBonds(id).length + draft.getBonds(id, 'past').length === 0,
  )
  if (!characterIndex || candidates.length === 0) return
  const referencedIds = new Set([
    ...characterIndex.listRecapIds(),
    ...draft.listRecords('encounters').flatMap(({ combatants }) => combatants.map(({ id }) => id)),
  ])
  const promptJson = JSON.stringify([draft.prompts, draft.raised, draft.deferred])
  for (const id of candidates) if (!referencedIds.has(id) && !promptJson.includes(id)) draft.remove('characters', id)
}
