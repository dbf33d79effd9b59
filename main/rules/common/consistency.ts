import { throwValidationError } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import type { CampaignReader } from '../engine/campaign-reader'

/** Throws if any of `ids` is held twice, in a cycle or too deep, or is inconsistent by the game's rules. */
export function checkCharacters(reader: CampaignReader, ids: readonly string[]): void {
  for (const id of ids) {
    const name = reader.getName(id)
    if (reader.getBonds(id).filter(({ held }) => held === id).length > 1) throwValidationError(`${name} is held twice.`)
    const chain = [id]
    for (let bond = reader.findHoldingBond(id); bond; bond = reader.findHoldingBond(bond.holder)) {
      if (chain.includes(bond.holder)) throwValidationError(`The bonds around ${name} form a cycle.`)
      if (chain.push(bond.holder) > LIMITS.bondDepth + 1)
        throwValidationError(`The bonds around ${name} are nested more than ${LIMITS.bondDepth} deep.`)
    }
  }
  for (const id of ids) {
    const inconsistency = reader.game.findInconsistency(reader, id)
    if (inconsistency) throwValidationError(`${reader.getName(id)} ${inconsistency}.`)
  }
}
