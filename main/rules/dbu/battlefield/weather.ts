// GRD-10: sets an encounter's weather and environment.
import { uniqBy } from 'es-toolkit'
import type { DbuCommands } from '@shared/dbu/commands'
import { formatBattlefieldEntry } from '@shared/dbu/battlefield/entry'
import type { EntryOf } from '@shared/dbu/entries'
import { throwRuleViolation } from '@shared/errors'
import { formatNameList } from '@shared/text'
import { requireOpenEncounter } from '../../common/combatants'
import { findEntry, type DbuDraft, type DbuReader } from '../context'

export const findEnvironment = (reader: DbuReader): EntryOf<'battlefield'> | undefined =>
  reader.encounter?.battlefieldEntries
    ?.map(({ id }) => findEntry(reader, 'battlefield', id))
    .find((entry) => entry?.battlefieldType === 'environment')

export function setBattlefield(draft: DbuDraft, { encounter, entries }: DbuCommands['dbu.setBattlefield']): void {
  requireOpenEncounter(draft, encounter)
  const picks = uniqBy(entries, ({ id }) => id).map(({ id, tier = 1 }) => {
    const entry =
      findEntry(draft, 'battlefield', id) ??
      throwRuleViolation(`The weather or environment “${id}” is not in the library.`)
    return { entry, stored: entry.battlefieldType === 'weather' ? { id, tier } : { id } }
  })
  const environments = picks.filter(({ entry }) => entry.battlefieldType === 'environment').map(({ entry }) => entry)
  if (environments.length > 1)
    throwRuleViolation(`An encounter has one Battle Environment, not ${environments.length}.`, 'GRD-10')
  if (environments[0]?.excludesWeather && picks.length > 1)
    draft.rejectUnlessOverridden(`There is no Battle Weather in ${environments[0].name}.`, [], 'GRD-10')
  draft.edit('encounters', encounter, (row) =>
    picks.length > 0 ? (row.battlefieldEntries = picks.map(({ stored }) => stored)) : delete row.battlefieldEntries,
  )
  draft.label = 'Set the weather and the environment'
  if (draft.encounter?.id !== encounter) return
  const names = picks.map(({ entry, stored }) => formatBattlefieldEntry(entry.name, stored.tier))
  const text = names.length > 0 ? `now has ${formatNameList(names)}` : 'has no weather or special environment now'
  draft.log(`The battlefield ${text}.`, [], { rule: 'GRD-10' })
}
