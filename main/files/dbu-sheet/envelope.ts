// Extracts the records of a DBU-Sheet file: an envelope, a bare character or an array of characters.
import { throwValidationError } from '@shared/errors'
import { validateInput } from '@shared/parse'
import { isContainer } from '@shared/patch'
import { omit } from 'es-toolkit'
import { consumeAppVersion, consumeTimestamps } from './metadata'
import { sheetEnvelope } from './schema'
import { ValueTracker } from './tracker'
import { findUnmapped, type UnmappedGroup } from './unmapped'

export interface FileContents {
  characters: unknown[]
  homebrew: unknown[]
  /** The envelope's own unknown values. */
  unmapped: UnmappedGroup[]
}

const isCharacterLike = (value: unknown): boolean =>
  isContainer(value) && 'name' in value && ('powerLevel' in value || 'progressionChoices' in value)

export function extractContents(json: unknown): FileContents {
  if (!isContainer(json) || !('dbu' in json)) {
    const characters = [json].flat()
    return characters.some(isCharacterLike)
      ? { characters, homebrew: [], unmapped: [] }
      : throwValidationError('This is neither an Amalgam file nor a DBU-Sheet one.')
  }
  if (typeof json.dbu === 'number' && json.dbu > 1)
    throwValidationError('This file is from a newer DBU-Sheet than Amalgam can read. Update Amalgam.')
  const envelope = validateInput(sheetEnvelope, json, 'The DBU-Sheet file')
  const tracker = new ValueTracker()
  tracker.consume(envelope, 'dbu', 'kind')
  consumeAppVersion(tracker, envelope)
  consumeTimestamps(tracker, envelope, 'exportedAt')
  const unmapped = findUnmapped({ file: omit(json, ['payload', 'homebrew']) }, { file: envelope }, tracker)
  const records = [envelope.payload].flat()
  return envelope.kind.startsWith('character')
    ? { characters: records, homebrew: envelope.homebrew, unmapped }
    : { characters: [], homebrew: [...records, ...envelope.homebrew], unmapped }
}
