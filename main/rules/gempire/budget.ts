// Proficiency Points: the budget, build warnings and awards.
import { throwRuleViolation } from '@shared/errors'
import type { Breakdown, Term } from '@shared/breakdown'
import type { AbilityPicks } from '@shared/gempire/character'
import type { GemCommands } from '@shared/gempire/commands'
import { FUSION_NAMES, RANKS } from '@shared/gempire/constants'
import { LIMITS } from '@shared/limits'
import { getKeys, formatCount } from '@shared/text'
import { createBreakdown, createTerm } from '../breakdown/terms'
import { findEntry, getComponentIds, hasAttachedEnhancer, type GemDraft, type GemReader } from './context'

const STARTING_PP = 32
const PP_PER_RANK = 2
const MAX_CERTIFICATION_FIELDS = 2

export function computePpBudget(reader: GemReader, id: string): { earned: Breakdown; spent: Breakdown } {
  const { build } = reader.getCharacter(id)
  const createPriceTerms = (entry: string | null): Term[] => {
    const pricedEntry = entry ? reader.findEntry(entry) : undefined
    return pricedEntry && 'cost' in pricedEntry ? [createTerm(pricedEntry.name, pricedEntry.cost)] : []
  }
  const createLevelTerms = (picks: AbilityPicks): Term[] =>
    picks.map((pick) => createTerm(`${reader.findEntry(pick.id)?.name ?? 'Unknown ability'} ${pick.level}`, pick.level))
  return {
    earned: createBreakdown([
      createTerm('Starting budget', STARTING_PP),
      ...build.awards.map(({ label, pp }) => createTerm(label || 'Award', pp)),
    ]),
    spent: createBreakdown([
      ...createPriceTerms(build.gemstone),
      ...createPriceTerms(`price:era-${build.era}`),
      ...RANKS.map((rank) => createTerm(`${rank} ${build.ranks[rank]}`, PP_PER_RANK * build.ranks[rank])),
      createTerm('Certifications', build.certifications.length),
      ...createLevelTerms(build.abilities),
      ...[...build.weapons, ...build.enhancers].flatMap((pick) => [
        ...createPriceTerms(pick.id),
        ...createLevelTerms(pick.abilities),
      ]),
      ...getKeys(FUSION_NAMES).flatMap((type) => (build.unlocks[type] ? createPriceTerms(`price:${type}-fusion`) : [])),
    ]),
  }
}

export function* listWarnings(reader: GemReader, id: string): Generator<string> {
  const { build } = reader.getCharacter(id)
  const { earned, spent } = computePpBudget(reader, id)
  const gemstone = findEntry(reader, 'gemstone', build.gemstone)
  if (!gemstone) yield 'Choose a gemstone.'
  if (spent.total > earned.total) yield `${spent.total - earned.total} pp over budget.`
  for (const pick of build.abilities) {
    const name = reader.findEntry(pick.id)?.name ?? 'An unknown ability'
    const offered = gemstone?.abilities.find((each) => each.id === pick.id)
    if (!offered) yield `${name} is not an ability of her gemstone.`
    else if (offered.era < build.era)
      yield `${name} is an Era ${offered.era} ability, and she was made in Era ${build.era}.`
  }
  const armEnhancerCount = build.enhancers.filter(
    (each) => each.attached && findEntry(reader, 'enhancer', each.id)?.limb === 'arm',
  ).length
  if (gemstone && armEnhancerCount > gemstone.arms)
    yield `She has ${formatCount(armEnhancerCount, 'Arm Enhancer')} attached, and ${formatCount(gemstone.arms, 'arm')}.`
  if (reader.findHoldingBond(id) && hasAttachedEnhancer(reader, id))
    yield 'A gem in a fusion cannot have a Limb Enhancer attached.'
  if (build.ranks.ADVR > 0 && !build.advanced) yield 'Advanced Technology ranks need the game master’s leave.'
  if (new Set(build.certifications.map(({ field }) => field)).size > MAX_CERTIFICATION_FIELDS) {
    yield `Certifications can be in at most ${MAX_CERTIFICATION_FIELDS} fields.`
  }
}

/** GEM-18: a fusion gets nothing, and each of her components gets the whole award. */
export function awardPp(draft: GemDraft, { ids, label, pp }: GemCommands['gem.award']): void {
  const gems = new Set(ids.flatMap((id) => getComponentIds(draft, id)))
  for (const gem of gems) {
    if (draft.getCharacter(gem).build.awards.length >= LIMITS.listLength)
      throwRuleViolation(
        `${draft.getName(gem)} can have at most ${LIMITS.listLength.toLocaleString('en')} awards. Merge some in the Builder.`,
      )
    draft.edit('characters', gem, (character) => {
      character.build.awards.push({ label, pp })
      character.editedAt = draft.context.now
    })
    draft.log(`${draft.getName(gem)} earns ${pp} pp${label && `: ${label}`}.`, [gem], {
      notable: true,
      ...(!ids.includes(gem) && { rule: 'GEM-18' }),
    })
  }
  draft.label = `Award ${pp} pp to ${formatCount(gems.size, 'gem')}`
}
