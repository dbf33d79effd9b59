// The bonus for taking off a piece of Apparel in a fight (APP-3).
import { ABSORBED_APPAREL_ID } from '@shared/dbu/gear/constants'
import { STAT_NAMES } from '@shared/dbu/constants'
import { clampToLimit } from '../../breakdown/collection-utils'
import { createTerm } from '../../breakdown/terms'
import { isInTurnOrder } from '../../common/combatants'
import { getUsageCount, incrementUsageCount } from '../../common/usage'
import { createNextTurnDuration, formatDuration } from '../combat/durations'
import type { DbuDraft, DbuReader } from '../context'
import { getAffectedRolls } from '../derive/apparel'
import { DOFF_BONUS_PREFIX } from '../derive/gear-effects'
import { computeItemStat } from '../derive/gear-items'
import { listGearOwnerIds, type ResolvedApparel } from './inventory'

/** Weights that come off after this round give half as much again. */
const WEIGHTS_TRAINING_ROUNDS = 3

const toUsageKey = (gearId: string) => `effect:doff/${gearId}` as const

/** 0 outside the turn order, for a broken or Integrated piece, and for one that has given it this encounter. */
export function computeDoffBonus(reader: DbuReader, id: string, apparel: ResolvedApparel): number {
  const { gearId, piece, status, durability, bonus } = apparel
  if (status !== 'worn' || durability === 0 || !isInTurnOrder(reader, id)) return 0
  if (getUsageCount(reader, id, 'encounter', toUsageKey(gearId)) > 0) return 0
  const isIncreased = piece.category === 'weights' && (reader.encounter?.round ?? 0) > WEIGHTS_TRAINING_ROUNDS
  return clampToLimit(bonus.total + (isIncreased ? Math.ceil(bonus.total / 2) : 0))
}

/** `apparel` was resolved while it was still worn and unbroken. */
export function grantDoffBonus(draft: DbuDraft, id: string, apparel: ResolvedApparel): void {
  const { gearId, name, effects } = apparel
  const amount = computeDoffBonus(draft, id, apparel)
  if (amount === 0) return
  incrementUsageCount(draft, id, 'encounter', toUsageKey(gearId))
  const extraRounds = computeItemStat(effects, gearId, [createTerm('Base', 0)], 'doff-rounds').total
  const duration = createNextTurnDuration(draft, id)
  const until = { ...duration, turns: clampToLimit(duration.turns + Math.max(0, extraRounds)) }
  const stat = getAffectedRolls(effects, gearId)
  const ownerIds = listGearOwnerIds(draft, id, gearId)
  draft.editState(id, ({ timedAdjustments }) =>
    timedAdjustments.push({
      id: DOFF_BONUS_PREFIX + draft.context.newId(),
      label: 'Doff Bonus',
      ...(gearId === ABSORBED_APPAREL_ID && { fromId: ownerIds[1] }),
      adjust: [{ stats: [stat], amount }],
      until,
    }),
  )
  draft.log(
    `${draft.getName(id)} gains a Doff Bonus from ${name}: +${amount} to ${STAT_NAMES[stat]} ${formatDuration(draft, until)}.`,
    ownerIds,
    { rule: 'APP-3' },
  )
}
