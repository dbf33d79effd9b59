import { ref, watch, type Ref } from 'vue'
import type { Edits } from '@shared/commands'
import { computeDiff, computeEdits } from '@shared/patch'
import type { Character, GameData } from '@shared/records'
import { useCampaign } from './campaign'
import { toPlainJson } from './ipc'
import { useQuery } from './query'

type Container = Record<string | number, unknown>

/** A mutable copy of a stored record. Each mutation is passed to `save` as edits, and is reverted if `save` fails. */
export function useEditable<T extends object>(
  getStored: () => T | null | undefined,
  save: (edits: Edits) => Promise<unknown>,
): Ref<T | undefined> {
  const model = ref<T>() as Ref<T | undefined>
  let baseline: T | undefined

  function syncFromStored(): void {
    const stored = getStored() ?? undefined
    const differences = baseline && stored ? computeDiff(baseline, stored) : null
    baseline = stored
    if (!differences) return void (model.value = stored && toPlainJson(stored))
    for (const { path, after } of differences) {
      const parent = path.slice(0, -1).reduce((container, key) => container[key] as Container, model.value as Container)
      parent[path.at(-1) ?? ''] = after === undefined ? undefined : toPlainJson(after)
    }
  }

  async function saveChanges(): Promise<void> {
    const current = model.value && toPlainJson(model.value)
    const edits = computeEdits(baseline, current)
    if (edits.length === 0) return
    baseline = current
    if (!(await save(edits))) syncFromStored()
  }

  // useQuery drops responses older than the latest command, so a sync cannot revert an edit in flight.
  watch(getStored, syncFromStored, { immediate: true })
  watch(model, saveChanges, { deep: true })
  return model
}

export function useCharacter<G extends GameData = GameData>(id: string): Ref<Character<G> | undefined> {
  const campaign = useCampaign()
  const stored = useQuery('character', () => ({ id }))
  return useEditable(
    () => stored.value as Character<G> | undefined,
    (edits) => campaign.run('character.edit', { id, edits }),
  )
}
