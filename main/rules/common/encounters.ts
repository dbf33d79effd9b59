// Creates and edits an encounter and its combatants.
import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { computeDiff } from '@shared/patch'
import { encounter as encounterSchema, type Combatant } from '@shared/records'
import type { Draft } from '../engine/draft'
import type { CampaignReader } from '../engine/campaign-reader'
import { copyCharacter, generateCopyNames, requireActiveCharacter } from './characters'
import { isPresent, requireOpenEncounter } from './combatants'
import { applyEdits } from './edits'
import { NO_USAGE } from './usage'
import { createFitPredicate } from './grid'
import { arrangeGroups } from './groups'
import { markHidden } from './hidden-combatants'
import { assignDefaultSide } from './side-assignment'
import { leaveEncounter } from './remove-combatant'
import { requestInitiative, setInitiative, hasTurnOrderStarted, updateLateArrival } from './turns'

export function createEncounter(draft: Draft, { name, grid }: CommonCommands['encounter.create']): string {
  const id = draft.context.newId()
  const number = Math.max(0, ...draft.listRecords('encounters').map((encounter) => encounter.number)) + 1
  draft.put('encounters', {
    id,
    name,
    number,
    grid,
    status: 'prepared',
    round: 0,
    turn: null,
    combatants: [],
    notes: '',
  })
  return id
}

/** Throws if character `id` has no row in the encounter. */
function requireCombatantIndex(reader: CampaignReader, encounterId: string, id: string): number {
  const index = requireOpenEncounter(reader, encounterId).combatants.findIndex((combatant) => combatant.id === id)
  return index < 0 ? throwRuleViolation(`${reader.getName(id)} is not in this encounter.`) : index
}

function editRow(draft: Draft, encounterId: string, id: string, recipe: (row: Combatant) => unknown): void {
  const index = requireCombatantIndex(draft, encounterId, id)
  draft.edit('encounters', encounterId, (encounter) => recipe(encounter.combatants[index] as Combatant))
}

export function editEncounter(draft: Draft, { id, edits }: CommonCommands['encounter.edit']): void {
  const before = draft.require('encounters', id)
  const after = applyEdits(draft, before, edits, ['name', 'notes', 'grid', 'secret'], encounterSchema)
  draft.put('encounters', after)
  draft.label = `Edit ${after.name}`
  const { grid, combatants, status } = after
  if (!grid || status === 'ended' || computeDiff(before.grid, grid).length === 0) return
  const outOfBoundsRows = combatants.filter(({ id: each, position }) => {
    const side = position ? draft.game.turns.getFootprint(draft, each).side : 0
    return position && (position.x + side > grid.width || position.y + side > grid.height)
  })
  for (const row of outOfBoundsRows) editRow(draft, id, row.id, (each) => (each.position = null))
  for (const row of outOfBoundsRows) placeOnFreeSquare(draft, id, row.id)
}

/** Adds a row for character `id` if there is none, with no Initiative and no position. */
export function ensureCombatant(draft: Draft, encounterId: string, id: string): void {
  const { combatants, round } = requireOpenEncounter(draft, encounterId)
  if (combatants.some((combatant) => combatant.id === id)) return
  if (combatants.length >= LIMITS.combatants)
    throwRuleViolation(`An encounter can have at most ${LIMITS.combatants} combatants.`)
  const actions = round > 0 ? draft.game.turns.countActions(draft, id) : 0
  draft.edit('encounters', encounterId, (encounter) =>
    encounter.combatants.push({ id, initiative: null, position: null, actions, acted: false, usageCounts: NO_USAGE }),
  )
  assignDefaultSide(draft, encounterId, id)
}

/** Assigns the first free square, scanning from the middle row of the grid. */
export function placeOnFreeSquare(draft: Draft, encounterId: string, id: string): void {
  const encounter = draft.require('encounters', encounterId)
  if (!encounter.grid) return
  const { width, height } = encounter.grid
  const { side } = draft.game.turns.getFootprint(draft, id)
  const canFit = createFitPredicate(draft, encounter, [id], { avoidsFeatures: true })
  const startIndex = Math.floor(height / 2 - 1) * width + Math.floor(width / 4)
  for (let offset = 0; offset < width * height; offset++) {
    const index = (startIndex + offset) % (width * height)
    const position = { x: index % width, y: Math.floor(index / width) }
    const isOccupied = encounter.combatants.some(
      (row) => row.position?.x === position.x && row.position.y === position.y,
    )
    if (!isOccupied && canFit({ ...position, side }))
      return editRow(draft, encounterId, id, (row) => (row.position = position))
  }
}

export function joinEncounter(draft: Draft, encounterId: string, id: string): void {
  requireActiveCharacter(draft, id)
  const bond = draft.findHoldingBond(id)
  if (bond) throwRuleViolation(`${draft.getName(id)} is inside ${draft.getName(bond.holder)}.`)
  ensureCombatant(draft, encounterId, id)
  arrangeGroups(draft, encounterId)
  placeOnFreeSquare(draft, encounterId, id)
  if (draft.encounter?.id !== encounterId) return
  if (hasTurnOrderStarted(draft)) {
    draft.log(`${draft.getName(id)} joins the fight.`, [id])
    requestInitiative(draft, id)
  }
  draft.game.turns.onJoin?.(draft, id)
}

/** Replaces each combatant who is now held with their holder, and each split fusion with its members. */
export function syncCombatants(draft: Draft, encounterId: string): void {
  for (const { id } of draft.require('encounters', encounterId).combatants) {
    if (isPresent(draft, id)) continue
    const character = draft.getCharacter(id)
    const isInactive = character.status !== 'active'
    if (isInactive) leaveEncounter(draft, encounterId, id)
    else editRow(draft, encounterId, id, (row) => (row.position = null))
    for (const replacementId of (isInactive ? draft.game.getMemberIds(character) : [id]).map((each) =>
      draft.getOutermostHolder(each),
    )) {
      const hasRow = draft.require('encounters', encounterId).combatants.some((row) => row.id === replacementId)
      if (!hasRow && isPresent(draft, replacementId)) joinEncounter(draft, encounterId, replacementId)
    }
  }
}

export function addCombatant(draft: Draft, { encounter, id, copies, hidden }: CommonCommands['encounter.add']): void {
  const name = draft.getName(id)
  draft.label = `Add ${name}`
  if (requireOpenEncounter(draft, encounter).combatants.some((row) => row.id === id) && !copies)
    throwRuleViolation(`${name} is already in this encounter.`)
  const ids = copies
    ? generateCopyNames(draft, name, copies, (number) => ` ${number}`).map((each) =>
        copyCharacter(draft, id, each, true),
      )
    : [id]
  for (const each of ids) {
    if (hidden) markHidden(draft, encounter, each, true)
    joinEncounter(draft, encounter, each)
  }
  draft.game.turns.checkAdded?.(draft, encounter, id)
}

export function moveCombatant(draft: Draft, { encounter, id, to }: CommonCommands['encounter.move']): void {
  const name = draft.getName(id)
  if (draft.findHoldingBond(id)) throwRuleViolation(`${name} is inside someone, and off the grid.`)
  const canFit = createFitPredicate(draft, requireOpenEncounter(draft, encounter), [id])
  if (to && !canFit({ ...to, side: draft.game.turns.getFootprint(draft, id).side })) {
    throwRuleViolation(`There is no room for ${name} there.`)
  }
  editRow(draft, encounter, id, (combatant) => (combatant.position = to))
  draft.label = `Move ${name}`
  draft.coalesceKey = `move ${id}`
}

export function enterInitiative(
  draft: Draft,
  { encounter, id, initiative }: CommonCommands['encounter.initiative'],
): void {
  requireCombatantIndex(draft, encounter, id)
  setInitiative(draft, encounter, id, initiative)
  draft.label = `Set ${draft.getName(id)}’s Initiative`
}

export function reorderCombatant(draft: Draft, { encounter, id, to }: CommonCommands['encounter.reorder']): void {
  const { combatants } = requireOpenEncounter(draft, encounter)
  const row = combatants[requireCombatantIndex(draft, encounter, id)] as Combatant
  const order = combatants.filter((combatant) => combatant !== row).toSpliced(to, 0, row)
  draft.edit('encounters', encounter, (each) => (each.combatants = order))
  arrangeGroups(draft, encounter)
  updateLateArrival(draft, encounter, id)
  draft.label = `Move ${draft.getName(id)} in the turn order`
}
