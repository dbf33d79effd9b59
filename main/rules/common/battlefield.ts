// The commands that edit an encounter's terrain and background.
import { omit } from 'es-toolkit'
import type { gridCommands } from '@shared/battlefield'
import type { Payloads } from '@shared/commands'
import { throwRuleViolation, throwValidationError } from '@shared/errors'
import { isWithinGrid } from '@shared/grid/footprint'
import { formatTerrain, OPEN_GROUND, paintSquares, toSquareKey, type TerrainCode } from '@shared/grid/terrain'
import type { Square } from '@shared/primitive-schemas'
import type { GameData } from '@shared/records'
import type { Draft } from '../engine/draft'
import type { CommandHandlers } from '../engine/game'
import { requireOpenEncounter } from './combatants'

/** A Feature that is painted over loses its damage. */
export function setTerrain(draft: Draft, encounterId: string, squares: readonly Square[], code: TerrainCode): void {
  const { terrain = [], featureDamage = {}, ...fields } = draft.require('encounters', encounterId)
  const rows = paintSquares(terrain, squares, code)
  const remainingDamage = omit(featureDamage, squares.map(toSquareKey))
  draft.put('encounters', {
    ...fields,
    ...(rows.length > 0 && { terrain: rows }),
    ...(Object.keys(remainingDamage).length > 0 && { featureDamage: remainingDamage }),
  })
}

export const gridHandlers: CommandHandlers<GameData, Payloads<typeof gridCommands>> = {
  'encounter.paint'(draft, { encounter, squares, code }) {
    const { name, grid } = requireOpenEncounter(draft, encounter)
    if (!grid) return throwRuleViolation(`${name} has no grid.`)
    const outside = squares.find((square) => !isWithinGrid(grid, { ...square, side: 1 }))
    if (outside)
      throwValidationError(
        `Column ${outside.x + 1}, row ${outside.y + 1} is outside the grid of ${grid.width} × ${grid.height}.`,
      )
    setTerrain(draft, encounter, squares, code)
    draft.label = code === OPEN_GROUND ? 'Erase terrain' : `Paint terrain: ${formatTerrain(code)}`
  },

  'encounter.background'(draft, { encounter, background }) {
    draft.edit('encounters', encounter, (row) => (background ? (row.background = background) : delete row.background))
    draft.label = `${background ? 'Set' : 'Remove'} the background`
  },
}
