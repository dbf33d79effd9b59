// The players' allow-list for DBU's stored data.
import { pickBy } from 'es-toolkit'
import type { BondData, Build, Settings, State } from '@shared/dbu/character'
import type { Duration, TimedAdjustment } from '@shared/dbu/effects/state'
import type { StateContext } from '../engine/game'
import { createProjector } from '../players/policy'
import { findEnclosingSecretBond, isConcealed, isHiddenIn, isSecretEncounter } from '../common/secrecy'
import { TECHNIQUE_STATE_POLICY } from './technique-parts/public-fields'
import { ATTACK_STATE_POLICY } from './attacks/public-fields'
import { MANEUVER_STATE_POLICY } from './maneuvers/public-fields'
import { GEAR_BUILD_POLICY, GEAR_STATE_POLICY } from './gear/public-fields'
import { ROLE_BUILD_POLICY, ROLE_STATE_POLICY } from './roles/public-fields'

export const projectBuild = createProjector<Build>({
  ...ROLE_BUILD_POLICY,
  ...GEAR_BUILD_POLICY,
  race: 'public',
  subrace: 'public',
  level: 'public',
  size: 'public',
  alignment: 'public',
  minion: 'public',
  typedScores: 'public',
  raceIncreases: 'public',
  raceSaves: 'public',
  raceRanks: 'public',
  levels: 'public',
  traits: 'public',
  droppedTraits: 'public',
  options: 'public',
  transformations: 'public',
  techniques: 'public',
  abilities: 'public',
  auras: 'public',
  apparel: 'public',
  gear: 'public',
  bonuses: 'public',
  extraTp: 'public',
  fusion: 'public',
})

/** A duration timed by secret turns becomes the same number of the character's own turns. */
function projectDuration(until: Duration, { reader, id }: StateContext): Duration {
  if (typeof until === 'string') return until
  const start = until.atStart && { atStart: until.atStart }
  const isEncounterSecret = isSecretEncounter(reader, reader.campaign.encounter)
  if (!isEncounterSecret && !isConcealed(reader, until.characterId))
    return { characterId: until.characterId, turns: until.turns, ...start }
  if (start) return { characterId: id, turns: until.turns, ...start }
  // `turns` includes the turn that is under way, if that is one of the counted turns.
  const turn = reader.encounter?.turn
  const laterTurnCount = until.turns - Number(turn === reader.getOutermostHolder(until.characterId))
  const apparentOutermost = findEnclosingSecretBond(reader, id)?.held ?? reader.getOutermostHolder(id)
  return { characterId: id, turns: laterTurnCount + Number(!isEncounterSecret && turn === apparentOutermost) }
}

const projectCondition = createProjector<State['conditions'][number], StateContext>({
  id: 'public',
  stacks: 'public',
  until: (until, context) => until && projectDuration(until, context),
})

/** Players get no prompts or free Maneuvers, and so nothing that ends with one. */
const isBoundToManeuver = ({ until, freeManeuver }: TimedAdjustment): boolean =>
  until === 'maneuver' || freeManeuver !== undefined

const isFromHidden = ({ userId, fromId }: TimedAdjustment, { reader, id }: StateContext): boolean =>
  [userId, fromId].some((other) => other && other !== id && isHiddenIn(reader, reader.campaign.encounter, other))

/** `restrictState` drops those whose effect, user or lender is secret. */
const projectTimedAdjustment = createProjector<TimedAdjustment, StateContext>({
  id: 'public',
  label: 'public',
  effectId: 'public',
  fromId: 'public',
  userId: 'public',
  adjust: 'public',
  when: 'public',
  counter: 'public',
  until: projectDuration,
  promptId: { replaceWith: undefined },
  isForOneRoll: { replaceWith: undefined },
  freeManeuver: { replaceWith: undefined },
  isSuspended: { replaceWith: undefined },
})

/** `restrictState` then removes whatever a secret bond lent. */
export const projectState = createProjector<State, StateContext>({
  ...ROLE_STATE_POLICY,
  ...GEAR_STATE_POLICY,
  ...MANEUVER_STATE_POLICY,
  ...ATTACK_STATE_POLICY,
  ...TECHNIQUE_STATE_POLICY,
  life: 'public',
  ki: 'public',
  capacitySpent: 'public',
  karma: 'public',
  dead: 'public',
  failedThresholds: 'public',
  form: 'public',
  enhancement: 'public',
  limited: 'public',
  rampageSuspended: 'public',
  aura: 'public',
  conditions: (conditions, context) => conditions.map((condition) => projectCondition(condition, context)),
  superStacks: 'public',
  holdingBack: 'public',
  breakthrough: 'public',
  toggles: 'public',
  absorbedApparel: 'public',
  // Any bond sets it, secret ones too.
  hasPendingPicks: { replaceWith: false },
  roundsLeft: 'public',
  resources: 'public',
  // They name effects, which may have been borrowed in secret.
  resourceGrants: { replaceWith: undefined },
  marks: (marks, { reader }) => pickBy(marks, (markedId) => !isConcealed(reader, markedId)) as State['marks'],
  timedAdjustments: (adjustments, context) =>
    adjustments.flatMap((each) =>
      isBoundToManeuver(each) || isFromHidden(each, context) ? [] : projectTimedAdjustment(each, context),
    ),
  offers: { replaceWith: [] },
  triggerModes: 'public',
  lifetimeUses: 'public',
  lifeDeficit: 'public',
  temporaryAwakenings: 'public',
  unlockedTransformationIds: 'public',
})

export const projectBondData = createProjector<BondData>({
  deep: 'public',
  depthHistory: 'public',
  struggling: 'public',
  picks: 'public',
})

export const projectSettings = createProjector<Settings>({ strugglingTier: 'public', tierDiceOnSaves: 'public' })
