import { UserError } from '@shared/errors'

export function throwStorageError(message: string): never {
  throw new UserError({ kind: 'storage', message })
}
