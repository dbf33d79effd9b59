// An encounter as its screen shows it.
import { omit } from 'es-toolkit'
import type { Combatant, Encounter } from '@shared/records'
import type { CombatantView, EncounterView, ManualSelection, Selection, Target } from '@shared/views'
import type { CampaignReader } from '../engine/campaign-reader'
import { buildCharacterCard } from './character-summary'
import { isPresent, listTurnIds } from './combatants'
import { isHiddenIn } from './secrecy'
import { getDistanceBetween } from './grid'

const NO_POOLS = { ki: null, stamina: null }

const getListedCombatants = (reader: CampaignReader, { combatants, status }: Encounter): Combatant[] =>
  combatants.filter(({ id }) => status === 'ended' || reader.getCharacter(id).status === 'active')

export function buildEncounterView(reader: CampaignReader, id: string): EncounterView | null {
  const encounter = reader.get('encounters', id)
  if (!encounter) return null
  const { turns } = reader.game
  const rows = getListedCombatants(reader, encounter)
  const listedIds = new Set(rows.map((row) => row.id))
  const turnIds = listTurnIds(encounter)
  const combatants = rows.map(({ id, initiative, position, actions, sideId = null }): CombatantView => {
    const masterId = reader.computeOrFallback(() => turns.getMasterId?.(reader, id), null)
    return {
      ...buildCharacterCard(reader, id),
      ...reader.computeOrFallback(() => turns.getFootprint(reader, id), { side: 1, reach: 1 }),
      ...reader.computeOrFallback(() => turns.getPools?.(reader, id) ?? NO_POOLS, NO_POOLS),
      initiative,
      position,
      actions,
      sideId,
      hidden: isHiddenIn(reader, encounter.id, id),
      hasTurn: turnIds.includes(id),
      masterId: masterId && listedIds.has(masterId) ? masterId : null,
      held: !isPresent(reader, id),
      offerCount: reader.game.triggers?.countOffers(reader, id) ?? 0,
    }
  })
  return { ...omit(encounter, ['hiddenCharacters']), combatants }
}

/** `manualSelection` applies until another turn starts. Between turns, the last combatant to act is selected. */
export function findSelectedId(
  reader: CampaignReader,
  encounterId: string,
  manualSelection?: ManualSelection,
): string | null {
  const encounter = reader.get('encounters', encounterId)
  if (!encounter) return null
  const { turn } = encounter
  const listedRows = getListedCombatants(reader, encounter)
  const presentRows = listedRows.filter(({ id }) => isPresent(reader, id))
  const row =
    listedRows.find(({ id }) => id === manualSelection?.id && (!turn || turn === manualSelection.turn)) ??
    listedRows.find(({ id }) => id === turn) ??
    presentRows.findLast(({ acted }) => acted) ??
    presentRows[0]
  return row?.id ?? null
}

export function getSelection(
  reader: CampaignReader,
  encounterId: string,
  manualSelection?: ManualSelection,
): Selection | null {
  const id = findSelectedId(reader, encounterId, manualSelection)
  return id ? { id, sheet: reader.computeOrFallback(() => reader.game.buildSheet(reader, id), null) } : null
}

export const listTargets = (reader: CampaignReader, id: string): Target[] =>
  (reader.encounter?.combatants ?? [])
    .filter((row) => row.id !== id && isPresent(reader, row.id))
    .map((row) => ({ ...reader.getRef(row.id), squares: getDistanceBetween(reader, id, row.id) }))
    .sort((a, b) => (a.squares ?? Number.MAX_VALUE) - (b.squares ?? Number.MAX_VALUE))
