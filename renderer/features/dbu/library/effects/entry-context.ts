// The entry that is being edited and its previewed effects, for the fields at any depth of its form.
import { cloneDeepWith } from 'es-toolkit'
import { computed, inject, provide, type InjectionKey, type Ref } from 'vue'
import type { DbuEntry } from '@shared/dbu/entries'
import { splitEffectId } from '@shared/dbu/effects/references'
import type { EffectText } from '@shared/dbu/effects/views'
import { useQuery } from '@renderer/app/query'

export interface EntryContext {
  entry: Readonly<Ref<DbuEntry>>
  /** In the order in which error messages number them. */
  previews: Readonly<Ref<(EffectText & { localId: string; error: string | null })[]>>
  /** Why the entry cannot be previewed. */
  previewError: Readonly<Ref<string | null>>
}

const ENTRY_CONTEXT: InjectionKey<EntryContext> = Symbol('entry context')

/** The schema requires names, which are blank until they are typed. */
const fillBlankNames = (entry: DbuEntry): DbuEntry =>
  cloneDeepWith(entry, (value, key) =>
    (key === 'name' || key === 'label') && typeof value === 'string' && !value.trim() ? 'Unnamed' : undefined,
  )

export function provideEntryContext(entry: Ref<DbuEntry>): EntryContext {
  const namedEntry = computed(() => fillBlankNames(entry.value))
  const query = useQuery('dbu.previewEntry', () => ({ entry: namedEntry.value }))
  const previews = computed(() =>
    (query.value ?? []).map((each) => ({ ...each, localId: splitEffectId(each.id).localId })),
  )
  const context = { entry: namedEntry, previews, previewError: query.errorMessage }
  provide(ENTRY_CONTEXT, context)
  return context
}

export function useEntryContext(): EntryContext {
  const context = inject(ENTRY_CONTEXT)
  if (!context) throw new Error('useEntryContext requires an ancestor that calls provideEntryContext')
  return context
}
