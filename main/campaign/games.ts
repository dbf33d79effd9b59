import type { CampaignRecord, GameId } from '@shared/records'
import { DBU_CORE_PACK } from '../library/dbu'
import { loadGemExamples } from '../library/gempire'
import { createDbu } from '../rules/dbu/game'
import { DBU_RULESETS } from '../rules/dbu/rulesets'
import type { RegisteredGame } from '../rules/engine/game'
import { createGempire } from '../rules/gempire/game'
import { registerGame } from '../rules/register-game'

const reportError = (error: unknown): void => console.error(error)

export const GAMES: Record<GameId, RegisteredGame> = {
  dbu: registerGame(
    createDbu(),
    { packs: [DBU_CORE_PACK], rulesets: DBU_RULESETS, loadStarterEntries: () => [] },
    reportError,
  ),
  gempire: registerGame(
    createGempire(),
    { packs: [], rulesets: [{ editionId: 'standard' }], loadStarterEntries: loadGemExamples },
    reportError,
  ),
}

/** The record of a new campaign, with the game's defaults. */
export function createCampaignRecord(name: string, gameId: GameId): CampaignRecord {
  const { settings, packs, rulesets } = GAMES[gameId]
  return {
    id: 'campaign',
    name,
    game: gameId,
    editionId: rulesets[0].editionId,
    packs: packs.map(({ id, version }) => ({ id, version })),
    settings,
    session: null,
    encounter: null,
  }
}
