// Leaving a fusion, parting, and being poofed out of one (GEM-15 to GEM-17).
import type { Combatant } from '@shared/records'
import type { Square } from '@shared/primitive-schemas'
import { findCombatant, editCombatant } from '../common/combatants'
import { ensureCombatant } from '../common/encounters'
import { findFootprint, findFreePositions, createFitPredicate, listSquares, type Footprint } from '../common/grid'
import { placementTask } from '../common/tasks'
import { isMarkedSecret, isSecretCharacter } from '../common/secrecy'
import { requestLateInitiative } from '../common/turns'
import { getComponentIds, type GemDraft, type GemReader } from './context'
import { archiveFusionCharacter, findPreviousFusion, activateFusionCharacter } from './fusion-character'
import { MIN_HP, getGemStats, setHp, getFootprintSide } from './stats'
import { getSummonedWeapons } from './weapons'

/** The state of a fusion that is needed after she is archived. */
interface FusionSnapshot {
  id: string
  row: Combatant | undefined
  footprint: Footprint | null
  owesTurn: boolean
}

const captureFusion = (reader: GemReader, id: string): FusionSnapshot => ({
  id,
  row: findCombatant(reader, id),
  footprint: findFootprint(reader, id),
  owesTurn: reader.getCharacter(id).state.owesTurn,
})

const clampExitHp = (reader: GemReader, gem: string, hp: number): number =>
  Math.max(MIN_HP, Math.min(hp, getGemStats(reader, gem).baseHealth.total))

/** The hp that a gem would take if she left now. */
export function computeHpShare(reader: GemReader, fusion: string, gem: string): number {
  const { hp, baseHealth } = getGemStats(reader, fusion)
  const [numerator, denominator] =
    reader.settings.hpShare === 'equal'
      ? [1, getComponentIds(reader, fusion).length]
      : [getGemStats(reader, gem).baseHealth.total, baseHealth.total]
  return clampExitHp(reader, gem, Math.floor((hp * numerator) / denominator))
}

/** She has her Base Number of Arms again, and acts on her earlier Combat Roll, but never twice in a round. */
function restoreComponent(draft: GemDraft, gem: string, snapshot: FusionSnapshot, hp: number): void {
  draft.editState(gem, (state) => Object.assign(state, { arms: null, owesTurn: snapshot.owesTurn }))
  setHp(draft, gem, hp)
  const { encounter } = draft
  if (!encounter || !snapshot.row) return
  ensureCombatant(draft, encounter.id, gem)
  editCombatant(draft, gem, (row) => (row.acted ||= Boolean(snapshot.row?.acted)))
  requestLateInitiative(draft, gem)
}

function releaseComponent(draft: GemDraft, gem: string, snapshot: FusionSnapshot, hp: number): void {
  if (snapshot.footprint)
    placementTask.raise(draft, { id: gem, anchor: snapshot.footprint, onOrBeside: true, chooser: gem, rule: 'GEM-15' })
  restoreComponent(draft, gem, snapshot, hp)
  draft.log(`${draft.getName(gem)} leaves ${draft.getName(snapshot.id)} with ${hp} hp.`, [gem, snapshot.id], {
    notable: true,
    rule: 'GEM-15',
  })
}

function pickRandomTile(draft: GemDraft, gem: string, covered: Footprint): Square | null {
  if (!draft.encounter) return null
  const side = getFootprintSide(draft, gem)
  const canFit = createFitPredicate(draft, draft.encounter, [])
  const free = listSquares(covered).filter((tile) => canFit({ ...tile, side }))
  const tiles = free.length > 0 ? free : findFreePositions(draft, covered, side, false)
  return (tiles.length > 1 ? tiles[draft.context.dice(tiles.length) - 1] : tiles[0]) ?? null
}

function ejectComponents(draft: GemDraft, gems: readonly string[], snapshot: FusionSnapshot): void {
  for (const gem of gems) {
    // Outside an encounter there is no turn to skip.
    restoreComponent(draft, gem, { ...snapshot, owesTurn: Boolean(snapshot.row) }, MIN_HP)
    const position = snapshot.footprint && pickRandomTile(draft, gem, snapshot.footprint)
    editCombatant(draft, gem, (row) => (row.position = position))
    draft.log(
      `${draft.getName(gem)} is thrown clear with ${MIN_HP} hp${snapshot.row ? ', and skips her next turn' : ''}.`,
      [gem, snapshot.id],
      { rule: 'GEM-16' },
    )
  }
}

export function poofFusion(draft: GemDraft, id: string): void {
  const fusionSnapshot = captureFusion(draft, id)
  draft.log(`${draft.getName(id)} is poofed.`, [id], { notable: true, rule: 'GEM-16' })
  archiveFusionCharacter(draft, id, 'The fusion was poofed', 'GEM-16')
  ejectComponents(draft, getComponentIds(draft, id), fusionSnapshot)
}

/** All agree to part, so each takes her share of the same hp. */
export function splitFusion(draft: GemDraft, id: string): void {
  const fusionSnapshot = captureFusion(draft, id)
  const shares = getComponentIds(draft, id).map((gem) => [gem, computeHpShare(draft, id, gem)] as const)
  archiveFusionCharacter(draft, id, 'All agreed to part', 'GEM-15')
  for (const [gem, hp] of shares) releaseComponent(draft, gem, fusionSnapshot, hp)
}

/** Replaces `previousFusion` by the fusion of `gems`, who inherits her position and turn. */
function createRemainingFusion(draft: GemDraft, previousFusion: FusionSnapshot, gems: string[], hp: number): void {
  const { summoned } = draft.getCharacter(previousFusion.id).state
  const { encounter } = draft
  const rowIndex = encounter?.combatants.findIndex((row) => row.id === previousFusion.id) ?? -1
  // The row is removed first, so that archiving the previous fusion does not end the turn.
  if (encounter && rowIndex >= 0) {
    draft.edit('encounters', encounter.id, (row) => {
      row.combatants.splice(rowIndex, 1)
      if (row.turn === previousFusion.id) row.turn = null
    })
  }
  // A secret gem's departure does not make an already public fusion secret.
  const previousId = findPreviousFusion(draft, gems)
  const secret =
    isMarkedSecret(draft, previousFusion.id) || (!previousId && isSecretCharacter(draft, previousFusion.id))
  archiveFusionCharacter(draft, previousFusion.id, 'A component left', 'GEM-15')
  const id = activateFusionCharacter(draft, gems, { owesTurn: previousFusion.owesTurn }, '', secret)
  const weapons = getSummonedWeapons(draft, id, summoned)
  draft.editState(id, (state) => (state.summoned = weapons))
  setHp(draft, id, Math.min(hp, getGemStats(draft, id).baseHealth.total))
  draft.log(
    `The others stay fused as ${draft.getName(id)}, with ${getGemStats(draft, id).hp} hp.`,
    [id, previousFusion.id],
    {
      notable: true,
      rule: 'GEM-15',
    },
  )
  if (!encounter || !previousFusion.row) return
  const row = { ...previousFusion.row, id }
  draft.edit('encounters', encounter.id, (edited) => {
    edited.combatants.splice(rowIndex, 0, row)
    if (encounter.turn === previousFusion.id) edited.turn = id
  })
  requestLateInitiative(draft, id)
}

export function removeComponent(draft: GemDraft, fusion: string, gem: string): void {
  const fusionSnapshot = captureFusion(draft, fusion)
  const share = computeHpShare(draft, fusion, gem)
  const remainingHp = getGemStats(draft, fusion).hp - share
  const others = getComponentIds(draft, fusion).filter((other) => other !== gem)
  const staysFused = remainingHp >= 1 && others.length > 1
  if (staysFused) createRemainingFusion(draft, fusionSnapshot, others, remainingHp)
  else
    archiveFusionCharacter(
      draft,
      fusion,
      remainingHp < 1 ? 'A component left, and the rest poofed' : 'A component left',
      remainingHp < 1 ? 'GEM-16' : 'GEM-15',
    )
  releaseComponent(draft, gem, fusionSnapshot, share)
  if (remainingHp < 1) ejectComponents(draft, others, fusionSnapshot)
  else if (!staysFused)
    for (const remainingGem of others)
      releaseComponent(draft, remainingGem, fusionSnapshot, clampExitHp(draft, remainingGem, remainingHp))
}
