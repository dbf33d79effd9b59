// The names and data of DBU's tasks. Both are stored, so changing either needs an upgrader.
// No schema here is taken from a command: a command can gain a field without changing the stored format.
import * as z from 'zod'
import { method } from '@shared/dbu/character'
import { THRESHOLDS } from '@shared/dbu/constants'
import { storedSituation } from '@shared/dbu/effects/state'
import { choices, createArraySchema, createIntegerSchema, id, name } from '@shared/primitive-schemas'
import { declareTask } from '../engine/task'
import { DEFEAT_TASK_NAME } from './derive/pending-defeat'

const characterData = z.strictObject({ id })
const rollId = z.string().max(60)

export const sheetRollTask = declareTask('dbu.sheetRoll', z.strictObject({ id, roll: rollId }))

const clashData = z.strictObject({ id, target: id, roll: rollId, against: rollId, actions: createIntegerSchema(0, 10) })
export type ClashData = z.infer<typeof clashData>
export const clashTask = declareTask('dbu.clash', clashData)

/** `massive` lists the higher thresholds that the same hit crossed, which fail without a roll. */
export const steadfastCheckTask = declareTask(
  'dbu.steadfastCheck',
  z.strictObject({ id, threshold: z.enum(THRESHOLDS), massive: z.array(z.enum(THRESHOLDS)) }),
)

const thresholds = z.array(z.enum(THRESHOLDS))
/** Starts the Steadfast Checks that waited for a Defeat to be prevented. */
export const delayedSteadfastTask = declareTask('dbu.delayedSteadfast', z.strictObject({ id, thresholds }))

/** Emits the threshold events once the Maneuver is over (EFF-4). `situation.otherId` caused the damage. */
export const thresholdEventsTask = declareTask(
  'dbu.thresholdEvents',
  z.strictObject({ id, thresholds, situation: storedSituation }),
)

/** An empty `entering` tests the active Transformations. `anyway` is the command's override flag. */
const stressTestData = z.strictObject({
  id,
  entering: createArraySchema(id, 2),
  anyway: z.boolean().optional(),
  /** A Long Transformation is `exposed` to Exploits, and `interrupted` once one crosses a Health Threshold. */
  exposure: z.enum(['exposed', 'interrupted']).optional(),
})
export type StressTestData = z.infer<typeof stressTestData>
export const stressTestTask = declareTask('dbu.stressTest', stressTestData)
export const legendRealizedTask = declareTask('dbu.legendRealized', characterData)

/** `bonus` is the Surgency that a Unification adds. */
const recoveryData = z.strictObject({
  id,
  source: z.enum(['surge', 'kiSurge', 'combat', 'unify']),
  dice: createIntegerSchema(0, 200),
  bonus: createIntegerSchema(),
})
export type RecoveryData = z.infer<typeof recoveryData>
export const recoveryRollTask = declareTask('dbu.recoveryRoll', recoveryData)

/** `situation.otherId` caused the damage. `undefeatedHeldIds` lists whom `id` held, and was not Defeated before it. */
const defeatData = z.strictObject({
  id,
  kill: z.boolean(),
  undefeatedHeldIds: createArraySchema(id, 10_000),
  situation: storedSituation,
})
export type DefeatData = z.infer<typeof defeatData>
export const defeatTask = declareTask(DEFEAT_TASK_NAME, defeatData)
export const undyingEndTask = declareTask('dbu.undyingEnd', characterData)
export const cheatDeathTask = declareTask('dbu.cheatDeath', characterData)
export const onDefeatEffectsTask = declareTask('dbu.onDefeatEffects', characterData)
export const hostDefeatedTask = declareTask('dbu.hostFalls', z.strictObject({ bond: id }))

/** `anyway` is the command's override flag. */
const maneuverData = z.strictObject({
  kind: z.enum(['absorption', 'possession']),
  dominant: id,
  target: id,
  choices,
  secret: z.boolean().optional(),
  anyway: z.boolean(),
})
export type ManeuverData = z.infer<typeof maneuverData>
export const firstClashTask = declareTask('dbu.firstClash', maneuverData)
export const secondClashTask = declareTask('dbu.secondClash', maneuverData)

/** `newcomer` has just been absorbed, so a Majin may copy their Apparel. `planned` is what was chosen in the Lab. */
export const picksTask = declareTask('dbu.picks', z.strictObject({ id, newcomer: id.nullable(), planned: choices }))
export const replaceApparelTask = declareTask('dbu.replaceApparel', characterData)

export const orderedEscapesTask = declareTask(
  'dbu.escapesInOrder',
  z.strictObject({ bonds: createArraySchema(id, 10_000), closing: z.boolean() }),
)
export const escapeTask = declareTask('dbu.escape', z.strictObject({ bond: id, closing: z.boolean() }))
export const freeManeuverTask = declareTask('dbu.freeManeuver', characterData)

/** The encounter ends for everyone or, given `leaver`, for that character and those whom they hold. */
const closingScopeData = z.strictObject({ leaver: id.optional() })
export const defeatedDominantTask = declareTask('dbu.defeatedDominant', characterData)
export const lastClashesTask = declareTask('dbu.lastClashes', closingScopeData)
export const releaseOnLeaveTask = declareTask('dbu.leftBehind', closingScopeData)
export const continueEncounterTask = declareTask('dbu.fightGoesOn', z.strictObject({}))

/** `step` 0 and 1 are the dancers' Performance checks; 2 is the d4 that follows one failed check. */
export const danceTask = declareTask(
  'dbu.dance',
  z.strictObject({
    fusing: z.strictObject({ method, members: createArraySchema(id, 20), choices, name, dance: z.boolean() }),
    step: createIntegerSchema(0, 2),
    missed: createIntegerSchema(0, 2),
  }),
)

const splitCause = z.enum(['limit', 'defeat', 'shaken', 'choice', 'peaceful'])
export type SplitCause = z.infer<typeof splitCause>
export const splitTask = declareTask('dbu.split', z.strictObject({ id, cause: splitCause }))
export const fusionExpiryTask = declareTask('dbu.fusionLapses', characterData)
