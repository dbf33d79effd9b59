import { mapValues } from 'es-toolkit'
import type { StoredRecord, UpgradeContext } from '../upgrader'
import { upgradeOptionGroups } from './dbu-entries'
import { findBuiltInId, toSlug, toSubraceId } from './dbu-names'
import { clampField, renameKey } from './utils'

type Picks = Record<string, string[]>

/** A pick that names no option any more is kept as it is. */
function upgradeHomebrewPicks(picks: Picks, groups: StoredRecord[]): Picks {
  const upgraded = { ...picks }
  for (const { id, label, choices } of upgradeOptionGroups(groups)) {
    const names = Object.hasOwn(picks, label) ? (picks[label] ?? []) : []
    const chosenIds = choices.flatMap((choice: StoredRecord) => (names.includes(choice.name) ? choice.id : []))
    if (chosenIds.length > 0) upgraded[id] = id === label ? [...new Set([...names, ...chosenIds])] : chosenIds
  }
  return upgraded
}

function upgradePicks(picks: Picks, homebrew: StoredRecord | undefined): Picks {
  if (homebrew) return upgradeHomebrewPicks(picks, homebrew.options ?? [])
  return Object.fromEntries(Object.entries(picks).map(([label, names]) => [toSlug(label), names.map(toSlug)]))
}

/** The traits that a homebrew race gives in version 2, and that had to be picked in version 1. */
function listUnpickedRaceTraitIds(build: StoredRecord, context: UpgradeContext): string[] {
  const race = build.race && context.getRecord('entries', build.race)
  if (!race) return []
  const raceIds = [race.id, race.countsAs].filter((id) => id && context.getRecord('entries', id))
  const listedIds = new Set([...build.droppedTraits, ...build.traits.map(({ id }: StoredRecord) => id)])
  const isGranted = ({ tier, subrace }: StoredRecord): boolean =>
    tier === 'subrace' ? subrace === build.subrace : !(tier === 'primary' ? race.primaryPicks : race.secondaryPicks)
  return context
    .listRecords('entries')
    .filter((entry) => entry.kind === 'trait' && raceIds.includes(entry.race) && !entry.flaw && isGranted(entry))
    .flatMap(({ id }) => (listedIds.has(id) ? [] : id))
    .sort((a: string, b: string) => (a < b ? -1 : 1))
}

const createEffectState = (): StoredRecord => ({
  resources: {},
  marks: {},
  timedAdjustments: [],
  offers: [],
  triggerModes: {},
  lifetimeUses: {},
  lifeDeficit: 0,
  temporaryAwakenings: [],
  unlockedTransformationIds: [],
})

export function upgradeDbuCharacter({ build, state }: StoredRecord, context: UpgradeContext): void {
  build.droppedTraits.push(...listUnpickedRaceTraitIds(build, context))
  if (build.subrace) build.subrace = toSubraceId(build.subrace)
  build.options = mapValues(build.options as Record<string, Picks>, (picks, entryId) =>
    upgradePicks(picks, context.getRecord('entries', entryId)),
  )
  for (const pick of build.transformations) {
    if (pick.shed) pick.removedAspects = pick.shed.map((name: string) => findBuiltInId('aspect', name))
    delete pick.shed
  }
  for (const bonus of build.bonuses) {
    clampField(bonus, 'amount')
    if (bonus.label === 'Typed total') bonus.kind = 'typedTotal'
  }
  for (const { until } of state.conditions) if (until?.turnOf) renameKey(until, 'turnOf', 'characterId')
  renameKey(state, 'picksOpen', 'hasPendingPicks')
  renameKey(state, 'switches', 'toggles')
  clampField(state, 'capacitySpent')
  Object.assign(state, createEffectState())
}
