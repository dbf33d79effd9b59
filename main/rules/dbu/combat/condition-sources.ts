// Each source of a condition has its own stacks and duration. The condition itself counts once.
import type { DbuCommands } from '@shared/dbu/commands'
import { throwRuleViolation } from '@shared/errors'
import type { DbuDraft, DbuReader } from '../context'
import { getMaxStacks, logEndedSource, updateConditionSources } from './conditions'
import { formatDuration } from './durations'

export function describeConditionSources(
  reader: DbuReader,
  id: string,
  conditionId: string,
): { sources: { stacks: number; until: string }[]; until: string | null } {
  const maxStacks = getMaxStacks(reader, id, conditionId)
  const storedSources = reader.getCharacter(id).state.conditions.filter((source) => source.id === conditionId)
  const sources = storedSources.map(({ stacks, until }) => ({
    stacks: Math.min(stacks, maxStacks),
    until: until ? formatDuration(reader, until) : 'until removed',
  }))
  const showsStacks = sources.length > 1 && maxStacks > 1
  const summary = sources.map(({ stacks, until }) => (showsStacks ? `${stacks} ${until}` : until)).join('; ')
  return { sources, until: storedSources.some(({ until }) => until) ? summary : null }
}

export function endConditionSource(
  draft: DbuDraft,
  { id, condition, sourceIndex }: DbuCommands['dbu.endConditionSource'],
): void {
  const { name, state } = draft.getCharacter(id)
  const conditionName = draft.findEntry(condition)?.name ?? 'That condition'
  const source =
    state.conditions.filter((each) => each.id === condition)[sourceIndex] ??
    throwRuleViolation(`${conditionName} on ${name} has no source number ${sourceIndex + 1}.`)
  draft.label = `End a source of ${conditionName} on ${name}`
  updateConditionSources(draft, id, (each) => (each === source ? [] : [each]))
  logEndedSource(draft, id, source)
}
