import { memoize } from 'es-toolkit'
import * as z from 'zod'
import * as dbu from './dbu/character'
import { dbuEntry } from './dbu/entries'
import * as gempire from './gempire/character'
import { gemEntry } from './gempire/entries'
import { LIMITS } from './limits'
import * as records from './records'
import { id, createArraySchema } from './primitive-schemas'

const GAME_SCHEMAS = {
  dbu: { build: dbu.build, state: dbu.state, bondVariants: dbu.bondVariants, settings: dbu.settings, entry: dbuEntry },
  gempire: {
    build: gempire.build,
    state: gempire.state,
    bondVariants: gempire.bondVariants,
    settings: gempire.settings,
    entry: gemEntry,
  },
}

/** The complete schema of each table in a campaign of `gameId`. */
export const getRecordSchemas = memoize((gameId: records.GameId): Record<records.TableName, z.ZodType> => {
  const { build, state, bondVariants, settings, entry } = GAME_SCHEMAS[gameId]
  const priorCharacters = createArraySchema(z.strictObject({ id, state }), LIMITS.characters)
  const priorStates = records.priorStates.extend({ characters: priorCharacters })
  const [firstVariant, ...otherVariants] = bondVariants
  const extendBond = (variant: Record<'kind' | 'data', z.ZodType>) =>
    records.bond.extend({ ...variant, prior: priorStates.optional() })
  return {
    campaign: records.campaignRecord.extend({ settings }),
    task_queue: records.taskQueue,
    sessions: records.playSession,
    encounters: records.encounter.extend({
      hiddenCharacters: createArraySchema(
        z.strictObject({ id, state: state.optional() }),
        LIMITS.characters,
      ).optional(),
    }),
    entries: entry,
    entryNotes: records.entryNote,
    characters: records.character.extend({ build, state }),
    bonds: z.discriminatedUnion('kind', [extendBond(firstVariant), ...otherVariants.map(extendBond)]),
  }
})
