// Hardlight Weapons: summoning and fusing them (GEM-10).
import { throwRuleViolation } from '@shared/errors'
import type { EntityRef } from '@shared/breakdown'
import type { GemCommands } from '@shared/gempire/commands'
import type { GemEntryOf } from '@shared/gempire/entries'
import type { AbilityView, WeaponView } from '@shared/gempire/views'
import { ABILITY_TYPE_NAMES } from '@shared/gempire/constants'
import { normalizeForSearch, formatCount } from '@shared/text'
import { createBreakdown } from '../breakdown/terms'
import { isInTurnOrder } from '../common/combatants'
import { getUsageCount, setUsageCount } from '../common/usage'
import { findEntry, getComponentIds, requireFormedGem, paySlots, type GemDraft, type GemReader } from './context'
import { getAbilities, resolveAbilityPicks, getGemStats, mergeAbilities, type KnownAbility } from './stats'

export interface WeaponPart {
  key: string
  entry: GemEntryOf<'weapon' | 'enhancer'>
  abilities: KnownAbility[]
  from: EntityRef | null
}

export const buildAbilityView = (reader: GemReader, { entry, level, from }: KnownAbility): AbilityView => ({
  id: entry.id,
  name: entry.name,
  type: ABILITY_TYPE_NAMES[entry.type],
  level,
  levels: entry.levels.slice(0, level),
  from,
  notes: reader.getEntryNote(entry.id),
})

/** Every weapon that she, or any of her components, has unlocked. */
export const getWeaponParts = (reader: GemReader, id: string): WeaponPart[] =>
  getComponentIds(reader, id).flatMap((gem) =>
    reader.getCharacter(gem).build.weapons.flatMap((pick) => {
      const entry = findEntry(reader, 'weapon', pick.id)
      const from = gem === id ? null : reader.getRef(gem)
      return entry
        ? [
            {
              key: `${gem}/${pick.id}`,
              entry,
              abilities: resolveAbilityPicks(reader, 'weapon-ability', pick.abilities, from),
              from,
            },
          ]
        : []
    }),
  )

/** Combines `parts`: Base Stats of the same name are summed, and the abilities are merged. */
export function buildWeaponView(reader: GemReader, parts: WeaponPart[]): WeaponView {
  const terms = parts.flatMap(({ entry, from }) =>
    entry.stats.map(({ name, value }) => ({ name, term: { label: entry.name, amount: value, ...(from && { from }) } })),
  )
  return {
    name: parts.map(({ entry }) => entry.name).join(' + '),
    keys: parts.map(({ key }) => key),
    from: parts.length === 1 ? (parts[0]?.from ?? null) : null,
    stats: [...Map.groupBy(terms, ({ name }) => normalizeForSearch(name.trim())).values()].map((group) => ({
      name: group[0]?.name ?? '',
      value: createBreakdown(group.map(({ term }) => term)),
    })),
    abilities: mergeAbilities(parts.flatMap(({ abilities }) => abilities)).map((ability) =>
      buildAbilityView(reader, ability),
    ),
    notes: [...new Set(parts.map(({ entry }) => reader.getEntryNote(entry.id)))].filter(Boolean).join('\n'),
  }
}

export const findWeaponParts = (reader: GemReader, id: string, keys: readonly string[]): WeaponPart[] =>
  getWeaponParts(reader, id).filter(({ key }) => keys.includes(key))

const canSummonSeveral = (reader: GemReader, id: string): boolean =>
  getAbilities(reader, id).some(({ entry }) => entry.multisummoning)

/** Returns the `summoned` weapons that are still valid for her. */
export const getSummonedWeapons = (
  reader: GemReader,
  id: string,
  summoned: string[][] = reader.getCharacter(id).state.summoned,
): string[][] =>
  summoned
    .filter((keys) => findWeaponParts(reader, id, keys).length === keys.length)
    .filter((_, index) => index === 0 || canSummonSeveral(reader, id))

const RESUMMON_TURNS = 6

const countCooldownTurns = (reader: GemReader, id: string, key: string): number =>
  Math.max(0, getUsageCount(reader, id, 'encounter', `weaponReadyRound:${key}`) - (reader.encounter?.round ?? 0))

export function summonWeapon(draft: GemDraft, { id, weapons }: GemCommands['gem.summon']): void {
  requireFormedGem(draft, id)
  const name = draft.getName(id)
  const parts = findWeaponParts(draft, id, weapons)
  if (parts.length !== weapons.length) throwRuleViolation(`${name} has not unlocked that weapon.`, 'GEM-10')
  if (parts.length > 1 && getComponentIds(draft, id).length === 1)
    throwRuleViolation('Only a fusion can fuse weapons.', 'GEM-10')
  // Without Multisummoning a new weapon replaces the old; with it, only those that it is made from.
  const kept = canSummonSeveral(draft, id)
    ? getSummonedWeapons(draft, id).filter((keys) => !keys.some((key) => weapons.includes(key)))
    : []
  const needsArm = (keys: string[]): boolean =>
    findWeaponParts(draft, id, keys).some(({ entry }) => !(entry.kind === 'weapon' && entry.onHead))
  if (needsArm(weapons) && kept.filter(needsArm).length >= getGemStats(draft, id).arms)
    draft.rejectUnlessOverridden(`${name} has no free arm.`, [id])
  if (!needsArm(weapons) && !kept.every(needsArm)) draft.rejectUnlessOverridden(`${name} has no free head.`, [id])
  for (const { key, entry } of parts) {
    const cooldownTurns = countCooldownTurns(draft, id, key)
    if (cooldownTurns > 0)
      draft.rejectUnlessOverridden(
        `${name}’s ${entry.name} has poofed, and needs ${formatCount(cooldownTurns, 'more turn')}.`,
        [id],
      )
  }
  paySlots(draft, id, 1)
  draft.editState(id, (state) => (state.summoned = [...kept, weapons]))
  draft.label = `${name} summons ${buildWeaponView(draft, parts).name}`
  draft.log(`${draft.label}.`, [id], parts.length > 1 ? { rule: 'GEM-10' } : {})
}

export function dismissWeapon(draft: GemDraft, { id, index }: GemCommands['gem.dismissWeapon']): void {
  const summonedWeapons = getSummonedWeapons(draft, id)
  const remainingWeapons = summonedWeapons.toSpliced(index, 1)
  for (const key of isInTurnOrder(draft, id) ? (summonedWeapons[index] ?? []) : [])
    setUsageCount(draft, id, 'encounter', `weaponReadyRound:${key}`, (draft.encounter?.round ?? 0) + RESUMMON_TURNS)
  draft.editState(id, (state) => (state.summoned = remainingWeapons))
  draft.label = `${draft.getName(id)} lets a weapon go`
}
