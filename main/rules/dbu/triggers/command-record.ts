// What triggers have done during one command. It is not stored.
import { uniq } from 'es-toolkit'
import { throwRuleViolation } from '@shared/errors'
import { formatNameList } from '@shared/text'
import type { DbuDraft } from '../context'
import { formatSource, type EffectUse } from './effect-use'

const MAX_USES_PER_COMMAND = 100

/** For each character with an event or a timed adjustment, the source of each effect that they used. */
const recordsByDraft = new WeakMap<DbuDraft, Map<string, string[]>>()

function getSourceLabels(draft: DbuDraft, id: string): string[] {
  const record = recordsByDraft.get(draft) ?? new Map<string, string[]>()
  const labels = record.get(id) ?? []
  recordsByDraft.set(draft, record.set(id, labels))
  return labels
}

export const markAffected = (draft: DbuDraft, id: string): void => void getSourceLabels(draft, id)

export const listAffectedIds = (draft: DbuDraft): string[] => [...(recordsByDraft.get(draft)?.keys() ?? [])]

/** Returns a test of whether the command so far can have changed a character's effects or their uses. */
export function createChangeTest(draft: DbuDraft): (id: string) => boolean {
  const changes = draft.listChanges()
  if (changes.some(({ table }) => table === 'entries' || table === 'bonds')) return () => true
  const changedIds = new Set([...listAffectedIds(draft), ...changes.map(({ id }) => id)])
  return (id) => draft.getSelfAndHeldIds(id).some((each) => changedIds.has(each))
}

/** Rejects the command once one character has used more than `MAX_USES_PER_COMMAND` effects in it. */
export function countChainStep(draft: DbuDraft, { id, owned }: EffectUse): void {
  const labels = getSourceLabels(draft, id)
  if (labels.push(formatSource(owned)) <= MAX_USES_PER_COMMAND) return
  const loopLabels = uniq(labels.slice(-MAX_USES_PER_COMMAND / 2))
  throwRuleViolation(
    `Nothing was changed: ${draft.getName(id)}’s effects triggered more than ${MAX_USES_PER_COMMAND} times in one step. The loop is in ${formatNameList(loopLabels)}.`,
  )
}
