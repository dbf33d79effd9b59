import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { throwRuleViolation } from '@shared/errors'
import { writeFileAtomically } from '../store/atomic-file'

const PDF_SIGNATURE = '%PDF-'
const IMPORT_EXTENSION = /\.(amalgam|json)$/i

function hasPdfSignature(path: string): boolean {
  const header = Buffer.alloc(PDF_SIGNATURE.length)
  const descriptor = openSync(path, 'r')
  try {
    readSync(descriptor, header)
  } finally {
    closeSync(descriptor)
  }
  return header.toString('latin1') === PDF_SIGNATURE
}

/** Refuses a `path` that has data other than a PDF, or the extension of a file to import. An empty file is accepted. */
export function checkPdfPath(path: string): void {
  const existing = statSync(path, { throwIfNoEntry: false })
  if (existing && !(existing.isFile() && (existing.size === 0 || hasPdfSignature(path))))
    throwRuleViolation(`“${path}” exists and is not a PDF, so it was not replaced.`)
  if (IMPORT_EXTENSION.test(path))
    throwRuleViolation(`“${path}” is not the name of a PDF. Give an output path that ends in .pdf.`)
}

export function writePdfFile(path: string, bytes: Uint8Array): void {
  checkPdfPath(path)
  writeFileAtomically(path, bytes)
}
