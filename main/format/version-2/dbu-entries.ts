import type { StoredRecord, UpgradeContext } from '../upgrader'
import { upgradeDbuEffects } from './dbu-effects'
import { createItemIds, findBuiltInId, toSubraceId } from './dbu-names'

const RACE_GROUPS = ['Animal', 'Saibaman', 'Janemba']
/** The kinds of which version 1 counted two entries of one name once. */
const NAME_MATCHED_KINDS = ['trait', 'talent', 'mutation-trait']
/** The kinds for which version 1 read `countsAs`. */
const COPIED_KINDS = ['race', 'transformation', 'condition']
/** Keeps off the effects that version 1 stored and did not apply. */
const UNREAD_TOGGLE = { id: 'format-1-effects', name: 'Effects that earlier versions did not apply' }

const addIds = (items: StoredRecord[], key: string): StoredRecord[] =>
  createItemIds(items.map((item) => item[key])).map((id, index) => ({ id, ...items[index] }))

export const upgradeOptionGroups = (groups: StoredRecord[]): StoredRecord[] =>
  addIds(groups, 'label').map((group) => ({ ...group, choices: addIds(group.choices, 'name') }))

/** Version 1 met an `other` requirement with any race whose name was its label. */
function upgradeRequirement(requires: StoredRecord, context: UpgradeContext): void {
  if (requires.kind !== 'other') return
  const homebrewRaces = context
    .listRecords('entries')
    .filter(({ kind, name }) => kind === 'race' && name === requires.label)
  const races = [findBuiltInId('race', requires.label ?? '') ?? [], homebrewRaces.map(({ id }) => id)].flat()
  if (races.length > 0) requires.races = races
  else delete requires.races
  if (RACE_GROUPS.includes(requires.label)) requires.raceGroup = requires.label.toLowerCase()
}

function upgradeSubraces(entry: StoredRecord): void {
  if (entry.subraces)
    entry.subraces = [...new Set<string>(entry.subraces)].map((name) => ({ id: toSubraceId(name), name }))
  if (!entry.subrace) return
  if (entry.kind === 'trait') entry.subrace = toSubraceId(entry.subrace)
  else {
    entry.prerequisites = [entry.prerequisites, `${entry.subrace} subrace`].filter(Boolean).join('; ').slice(0, 200)
    delete entry.subrace
  }
}

/** The stat that each key of `perRank` changed. */
const PER_RANK_STATS = { strike: 'strike', wound: 'wound', kp: 'ki-cost.attack' }

/** Version 1 read only `perRank` of an Advantage or a Disadvantage, and no effect of it or of a Profile. */
function upgradeTechniquePart(entry: StoredRecord): void {
  if (!['profile', 'advantage', 'disadvantage'].includes(entry.kind)) return
  const unreadEffects: StoredRecord[] = entry.effects ?? []
  if (unreadEffects.length > 0) entry.toggles = [...(entry.toggles ?? []), UNREAD_TOGGLE]
  const adjust = Object.entries(PER_RANK_STATS).flatMap(([key, stat]) =>
    entry.perRank?.[key] ? { stats: [stat], amount: entry.perRank[key], scale: 'T', per: ['stacks'] } : [],
  )
  const effects = [
    ...unreadEffects.map((effect) => ({ ...effect, when: [...(effect.when ?? []), { toggle: UNREAD_TOGGLE.id }] })),
    ...(adjust.length > 0 ? [{ id: 'per-rank', adjust }] : []),
  ]
  if (effects.length > 0) entry.effects = effects
  delete entry.perRank
}

export function upgradeDbuEntry(entry: StoredRecord, context: UpgradeContext): void {
  if (entry.older) entry.editionId = 'pre-0.9.3'
  delete entry.older
  upgradeDbuEffects(entry)
  upgradeTechniquePart(entry)
  upgradeSubraces(entry)
  if (entry.options) entry.options = upgradeOptionGroups(entry.options)
  if (entry.requires) upgradeRequirement(entry.requires, context)
  if (entry.kind === 'race' && RACE_GROUPS.includes(entry.name)) entry.raceGroups = [entry.name.toLowerCase()]
  if (entry.aspects) {
    entry.aspects = entry.aspects.map(({ name, ...aspect }: StoredRecord) => {
      const id = findBuiltInId('aspect', name)
      return id ? { id, ...aspect } : { name, ...aspect }
    })
  }
  if (!COPIED_KINDS.includes(entry.kind)) delete entry.countsAs
  const originalId = NAME_MATCHED_KINDS.includes(entry.kind) && findBuiltInId(entry.kind, entry.name)
  if (originalId) entry.countsAs = originalId
}
