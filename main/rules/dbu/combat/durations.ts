// Creates and formats the durations of conditions and timed adjustments.
import { UNTIL_NAMES, type Until } from '@shared/dbu/effects/constants'
import type { Duration } from '@shared/dbu/effects/state'
import { hasTurn } from '../../common/combatants'
import type { DbuReader } from '../context'

export type TurnDuration = Exclude<Duration, string>

const isCurrentTurn = (reader: DbuReader, id: string): boolean => hasTurn(reader, reader.getOutermostHolder(id))

/** Lasts until the character's next turn ends. A turn in progress does not count as the next. */
export const createNextTurnDuration = (reader: DbuReader, id: string): TurnDuration => ({
  characterId: id,
  turns: isCurrentTurn(reader, id) ? 2 : 1,
})

export const createThisTurnDuration = (reader: DbuReader, id: string): TurnDuration => ({
  characterId: reader.encounter?.turn ?? id,
  turns: 1,
})

/** `ownerId` has the effect, and `otherId` is the other character of its event. */
export function toEffectDuration(reader: DbuReader, until: Until, ownerId: string, otherId?: string): Duration {
  switch (until) {
    case 'thisTurn':
      return createThisTurnDuration(reader, ownerId)
    case 'nextTurnStart':
      return { ...createNextTurnDuration(reader, ownerId), atStart: true }
    case 'nextTurnEnd':
      return createNextTurnDuration(reader, ownerId)
    case 'theirNextTurnEnd':
      return createNextTurnDuration(reader, otherId ?? ownerId)
    default:
      return until
  }
}

export function formatDuration(reader: DbuReader, until: Duration): string {
  if (typeof until === 'string') return UNTIL_NAMES[until]
  const name = reader.get('characters', until.characterId)?.name ?? 'someone'
  const laterTurnCount = until.turns - Number(isCurrentTurn(reader, until.characterId))
  if (laterTurnCount <= 0) return UNTIL_NAMES.thisTurn
  if (laterTurnCount === 1) return `until ${name}’s next turn ${until.atStart ? 'starts' : 'ends'}`
  return `for ${laterTurnCount} more of ${name}’s turns`
}
