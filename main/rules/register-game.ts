// Joins a game's definition with the common rules. This is the one place where a game's types are erased.
import type * as z from 'zod'
import { commonCommands } from '@shared/commands'
import { throwValidationError } from '@shared/errors'
import { validateInput } from '@shared/parse'
import type { GameData } from '@shared/records'
import { COMMON_TASKS, commonHandlers } from './common/commands'
import type { CampaignReader } from './engine/campaign-reader'
import type { Draft } from './engine/draft'
import type { Game, GameContent, HandlerRegistry, RegisteredGame } from './engine/game'
import type { Task } from './engine/task'

const toMap = <Value>(record: object): Map<string, Value> => new Map(Object.entries(record))

/** The casts hold because a handler gets only input that its schema accepted, in a campaign of its own game. */
function createHandlerRegistry<G extends GameData>(game: Game<G>): HandlerRegistry {
  const schemas = toMap<z.ZodType>({ ...game.commandSchemas, ...commonCommands })
  const commands = toMap<(draft: Draft, payload: unknown) => void>({ ...game.commands, ...commonHandlers })
  const queries = toMap<(reader: CampaignReader, input: unknown) => unknown>(game.queries)
  const tasks = new Map([...COMMON_TASKS, ...game.tasks].map((task) => [task.name, task as Task<GameData, unknown>]))
  return {
    bindCommand(name, payload) {
      const [schema, handler] = [schemas.get(name), commands.get(name)]
      if (!schema || !handler) throwValidationError(`This campaign has no command “${name}”.`)
      const validPayload = validateInput(schema, payload)
      return (draft) => handler(draft, validPayload)
    },
    getQuery: (name) =>
      queries.get(name) ?? throwValidationError(`Query “${name}” is not defined for game “${game.id}”.`),
    getTask: (name) => tasks.get(name) ?? throwValidationError(`There is no prompt “${name}”.`),
  }
}

export function registerGame<G extends GameData>(
  game: Game<G>,
  content: GameContent<G>,
  reportError: RegisteredGame['reportError'],
): RegisteredGame {
  const registered: RegisteredGame<G> = { ...game, ...content, reportError, handlers: createHandlerRegistry(game) }
  return registered as unknown as RegisteredGame
}
