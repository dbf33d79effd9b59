import { uniqBy } from 'es-toolkit'
import { UserError, throwValidationError, type Failure } from '@shared/errors'
import type { GameData } from '@shared/records'
import { processTaskQueue } from './task-queue'
import { Draft, type CommandContext } from './draft'
import type { RegisteredGame } from './game'
import { validateChanges } from './validate'
import type { CampaignReader } from './campaign-reader'
import type { Source } from './source'

/** Returns a draft with the changes and events of command `name`, or throws its violation. */
export function runCommand(
  source: Source,
  game: RegisteredGame,
  context: CommandContext,
  name: string,
  payload: unknown,
): Draft {
  const applyCommand = game.handlers.bindCommand(name, payload)
  function createDraft(override: boolean): Draft {
    const draft = new Draft(source, game, { ...context, override })
    applyCommand(draft)
    processTaskQueue(draft)
    return draft
  }
  try {
    const draft = createDraft(context.override)
    validateChanges(draft)
    return draft
  } catch (error) {
    // The game master has to see all that they would be waiving, not only the first.
    if (error instanceof UserError && error.failure.overridable)
      throw new UserError(mergeViolations(error.failure, createDraft(true)))
    throw error
  }
}

/** Returns `first` with the other violations that an overridden run waived. */
export function mergeViolations(first: Failure, { waived }: Pick<Draft, 'waived'>): Failure {
  const also = uniqBy(waived, ({ message }) => message).filter(({ message }) => message !== first.message)
  return also.length > 0 ? { ...first, also } : first
}

/** Reads through `reader`, so that a preview sees the changes of the draft that it is based on. */
const toSource = (reader: CampaignReader): Source => ({
  get revision() {
    return reader.revision
  },
  get: (table, id) => reader.get(table, id),
  getBonds: (id, which) => reader.getBonds(id, which),
  listRecords: (table) => reader.listRecords(table),
  countCharacters: () => reader.source.countCharacters(),
  listRosterIds: (offset, limit) => reader.source.listRosterIds(offset, limit),
})

/** A draft that is never committed, for previewing a command. */
export function createPreviewDraft<G extends GameData>(reader: CampaignReader<G>, override: boolean = false): Draft<G> {
  let idCount = 0
  return new Draft(toSource(reader), reader.game, {
    dice: () => throwValidationError('A preview cannot roll dice.'),
    newId: () => `preview-${++idCount}`,
    now: '1970-01-01T00:00:00.000Z',
    override,
    parentReader: reader,
  })
}

/** Returns the failure that `action` throws as a `UserError`, or null. */
export function captureFailure(action: () => void): Failure | null {
  try {
    action()
    return null
  } catch (error) {
    if (error instanceof UserError) return error.failure
    throw error
  }
}
