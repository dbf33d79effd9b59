// Version 1 used names as keys. These functions give the id that replaces each.
import { memoize } from 'es-toolkit'
import version1Names from './version-1-names.json?raw'

const getNameTables = memoize(() => JSON.parse(version1Names) as Record<string, Record<string, string>>)

/** Returns the id of the built-in entry or subrace of version 1 that has this exact `name`. */
export function findBuiltInId(kind: string, name: string): string | undefined {
  const table = getNameTables()[kind]
  return table && Object.hasOwn(table, name) ? table[name] : undefined
}

/** A homebrew subrace's id is its name, with a prefix if that is the id of a built-in subrace. */
export const toSubraceId = (name: string): string =>
  findBuiltInId('subrace', name) ?? (Object.values(getNameTables().subrace ?? {}).includes(name) ? `#${name}` : name)

/** The id of a built-in option or option group. */
export const toSlug = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-|-$/g, '') || name

/** A homebrew item's id is the name that it had in version 1, numbered if an earlier item has that name too. */
export function createItemIds(names: readonly string[]): string[] {
  const usedIds = new Set<string>()
  const allNames = new Set(names)
  return names.map((name, index) => {
    let id = name
    for (let suffix = index; usedIds.has(id) || (id !== name && allNames.has(id)); suffix++) id = `#${suffix}`
    usedIds.add(id)
    return id
  })
}
