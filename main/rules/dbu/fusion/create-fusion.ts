// Forming a Fusion, with or without the dance.
import { sum } from 'es-toolkit'
import type { Fusion } from '@shared/dbu/character'
import type { DbuCommands } from '@shared/dbu/commands'
import { METHOD_NAMES } from '@shared/dbu/constants'
import { throwRuleViolation } from '@shared/errors'
import type { Contest } from '@shared/rolls'
import { formatNameList } from '@shared/text'
import { createPreviewDraft, captureFailure } from '../../engine/run-command'
import { createBreakdown } from '../../breakdown/terms'
import { beginBond } from '../../common/bonds'
import { addCharacter } from '../../common/characters'
import { findCombatant, editCombatant, isInTurnOrder } from '../../common/combatants'
import { ensureCombatant } from '../../common/encounters'
import { requestLateInitiative } from '../../common/turns'
import { incrementUsageCount } from '../../common/usage'
import { createDefaultBuild, INITIAL_STATE } from '../defaults'
import { implementDbuTask, getVictimBonds, type DbuDraft, type DbuReader } from '../context'
import { listThresholdsAt } from '../derive/pools'
import { getBaseStats } from '../derive/base-stats'
import { createBasicRoll, createSkillRoll } from '../derive/rolls'
import { countStepsAboveMedium } from '../derive/size'
import { isDefeated, getStats } from '../derive/stats'
import { checkCanManeuver, requireNotHeld } from '../combat/action-economy'
import { dropTransformationsAndAura } from '../combat/revert'
import { danceTask } from '../tasks'
import { MAX_TRAITS, PRIMARY_TRAITS, planFusion } from './choices'
import { collectMemberGear } from './member-gear'
import { METHODS } from '../derive/fusion-methods'
import { countRoundsSinceSplit } from './split'

type FusionRequest = Pick<DbuCommands['dbu.fuse'], 'method' | 'members' | 'choices' | 'name' | 'dance'>
const MIN_ROUNDS_AFTER_SPLIT = 5
const DANCE_ACTIONS = 3

/** OSF-14: neither end of a One-Sided Fusion can join a Fusion or a Unification. */
export function checkFreeToMerge(reader: DbuReader, id: string): void {
  const [name, bond] = [reader.getName(id), reader.findHoldingBond(id)]
  if (bond) throwRuleViolation(`${name} is inside ${reader.getName(bond.holder)}.`, 'OSF-14')
  requireNotHeld(reader, id)
  if (getVictimBonds(reader, id).length > 0)
    throwRuleViolation(`${name} is a Dominant, and cannot become part of another.`, 'OSF-14')
  if (reader.getCharacter(id).build.fusion) throwRuleViolation(`${name} is already a Fusion.`)
}

const getSizeDifference = (reader: DbuReader, members: string[]): number => {
  const steps = members.map((id) => countStepsAboveMedium(reader.getCharacter(id).build.size))
  return Math.max(...steps) - Math.min(...steps)
}

export function checkCanFuse(
  draft: DbuDraft,
  { method, members, choices }: Omit<FusionRequest, 'name' | 'dance'>,
): void {
  const [minCount, maxCount] = METHODS[method].members
  if (new Set(members).size !== members.length || members.length < minCount || members.length > maxCount) {
    throwRuleViolation(
      `${METHOD_NAMES[method]} Fusion takes ${minCount === maxCount ? minCount : `${minCount} to ${maxCount}`} different characters.`,
    )
  }
  for (const id of members) checkFreeToMerge(draft, id)
  for (const id of members) {
    if (isDefeated(draft, id)) draft.rejectUnlessOverridden(`${draft.getName(id)} is Defeated.`, [id])
    if (countRoundsSinceSplit(draft, id) < MIN_ROUNDS_AFTER_SPLIT)
      draft.rejectUnlessOverridden(`${draft.getName(id)} split less than ${MIN_ROUNDS_AFTER_SPLIT} rounds ago.`, [id])
  }
  if (method === 'metamorese') {
    if (new Set(members.map((id) => getBaseStats(draft, id).level)).size > 1)
      draft.rejectUnlessOverridden('The dancers need the same Power Level.', members)
    if (getSizeDifference(draft, members) > 1)
      draft.rejectUnlessOverridden('The dancers must be within one Size Category.', members)
  }
  const { traits, primariesOnOffer } = planFusion(draft, method, members, choices)
  const primaryCount = traits.filter(({ tier }) => tier === 'primary').length
  if (traits.length > MAX_TRAITS)
    draft.rejectUnlessOverridden(`A Fusion keeps at most ${MAX_TRAITS} Racial Traits.`, members)
  if (primaryCount > PRIMARY_TRAITS.most || primaryCount < Math.min(PRIMARY_TRAITS.least, primariesOnOffer)) {
    draft.rejectUnlessOverridden(
      `A Fusion keeps ${PRIMARY_TRAITS.least} to ${PRIMARY_TRAITS.most} Primary traits.`,
      members,
    )
  }
}

/** The Fusion takes the first member's Square and, if it is a member's turn, acts at once. */
function addFusionToEncounter(draft: DbuDraft, id: string, members: string[]): void {
  const { encounter } = draft
  const rows = members.flatMap((member) => findCombatant(draft, member) ?? [])
  if (!encounter || rows.length === 0) return
  const actsImmediately = members.includes(encounter.turn ?? '')
  ensureCombatant(draft, encounter.id, id)
  editCombatant(draft, id, (row) =>
    Object.assign(row, { position: rows.find(({ position }) => position)?.position ?? null, acted: actsImmediately }),
  )
  if (actsImmediately) draft.edit('encounters', encounter.id, (row) => (row.turn = id))
  requestLateInitiative(draft, id)
  if (encounter.round === 0) return
  incrementUsageCount(draft, id, 'round', 'justFormed')
  if (!actsImmediately) incrementUsageCount(draft, id, 'encounter', 'yetToAct')
}

export function createFusion(draft: DbuDraft, request: FusionRequest, flaw: Fusion['flaw']): string {
  const { name, method, members, choices } = request
  const { fusion, size, alignment } = planFusion(draft, method, members, choices)
  const { roundLimit, extraKarma = 0 } = METHODS[method]
  const characters = members.map((member) => draft.getCharacter(member))
  const pooledKarma = Math.min(100, sum(characters.map(({ state }) => state.karma)))
  const karma = Math.min(100, pooledKarma + extraKarma)
  const areAllInjured = members
    .map((member) => getStats(draft, member))
    .every((stats) => listThresholdsAt(stats, stats.life).includes('injured'))

  const id = addCharacter(draft, {
    name,
    build: {
      ...createDefaultBuild(),
      size,
      alignment,
      ...collectMemberGear(draft, method, members),
      fusion: { ...fusion, flaw, pooledKarma },
    },
    state: { ...INITIAL_STATE, karma, roundsLeft: roundLimit },
  })
  addFusionToEncounter(draft, id, members)
  for (const held of members) {
    dropTransformationsAndAura(draft, held)
    beginBond(draft, { kind: 'fusion', holder: id, held, data: {} })
  }
  const { maxLife } = getStats(draft, id)
  if (areAllInjured) draft.editState(id, (state) => (state.life = Math.floor(maxLife.total / 2) + 1))
  const names = formatNameList(characters.map((character) => character.name))
  draft.log(`${names} fuse into ${name}${flaw ? `, who comes out ${flaw}` : ''}.`, [id, ...members], { notable: true })
  if (findCombatant(draft, id)) draft.game.turns.onJoin?.(draft, id)
  return (draft.created = id)
}

export function createDanceContest(reader: DbuReader, members: string[], dancer: string): Contest {
  const roll = createSkillRoll(reader, getStats(reader, dancer), 'performance')
  const target = getSizeDifference(reader, members) > 0 ? 26 : 22
  return {
    actors: roll ? [roll] : [],
    opponents: [],
    target,
    actorsWinTies: true,
    outcomes: { won: 'in step', lost: 'out of step' },
  }
}

export const danceHandler = implementDbuTask(danceTask, {
  getStaleReason: (reader, { fusing: request }) =>
    captureFailure(() => checkCanFuse(createPreviewDraft(reader, true), request))?.message ?? false,
  buildQuestion(reader, { fusing: { members }, step }) {
    const dancer = members[step]
    if (dancer)
      return { title: `${reader.getName(dancer)} dances`, contest: createDanceContest(reader, members, dancer) }
    const roll = createBasicRoll(getStats(reader, members[0] ?? ''), 'Flawed Fusion', createBreakdown([]), [4])
    return {
      title: 'The dance goes wrong',
      contest: { actors: [roll], opponents: [], target: 1, outcomes: { won: 'Plump', lost: 'Frail' } },
    }
  },
  run(draft, { fusing: request, step, missed: previousMissCount }, { won }) {
    const missed = previousMissCount + Number(!won)
    if (step === 2) createFusion(draft, request, won ? 'plump' : 'frail')
    else if (step === 0 || missed === 1) danceTask.raise(draft, { fusing: request, step: step + 1, missed })
    else if (missed === 0) createFusion(draft, request, null)
    else draft.log('Both dancers miss their steps, and nothing happens.', request.members)
  },
})

export function fuseMembers(draft: DbuDraft, { method, members, choices, name, dance }: DbuCommands['dbu.fuse']): void {
  const request = { method, members, choices, name, dance }
  checkCanFuse(draft, request)
  draft.label = `Fuse into ${request.name}`
  if (request.method !== 'metamorese') return void createFusion(draft, request, null)
  for (const id of request.members.filter((member) => isInTurnOrder(draft, member))) {
    checkCanManeuver(draft, id)
    if ((findCombatant(draft, id)?.actions ?? 0) < DANCE_ACTIONS)
      draft.rejectUnlessOverridden(`The dance takes ${DANCE_ACTIONS} of ${draft.getName(id)}’s Actions.`, [id])
    editCombatant(draft, id, (row) => (row.actions = Math.max(0, row.actions - DANCE_ACTIONS)))
  }
  if (request.dance) danceTask.raise(draft, { fusing: request, step: 0, missed: 0 })
  else createFusion(draft, request, null)
}
