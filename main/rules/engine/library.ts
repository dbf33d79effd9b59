// The read-only entries of a campaign's packs, indexed by id and by kind.
import type { Entry } from '@shared/records'

/** Entries of one kind that are loaded together, when one of them is first read. */
interface Chunk<E extends Entry> {
  kind: string
  /** Null if any id of that kind can be among them. */
  ids: readonly string[] | null
  /** Returns the same entries on every call. */
  loadEntries: () => readonly E[]
}

/** A versioned set of entries. An entry's id is `kind:slug`, or `packId/kind:slug` outside a game's core pack. */
export interface Pack<E extends Entry = Entry> {
  id: string
  version: number
  chunks: readonly Chunk<E>[]
}

export class Library<E extends Entry = Entry> {
  private readonly entriesById = new Map<string, E>()
  private readonly entriesByKind = new Map<string, readonly E[]>()
  private readonly loadedChunks = new Set<Chunk<E>>()

  constructor(private readonly packs: readonly Pack<E>[]) {}

  /** Loads only the chunks that can have `id`. */
  get(id: string): E | undefined {
    const entry = this.entriesById.get(id)
    if (entry || !id.includes(':')) return entry
    for (const chunk of this.listChunks(id.slice(id.indexOf('/') + 1, id.indexOf(':'))))
      if (!this.loadedChunks.has(chunk) && (chunk.ids?.includes(id) ?? true)) this.loadChunk(chunk)
    return this.entriesById.get(id)
  }

  has(id: string): boolean {
    return this.get(id) !== undefined
  }

  /** Returns the same array on every call. */
  listEntries<Kind extends E['kind']>(kind: Kind): readonly (E & { kind: Kind })[] {
    const entries = this.entriesByKind.get(kind) ?? this.listChunks(kind).flatMap((chunk) => this.loadChunk(chunk))
    this.entriesByKind.set(kind, entries)
    return entries as readonly (E & { kind: Kind })[]
  }

  private listChunks(kind: string): Chunk<E>[] {
    return this.packs.flatMap(({ chunks }) => chunks.filter((chunk) => chunk.kind === kind))
  }

  private loadChunk(chunk: Chunk<E>): readonly E[] {
    const entries = chunk.loadEntries()
    for (const entry of entries) this.entriesById.set(entry.id, entry)
    this.loadedChunks.add(chunk)
    return entries
  }
}
