// Prompts for the position of a character who has been released from a bond.
import { implementTask } from '../engine/task'
import { findCombatant, editCombatant, isPresent } from './combatants'
import { findFreePositions } from './grid'
import { placementTask } from './tasks'

export const placementHandler = implementTask(placementTask, {
  buildQuestion(reader, { id, anchor, onOrBeside, chooser, rule }) {
    if (findCombatant(reader, id)?.position !== null || !isPresent(reader, id)) return null
    const { side } = reader.game.turns.getFootprint(reader, id)
    const options = findFreePositions(reader, anchor, side, onOrBeside)
    const detail = `${chooser ? reader.getName(chooser) : 'The game master'} chooses.`
    return options.length > 0
      ? { title: `Where does ${reader.getName(id)} appear?`, detail, rule, place: { options, side } }
      : null
  },
  run(draft, { id }, outcome) {
    if (outcome.square) editCombatant(draft, id, (combatant) => (combatant.position = outcome.square))
  },
})
