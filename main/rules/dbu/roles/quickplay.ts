// An Adversary's budgets, and the Quickplay Scores (ADV-1, ADV-6).
import { sum } from 'es-toolkit'
import type { Build } from '@shared/dbu/character'
import type { Attribute } from '@shared/dbu/constants'
import type { RoleCommands } from '@shared/dbu/roles/commands'
import type { RoleView } from '@shared/dbu/roles/views'
import { throwRuleViolation } from '@shared/errors'
import type { DbuDraft } from '../context'
import { getBaseStats } from '../derive/base-stats'
import { mapAttributes } from '../derive/features'
import { getActivePicks, getBaseTier, getScoreCap } from '../derive/progression'
import { getAdversary, getThreatFactor } from '../derive/roles'

/** Ranks Attributes whose Scores are equal. */
const TIE_ORDER: readonly Attribute[] = ['FO', 'AG', 'TE', 'IN', 'MA', 'PE', 'SC']
const SHARES_OF_CAP = [1, 3 / 4, 3 / 4, 1 / 2]

export function getAdversaryBudgets(build: Build): RoleView['budgets'] {
  const adversary = getAdversary(build)
  if (!adversary) return null
  const baseTier = getBaseTier(build.level)
  return {
    points: { spent: sum(Object.values(adversary.points ?? {})), allowed: getThreatFactor(build) * baseTier },
    talents: { spent: getActivePicks(build).flatMap(({ talents = [] }) => talents).length, allowed: 3 * baseTier },
  }
}

export function applyQuickplay(draft: DbuDraft, { id }: RoleCommands['dbu.quickplay']): void {
  const { name, build } = draft.getCharacter(id)
  if (build.fusion) throwRuleViolation(`${name} is a Fusion, whose Scores come from its members.`, 'ADV-6')
  const { scores } = getBaseStats(draft, id)
  const getScore = (attribute: Attribute): number =>
    scores[attribute].total - (build.adversary?.points?.[attribute] ?? 0)
  const ranked = TIE_ORDER.toSorted((a, b) => getScore(b) - getScore(a))
  const cap = getScoreCap(getBaseTier(build.level))
  const typedScores = mapAttributes(
    (attribute) => Math.floor(cap * (SHARES_OF_CAP[ranked.indexOf(attribute)] ?? 0)) || 1,
  )
  draft.edit('characters', id, (character) => {
    character.build.typedScores = typedScores
    character.editedAt = draft.context.now
  })
  draft.label ||= `Give ${name} Quickplay Scores`
}
