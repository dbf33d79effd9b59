// Gaining and losing conditions and States.
import { difference, isEqual, uniq } from 'es-toolkit'
import type { State } from '@shared/dbu/character'
import type { DbuCommands } from '@shared/dbu/commands'
import type { Duration } from '@shared/dbu/effects/state'
import { throwRuleViolation } from '@shared/errors'
import { isInEncounter } from '../../common/combatants'
import { findEntry, type DbuDraft, type DbuReader } from '../context'
import { toConditionId, type ConditionKey } from '../derive/conditions'
import { getStats } from '../derive/stats'
import { emitEffectEvent } from '../effect-events'
import { createNextTurnDuration, createThisTurnDuration, formatDuration } from './durations'
import { createSubjectSituation } from './situation'
import { applyStatChange } from './stat-changes'

export type ConditionSource = State['conditions'][number]

const MAX_SOURCE_STACKS = 100

const getConditionName = (reader: DbuReader, conditionId: string): string =>
  reader.findEntry(conditionId)?.name ?? 'a condition'

const countStacks = (reader: DbuReader, id: string, conditionId: string): number =>
  getStats(reader, id).conditions.get(conditionId) ?? 0

export const getMaxStacks = (reader: DbuReader, id: string, conditionId: string): number =>
  (findEntry(reader, 'condition', conditionId)?.maxStacks ?? 1) +
  getStats(reader, id).effects.getMaxStacksBonus(conditionId)

function findImmunityReason(reader: DbuReader, id: string, conditionId: string): string | undefined {
  const { effects } = getStats(reader, id)
  const [immunity] = (createSubjectSituation(reader, conditionId).subjectIds ?? []).flatMap(
    (each) => effects.findImmunity(each) ?? [],
  )
  const conditionName = getConditionName(reader, conditionId)
  return immunity && `${reader.getName(id)} is immune to ${conditionName}: ${immunity.source.label}.`
}

function addSource(draft: DbuDraft, id: string, source: ConditionSource, inflicterId?: string): void {
  const previousStacks = countStacks(draft, id, source.id)
  applyStatChange(draft, id, () =>
    draft.editState(id, ({ conditions }) => {
      const matchingSource = conditions.find((each) => each.id === source.id && isEqual(each.until, source.until))
      const target = matchingSource ?? { ...source, stacks: 0 }
      target.stacks = Math.min(MAX_SOURCE_STACKS, target.stacks + source.stacks)
      if (!matchingSource) conditions.push(target)
    }),
  )
  const situation = createSubjectSituation(draft, source.id)
  const otherId = inflicterId === id ? undefined : inflicterId
  if (countStacks(draft, id, source.id) > previousStacks)
    emitEffectEvent(draft, id, 'gained', otherId ? { ...situation, otherId } : situation)
  if (otherId) emitEffectEvent(draft, otherId, 'inflicted', { ...situation, otherId: id })
}

interface GainOptions {
  stacks?: number
  /** Null lasts until it is removed. */
  until: Duration | null
  /** `stacks` is the total to reach, and not an addition. */
  raiseTo?: boolean
  inflicterId?: string
  rule?: string
  isSilent?: boolean
}

/** Does nothing if the character is immune, or if `until` counts turns or rounds and they are not in an encounter. */
export function gainCondition(draft: DbuDraft, id: string, conditionId: string, options: GainOptions): void {
  const { until, raiseTo, inflicterId, rule, isSilent } = options
  const stacks = (options.stacks ?? 1) - (raiseTo ? countStacks(draft, id, conditionId) : 0)
  if (stacks <= 0 || (until && until !== 'maneuver' && !isInEncounter(draft, id))) return
  const details = rule ? { rule } : {}
  const immunityReason = findImmunityReason(draft, id, conditionId)
  if (immunityReason) return draft.log(immunityReason, [id], details)
  const conditionLabel = `${stacks > 1 ? `${stacks} stacks of ` : ''}${getConditionName(draft, conditionId)}`
  if (!isSilent)
    draft.log(
      `${draft.getName(id)} gains ${conditionLabel}${until ? ` ${formatDuration(draft, until)}` : ''}.`,
      until && typeof until === 'object' ? [id, until.characterId] : [id],
      details,
    )
  addSource(draft, id, { id: conditionId, stacks, until }, inflicterId)
}

/** `gainCondition` for a condition that a numbered rule names. */
export const inflictCondition = (
  draft: DbuDraft,
  id: string,
  name: ConditionKey,
  until: Duration | null,
  options: Omit<GainOptions, 'until'> = {},
): void => gainCondition(draft, id, toConditionId(name), { ...options, until })

/** Replaces each source by the result of `update`. `lost` is emitted first, while the condition's effects still apply. */
export function updateConditionSources(
  draft: DbuDraft,
  id: string,
  update: (source: ConditionSource) => ConditionSource[],
): void {
  const listIds = (sources: ConditionSource[]): string[] => uniq(sources.map((source) => source.id))
  const getSources = (): ConditionSource[] => draft.getCharacter(id).state.conditions
  const replacements = new Map(getSources().map((source) => [source, update(source)]))
  for (const conditionId of difference(listIds(getSources()), listIds([...replacements.values()].flat())))
    emitEffectEvent(draft, id, 'lost', createSubjectSituation(draft, conditionId))
  const conditions = getSources().flatMap((source) => replacements.get(source) ?? [source])
  applyStatChange(draft, id, () => draft.editState(id, (state) => (state.conditions = conditions)))
}

/** Call it once `source` is gone. */
export function logEndedSource(draft: DbuDraft, id: string, source: ConditionSource): void {
  const { name, state } = draft.getCharacter(id)
  const subject = `${name}’s ${draft.findEntry(source.id)?.name ?? 'condition'}`
  const hasOtherSource = state.conditions.some((other) => other.id === source.id)
  draft.log(hasOtherSource ? `One source of ${subject} ends.` : `${subject} ends.`, [id])
}

/** Keeps at most `keptStacks` of the sources that `filter` accepts, the oldest first. */
function trimSources(
  draft: DbuDraft,
  id: string,
  keptStacks: number,
  filter: (source: ConditionSource) => boolean,
): void {
  let remainingStacks = keptStacks
  updateConditionSources(draft, id, (source) => {
    if (!filter(source)) return [source]
    const stacks = Math.min(remainingStacks, source.stacks)
    remainingStacks -= stacks
    return stacks > 0 ? [{ ...source, stacks }] : []
  })
}

/** Removes `stacks` from the sources that `filter` accepts, of the condition and of any copy of it. */
export function removeConditionStacks(
  draft: DbuDraft,
  id: string,
  conditionId: string,
  stacks: number = Infinity,
  filter: (source: ConditionSource) => boolean = () => true,
): void {
  const isAffected = (source: ConditionSource): boolean =>
    filter(source) &&
    (source.id === conditionId || Boolean(createSubjectSituation(draft, source.id).subjectIds?.includes(conditionId)))
  const sources = draft.getCharacter(id).state.conditions.filter(isAffected)
  const [firstSource] = sources
  if (!firstSource || stacks <= 0) return
  const storedStacks = sources.reduce((total, source) => total + source.stacks, 0)
  const keptStacks = Math.max(0, Math.min(storedStacks, getMaxStacks(draft, id, conditionId)) - stacks)
  trimSources(draft, id, keptStacks, isAffected)
  if (keptStacks === 0) logEndedSource(draft, id, firstSource)
  else draft.log(`${draft.getName(id)}’s ${getConditionName(draft, conditionId)} falls by ${stacks}.`, [id])
}

function toDuration(reader: DbuReader, id: string, until: DbuCommands['dbu.condition']['until']): Duration | null {
  // A number of rounds ends with the current combatant's turn, `until` rounds later.
  if (typeof until === 'number')
    return { characterId: reader.encounter?.turn ?? id, turns: until + (reader.encounter?.turn ? 1 : 0) }
  return (
    {
      removed: null,
      round: 'round',
      thisTurn: createThisTurnDuration(reader, id),
      nextTurn: createNextTurnDuration(reader, id),
    } as const
  )[until]
}

/** Sets the total stacks of `condition`. Existing sources keep their durations. */
export function setCondition(draft: DbuDraft, { id, condition, stacks, until }: DbuCommands['dbu.condition']): void {
  const { name } =
    findEntry(draft, 'condition', condition) ??
    throwRuleViolation(`The condition “${condition}” is not in the library.`)
  const maxStacks = getMaxStacks(draft, id, condition)
  if (stacks > Math.max(0, maxStacks)) throwRuleViolation(`${name} stacks at most ${maxStacks} high, not ${stacks}.`)
  if (until !== 'removed' && !isInEncounter(draft, id))
    throwRuleViolation('Only an encounter has turns and rounds to count.')
  const addedStacks = stacks - countStacks(draft, id, condition)
  const addsSource = addedStacks > 0 || (stacks > 0 && stacks === maxStacks)
  const immunityReason = addsSource && findImmunityReason(draft, id, condition)
  if (immunityReason) draft.rejectUnlessOverridden(immunityReason, [id])
  draft.label = `${stacks === 0 ? 'Remove' : 'Set'} ${name} on ${draft.getName(id)}`
  draft.log(
    `${draft.getName(id)} ${stacks === 0 ? `is no longer ${name}` : `has ${name}${stacks > 1 ? ` ${stacks}` : ''}`}.`,
    [id],
  )
  if (addsSource)
    addSource(draft, id, { id: condition, stacks: Math.max(1, addedStacks), until: toDuration(draft, id, until) })
  else trimSources(draft, id, stacks, (source) => source.id === condition)
}
