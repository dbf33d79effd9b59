// Gempire's implementation of `Game`.
import { throwRuleViolation } from '@shared/errors'
import type { Gempire } from '@shared/gempire/character'
import { gemCommands, type GemCommands } from '@shared/gempire/commands'
import type { gemQueries } from '@shared/gempire/queries'
import { formatCount } from '@shared/text'
import type { CommandHandlers, Game, QueryHandlers, TurnRules } from '../engine/game'
import { createOption } from '../engine/task'
import { addCharacter } from '../common/characters'
import { finishEncounter } from '../common/encounter-lifecycle'
import { awardPp } from './budget'
import { INITIAL_STATE, createDefaultBuild, findEntry, requireFormedGem, paySlots, type GemReader } from './context'
import { attemptFusion, fusionHandler } from './fusing'
import {
  crackingRollHandler,
  applyDamage,
  applyHealing,
  restoreGemstone,
  poofingRollHandler,
  reformGem,
  applyRest,
  shatterGem,
} from './health'
import { previewFusion, rankPartners } from './lab'
import { checkEntry } from './library'
import { getGemStats, getFootprintSide } from './stats'
import { GEMPIRE_PLAYER_RULES } from './public-fields'
import { startSocialContest, createRankRoll, rollFromSheet, sheetRollHandler, socialContestHandler } from './rolls'
import { describeBond, summarizeCharacter, buildSheet } from './sheet'
import { removeComponent } from './unfusing'
import { dismissWeapon, summonWeapon } from './weapons'
import {
  performFusionAction,
  splitByConsent,
  contestedDepartureHandler,
  leaveFusion,
  unilateralActHandler,
} from './fusion-conflicts'

const commands: CommandHandlers<Gempire, GemCommands> = {
  'gem.create'(draft, { name, gemstone, era }) {
    if (gemstone && !findEntry(draft, 'gemstone', gemstone))
      throwRuleViolation(`The gemstone “${gemstone}” is not in the library.`)
    draft.created = addCharacter(draft, { name, build: { ...createDefaultBuild(), gemstone, era } })
    draft.label = `Add ${name}`
  },
  'gem.spend'(draft, { id, label, slots }) {
    requireFormedGem(draft, id)
    paySlots(draft, id, slots)
    draft.label = `${draft.getName(id)}: ${label || 'an action'}`
    draft.log(`${draft.label} (${formatCount(slots, 'Action Slot')}).`, [id])
  },
  'gem.award': awardPp,
  'gem.roll': rollFromSheet,
  'gem.social': startSocialContest,
  'gem.damage': applyDamage,
  'gem.heal': applyHealing,
  'gem.reform': reformGem,
  'gem.shatter': shatterGem,
  'gem.mend': restoreGemstone,
  'gem.summon': summonWeapon,
  'gem.dismissWeapon': dismissWeapon,
  'gem.fuse': attemptFusion,
  'gem.act': performFusionAction,
  'gem.leave': leaveFusion,
  'gem.part': splitByConsent,
}

const queries: QueryHandlers<Gempire, typeof gemQueries> = {
  'gem.sheet': (reader, { id }) => buildSheet(reader, id),
  'gem.preview': previewFusion,
  'gem.rank': rankPartners,
}

const turns: TurnRules<Gempire> = {
  getInitiativeRoll: (reader, id) => createRankRoll(reader, id, 'CPR'),
  getTieBreaker: (reader, id) => getGemStats(reader, id).ranks.CPR.total,
  tieDie: 20,
  getFootprint: (reader, id) => ({
    side: reader.getCharacter(id).state.body === 'formed' ? getFootprintSide(reader, id) : 1,
    reach: 1,
  }),
  squareCapacity: 2,
  countActions: () => 2,
  skipTurn(draft, id) {
    const { body, owesTurn } = draft.getCharacter(id).state
    if (body !== 'formed') return body
    draft.editState(id, (own) => (own.owesTurn = false))
    return owesTurn ? 'she is reeling from the poof' : null
  },
  onEncounterClosing: finishEncounter,
  onLeave: (draft, id) => draft.editState(id, (own) => (own.owesTurn = false)),
}

function findInconsistency(reader: GemReader, id: string): string | null {
  const { build: own, status } = reader.getCharacter(id)
  const heldBonds = reader.getHeldBonds(id)
  if (
    own.components.length === 1 ||
    own.components.some((gem) => reader.get('characters', gem)?.build.components.length !== 0)
  ) {
    return 'has too few components, or one who is missing or is a fusion'
  }
  const expected = status === 'archived' ? [] : own.components
  return heldBonds
    .map(({ held }) => held)
    .sort()
    .join() === expected.toSorted().join()
    ? null
    : 'does not hold exactly her components'
}

export const createGempire = (): Game<Gempire> => ({
  id: 'gempire',
  settings: { fusionCount: 'all', hpShare: 'health' },
  initialState: INITIAL_STATE,
  editableState: ['arms', 'cracked', 'owesTurn'],
  copiedState: [],
  originKind: 'gemstone',
  bondKinds: [],
  rests: [createOption('bandages', 'Heal fully', 'Bandages, given time')],
  commandSchemas: gemCommands,
  commands,
  queries,
  tasks: [
    sheetRollHandler,
    socialContestHandler,
    fusionHandler,
    unilateralActHandler,
    contestedDepartureHandler,
    poofingRollHandler,
    crackingRollHandler,
  ],
  turns,
  players: GEMPIRE_PLAYER_RULES,
  getOriginId: (character) => character.build.gemstone,
  getMemberIds: (character) => character.build.components,
  filterBorrowedState: (_, character) => character.state,
  findInconsistency,
  checkEntry,
  buildSheet,
  summarizeCharacter,
  formatRelation: () => 'is fused into',
  describeBond,
  releaseBond: (draft, { holder, held }) => removeComponent(draft, holder, held),
  applyRest,
})
