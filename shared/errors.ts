export interface Failure {
  kind: 'refused' | 'invalid' | 'storage' | 'bug'
  message: string
  /** The id of the violated rule. */
  rule?: string
  /** The game master may send the command again with "do it anyway". */
  overridable?: boolean
  /** What else "do it anyway" would waive. */
  also?: RuleViolation[]
}

export type RuleViolation = Pick<Failure, 'message' | 'rule'>

export const listViolations = (failure: Failure): RuleViolation[] => [failure, ...(failure.also ?? [])]

/** Electron keeps only the message of a thrown error, so every response crosses IPC as one of these. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: Failure }

/** An error whose message is written for the user. */
export class UserError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message)
  }
}

export function throwRuleViolation(message: string, rule?: string): never {
  throw new UserError({ kind: 'refused', message, rule })
}

export function throwValidationError(message: string): never {
  throw new UserError({ kind: 'invalid', message })
}

export const getErrorMessage = (error: unknown): string => (error instanceof Error ? error.message : String(error))
