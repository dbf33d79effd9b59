// DBU's implementation of `Game`.
import type { Dbu } from '@shared/dbu/character'
import { dbuCommands, type DbuCommands } from '@shared/dbu/commands'
import type { dbuQueries } from '@shared/dbu/queries'
import { BOND_NAMES } from '@shared/dbu/constants'
import type { CommandHandlers, Game, QueryHandlers } from '../engine/game'
import { createOption } from '../engine/task'
import { ATTACK_MODULE } from './attacks'
import { markRemoval } from './combat/absence'
import { CONTEST_MODULE } from './contests'
import { MANEUVER_MODULE } from './maneuvers'
import { BATTLEFIELD_MODULE } from './battlefield'
import { GEAR_MODULE } from './gear'
import { ROLE_MODULE } from './roles'
import { TECHNIQUE_PART_MODULE } from './technique-parts'
import { listLabMatchups } from './lab/matchups'
import { buildMatchupView } from './odds/matchup'
import { estimateEncounter, listSideOptions } from './odds/sides'
import { INITIAL_STATE } from './defaults'
import { createCharacter, getTypedTotals, raiseLevels, setTypedTotals } from './character-commands'
import { isOneSided } from './context'
import { fuseMembers } from './fusion/create-fusion'
import { requestSplit, splitNow } from './fusion/split'
import { undoUnification, performUnification } from './fusion/unify'
import { LISTENERS, TASK_HANDLERS } from './handlers'
import { findInconsistency, filterBorrowedState } from './integrity'
import { listPickValues, suggestPicks } from './lab/picks'
import { previewLabRequest } from './lab/preview'
import { rankTargets } from './lab/rank'
import { checkEntry } from './effects/check-entry'
import { createApparelField } from './one-sided/apparel'
import { closeEncounter } from './one-sided/encounter-end'
import { listDeepPeriods } from './one-sided/depth'
import { attemptManeuver } from './one-sided/maneuver'
import { changePicks, previewPickFields } from './one-sided/picks'
import { releaseVictim } from './one-sided/release'
import { adjustBond, ejectVictim, createOneSidedBonds } from './one-sided/create-bond'
import { performPowerUp, setAura, spendOnManeuver, spendKi, usePower } from './combat/actions'
import { startClash, rollFromSheet } from './combat/checks'
import { endConditionSource } from './combat/condition-sources'
import { setCondition } from './combat/conditions'
import { enterDamage } from './combat/damage'
import { setDead } from './combat/defeat'
import { updatePoolsAfterEdit } from './combat/pools'
import { RESTS, applyHealing, applyRest } from './combat/recovery'
import { performCombatRecovery, performSurge } from './combat/surge'
import { spendKarma, revertTransformation, suppressRampage, performTransformation } from './combat/transform'
import { dropUnavailable } from './combat/revert'
import { unlockTransformation } from './combat/unlock'
import { dbuTurns } from './combat/turns'
import { DBU_PLAYER_RULES } from './player-rules'
import { describeBond, summarizeCharacter, formatRelation } from './sheet/bonds'
import { buildBuilderView, listEntriesForRace } from './sheet/builder-view'
import { describeEntry, previewEntry } from './sheet/entry-description'
import { listPromptOfferViews } from './sheet/effect-views'
import { buildSheet } from './sheet/sheet'
import * as triggerCommands from './triggers/commands'
import { addEffectExpiry, expireOffers } from './triggers/expiry'
import { TRIGGER_HOOKS, TRIGGER_LISTENERS, TRIGGER_TASK_HANDLERS } from './triggers/hooks'

const commands: CommandHandlers<Dbu, DbuCommands> = {
  ...ROLE_MODULE.commands,
  ...GEAR_MODULE.commands,
  ...BATTLEFIELD_MODULE.commands,
  ...MANEUVER_MODULE.commands,
  ...CONTEST_MODULE.commands,
  ...ATTACK_MODULE.commands,
  'dbu.create': createCharacter,
  'dbu.typeTotals': setTypedTotals,
  'dbu.levelUp': raiseLevels,
  'dbu.roll': rollFromSheet,
  'dbu.damage': enterDamage,
  'dbu.heal': applyHealing,
  'dbu.setDead': setDead,
  'dbu.surge': performSurge,
  'dbu.combatRecovery': performCombatRecovery,
  'dbu.powerUp': performPowerUp,
  'dbu.condition': setCondition,
  'dbu.endConditionSource': endConditionSource,
  'dbu.transform': performTransformation,
  'dbu.revert': revertTransformation,
  'dbu.unlockTransformation': unlockTransformation,
  'dbu.suspendRampage': suppressRampage,
  'dbu.aura': setAura,
  'dbu.use': usePower,
  'dbu.spend': spendOnManeuver,
  'dbu.spendKi': spendKi,
  'dbu.clash': startClash,
  'dbu.useEffect': triggerCommands.useEffect,
  'dbu.dismissOffer': triggerCommands.dismissOffer,
  'dbu.setTriggerMode': triggerCommands.setTriggerMode,
  'dbu.setResource': triggerCommands.setResource,
  'dbu.setMark': triggerCommands.setMark,
  'dbu.addTimedBonus': triggerCommands.addTimedBonus,
  'dbu.endTimedAdjustment': triggerCommands.endTimedAdjustment,
  'dbu.maneuver': attemptManeuver,
  'dbu.take': createOneSidedBonds,
  'dbu.picks': changePicks,
  'dbu.adjustBond': adjustBond,
  'dbu.eject': ejectVictim,
  'dbu.fuse': fuseMembers,
  'dbu.split': requestSplit,
  'dbu.unify': performUnification,
}

const queries: QueryHandlers<Dbu, typeof dbuQueries> = {
  ...ROLE_MODULE.queries,
  ...GEAR_MODULE.queries,
  ...BATTLEFIELD_MODULE.queries,
  ...MANEUVER_MODULE.queries,
  ...CONTEST_MODULE.queries,
  ...ATTACK_MODULE.queries,
  'dbu.sheet': (reader, { id }) => buildSheet(reader, id),
  'dbu.plan': (reader, { id }) => buildBuilderView(reader, id),
  'dbu.describeEntry': (reader, { id }) => describeEntry(reader, id),
  'dbu.previewEntry': (reader, { entry }) => previewEntry(reader, entry),
  'dbu.entriesForRace': listEntriesForRace,
  'dbu.picks': (reader, { id, choices }) => previewPickFields(reader, id, choices),
  'dbu.typedTotals': (reader, { id }) => getTypedTotals(reader, id),
  'dbu.apparelChoice': (reader, { dominant, targets, choices }) =>
    createApparelField(reader, dominant, targets, choices.apparel, 'ABS-3'),
  'dbu.preview': (reader, { request }) => previewLabRequest(reader, request),
  'dbu.pickValues': listPickValues,
  'dbu.suggestPicks': suggestPicks,
  'dbu.rank': rankTargets,
  'dbu.matchup': buildMatchupView,
  'dbu.labMatchups': listLabMatchups,
  'dbu.sides': listSideOptions,
  'dbu.encounterEstimate': (reader, { id }) => estimateEncounter(reader, id),
}

const MODULES = [
  ATTACK_MODULE,
  CONTEST_MODULE,
  MANEUVER_MODULE,
  BATTLEFIELD_MODULE,
  GEAR_MODULE,
  ROLE_MODULE,
  TECHNIQUE_PART_MODULE,
]

export const createDbu = (): Game<Dbu> => ({
  id: 'dbu',
  settings: { strugglingTier: 'suppressed', tierDiceOnSaves: false },
  initialState: INITIAL_STATE,
  editableState: [
    'ki',
    'capacitySpent',
    'karma',
    'failedThresholds',
    'superStacks',
    'holdingBack',
    'breakthrough',
    'toggles',
    'roundsLeft',
  ],
  copiedState: ['karma', 'superStacks', 'holdingBack', 'toggles', 'triggerModes'],
  originKind: 'race',
  bondKinds: Object.entries(BOND_NAMES).map(([kind, label]) => createOption(kind, label)),
  rests: RESTS,
  commandSchemas: dbuCommands,
  commands,
  queries,
  tasks: [...TASK_HANDLERS, ...MODULES.flatMap(({ tasks }) => tasks), ...TRIGGER_TASK_HANDLERS],
  listeners: [...LISTENERS, ...MODULES.flatMap(({ listeners = [] }) => listeners), ...TRIGGER_LISTENERS],
  triggers: { ...TRIGGER_HOOKS, listOffers: listPromptOfferViews },
  turns: addEffectExpiry({
    ...dbuTurns,
    onEncounterClosing: closeEncounter,
    beforeLeave(draft, id) {
      closeEncounter(draft, id)
      markRemoval(draft, id)
    },
  }),
  players: DBU_PLAYER_RULES,
  getOriginId: (character) => character.build.race,
  getMemberIds: (character) => character.build.fusion?.members ?? [],
  filterBorrowedState,
  findInconsistency,
  checkEntry,
  buildSheet,
  summarizeCharacter,
  formatRelation,
  listDeepPeriods,
  describeBond,
  releaseBond(draft, bond) {
    if (isOneSided(bond)) releaseVictim(draft, bond, 'decision')
    else if (bond.kind === 'fusion') splitNow(draft, bond.holder, 'peaceful')
    else undoUnification(draft, bond)
  },
  applyRest(draft, ids, rest) {
    expireOffers(draft, ids)
    applyRest(draft, ids, rest)
  },
  onCharacterEdited(draft, id) {
    updatePoolsAfterEdit(draft, id)
    // A holder may be using a feature that this edit removed.
    for (const each of draft.getHolderChain(id)) dropUnavailable(draft, each)
  },
  payForAutomaticWin: spendKarma,
})
