// Records which values of a DBU-Sheet record the converter has stored. `unmapped.ts` reports all the others.
import { clamp } from 'es-toolkit'

type Scalar = string | number | boolean | null | undefined
/** Only scalars can be consumed, so consuming a key never hides an unknown key below it. */
export type ScalarKey<Parent> = { [Key in keyof Parent]-?: Parent[Key] extends Scalar ? Key : never }[keyof Parent]

export class ValueTracker {
  private readonly consumedKeys = new Map<object, Set<string>>()
  private readonly annotations = new Map<object, string[]>()

  private markConsumed(parent: object, key: PropertyKey): void {
    this.consumedKeys.set(parent, (this.consumedKeys.get(parent) ?? new Set<string>()).add(String(key)))
  }

  /** Marks values that the caller has stored, or that say nothing beyond what it has stored. */
  consume<Parent extends object>(parent: Parent, ...keys: ScalarKey<Parent>[]): void {
    for (const key of keys) this.markConsumed(parent, key)
  }

  /** Consumes and returns a value that the caller stores unchanged. */
  takeValue<Parent extends object, Key extends ScalarKey<Parent>>(parent: Parent, key: Key): Parent[Key] {
    this.markConsumed(parent, key)
    return parent[key]
  }

  /** Consumes the value only if `convert` returns something other than undefined. */
  mapValue<Parent extends object, Key extends ScalarKey<Parent>, Result>(
    parent: Parent,
    key: Key,
    convert: (value: Parent[Key]) => Result | undefined,
  ): Result | undefined {
    const result = convert(parent[key])
    if (result !== undefined) this.markConsumed(parent, key)
    return result
  }

  /** Consumes the number only if it is within `min` to `max`. */
  takeClamped<Key extends string>(parent: Record<Key, number>, key: Key, min: number, max: number = Infinity): number {
    const clamped = clamp(parent[key], min, max)
    if (clamped === parent[key]) this.markConsumed(parent, key)
    return clamped
  }

  /** Consumes each value that equals the one in `expected`. */
  consumeIfEqual<Parent extends object>(parent: Parent, expected: { [Key in ScalarKey<Parent>]?: Scalar }): void {
    for (const [key, value] of Object.entries(expected))
      if (parent[key as keyof Parent] === value) this.markConsumed(parent, key)
  }

  /** `mapValue` for each item of an array or record of scalars. Returns the defined results. */
  mapItems<Item extends Scalar, Result>(
    parent: readonly Item[] | Record<string, Item>,
    convert: (item: Item, key: string) => Result | undefined,
  ): Result[] {
    const results: Result[] = []
    for (const [key, item] of Object.entries(parent)) {
      const result = convert(item, key)
      if (result === undefined) continue
      this.markConsumed(parent, key)
      results.push(result)
    }
    return results
  }

  /** Adds an explanation to the report's line for `parent`. */
  annotate(parent: object, text: string): void {
    this.annotations.set(parent, [...this.getAnnotations(parent), text])
  }

  isConsumed(parent: object, key: string): boolean {
    return this.consumedKeys.get(parent)?.has(key) ?? false
  }

  getAnnotations(parent: object): string[] {
    return this.annotations.get(parent) ?? []
  }
}
