import { throwRuleViolation } from '@shared/errors'
import type { GemEntry } from '@shared/gempire/entries'
import type { GemReader } from './context'

/** Not part of the schema, because a stored entry with a duplicate must still load. */
export function checkEntry(reader: GemReader, entry: GemEntry): void {
  if (!('abilities' in entry)) return
  const abilityIds = entry.abilities.map((ability) => (typeof ability === 'string' ? ability : ability.id))
  const duplicateId = abilityIds.find((id, index) => abilityIds.indexOf(id) < index)
  if (duplicateId)
    throwRuleViolation(`${entry.name} lists ${reader.findEntry(duplicateId)?.name ?? 'one ability'} twice.`)
}
