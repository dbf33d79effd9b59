// Attempting a fusion, or joining one (GEM-1 to GEM-5, GEM-12, GEM-13).
import { sum, uniqBy } from 'es-toolkit'
import { throwRuleViolation } from '@shared/errors'
import type { GemCommands } from '@shared/gempire/commands'
import { FUSION_NAMES, type FusionType } from '@shared/gempire/constants'
import { LIMITS } from '@shared/limits'
import type { Contest } from '@shared/rolls'
import type { Square } from '@shared/primitive-schemas'
import { formatNameList } from '@shared/text'
import { captureFailure } from '../engine/run-command'
import { findCombatant, editCombatant } from '../common/combatants'
import { ensureCombatant, placeOnFreeSquare } from '../common/encounters'
import { computeDistance, findFootprint, listRingCorners, createFitPredicate, type Footprint } from '../common/grid'
import { isMarkedSecret } from '../common/secrecy'
import { requestLateInitiative, advanceTurn } from '../common/turns'
import {
  implementGemTask,
  getComponentIds,
  isFusion,
  requireFormedGem,
  paySlots,
  hasAttachedEnhancer,
  type GemDraft,
  type GemReader,
} from './context'
import { archiveFusionCharacter, activateFusionCharacter } from './fusion-character'
import { getFusionSide, getFusionType, getGemStats, setHp } from './stats'
import { createSocialRoll } from './rolls'
import { fusionTask } from './tasks'

export const FUSION_RULES: Record<FusionType, { slots: number; perGem: number; hasDance: boolean }> = {
  homo: { slots: 1, perGem: 7, hasDance: false },
  hetero: { slots: 2, perGem: 14, hasDance: true },
}

export const flattenComponents = (reader: GemReader, parts: readonly string[]): string[] =>
  parts.flatMap((part) => getComponentIds(reader, part))

/** The checks on `parts` that cannot be overridden. */
export function checkParts(reader: GemReader, parts: readonly string[]): void {
  if (parts.length < 2 || new Set(parts).size < parts.length)
    throwRuleViolation('A fusion takes at least two different gems.', 'GEM-1')
  for (const part of parts) requireFormedGem(reader, part)
  if (flattenComponents(reader, parts).length > LIMITS.gemsInFusion)
    throwRuleViolation(`A fusion can have at most ${LIMITS.gemsInFusion} gems.`)
}

/** Returns null unless all of `parts` are on a grid. */
function findFootprints(reader: GemReader, parts: readonly string[]): Footprint[] | null {
  const footprints = parts.flatMap((part) => findFootprint(reader, part) ?? [])
  return footprints.length === parts.length ? footprints : null
}

/** Where the fusion can stand: over or beside her components' tiles (GEM-7). */
function findFusionPositions(reader: GemReader, parts: readonly string[]): { options: Square[]; side: number } | null {
  const footprints = findFootprints(reader, parts)
  if (!footprints || !reader.encounter) return null
  const side = getFusionSide(flattenComponents(reader, parts).length)
  const canFit = createFitPredicate(reader, reader.encounter, parts)
  const corners = [0, 1].flatMap((steps) => footprints.flatMap((anchor) => listRingCorners(anchor, side, steps)))
  return {
    options: uniqBy(corners, ({ x, y }) => `${x},${y}`).filter((corner) => canFit({ ...corner, side })),
    side,
  }
}

/** Returns the `parts` that no chain of adjacent tiles connects to the first. */
function findDisconnectedParts(reader: GemReader, parts: readonly string[]): string[] {
  const footprints = findFootprints(reader, parts) ?? []
  const reached = new Set(footprints.slice(0, 1))
  for (const from of reached) for (const to of footprints) if (computeDistance(from, to) <= 1) reached.add(to)
  return parts.filter((_, index) => footprints[index] && !reached.has(footprints[index]))
}

export interface UnmetCondition {
  text: string
  rule: string
  /** It cannot be overridden. */
  isMandatory?: boolean
}

/** Returns the unmet conditions, except those on the instigator. */
export function listUnmetConditions(
  reader: GemReader,
  parts: readonly string[],
  unwilling: readonly string[],
): UnmetCondition[] {
  const gems = flattenComponents(reader, parts)
  const createConditions = (
    ids: string[],
    text: string,
    rule: string,
    isMandatory: boolean = false,
  ): UnmetCondition[] => ids.map((id) => ({ text: `${reader.getName(id)} ${text}.`, rule, isMandatory }))
  const inEncounter = parts.filter((part) => findCombatant(reader, part))
  return [
    ...createConditions(
      gems.filter((gem) => unwilling.includes(gem)),
      'does not consent',
      'GEM-2',
      true,
    ),
    ...createConditions(
      gems.filter((gem) => hasAttachedEnhancer(reader, gem)),
      'has a Limb Enhancer attached',
      'GEM-2',
    ),
    ...createConditions(
      inEncounter.length > 0 ? parts.filter((part) => !inEncounter.includes(part)) : [],
      'is not in the encounter',
      'GEM-4',
    ),
    ...createConditions(
      parts.some((part) => findFootprint(reader, part))
        ? inEncounter.filter((part) => !findFootprint(reader, part))
        : [],
      'is not on the grid',
      'GEM-4',
    ),
    ...createConditions(findDisconnectedParts(reader, parts), 'is not on a connected tile', 'GEM-4'),
    ...(findFusionPositions(reader, parts)?.options.length === 0
      ? [{ text: 'There is no room for the fusion here.', rule: 'GEM-7', isMandatory: true }]
      : []),
  ]
}

export function createFusionContest(reader: GemReader, gems: readonly string[], instigator: string): Contest {
  const gemCount = reader.settings.fusionCount === 'all' ? gems.length : gems.length - 1
  return {
    actors: gems.filter((gem) => gem !== instigator).map((gem) => createSocialRoll(reader, gem)),
    opponents: [],
    target: gemCount * FUSION_RULES[getFusionType(reader, gems)].perGem,
    outcomes: { won: 'they fuse', lost: 'they stay apart' },
  }
}

export function createFusion(draft: GemDraft, parts: readonly string[], name: string, position: Square | null): string {
  const gems = flattenComponents(draft, parts)
  const names = formatNameList(parts.map((part) => draft.getName(part)))
  const hp = sum(parts.map((part) => getGemStats(draft, part).hp))
  const owesTurn = parts.some((part) => draft.getCharacter(part).state.owesTurn)
  const { encounter } = draft
  const inEncounter = parts.some((part) => findCombatant(draft, part))
  const secret = parts.some((part) => isFusion(draft, part) && isMarkedSecret(draft, part))
  const armedIds = parts.filter((part) => draft.getCharacter(part).state.summoned.length > 0)
  if (parts.includes(encounter?.turn ?? '')) advanceTurn(draft)
  for (const part of parts.filter((each) => isFusion(draft, each))) {
    for (const bond of draft.getHeldBonds(part)) draft.edit('bonds', bond.id, ({ data }) => (data.isReplaced = true))
    archiveFusionCharacter(draft, part, 'She was joined by others', 'GEM-13')
  }

  const id = activateFusionCharacter(draft, gems, { owesTurn }, name, secret)
  setHp(draft, id, hp)
  draft.log(`${names} fuse into ${draft.getName(id)}.`, [id, ...parts], { notable: true, rule: 'GEM-6' })
  for (const part of armedIds)
    draft.log(`${draft.getName(part)}’s weapon vanishes as she fuses.`, [part], { rule: 'GEM-13' })
  if (encounter && inEncounter) {
    ensureCombatant(draft, encounter.id, id)
    // Nobody gets two turns in a round: she first acts in the next, on a new Combat Roll (GEM-12).
    editCombatant(draft, id, (row) => Object.assign(row, { position, acted: encounter.round > 0 }))
    if (!position) placeOnFreeSquare(draft, encounter.id, id)
    requestLateInitiative(draft, id)
  }
  return (draft.created = id)
}

export const fusionHandler = implementGemTask(fusionTask, {
  getStaleReason(reader, { parts, instigator, anyway: isOverridden }) {
    const failureMessage = captureFailure(() => checkParts(reader, parts))?.message
    if (failureMessage) return failureMessage
    if (!flattenComponents(reader, parts).includes(instigator)) return 'the instigator has left.'
    return listUnmetConditions(reader, parts, []).find(({ isMandatory }) => isMandatory || !isOverridden)?.text ?? false
  },
  buildQuestion(reader, { parts, instigator }) {
    const gems = flattenComponents(reader, parts)
    const type = getFusionType(reader, gems)
    return {
      title: `${reader.getName(instigator)} leads a ${FUSION_NAMES[type]}`,
      detail: FUSION_RULES[type].hasDance
        ? 'They dance. Everyone else makes a Social Roll.'
        : 'Everyone else makes a Social Roll.',
      rule: 'GEM-5',
      contest: createFusionContest(reader, gems, instigator),
      place: findFusionPositions(reader, parts) ?? undefined,
    }
  },
  run(draft, { parts, name }, { won, square }) {
    if (won) createFusion(draft, parts, name, square)
  },
})

export function attemptFusion(draft: GemDraft, command: GemCommands['gem.fuse']): void {
  const { parts, unwilling, instigator } = command
  checkParts(draft, parts)
  const gems = flattenComponents(draft, parts)
  const type = getFusionType(draft, gems)
  if (!gems.includes(instigator)) throwRuleViolation('The instigator must be one of the gems.', 'GEM-3')
  for (const { text, rule, isMandatory } of listUnmetConditions(draft, parts, unwilling)) {
    if (isMandatory) throwRuleViolation(text, rule)
    draft.rejectUnlessOverridden(text, gems, rule)
  }
  const name = draft.getName(instigator)
  if (!draft.getCharacter(instigator).build.unlocks[type])
    draft.rejectUnlessOverridden(`${name} has not unlocked ${FUSION_NAMES[type]}.`, [instigator], 'GEM-3')
  paySlots(draft, draft.getOutermostHolder(instigator), FUSION_RULES[type].slots, 'GEM-1')
  draft.label = `${name} attempts a ${FUSION_NAMES[type]}`
  fusionTask.raise(draft, { parts, unwilling, instigator, name: command.name, anyway: draft.context.override })
}
