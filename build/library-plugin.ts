// Bundles the built-in library as chunks that are read from disk on first use, so that launch does not grow with it.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Plugin } from 'vite'
import { resolveFromRoot } from './aliases.ts'

const MODULE_ID = 'virtual:dbu-library'
const RESOLVED_ID = `\0${MODULE_ID}`
/** These kinds are large, and have one chunk for each source file. Every other kind is one chunk. */
const SPLIT_KINDS = ['transformation', 'talent']

interface Entry {
  id: string
  kind: string
}

function listSourceFiles(): string[] {
  const directory = resolveFromRoot('main/library/dbu')
  const paths = readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.json'))
  return paths.sort().map((path) => join(directory, path))
}

function groupIntoChunks(files: string[]): Map<string, Entry[]> {
  const chunks = new Map<string, Entry[]>()
  for (const file of files) {
    const fileName = `${basename(dirname(file))}-${basename(file, '.json')}`
    for (const entry of JSON.parse(readFileSync(file, 'utf8')) as Entry[]) {
      const name = SPLIT_KINDS.includes(entry.kind) ? `${entry.kind}-${fileName}` : entry.kind
      chunks.set(name, [...(chunks.get(name) ?? []), entry])
    }
  }
  return chunks
}

/** Provides `virtual:dbu-library`, which main/library/virtual-modules.d.ts declares. */
export function createLibraryPlugin(): Plugin {
  let isBuild = false
  return {
    name: 'dbu-library',
    configResolved: ({ command }) => void (isBuild = command === 'build'),
    resolveId: (id) => (id === MODULE_ID ? RESOLVED_ID : null),
    load(id) {
      if (id !== RESOLVED_ID) return null
      const files = listSourceFiles()
      for (const file of files) this.addWatchFile(file)
      const chunks = [...groupIntoChunks(files)].map(([name, entries]) => {
        const [kind, source] = [entries[0]?.kind ?? '', JSON.stringify(entries)]
        const fileName = `library/${name}.json`
        if (isBuild) this.emitFile({ type: 'asset', fileName, source })
        // Unit tests have no output directory, so their chunks are inline.
        const text = isBuild ? `readFileSync(join(import.meta.dirname, '${fileName}'), 'utf8')` : JSON.stringify(source)
        const ids = SPLIT_KINDS.includes(kind) ? JSON.stringify(entries.map((entry) => entry.id)) : 'null'
        return `{ kind: '${kind}', ids: ${ids}, readText: () => ${text} }`
      })
      return `import { readFileSync } from 'node:fs'\nimport { join } from 'node:path'\nexport default [${chunks.join(',\n')}]`
    },
  }
}
