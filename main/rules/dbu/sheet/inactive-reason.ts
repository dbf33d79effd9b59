// Why an effect on a sheet does not apply now.
import { toEffectId, type Effect, type Test } from '@shared/dbu/effects/schema'
import type { DbuEntry } from '@shared/dbu/entries'
import type { DbuReader } from '../context'
import type { Stats } from '../derive/stats'
import { isIgnoredWhenBorrowed } from '../effects/effect-index'
import { getEffectErrors } from '../effects/entry-effects'
import { evaluateTest } from '../effects/evaluate'
import { formatFailedTests } from '../effects/format/effect'
import type { OwnedEffect } from '../effects/owned-effect'
import { isSituational } from '../effects/phases'
import { getLineage } from '../lineage'

interface SheetTests {
  /** The tests that need no roll or event. */
  tests: Test[]
  /** For a built-in effect: the reason, by the indexes of the tests that fail. */
  reasons: Map<string, string>
}

const sheetTestsByEffect = new WeakMap<Effect, SheetTests>()

function getSheetTests(effect: Effect): SheetTests {
  const cached = sheetTestsByEffect.get(effect)
  if (cached) return cached
  const sheetTests = {
    tests: (effect.when ?? []).filter((test) => !isSituational({ when: [test] })),
    reasons: new Map(),
  }
  sheetTestsByEffect.set(effect, sheetTests)
  return sheetTests
}

const isIgnoredForBorrower = ({ effect: { adjust, do: operations }, source }: OwnedEffect): boolean =>
  Boolean(
    source.lentBy && !operations && adjust?.every((part) => 'stats' in part && part.stats.every(isIgnoredWhenBorrowed)),
  )

/** For an effect that is in the character's index. */
export function findInactiveReason(
  reader: DbuReader,
  { effects: { scope } }: Stats,
  owned: OwnedEffect,
): string | null {
  const { effect, source } = owned
  if (isIgnoredForBorrower(owned)) return 'Borrowed, so ignored (OSF-8)'
  if (!effect.when) return null
  const { tests, reasons } = getSheetTests(effect)
  const failedTests = tests.filter((test) => !evaluateTest(scope, source, test))
  if (failedTests.length === 0) return null
  const key = failedTests.map((test) => tests.indexOf(test)).join()
  const reason = reasons.get(key) ?? formatFailedTests(reader, failedTests, source.entry)
  if (source.entry && reader.library.has(source.entry.id)) reasons.set(key, reason)
  return reason
}

/** For an effect that is not in the index although its source is on. */
export function getExclusionReason(reader: DbuReader, { effects }: Stats, entry: DbuEntry, effect: Effect): string {
  const error = reader.library.has(entry.id) ? undefined : getEffectErrors(entry).get(effect)
  if (error) return `Invalid. ${error}`
  const lineage = getLineage(reader, entry)
  for (const { adjustment, owned } of effects.listRules('suppress')) {
    if ('ignore' in adjustment && lineage.includes(adjustment.ignore)) return `Ignored because of ${owned.source.label}`
    if (
      'override' in adjustment &&
      !adjustment.limit &&
      lineage.some((id) => adjustment.override === toEffectId(id, effect.id))
    )
      return `Turned off by ${owned.source.label}`
  }
  return `${entry.name} counts only once (EFF-11)`
}
