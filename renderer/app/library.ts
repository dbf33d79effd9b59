import { defineStore } from 'pinia'
import { computed, effectScope, type ComputedRef } from 'vue'
import type { Entry } from '@shared/records'
import type { LibraryEntry } from '@shared/views'
import { useQuery, type Query } from './query'

/** Fetches each kind of entry on first use, and caches it for every screen. */
const useLibraryCache = defineStore('library', () => {
  const queriesByKind = new Map<string, Query<LibraryEntry[]> | undefined>()
  const scope = effectScope()
  function getEntries(kind: string): LibraryEntry[] {
    if (!queriesByKind.has(kind))
      queriesByKind.set(
        kind,
        scope.run(() => useQuery('library', () => ({ kind }))),
      )
    return queriesByKind.get(kind)?.value ?? []
  }
  return { getEntries }
})

export const getLibraryEntries = (kind: string): LibraryEntry[] => useLibraryCache().getEntries(kind)

export interface Entries<E> {
  /** The entries that are not retired. */
  selectable: ComputedRef<E[]>
  /** Includes retired entries, which sheets may still reference. */
  find(id: string | null | undefined): E | undefined
}

export function useEntries<E extends Entry>(kind: E['kind']): Entries<E> {
  const entriesById = computed(() => new Map(getLibraryEntries(kind).map(({ entry }) => [entry.id, entry as E])))
  return {
    selectable: computed(() => [...entriesById.value.values()].filter(({ retired }) => !retired)),
    find: (id) => entriesById.value.get(id ?? ''),
  }
}
