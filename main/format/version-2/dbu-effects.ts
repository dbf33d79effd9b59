// A version-1 effect was `{stat, amount, scale, when}`. Each becomes one passive effect, numbered in its entry.
import type { StoredRecord } from '../upgrader'
import { listConditionEffects } from './dbu-conditions'
import { createItemIds } from './dbu-names'

const PER_STACK = { per: ['stacks'] }
const IS_PRIMARY = { is: 'primaryTrait' }

/** Returns true if version 1 never applied the effects of `unlock`, and version 2 would at once. */
const wasInactive = ({ type }: StoredRecord, { by, effects }: StoredRecord): boolean =>
  effects?.length > 0 && (by === 'legendary' ? type !== 'legendary-form' : by === 'grade' || by === 'transcendent')

function upgradeEffect({ stat, amount, scale, when }: StoredRecord, tests: object[], multiplier?: object): object {
  const predicate = when ? [...tests, { toggle: when }] : tests
  return {
    ...(predicate.length > 0 && { when: predicate }),
    adjust: [{ stats: [stat], amount, ...(scale !== 'flat' && { scale }), ...multiplier }],
  }
}

const upgradeList = (effects: StoredRecord[] = [], tests: object[] = [], multiplier?: object): object[] =>
  effects.map((effect) => upgradeEffect(effect, tests, multiplier))

export function upgradeDbuEffects(entry: StoredRecord): void {
  const { kind, effects, primaryEffects, stackEffects } = entry
  const choices: StoredRecord[] = (entry.options ?? []).flatMap((group: StoredRecord) => group.choices)
  const unlocks: StoredRecord[] = entry.unlocks ?? []
  const owners = [entry, ...choices, ...unlocks]

  // A toggle's id is the name that it had in version 1, so the characters' stored keys stay valid.
  const lists: StoredRecord[][] = [primaryEffects, stackEffects, ...owners.map((owner) => owner.effects)]
  const switchNames = new Set<string>(lists.flatMap((list = []) => list.flatMap(({ when }) => when ?? [])))
  const inactiveUnlocks = unlocks.filter((unlock) => wasInactive(entry, unlock))
  const names = [...switchNames, ...inactiveUnlocks.map(({ name }) => name)]
  const toggleIds = createItemIds(names)
  if (names.length > 0) entry.toggles = names.map((name, index) => ({ id: toggleIds[index], name }))

  entry.effects = [
    ...upgradeList(effects, [], kind === 'condition' ? PER_STACK : undefined),
    ...upgradeList(primaryEffects, [IS_PRIMARY]),
    ...upgradeList(stackEffects, [], PER_STACK),
    ...(kind === 'condition' ? listConditionEffects(entry.countsAs, entry.maxStacks) : []),
  ]
  delete entry.primaryEffects
  delete entry.stackEffects
  for (const owner of [...choices, ...unlocks]) {
    const index = inactiveUnlocks.indexOf(owner)
    owner.effects = upgradeList(owner.effects, index < 0 ? [] : [{ toggle: toggleIds[switchNames.size + index] }])
  }

  let effectCount = 0
  for (const owner of owners) {
    owner.effects = owner.effects.map((effect: object) => ({ id: String(++effectCount), ...effect }))
    if (owner.effects.length === 0) delete owner.effects
  }

  // Version 1 listed the names of the traits that need no unlock apart from the others.
  if (entry.traits ?? entry.unlocks)
    entry.traits = [...(entry.traits ?? []).map((name: string) => ({ name })), ...unlocks]
  delete entry.unlocks
}
