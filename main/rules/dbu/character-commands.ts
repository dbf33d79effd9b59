// The commands that make and advance characters.
import type { Build } from '@shared/dbu/character'
import type { DbuCommands } from '@shared/dbu/commands'
import { SAVES, TYPED_TOTALS, type Stat, type TypedTotal } from '@shared/dbu/constants'
import { throwRuleViolation } from '@shared/errors'
import type { Breakdown } from '@shared/breakdown'
import { formatCount } from '@shared/text'
import { createPreviewDraft } from '../engine/run-command'
import { addCharacter } from '../common/characters'
import { INITIAL_STATE, createDefaultBuild } from './defaults'
import { findEntry, type DbuDraft, type DbuReader } from './context'
import { MAX_LEVEL } from './derive/progression'
import { isMinion } from './derive/roles'
import { getOwnStats } from './derive/stats'
import { applyLevelGains } from './combat/pools'
import { roleChosenEvent } from './combat/role-events'

/** Enough to lift any total clear of its floor, below which a bonus would not add in full. */
const FLOOR_OFFSET = 1_000
const toStat = (total: TypedTotal): Stat =>
  SAVES.filter((save) => save === total).map((save) => `save.${save}` as const)[0] ?? (total as Stat)

/** The totals with `bonuses` in place of the stored ones, and with no Form, condition or victim. */
function derivePlainTotals(reader: DbuReader, id: string, bonuses: Build['bonuses']): Record<TypedTotal, Breakdown> {
  const plain = createPreviewDraft(reader)
  plain.edit('characters', id, (character) => {
    character.state = INITIAL_STATE
    character.build.bonuses = bonuses
  })
  const { maxLife, maxKi, maxCapacity, strike, dodge, soak, saves } = getOwnStats(plain, id)
  return { life: maxLife, ki: maxKi, capacity: maxCapacity, strike, dodge, soak, ...saves }
}

export function getTypedTotals(reader: DbuReader, id: string): Partial<Record<TypedTotal, number>> {
  const { bonuses } = reader.getCharacter(id).build
  const totals = derivePlainTotals(reader, id, bonuses)
  const typed = TYPED_TOTALS.filter((key) =>
    bonuses.some(({ kind, stat, on }) => on && kind === 'typedTotal' && stat === toStat(key)),
  )
  return Object.fromEntries(typed.map((key) => [key, totals[key].total]))
}

/** A typed total is kept as its difference from the derived one, so that Forms and victims still change it. */
export function setTypedTotals(draft: DbuDraft, { id, totals }: DbuCommands['dbu.typeTotals']): void {
  const typed = TYPED_TOTALS.filter((key) => totals[key] !== undefined)
  const kept = draft
    .getCharacter(id)
    .build.bonuses.filter(
      ({ kind, stat, on }) => kind !== 'typedTotal' || (!on && !typed.some((key) => toStat(key) === stat)),
    )
  const createBonus = (key: TypedTotal, amount: number): Build['bonuses'][number] => ({
    label: 'Typed total',
    kind: 'typedTotal',
    stat: toStat(key),
    amount,
    scale: 'flat',
    on: true,
  })
  const derived = derivePlainTotals(draft, id, [...kept, ...typed.map((key) => createBonus(key, FLOOR_OFFSET))])
  const adjustments = typed
    .map((key) => createBonus(key, (totals[key] ?? 0) - (derived[key].total - FLOOR_OFFSET)))
    // For a Minion, a difference of 0 still replaces the reduced Life or Ki (MIN-1).
    .filter(({ amount, stat }) => amount !== 0 || (isMinion(draft, id) && (stat === 'life' || stat === 'ki')))
  draft.edit('characters', id, ({ build }) => (build.bonuses = [...kept, ...adjustments]))
  draft.label ||= `Type ${draft.getName(id)}’s totals`
}

export function createCharacter(
  draft: DbuDraft,
  { name, race, level, scores, totals, role, quickplay }: DbuCommands['dbu.create'],
): string {
  if (race && !findEntry(draft, 'race', race)) throwRuleViolation('That race is not in the library.')
  const id = addCharacter(draft, { name, build: { ...createDefaultBuild(), race, level, typedScores: scores ?? null } })
  draft.created = id
  draft.label = `Add ${name}`
  if (role) roleChosenEvent.emit(draft, { id, role, quickplay })
  if (totals) setTypedTotals(draft, { id, totals })
  return id
}

export function raiseLevels(draft: DbuDraft, { ids }: DbuCommands['dbu.levelUp']): void {
  // A Fusion's level follows from its members'.
  const everyone = new Set(ids.flatMap((id) => draft.getCharacter(id).build.fusion?.members ?? [id]))
  const rising = [...everyone].filter((id) => draft.getCharacter(id).build.level < MAX_LEVEL)
  if (rising.length === 0) throwRuleViolation(`Power Level ${MAX_LEVEL} is the highest.`)
  const previousLevels = new Map(rising.map((id) => [id, draft.getCharacter(id).build.level]))
  for (const id of rising) {
    draft.edit('characters', id, (character) => {
      character.build.level++
      character.editedAt = draft.context.now
    })
    draft.log(`${draft.getName(id)} reaches Power Level ${draft.getCharacter(id).build.level}.`, [id], {
      notable: true,
    })
  }
  applyLevelGains(draft, previousLevels)
  draft.label = `Level up ${rising.length === 1 ? draft.getName(rising[0] ?? '') : formatCount(rising.length, 'character')}`
}
