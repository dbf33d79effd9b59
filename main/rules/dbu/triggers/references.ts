import type { Effect } from '@shared/dbu/effects/schema'
import { listOperations } from '@shared/dbu/effects/traverse'

/** The ids of the entries that `effect` gives to its owner, marks with, or costs. */
export const listReferencedIds = ({ cost = [], do: operations }: Effect): string[] => [
  ...listOperations(operations).flatMap((operation) =>
    (operation.op === 'gain' && !operation.onOther) || operation.op === 'mark' || operation.op === 'awaken'
      ? operation.id
      : [],
  ),
  ...cost.map(({ pay }) => pay),
]
