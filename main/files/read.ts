// Parses and validates every supported import format into a ParsedImport.
import { readFileSync, statSync } from 'node:fs'
import { TextDecoder, getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { escapeRegExp } from 'es-toolkit'
import { UserError, throwValidationError } from '@shared/errors'
import type { ImportLink } from '@shared/import'
import { LIMITS } from '@shared/limits'
import { isContainer } from '@shared/patch'
import type { StoredRecord } from '../format/upgrader'
import { checkFile } from './validation'
import { convertDbuSheet } from './dbu-sheet/convert'
import { parseCampaignFile, type CampaignFile } from './format'
import { FileContentError, parseJson } from './json'
import { extractCodeBlock, isShareCode } from './paste'

export type FileSource = { path: string } | { text: string }

export interface ParsedImport {
  file: CampaignFile
  /** A message for each value that could not be mapped. */
  remarks: string[]
  /** The error of each skipped record. */
  skipped: string[]
  links: ImportLink[]
}

function readBytes(path: string): Buffer {
  try {
    const stats = statSync(path)
    if (stats.isDirectory()) throwValidationError('That is a directory, not a file.')
    if (stats.size > LIMITS.fileBytes)
      throwValidationError(`The file is larger than the limit of ${LIMITS.fileBytes / 1e6} MB.`)
    return readFileSync(path)
  } catch (error) {
    if (error instanceof UserError) throw error
    return throwValidationError(`The file cannot be read: ${path}`)
  }
}

function decodeText(bytes: Uint8Array, subject: 'file' | 'share code'): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    return throwValidationError(
      `The ${subject} is not valid UTF-8 or UTF-16 text. If it was re-saved, save it as UTF-8.`,
    )
  }
}

/** Masks each name that is not plainly public. `json` is unvalidated, so anything unexpected counts as secret. */
function maskSecretNames(message: string, json: StoredRecord): string {
  const listRecords = (key: string): StoredRecord[] => (Array.isArray(json[key]) ? json[key].filter(isContainer) : [])
  const isPublicCharacter = ({ secret, temporary, build }: StoredRecord): boolean =>
    secret === false && temporary === false && !build?.fusion && !build?.components?.length
  return [
    ...listRecords('characters').filter((row) => !isPublicCharacter(row)),
    ...listRecords('encounters'),
    ...listRecords('entries'),
  ]
    .flatMap(({ name }) => (typeof name === 'string' && name.trim() ? [name, name.slice(0, 60)] : []))
    .reduce((text, name) => text.replace(new RegExp(`(?<!\\p{L})${escapeRegExp(name)}(?!\\p{L})`, 'gu'), '…'), message)
}

function readAmalgamFile(json: { amalgam: unknown }): CampaignFile {
  try {
    const file = parseCampaignFile(json)
    checkFile(file)
    return file
  } catch (error) {
    throw error instanceof UserError ? new FileContentError(error.message, maskSecretNames(error.message, json)) : error
  }
}

export function readSource(source: FileSource): ParsedImport {
  const text = extractCodeBlock('path' in source ? decodeText(readBytes(source.path), 'file') : source.text)
  const json = parseJson(
    isShareCode(text) ? decodeText(Buffer.from(text.replace(/\s/g, ''), 'base64'), 'share code') : text,
  )
  if (isContainer(json) && 'amalgam' in json)
    return { file: readAmalgamFile({ amalgam: json.amalgam, ...json }), remarks: [], skipped: [], links: [] }
  const parsedImport = convertDbuSheet(json)
  checkFile(parsedImport.file)
  return parsedImport
}
