import type { Dbu } from '@shared/dbu/character'
import type { Payloads } from '@shared/commands'
import type { CommandHandlers, Game, QueryHandlers } from '../engine/game'

/** What one directory of rules adds to the game. */
export interface RuleModule<Commands, Queries> extends Pick<Game<Dbu>, 'tasks' | 'listeners'> {
  commands: CommandHandlers<Dbu, Payloads<Commands>>
  queries: QueryHandlers<Dbu, Queries>
}
