// Converts a character's levels, bonus Perks and Talents.
import { isEqual } from 'es-toolkit'
import type { Build, LevelPicks } from '@shared/dbu/character'
import type { Attribute, Perk } from '@shared/dbu/constants'
import type { DbuEntry } from '@shared/dbu/entries'
import { MAX_LEVEL, getLevelGrants } from '../../rules/dbu/derive/progression'
import { findAttribute, findSkill } from './catalog'
import { convertNotes, getLevelPicks, resolveEntry, type ConversionContext } from './context'
import { addChoice, convertNotedOptions } from './options'
import { listGrantedIds } from './owned-entries'
import type { Slot } from './schema'

const PERKS = new Map<string, Perk>([
  ['attributeAddition', 'attribute'],
  ['talentAddition', 'talent'],
  ['skillImprovement', 'skill'],
])

/** The keys of `ranks`, after `keyPrefix`, have the form "Skill::Specialty". */
export function addSkillRanks(
  { tracker }: ConversionContext,
  totals: Build['raceRanks'],
  ranks: Record<string, number>,
  keyPrefix: string = '',
): void {
  tracker.mapItems(ranks, (rankCount, key) => {
    const skill = findSkill(keyPrefix + key)
    return skill && rankCount > 0 ? (totals[skill] = (totals[skill] ?? 0) + rankCount) : undefined
  })
}

export function addAttributePoints(picks: LevelPicks, attribute: Attribute, points: number): void {
  picks.points = { ...picks.points, [attribute]: (picks.points?.[attribute] ?? 0) + points }
}

/** Converts only the field that matches the slot's kind, as DBU-Sheet does. Adds a Talent's id to `talentIds`. */
function convertSlot(context: ConversionContext, picks: LevelPicks, slot: Slot, talentIds: Set<string>): void {
  const { tracker, catalog } = context
  const perk = tracker.mapValue(slot, 'resolvedKind', (kind) => PERKS.get(kind))
  tracker.consumeIfEqual(slot, { resolvedKind: 'characterPerk' })
  convertNotes(context, 'Advancement', slot)
  if (perk === 'skill') addSkillRanks(context, (picks.ranks ??= {}), slot.skillRanks)
  if (perk === 'attribute') {
    tracker.mapItems(slot.attributePoints, (points, name) => {
      const attribute = findAttribute(name)
      if (attribute) addAttributePoints(picks, attribute, points)
      return attribute
    })
  }
  const talent = perk === 'talent' && catalog.findEntry('talent', slot.talentName)
  if (!talent || talentIds.has(talent.id)) return
  tracker.consume(slot, 'talentName')
  talentIds.add(talent.id)
  picks.talents = [...(picks.talents ?? []), talent.id]
}

/** Picks the options of `talent` that give the Skill ranks in `ranks`. Returns false if it lacks one for any of them. */
function pickRankOptions(context: ConversionContext, talent: DbuEntry, ranks: Record<string, number>): boolean {
  const group = talent.options?.[0]
  const findChoice = (rankCount: number, key: string) =>
    group?.choices.find(({ effects = [] }) =>
      effects.some(({ adjust }) => isEqual(adjust, [{ stats: [`ranks.${findSkill(key)}`], amount: rankCount }])),
    )
  const choices = Object.entries(ranks).map(([key, rankCount]) => findChoice(rankCount, key))
  if (!group || choices.length > group.pick || !choices.every((choice) => choice !== undefined)) return false
  for (const choice of context.tracker.mapItems(ranks, findChoice)) addChoice(context, talent, group, choice)
  return true
}

export function convertLevels(context: ConversionContext): void {
  const { source, build, tracker } = context
  const talentIds = new Set<string>()
  for (let level = 1; level <= MAX_LEVEL; level++) {
    const { perks, points, talents, skillImprovements } = getLevelGrants(level)
    for (let index = 0; index < points / 2 + talents + skillImprovements; index++) {
      const slot = source.progressionChoices[`${level}:${index}`]
      if (!slot) continue
      const picks = getLevelPicks(build, level)
      if (index < perks.length)
        picks.perks = (picks.perks ?? perks).with(index, PERKS.get(slot.resolvedKind) ?? 'attribute')
      convertSlot(context, picks, slot, talentIds)
    }
  }
  for (const bonusPerk of source.bonusPerks) {
    const level = (bonusPerk.powerLevel ?? 0) > build.level ? Math.min(bonusPerk.powerLevel ?? 0, MAX_LEVEL) : 0
    const [picks, perk] = [getLevelPicks(build, level), PERKS.get(bonusPerk.resolvedKind)]
    tracker.consumeIfEqual(bonusPerk, { powerLevel: level })
    if (level === 0 && perk) picks.perks = [...(picks.perks ?? []), perk]
    convertSlot(context, picks, bonusPerk, talentIds)
  }
  // A Talent that is in no slot applies at every level. It is an award, unless a trait already gives it.
  for (const id of listGrantedIds(context)) talentIds.add(id)
  for (const row of source.talents) {
    const talent = resolveEntry(context, 'talent', row)
    if (talent && !talentIds.has(talent.id)) (getLevelPicks(build, 0).talents ??= []).push(talent.id)
    if (talent) talentIds.add(talent.id)
    if (Object.keys(row.skillRanks).length === 0) {
      if (talent) convertNotedOptions(context, talent, row.notes)
    } else if (!talent || !pickRankOptions(context, talent, row.skillRanks))
      addSkillRanks(context, (getLevelPicks(build, 0).ranks ??= {}), row.skillRanks)
    convertNotes(context, row.name, row)
  }
}
