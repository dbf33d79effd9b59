import * as z from 'zod'
import { createAmountSchema, type Payloads } from '../commands'
import { LIMITS } from '../limits'
import { id, line, createArraySchema, name, createIntegerSchema } from '../primitive-schemas'
import { weaponKeys } from './character'
import { era } from './entries'
import { RANKS } from './constants'

const idPayload = z.strictObject({ id })
const gems = createArraySchema(id, LIMITS.gemsInFusion)

/** `parts` are gems or fusions. `unwilling` are those who withhold their consent. */
export const fusionShape = { parts: gems, unwilling: gems }

export const gemCommands = {
  'gem.create': z.strictObject({ name, gemstone: id.nullable(), era }),
  'gem.award': z.strictObject({
    ids: createArraySchema(id, LIMITS.characters).min(1),
    label: line,
    pp: createIntegerSchema(),
  }),
  'gem.roll': z.strictObject({ id, rank: z.enum(RANKS), ask: z.boolean() }),
  'gem.social': z.strictObject({ actor: id, target: id }),
  'gem.spend': z.strictObject({ id, label: line, slots: createIntegerSchema(0, 2) }),

  'gem.damage': z.strictObject({ id, amount: createAmountSchema(1) }),
  'gem.heal': z.strictObject({ id, amount: createAmountSchema(1) }),
  'gem.reform': idPayload,
  'gem.shatter': idPayload,
  'gem.mend': idPayload,

  'gem.summon': z.strictObject({ id, weapons: weaponKeys.min(1) }),
  'gem.dismissWeapon': z.strictObject({ id, index: createIntegerSchema(0) }),

  'gem.fuse': z.strictObject({ ...fusionShape, instigator: id, name: line }),
  /** A null `actor` means that all components agree. */
  'gem.act': z.strictObject({ id, actor: id.nullable(), what: line }),
  'gem.leave': z.strictObject({ id, consent: z.boolean() }),
  'gem.part': idPayload,
}

export type GemCommands = Payloads<typeof gemCommands>
