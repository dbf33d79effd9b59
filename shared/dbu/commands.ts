import { roleCommands, roleCreationFields } from './roles/commands'
import { gearCommands } from './gear/commands'
import { battlefieldCommands } from './battlefield/commands'
import { maneuverCommands } from './maneuvers/commands'
import { contestCommands } from './contests/commands'
import { attackCommands } from './attacks/commands'
import * as z from 'zod'
import { createAmountSchema, type Payloads } from '../commands'
import { LIMITS } from '../limits'
import { choices, count, id, line, createArraySchema, name, createIntegerSchema } from '../primitive-schemas'
import { getKeys } from '../text'
import { level, method, scores } from './character'
import { amount } from './entries'
import { STAT_NAMES, TYPED_TOTALS } from './constants'
import { TRIGGER_MODE_NAMES, UNTIL_NAMES } from './effects/constants'
import { effectId } from './effects/schema'
import { COMBAT_RECOVERY_ACTIONS, DBU_LIMITS } from './limits'

export const oneSidedKind = z.enum(['absorption', 'possession'])
const totals = z.partialRecord(z.enum(TYPED_TOTALS), count)
const rollName = z.string().max(60)
const idPayload = z.strictObject({ id })

export const bondShape = { kind: oneSidedKind, dominant: id, targets: createArraySchema(id, 50).min(1), choices }
export const fusionShape = { method, members: createArraySchema(id, 20), choices }
export const unificationShape = { survivor: id, other: id }

export const dbuCommands = {
  ...roleCommands,
  ...gearCommands,
  ...battlefieldCommands,
  ...maneuverCommands,
  ...contestCommands,
  ...attackCommands,
  'dbu.create': z.strictObject({
    name,
    race: id.nullable(),
    level,
    scores: scores.optional(),
    totals: totals.optional(),
    ...roleCreationFields,
  }),
  /** `totals` is the whole set: a total that is left out is derived again. */
  'dbu.typeTotals': z.strictObject({ id, totals }),
  'dbu.levelUp': z.strictObject({ ids: createArraySchema(id, LIMITS.characters).min(1) }),
  /** `ask` leaves a prompt, for real dice or a one-off bonus. */
  'dbu.roll': z.strictObject({ id, roll: rollName, ask: z.boolean() }),

  'dbu.damage': z.strictObject({
    id,
    amount: createAmountSchema(0),
    attack: z.boolean(),
    kill: z.boolean().optional(),
  }),
  'dbu.heal': z.strictObject({ id, amount: createAmountSchema(1) }),
  'dbu.spendKi': z.strictObject({ id, amount: createAmountSchema(1) }),
  'dbu.setDead': z.strictObject({ id, dead: z.boolean() }),
  'dbu.surge': z.strictObject({ id, pool: z.enum(['life', 'ki']) }),
  'dbu.combatRecovery': z.strictObject({ id, actions: createIntegerSchema(...COMBAT_RECOVERY_ACTIONS) }),
  'dbu.powerUp': idPayload,
  /** `stacks` is the new total. At the condition's maximum, the same total adds another source. */
  'dbu.condition': z.strictObject({
    id,
    condition: id,
    stacks: createIntegerSchema(0, 100),
    /** The duration of the added stacks. A number counts rounds. */
    until: z.union([z.enum(['removed', 'thisTurn', 'nextTurn', 'round']), createIntegerSchema(1, 100)]),
  }),
  /** `sourceIndex` counts the sources of `condition` only, in the order of the sheet. */
  'dbu.endConditionSource': z.strictObject({ id, condition: id, sourceIndex: count }),

  'dbu.transform': z.strictObject({ id, transformation: id }),
  'dbu.revert': z.strictObject({ id, transformation: id }),
  /** Switches on a Burst Limit or a Grand Awakening. */
  'dbu.unlockTransformation': z.strictObject({ id, transformation: id }),
  'dbu.suspendRampage': idPayload,
  'dbu.aura': z.strictObject({ id, aura: id.nullable() }),
  'dbu.use': z.strictObject({ id, what: id }),
  'dbu.spend': z.strictObject({ id, label: line, actions: createIntegerSchema(0, DBU_LIMITS.actionsSpent), ki: count }),
  /** A free-form Clash with no automated effect. `roll` and `against` are ids as in `dbu.roll`. */
  'dbu.clash': z.strictObject({
    id,
    target: id,
    roll: rollName,
    against: rollName,
    actions: createIntegerSchema(0, DBU_LIMITS.actionsSpent),
  }),

  /** Without `offerId`, the effect is used at will. `variant` is a value of `Activation.variants`. */
  'dbu.useEffect': z.strictObject({
    id,
    effectId,
    offerId: id.optional(),
    variant: z.string().max(600).optional(),
    targetId: id.optional(),
  }),
  'dbu.dismissOffer': z.strictObject({ id, offerId: id }),
  'dbu.setTriggerMode': z.strictObject({ id, effectId, mode: z.enum(getKeys(TRIGGER_MODE_NAMES)) }),
  'dbu.setResource': z.strictObject({ id, resourceId: id, stacks: count }),
  'dbu.setMark': z.strictObject({ id, resourceId: id, targetId: id.nullable() }),
  'dbu.addTimedBonus': amount.extend({
    id,
    label: line,
    stat: z.enum(getKeys(STAT_NAMES)),
    until: z.enum(getKeys(UNTIL_NAMES)).exclude(['maneuver', 'theirNextTurnEnd']),
  }),
  'dbu.endTimedAdjustment': z.strictObject({ id, adjustmentId: id }),

  'dbu.maneuver': z.strictObject({
    kind: oneSidedKind,
    dominant: id,
    target: id,
    choices,
    secret: z.boolean().optional(),
  }),
  /** Creates bonds with no roll. `fight` adds the characters to the current encounter, or to a new one. */
  'dbu.take': z.strictObject({
    ...bondShape,
    fight: z.boolean(),
    secret: z.boolean().optional(),
    deep: z.boolean().optional(),
    struggling: count.optional(),
    /** The play session in which it began, if not this one; null is before the campaign. */
    since: id.nullable().optional(),
  }),
  'dbu.picks': z.strictObject({ id, choices }),
  'dbu.adjustBond': z.strictObject({ bond: id, deep: z.boolean(), struggling: count }),
  'dbu.eject': z.strictObject({ bond: id }),

  'dbu.fuse': z.strictObject({ ...fusionShape, name, dance: z.boolean() }),
  'dbu.split': idPayload,
  'dbu.unify': z.strictObject(unificationShape),
}

export type DbuCommands = Payloads<typeof dbuCommands>
