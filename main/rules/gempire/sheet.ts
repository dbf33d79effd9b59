// The sheet, summary and bond description of a gem or a fusion.
import type { Gempire } from '@shared/gempire/character'
import type { GemSheet } from '@shared/gempire/views'
import { FUSION_NAMES } from '@shared/gempire/constants'
import type { Bond } from '@shared/records'
import type { Badge, BondDetails, CharacterSummary } from '@shared/views'
import { capitalizeText, getKeys } from '@shared/text'
import { getAvatar } from '../common/character-summary'
import { computePpBudget, listWarnings } from './budget'
import { findEntry, getComponentIds, isFusion, hasAttachedEnhancer, type GemReader } from './context'
import { getAbilities, getFusionType, resolveAbilityPicks, getGemStats } from './stats'
import { computeHpShare } from './unfusing'
import { buildAbilityView, findWeaponParts, getSummonedWeapons, buildWeaponView, getWeaponParts } from './weapons'

function formatSummary(reader: GemReader, id: string): string {
  const { gemstone, era, components } = reader.getCharacter(id).build
  if (components.length > 0) return `${FUSION_NAMES[getFusionType(reader, components)]} of ${components.length}`
  return `${findEntry(reader, 'gemstone', gemstone)?.name ?? 'No gemstone'} · Era ${era}`
}

export function buildSheet(reader: GemReader, id: string): GemSheet {
  const { build, state, player, status, notes, gmNotes } = reader.getCharacter(id)
  const gems = getComponentIds(reader, id)
  const isFused = isFusion(reader, id)
  const holder = reader.findHoldingBond(id)?.holder
  const buildComponentView = (gem: string) => {
    const { ranks, baseHealth } = getGemStats(reader, gem)
    return {
      ...getAvatar(reader, gem),
      summary: formatSummary(reader, gem),
      spr: ranks.SPR.total,
      baseHealth: baseHealth.total,
      share: computeHpShare(reader, id, gem),
    }
  }
  return {
    ...getAvatar(reader, id),
    ...getGemStats(reader, id),
    ...{ player, status, notes, gmNotes, body: state.body, cracked: state.cracked, owesTurn: state.owesTurn },
    summary: formatSummary(reader, id),
    fusion: isFused ? { type: getFusionType(reader, gems), components: gems.map(buildComponentView) } : null,
    inside: holder ? getAvatar(reader, holder) : null,
    unlocks: getKeys(FUSION_NAMES).filter((type) => gems.some((gem) => reader.getCharacter(gem).build.unlocks[type])),
    abilities: getAbilities(reader, id).map((ability) => buildAbilityView(reader, ability)),
    weapons: getWeaponParts(reader, id).map((part) => buildWeaponView(reader, [part])),
    summoned: getSummonedWeapons(reader, id).map((keys) => buildWeaponView(reader, findWeaponParts(reader, id, keys))),
    enhancers: build.enhancers.flatMap(({ id: key, attached, abilities }) => {
      const entry = findEntry(reader, 'enhancer', key)
      return entry
        ? [
            {
              ...buildWeaponView(reader, [
                { key, entry, abilities: resolveAbilityPicks(reader, 'weapon-ability', abilities, null), from: null },
              ]),
              attached,
            },
          ]
        : []
    }),
    certifications: gems.flatMap((gem) => reader.getCharacter(gem).build.certifications),
    pp: isFused ? null : computePpBudget(reader, id),
    warnings: isFused ? [] : [...listWarnings(reader, id)],
  }
}

export function summarizeCharacter(reader: GemReader, id: string): CharacterSummary {
  const { state } = reader.getCharacter(id)
  const { hp, baseHealth } = getGemStats(reader, id)
  const holder = reader.findHoldingBond(id)?.holder
  const badges: [applies: unknown, label: string, tone: Badge['tone']][] = [
    [state.body !== 'formed', capitalizeText(state.body), 'bad'],
    [state.cracked && state.body !== 'shattered', 'Cracked', 'bad'],
    [holder, `Fused into ${holder && reader.getName(holder)}`, 'accent'],
    [isFusion(reader, id), 'Fusion', 'accent'],
    [state.owesTurn, 'Skips a turn', 'neutral'],
    [hasAttachedEnhancer(reader, id), 'Limb Enhancer on', 'neutral'],
    [getSummonedWeapons(reader, id).length, 'Weapon out', 'good'],
  ]
  return {
    summary: formatSummary(reader, id),
    badges: badges.filter(([applies]) => applies).map(([, label, tone]) => ({ label, tone })),
    gauge: holder ? null : { label: 'hp', value: hp, max: baseHealth.total },
  }
}

export function describeBond(reader: GemReader, { holder, held, ended, data }: Bond<Gempire>): BondDetails {
  const details = {
    kindLabel: FUSION_NAMES[(ended && data.type) || getFusionType(reader, getComponentIds(reader, holder))],
    badges: [],
  }
  if (ended) return { ...details, lends: [], waysOut: [] }
  const name = reader.getName(held)
  return {
    ...details,
    lends: [
      `${getGemStats(reader, held).baseHealth.total} Base Health`,
      ...[...getAbilities(reader, held), ...getWeaponParts(reader, held)].map(({ entry }) => entry.name),
    ],
    waysOut: [
      {
        text: `${name} leaves, by consent or by contest, with ${computeHpShare(reader, holder, held)} hp.`,
        rule: 'GEM-14',
      },
      { text: `${reader.getName(holder)} is poofed.`, rule: 'GEM-16' },
    ],
  }
}
