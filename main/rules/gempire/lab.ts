// The Fusion Lab for gems, which runs `createFusion` on a preview draft.
import { maxBy, sum } from 'es-toolkit'
import type { ArgumentsOf } from '@shared/channel'
import type { gemQueries } from '@shared/gempire/queries'
import type { GemPreview, InstigatorOdds } from '@shared/gempire/views'
import { FUSION_NAMES } from '@shared/gempire/constants'
import type { Ranking } from '@shared/views'
import { computeWinChance } from '../dice/contest'
import { createPreviewDraft, captureFailure } from '../engine/run-command'
import { findCombatant } from '../common/combatants'
import { rankRoster } from '../common/ranking'
import { paySlots, hasAttachedEnhancer, type GemReader } from './context'
import {
  FUSION_RULES,
  checkParts,
  flattenComponents,
  createFusion,
  createFusionContest,
  listUnmetConditions,
} from './fusing'
import { findPreviousFusion } from './fusion-character'
import { getFusionType, getGemStats } from './stats'
import { buildSheet } from './sheet'
import { findWeaponParts, buildWeaponView } from './weapons'

type Arguments<Name extends keyof typeof gemQueries> = ArgumentsOf<(typeof gemQueries)[Name]>

function computeInstigatorOdds(reader: GemReader, gems: string[]): InstigatorOdds[] {
  const type = getFusionType(reader, gems)
  const oddsBySpr = new Map<number, Pick<InstigatorOdds, 'chance' | 'missing'>>()
  const rows = gems.map((gem) => {
    const spr = getGemStats(reader, gem).ranks.SPR.total
    // Instigators with equal SPR have equal odds.
    if (!oddsBySpr.has(spr)) {
      const contest = createFusionContest(reader, gems, gem)
      const maxTotal = sum(contest.actors.map(({ dice, bonus }) => sum(dice) + bonus.total))
      oddsBySpr.set(spr, {
        chance: computeWinChance(contest),
        missing: Math.max(0, (contest.target ?? 0) + 1 - maxTotal),
      })
    }
    return {
      who: reader.getRef(gem),
      spr,
      unlocked: reader.getCharacter(gem).build.unlocks[type],
      chance: 0,
      missing: 0,
      ...oddsBySpr.get(spr),
    }
  })
  const bestRow = maxBy(
    rows.filter(({ unlocked }) => unlocked),
    ({ spr }) => -spr,
  )
  return rows.map((row) => ({ ...row, best: row === bestRow }))
}

/** Returns the violations of paying `slots`, for the instigator who has the fewest. */
function listPaymentViolations(reader: GemReader, instigators: InstigatorOdds[], slots: number): GemPreview['unmet'] {
  const payers = new Set(
    instigators.filter(({ unlocked }) => unlocked).map(({ who }) => reader.getOutermostHolder(who.id)),
  )
  const violations = [...payers].map((id) => {
    const draft = createPreviewDraft(reader, true)
    paySlots(draft, id, slots, 'GEM-1')
    return draft.waived.map(({ message, rule }) => ({ text: message, rule }))
  })
  return maxBy(violations, ({ length }) => -length) ?? []
}

/** GEM-19. */
function formatSocialWarning(reader: GemReader, parts: string[], isHetero: boolean): string {
  if (isHetero) return 'Gem society frowns on every Hetero-Fusion.'
  return parts.some((part) => findCombatant(reader, part))
    ? ''
    : 'Outside combat and grand social events, gem society frowns on Homo-Fusion.'
}

export function previewFusion(reader: GemReader, { parts, unwilling, weapons }: Arguments<'gem.preview'>): GemPreview {
  const gems = flattenComponents(reader, parts)
  const type = getFusionType(reader, gems)
  const summary = {
    type,
    components: gems.length,
    slots: FUSION_RULES[type].slots,
    hasDance: FUSION_RULES[type].hasDance,
    frown: formatSocialWarning(reader, parts, type === 'hetero'),
  }
  const failure = captureFailure(() => checkParts(reader, parts))
  if (failure) {
    return {
      ...summary,
      target: 0,
      unmet: [{ text: failure.message, rule: failure.rule }],
      sheet: null,
      returning: false,
      weapon: null,
      instigators: [],
    }
  }
  const instigators = computeInstigatorOdds(reader, gems)
  const unlockViolations = instigators.some(({ unlocked }) => unlocked)
    ? []
    : [{ text: `None of them has unlocked ${FUSION_NAMES[type]}.`, rule: 'GEM-3' }]
  const draft = createPreviewDraft(reader)
  const fusion = createFusion(draft, parts, '', null)
  const weaponParts = findWeaponParts(draft, fusion, weapons)
  return {
    ...summary,
    target: createFusionContest(reader, gems, gems[0] ?? '').target ?? 0,
    unmet: [
      ...listUnmetConditions(reader, parts, unwilling),
      ...unlockViolations,
      ...listPaymentViolations(reader, instigators, summary.slots),
    ],
    sheet: buildSheet(draft, fusion),
    returning: Boolean(findPreviousFusion(reader, gems)),
    weapon: weaponParts.length > 0 ? buildWeaponView(draft, weaponParts) : null,
    instigators,
  }
}

export const rankPartners = (reader: GemReader, { parts, by, offset }: Arguments<'gem.rank'>): Ranking =>
  rankRoster(reader, offset, (partner) => {
    const allParts = [...parts, partner]
    checkParts(reader, allParts)
    const instigators = hasAttachedEnhancer(reader, partner)
      ? []
      : computeInstigatorOdds(reader, flattenComponents(reader, allParts))
    const chance = instigators.find((row) => row.best)?.chance ?? 0
    if (by === 'chance') return { value: chance, chance }
    const draft = createPreviewDraft(reader)
    return {
      value: getGemStats(draft, createFusion(draft, allParts, '', null))[by === 'health' ? 'baseHealth' : 'meleeDamage']
        .total,
      chance,
    }
  })
