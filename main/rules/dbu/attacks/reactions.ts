// ATK-8: what can come between a hit and its Wound, which is Intervene and Block.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Choices } from '@shared/primitive-schemas'
import type { Contest, Field, Option } from '@shared/rolls'
import { createTerm } from '../../breakdown/terms'
import { getDistanceBetween } from '../../common/grid'
import { listAllyIds } from '../../common/sides'
import { computeWinChance } from '../../dice/contest'
import { createField, createOption } from '../../engine/task'
import { freeMoveTask } from '../battlefield/tasks'
import { findManeuverViolation, getManeuverCost, type ManeuverOptions } from '../combat/maneuver-costs'
import { payManeuver } from '../combat/maneuver-payment'
import { isAtLongRange } from '../combat/range'
import type { DbuDraft, DbuReader } from '../context'
import { createMightRoll, createStrikeRoll } from '../derive/rolls'
import { getStats } from '../derive/stats'
import { listShields } from '../gear/weapons'
import { emitToBothSides } from './attack-events'
import { addRollTerms, countPowerSteps, createAttackStrikeRoll } from './attack-rolls'
import { getMatchup, getStrikerId } from './attack-stats'
import { continueAttack, getStages, implementAttackStep, mapTargets, updateTarget, type CoreStep } from './sequence'
import { getSide } from './situations'
import { reactionClashTask, reactionTask, type AttackData, type AttackTarget, type Reaction } from './tasks'

const NOBODY = 'nobody'
const SHIELD_PREFIX = 'shield:'

/** `ki` is per base Tier. */
const INTERVENTIONS = {
  wall: { label: 'Defense Wall', ki: 0, note: 'Takes the Wound instead, with half again as much Soak' },
  deflect: { label: 'Deflect', ki: 2, note: 'On a loss, takes the Wound one Damage Category higher' },
  distantDeflect: { label: 'Distant Deflect', ki: 8, note: 'A loss changes nothing' },
} as const
type Intervention = keyof typeof INTERVENTIONS

const getReactionLabel = ({ kind }: Reaction): string => (kind === 'block' ? 'Block' : INTERVENTIONS[kind].label)

const getManeuverOptions = (reader: DbuReader, data: AttackData, { kind, actorId }: Reaction): ManeuverOptions => ({
  situation: { facts: [], otherId: getStrikerId(data) },
  ...(kind !== 'block' && { ki: INTERVENTIONS[kind].ki * getStats(reader, actorId).baseTier }),
})

/** Yields them one at a time, so that a caller who needs only the first derives no other. */
function* listIntervenerIds(reader: DbuReader, data: AttackData, allyId: string): Generator<string> {
  const excludedIds = [data.attackerId, getStrikerId(data), ...data.targets.map(({ id }) => id)]
  for (const id of listAllyIds(reader, allyId)) {
    if (excludedIds.includes(id) || isAtLongRange(reader, getStats(reader, id), allyId)) continue
    if (!findManeuverViolation(reader, id, MANEUVER_IDS.intervene)) yield id
  }
}

function listBlockOptions(reader: DbuReader, id: string): Option[] {
  const shields = listShields(getStats(reader, id))
  if (shields.length === 0 || findManeuverViolation(reader, id, MANEUVER_IDS.block)) return []
  return shields.map((shield) =>
    createOption(`${SHIELD_PREFIX}${shield.id}`, `Block with ${shield.name || 'a Shield'}`),
  )
}

const listReactableTargets = (reader: DbuReader, data: AttackData): AttackTarget[] =>
  data.targets.filter(
    ({ id, result }) =>
      result === 'hit' && (listBlockOptions(reader, id).length > 0 || !listIntervenerIds(reader, data, id).next().done),
  )

/** The reacting character initiates the Clash, and so loses ties. */
function createReactionContest(reader: DbuReader, data: AttackData, entry: AttackTarget, reaction: Reaction): Contest {
  const { kind, actorId, weaponId } = reaction
  const strikerId = getStrikerId(data)
  const matchup = getMatchup(reader, data, entry)
  const { stats } = getSide(reader, actorId, { facts: ['clash', 'initiator'], otherId: strikerId, itemId: weaponId })
  if (kind === 'block') {
    const { strikeTotal } = entry
    return {
      actors: [createStrikeRoll(stats)],
      // An attack that hit without a roll has its Strike rolled now.
      opponents: strikeTotal === undefined ? [createAttackStrikeRoll(reader, matchup)] : [],
      target: strikeTotal,
      outcomes: { won: 'blocked', lost: 'not blocked' },
    }
  }
  const penalty = createTerm('Energy Charges and Power Shot', -countPowerSteps(matchup) * stats.tier.total)
  return {
    actors: [addRollTerms(createMightRoll(reader, stats), penalty)],
    opponents: [createMightRoll(reader, getSide(reader, strikerId, { facts: ['clash'], otherId: actorId }).stats)],
    outcomes: { won: 'deflected', lost: 'not deflected' },
  }
}

/** Defense Wall and Deflect need a Square beside the Ally within Boosted Speed. */
function findInterventionViolation(reader: DbuReader, data: AttackData, allyId: string, reaction: Reaction) {
  const { kind, actorId } = reaction
  const { character, boostedSpeed, effects } = getStats(reader, actorId)
  const squares = (getDistanceBetween(reader, actorId, allyId) ?? 1) - 1
  if (kind !== 'distantDeflect' && squares > (effects.hasFlag('noMovement') ? 0 : boostedSpeed.total))
    return { message: `${character.name} cannot reach ${reader.getName(allyId)}.`, isOutOfReach: true }
  return findManeuverViolation(reader, actorId, MANEUVER_IDS.intervene, getManeuverOptions(reader, data, reaction))
}

function describeIntervention(reader: DbuReader, data: AttackData, entry: AttackTarget, reaction: Reaction): Option {
  const kind = reaction.kind as Intervention
  const { label, note } = INTERVENTIONS[kind]
  const options = getManeuverOptions(reader, data, reaction)
  const { ki } = getManeuverCost(reader, reaction.actorId, MANEUVER_IDS.intervene, options)
  const chance = kind === 'wall' ? undefined : computeWinChance(createReactionContest(reader, data, entry, reaction))
  const blockedReason = findInterventionViolation(reader, data, entry.id, reaction)?.message
  return {
    ...createOption(
      kind,
      label,
      chance === undefined ? note : `Wins ${Math.round(100 * chance)}% of the time. ${note}`,
    ),
    cost: `1 Counter Action${ki > 0 ? `, ${ki} Ki` : ''}`,
    ...(blockedReason && { blockedReason }),
  }
}

/** Unless `isDisplayed`, the field lists only the default and the choice that was made. */
function buildReactionForm(
  reader: DbuReader,
  data: AttackData,
  entry: AttackTarget,
  choices: Choices,
  isDisplayed: boolean,
): { fields: Field[]; reaction?: Reaction } {
  const { id } = entry
  const [key, kindKey] = [`reaction:${id}`, `intervention:${id}`]
  const intervenerIds =
    isDisplayed || (choices[key] ?? NOBODY) !== NOBODY ? [...listIntervenerIds(reader, data, id)] : []
  const options = [
    createOption(NOBODY, 'Nobody steps in'),
    ...listBlockOptions(reader, id),
    ...intervenerIds.map((each) => createOption(each, `${reader.getName(each)} Intervenes`)),
  ]
  const field = createField(key, `The hit on ${reader.getName(id)}`, options, choices[key])
  const { value } = field
  if (value === NOBODY) return { fields: [field] }
  if (value.startsWith(SHIELD_PREFIX))
    return { fields: [field], reaction: { kind: 'block', actorId: id, weaponId: value.slice(SHIELD_PREFIX.length) } }
  const kinds = Object.keys(INTERVENTIONS) as Intervention[]
  const kindOptions = kinds.map((kind) => describeIntervention(reader, data, entry, { kind, actorId: value }))
  const defaultKind = kindOptions.find(({ blockedReason }) => !blockedReason)?.value
  const kindField = createField(kindKey, `${reader.getName(value)} uses`, kindOptions, choices[kindKey] ?? defaultKind)
  return {
    fields: [field, { ...kindField, whoId: value }],
    reaction: { kind: kindField.value as Intervention, actorId: value },
  }
}

function payReaction(draft: DbuDraft, data: AttackData, allyId: string, reaction: Reaction, promptId: string): void {
  const { kind, actorId } = reaction
  const options = { ...getManeuverOptions(draft, data, reaction), promptId }
  if (kind === 'block') return void payManeuver(draft, actorId, MANEUVER_IDS.block, options)
  const violation = findInterventionViolation(draft, data, allyId, reaction)
  if (violation && 'isOutOfReach' in violation)
    draft.rejectUnlessOverridden(violation.message, [actorId, allyId], 'ATK-8')
  const text = `${draft.getName(actorId)} Intervenes for ${draft.getName(allyId)} with ${getReactionLabel(reaction)}.`
  draft.log(text, [actorId, allyId], { rule: 'ATK-8' })
  payManeuver(draft, actorId, MANEUVER_IDS.intervene, options)
  if (kind !== 'distantDeflect' && (getDistanceBetween(draft, actorId, allyId) ?? 0) > 1)
    freeMoveTask.raise(draft, { id: actorId, squares: getStats(draft, actorId).boostedSpeed.total, towardId: allyId })
}

/** Returns `data` with `substitute` in place of target `id`, and emits `hitTaken` for them. */
function substituteTarget(
  draft: DbuDraft,
  data: AttackData,
  id: string,
  substitute: AttackTarget['substitute'],
  promptId: string,
): AttackData {
  const updated = updateTarget(data, id, { substitute, reaction: undefined })
  const matchups = updated.targets.filter((entry) => entry.id === id).map((entry) => getMatchup(draft, updated, entry))
  emitToBothSides(draft, matchups, [null, 'hitTaken'], { promptId })
  return updated
}

export const reactionHandler = implementAttackStep(reactionTask, {
  runsOnDismiss: true,
  buildQuestion(reader, data, choices, { isDisplayed }) {
    const entries = listReactableTargets(reader, data)
    if (entries.length === 0) return null
    return {
      title: `${reader.getName(getStrikerId(data))} has hit: does anyone step in?`,
      rule: 'ATK-8',
      fields: entries.flatMap((entry) => buildReactionForm(reader, data, entry, choices, isDisplayed).fields),
      steps: getStages('Intervene'),
    }
  },
  run(draft, previous, { choices }) {
    const reactions = listReactableTargets(draft, previous).flatMap((entry) => {
      const { reaction } = buildReactionForm(draft, previous, entry, choices, false)
      return reaction ? { id: entry.id, reaction } : []
    })
    continueAttack(draft, previous, reactionTask, (promptId) =>
      reactions.reduce((data, { id, reaction }) => {
        payReaction(draft, data, id, reaction, promptId)
        return reaction.kind === 'wall'
          ? substituteTarget(draft, data, id, { id: reaction.actorId, kind: 'wall' }, promptId)
          : updateTarget(data, id, { reaction })
      }, previous),
    )
  },
})

const findPendingReaction = ({ targets }: AttackData): AttackTarget | undefined =>
  targets.find(({ result, reaction }) => result === 'hit' && reaction)

/** A won Deflect stays on its target, where Reflect finds it. */
function resolveReaction(draft: DbuDraft, data: AttackData, entry: AttackTarget, isWon: boolean, promptId: string) {
  const { id, reaction } = entry
  if (!reaction) return data
  if (reaction.kind === 'block')
    return updateTarget(data, id, { reaction: undefined, shieldId: isWon ? reaction.weaponId : undefined })
  if (isWon)
    return mapTargets(data, (each) => ({
      ...each,
      result: 'deflected',
      reaction: each.id === id ? reaction : undefined,
    }))
  return reaction.kind === 'deflect'
    ? substituteTarget(draft, data, id, { id: reaction.actorId, kind: 'deflect' }, promptId)
    : updateTarget(data, id, { reaction: undefined })
}

export const reactionClashHandler = implementAttackStep(reactionClashTask, {
  buildQuestion(reader, data) {
    const entry = findPendingReaction(data)
    if (!entry?.reaction) return null
    const { reaction } = entry
    return {
      title: `${reader.getName(reaction.actorId)}’s ${getReactionLabel(reaction)} against ${reader.getName(getStrikerId(data))}`,
      rule: reaction.kind === 'block' ? 'CMB-20' : 'ATK-8',
      contest: createReactionContest(reader, data, entry, reaction),
      steps: getStages('Intervene'),
      activeId: reaction.actorId,
    }
  },
  run(draft, data, { won }) {
    const entry = findPendingReaction(data)
    // The step repeats while another target's reaction is pending.
    continueAttack(draft, data, 'reaction', (promptId) => entry && resolveReaction(draft, data, entry, won, promptId))
  },
})

export const REACTION_STEPS: CoreStep[] = [
  { name: 'reaction', task: reactionTask, appliesTo: (reader, data) => listReactableTargets(reader, data).length > 0 },
  { name: 'reactionClash', task: reactionClashTask, appliesTo: (_, data) => findPendingReaction(data) !== undefined },
]
