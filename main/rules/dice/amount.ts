import { sum } from 'es-toolkit'
import { parseAmount, rollAmount } from '@shared/amount'
import type { Draft } from '../engine/draft'
import { createTerm } from '../breakdown/terms'

/** Returns a numeric `amount` unchanged. An expression is rolled for character `id` and logged; the minimum is 0. */
export function resolveAmount(draft: Draft, id: string, amount: number | string): number {
  if (typeof amount === 'number') return amount
  const parsed = parseAmount(amount)
  const rolled = rollAmount(parsed, draft.context.dice)
  const total = Math.max(0, rolled.total)
  const adjustment = total - sum(rolled.dice.map(({ face }) => face))
  const terms = adjustment === 0 ? [] : [createTerm('Rest of the expression', adjustment)]
  const roll = { who: draft.getRef(id), label: parsed.text, dice: rolled.dice, terms, total }
  draft.log(`${parsed.text} is rolled for ${draft.getName(id)}: ${total}.`, [id], { rolls: [roll] })
  return total
}
