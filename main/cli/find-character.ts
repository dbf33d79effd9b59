// Names are resolved through the given reader, so a character that it omits is an unknown name.
import { throwRuleViolation } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { normalizeForSearch } from '@shared/text'
import type { CampaignReader } from '../rules/engine/campaign-reader'

export function findCharacterId(reader: CampaignReader, name: string): string {
  const characters = reader.source.listRosterIds(0, LIMITS.characters).map((id) => reader.getRef(id))
  const exactMatches = characters.filter((character) => character.name.normalize() === name.normalize())
  const [match, ...otherMatches] =
    exactMatches.length > 0
      ? exactMatches
      : characters.filter((character) => normalizeForSearch(character.name.trim()) === normalizeForSearch(name.trim()))
  if (otherMatches.length > 0)
    throwRuleViolation(`${otherMatches.length + 1} characters are named “${name}”. Rename all but one.`)
  return (
    match?.id ?? throwRuleViolation(`Nobody in the file is named “${name}”. Secret characters count only with --gm.`)
  )
}
