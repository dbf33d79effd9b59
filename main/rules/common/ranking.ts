import type { Ranking } from '@shared/views'
import type { CampaignReader } from '../engine/campaign-reader'
import { getAvatar } from './character-summary'

const BATCH_SIZE = 200
const MAX_RESULTS = 50

/** Returns the top results of one batch of the roster. Omits a candidate for whom `computeScore` throws. */
export function rankRoster(
  reader: CampaignReader,
  offset: number,
  computeScore: (id: string) => { value: number; chance: number },
): Ranking {
  const ids = reader.source.listRosterIds(offset, BATCH_SIZE)
  const rows = ids
    .flatMap((id) => reader.computeOrFallback(() => [{ id, ...computeScore(id) }], []))
    .sort((a, b) => b.value - a.value || b.chance - a.chance)
    .slice(0, MAX_RESULTS)
    .map(({ id, value, chance }) => ({
      who: getAvatar(reader, id),
      summary: reader.game.summarizeCharacter(reader, id).summary,
      value,
      chance,
    }))
  return { rows, next: ids.length === BATCH_SIZE ? offset + BATCH_SIZE : null }
}
