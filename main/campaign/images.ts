// Portraits and backgrounds share one store, keyed by hash.
import { createHash } from 'node:crypto'
import { throwValidationError } from '@shared/errors'
import { LIMITS } from '@shared/limits'

export function computeImageHash(bytes: Uint8Array): string {
  const header = Buffer.from(bytes.subarray(0, 12)).toString('latin1')
  if (!/^RIFF.{4}WEBP$/s.test(header) || bytes.length > LIMITS.storedImageBytes)
    throwValidationError(`A stored image must be a WebP picture of at most ${LIMITS.storedImageBytes / 1e6} MB.`)
  return createHash('sha256').update(bytes).digest('hex')
}
