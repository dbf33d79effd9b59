import { pick } from 'es-toolkit'
import type { Character } from './records'
import { getKeys } from './text'

/** Whether an update from a file merges the field. Exhaustive, so that a new field has to be classified. */
const IS_MERGED: Record<keyof Character, boolean> = {
  name: true,
  player: true,
  tags: true,
  portrait: true,
  build: true,
  notes: true,
  id: false,
  gmNotes: false,
  secret: false,
  status: false,
  temporary: false,
  editedAt: false,
  ancestor: false,
  state: false,
}
const MERGED_KEYS = getKeys(IS_MERGED).filter((key) => IS_MERGED[key])

/** The fields that an update can replace. `editedAt` is the time of their last change. */
export const pickMergedFields = (character: Character): Partial<Character> => pick(character, MERGED_KEYS)
