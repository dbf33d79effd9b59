import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writePdfFile } from '@main/print/pdf-file'
import { createTempDirectory } from '../support/temp-directory'

const PDF_BYTES = Buffer.from('%PDF-1.7 new')

test('a PDF replaces an empty file or a PDF, and nothing else', () => {
  const path = join(createTempDirectory(), 'sheet.pdf')
  for (const contents of ['', '%PDF-1.4 old']) {
    writeFileSync(path, contents)
    writePdfFile(path, PDF_BYTES)
    expect(readFileSync(path)).toEqual(PDF_BYTES)
  }
  writeFileSync(path, '{}')
  expect(() => writePdfFile(path, PDF_BYTES)).toThrow('is not a PDF')
  expect(readFileSync(path, 'utf8')).toBe('{}')
})

test('a PDF is not created under the name of a campaign file', () => {
  const path = join(createTempDirectory(), 'new.amalgam')
  expect(() => writePdfFile(path, PDF_BYTES)).toThrow('ends in .pdf')
  expect(existsSync(path)).toBe(false)
})
