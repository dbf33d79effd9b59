// A move that an effect grants. It costs nothing, and provokes no Exploit.
import { computeDistance } from '@shared/grid/footprint'
import type { Square } from '@shared/primitive-schemas'
import { formatCount } from '@shared/text'
import { findFootprint } from '../../common/grid'
import { getMeleeRange } from '../combat/range'
import { implementDbuTask, type DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { emitMovedEvent, findMovementCosts, findOffFieldReason, setPosition } from './positions'
import { freeMoveTask, type FreeMoveData } from './tasks'

const findRestraint = (reader: DbuReader, id: string): string | undefined =>
  getStats(reader, id).effects.findFlag('noMovement')?.source.label

/** The nearest first. */
function listDestinations(reader: DbuReader, { id, squares, towardId, isAdjacent }: FreeMoveData): Square[] {
  const destinations = findMovementCosts(reader, id, squares)?.listDestinations() ?? []
  const [mover, target] = [findFootprint(reader, id), towardId && findFootprint(reader, towardId)]
  if (!mover || !target) return destinations
  const range = isAdjacent ? 1 : getMeleeRange(reader, id)
  return destinations.filter((corner) => computeDistance({ ...mover, ...corner }, target) <= range)
}

export const freeMoveHandler = implementDbuTask(freeMoveTask, {
  getStaleReason: (reader, { id }) => findOffFieldReason(reader, id),
  buildQuestion(reader, data) {
    const { id, squares } = data
    const mover = findFootprint(reader, id)
    const options = mover && squares > 0 && !findRestraint(reader, id) ? listDestinations(reader, data) : []
    if (!mover || options.length === 0) return null
    return {
      title: `Where does ${reader.getName(id)} move?`,
      detail: `Up to ${formatCount(squares, 'Square')}, at no cost.`,
      rule: 'GRD-7',
      place: { options, side: mover.side },
      decline: 'Stay',
      activeId: id,
    }
  },
  run(draft, { id, squares }, { square, declined }) {
    const [name, restraint] = [draft.getName(id), findRestraint(draft, id)]
    if (restraint) return draft.log(`${name} cannot move: ${restraint}.`, [id])
    if (declined || squares === 0) return
    const costs = findMovementCosts(draft, id, squares)
    if (!costs) {
      draft.log(`${name} can move up to ${formatCount(squares, 'Square')}.`, [id], { rule: 'GRD-7' })
      return emitMovedEvent(draft, id, squares)
    }
    if (!square) return draft.log(`${name} has nowhere to move to.`, [id])
    const squaresMoved = costs.getPath(square).length
    if (squaresMoved > 0) draft.log(`${name} moves ${formatCount(squaresMoved, 'Square')}.`, [id], { rule: 'GRD-7' })
    setPosition(draft, id, square, 'free')
    emitMovedEvent(draft, id, squaresMoved)
  },
})
