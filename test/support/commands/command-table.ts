// A weight and a payload factory for every command. The type checker rejects a missing command or a wrong payload.
import type { Edits } from '@shared/commands'
import type { Dbu } from '@shared/dbu/character'
import { TYPED_TOTALS } from '@shared/dbu/constants'
import type { OfferView } from '@shared/dbu/effects/views'
import { RANKS } from '@shared/gempire/constants'
import type { CommandName, Commands } from '@shared/ipc'
import type { Character, GameId } from '@shared/records'
import type { Answer } from '@shared/rolls'
import { getKeys } from '@shared/text'
import { ATTACK_COMMANDS } from './attacks'
import { CONTEST_COMMANDS } from './contests'
import { MANEUVER_COMMANDS } from './maneuvers'
import { BATTLEFIELD_COMMANDS, GRID_COMMANDS } from './battlefield'
import { GEAR_COMMANDS } from './gear'
import { ROLE_COMMANDS } from './roles'
import {
  UNKNOWN_ID,
  pickId,
  pickBoolean,
  pickTransformationId,
  pickBondId,
  createEdits,
  listDbuCharacters,
  listGems,
  pickDbuCharacter,
  pickGem,
  pickGemFusion,
  getComponentIds,
  listUsableItems,
  findOpenEncounter,
  getOpenEncounterId,
  pickCombatant,
  getPromptId,
  weighByEncounter,
  weighByPrompt,
  type CommandSpecs,
  type Context,
} from './generator-context'

const CONDITION_SLUGS = ['shaken', 'slowed', 'poisoned', 'fatigued', 'prone', 'sleeping', 'broken', 'compelled']
const BOND_KINDS = ['absorption', 'possession'] as const
const OPTIONAL_EFFECT_IDS = ['trait:majin:majin-regeneration#4', 'trait:namekian:namekian-biology#6'] as const

const isInEnhancement = ({ state }: Character<Dbu>): boolean => state.enhancement !== null
const hasTimedAdjustments = ({ state }: Character<Dbu>): boolean => state.timedAdjustments.length > 0
const hasOffers = ({ state }: Character<Dbu>): boolean => state.offers.length > 0
const pickOrUndefined = <T>(context: Context, items: readonly T[]): T | undefined =>
  items.length > 0 ? context.pick(items) : undefined

/** Keeps offers likely beside the weight of answering their prompt. */
const weighByOffers =
  (weight: number) =>
  (context: Context): number =>
    weight * (context.prompt?.offers.length ? 40 : listDbuCharacters(context).some(hasOffers) ? 3 : 1)

function pickOffer(context: Context): OfferView | undefined {
  const promptOffers = context.prompt?.offers ?? []
  const offers = promptOffers.length > 0 ? promptOffers : context.listOffers(pickDbuCharacter(context, hasOffers))
  return pickOrUndefined(context, offers)
}

function createEffectUse(context: Context): Commands['dbu.useEffect'] {
  const offer = context.isOneIn(4) ? undefined : pickOffer(context)
  const activation = offer ?? pickOrUndefined(context, context.listActivations(context.actor))
  const variant = pickOrUndefined(context, activation?.variants ?? [])
  return {
    id: offer?.owner.id ?? context.actor,
    effectId: activation?.id ?? OPTIONAL_EFFECT_IDS[0],
    ...(offer && { offerId: offer.offerId }),
    ...(variant && { variant: variant.value }),
    ...(activation?.needsTarget && { targetId: context.target }),
  }
}

function createAnswer(context: Context): Answer {
  const { contest, fields = [], amount, decline, place } = context.prompt ?? {}
  if (decline && context.isOneIn(6)) return { declined: true }
  if (contest) return contest.outcomes && pickBoolean(context) ? { declared: 'won' } : {}
  const choices = fields.slice(0, 1).map(({ key, options }) => [key, context.pick(options).value] as const)
  return {
    choices: Object.fromEntries(choices),
    ...(amount && { amount: context.pick([0, 5]) }),
    ...(place?.options.length && { square: context.pick(place.options) }),
  }
}

/** Edits leave Scores and `secret` alone: the property tests treat both as constants. */
function createCharacterEdits(context: Context): Edits {
  const { pick, game } = context
  const commonEdits = [createEdits('notes', pick(['', 'A note.'])), createEdits('player', pick(['', 'Sam']))]
  const gameEdits =
    game === 'dbu'
      ? [
          createEdits('build.size', pick(['small', 'medium', 'enormous'])),
          createEdits('build.level', pick([2, 9, 20])),
          createEdits('state.karma', pick([0, 4])),
          createEdits('state.holdingBack', pick([0, 1])),
          ...context.homebrewEntries.map(({ id }) => createEdits('build.traits', [{ id }])),
        ]
      : [
          createEdits('build.ranks.CPR', pick([0, 2, 6])),
          ...context.homebrewEntries.map(({ id }) => createEdits('build.weapons', [{ id, abilities: [] }])),
        ]
  return pick([...commonEdits, ...gameEdits])
}

export const COMMAND_TABLE: CommandSpecs<CommandName> = {
  ...ATTACK_COMMANDS,
  ...CONTEST_COMMANDS,
  ...MANEUVER_COMMANDS,
  ...BATTLEFIELD_COMMANDS,
  ...GRID_COMMANDS,
  ...GEAR_COMMANDS,
  ...ROLE_COMMANDS,
  'campaign.edit': {
    weight: 1,
    createPayload: (context) => ({
      edits:
        context.game === 'dbu'
          ? createEdits('settings.tierDiceOnSaves', pickBoolean(context))
          : createEdits('settings.hpShare', context.pick(['health', 'equal'])),
    }),
  },

  'character.edit': {
    weight: 5,
    createPayload: (context) => ({ id: context.actor, edits: createCharacterEdits(context) }),
  },
  'character.duplicate': { weight: 1, createPayload: ({ actor }) => ({ id: actor }) },
  'character.trash': { weight: 1, createPayload: ({ actor }) => ({ id: actor, bonds: 'release' }) },
  'character.trashMany': {
    weight: 0.5,
    createPayload: ({ actor, target, pick }) => ({ ids: [actor, target], bonds: pick(['release', 'trashHeld']) }),
  },
  'trash.empty': { weight: 1, createPayload: () => ({}) },
  'character.tag': {
    weight: 1,
    createPayload: ({ actor, target, isOneIn }) => ({ ids: [actor, target], tag: 'Crew', tagged: !isOneIn(3) }),
  },
  'character.restore': {
    weight: ({ characters }) => (characters.some(({ status }) => status === 'trashed') ? 4 : 0),
    createPayload: (context) => ({
      id: pickId(
        context,
        context.characters.filter(({ status }) => status === 'trashed'),
      ),
    }),
  },
  'character.rest': {
    weight: 2,
    createPayload: ({ actor, game, pick }) => ({
      ids: [actor],
      rest: game === 'dbu' ? pick(['hour', 'night', 'full']) : 'bandages',
    }),
  },

  'entry.save': {
    weight: 2,
    createPayload(context) {
      const original = context.pick(context.libraryEntries)
      const isUpdate = context.homebrewEntries.length > 0 && pickBoolean(context)
      return {
        ...(isUpdate && { id: pickId(context, context.homebrewEntries) }),
        entry: { ...original, name: 'Homebrew' },
      }
    },
  },
  'entry.retire': {
    weight: ({ homebrewEntries }) => (homebrewEntries.length > 0 ? 2 : 0),
    createPayload: (context) => ({ id: pickId(context, context.homebrewEntries), retired: pickBoolean(context) }),
  },
  'entry.note': {
    weight: 1,
    createPayload: (context) => ({ id: context.pick(context.libraryEntries).id, text: 'A ruling.' }),
  },

  'bond.edit': {
    weight: 2,
    createPayload: (context) => ({
      id: pickBondId(context),
      edits: pickBoolean(context) ? createEdits('notes', 'A note.') : createEdits('secret', pickBoolean(context)),
    }),
  },
  'bond.release': { weight: 2, createPayload: (context) => ({ id: pickBondId(context) }) },

  'session.start': { weight: 2, createPayload: () => ({ date: '2027-02-01' }) },
  'session.edit': {
    weight: 1,
    createPayload: ({ pick, sessionIds }) => ({ id: pick(sessionIds), edits: createEdits('title', 'Renamed') }),
  },

  'encounter.create': {
    weight: (context) => (findOpenEncounter(context) ? 1 : 60),
    createPayload: ({ pick }) => ({ name: 'Fight', grid: pick([null, { width: 6, height: 6 }]) }),
  },
  'encounter.edit': {
    weight: 1,
    createPayload: (context) => ({
      id: getOpenEncounterId(context),
      edits: createEdits('secret', !findOpenEncounter(context)?.secret),
    }),
  },
  'encounter.delete': {
    weight: 1,
    createPayload: ({ preparedEncounter }) => ({ id: preparedEncounter?.id ?? UNKNOWN_ID }),
  },
  'encounter.add': {
    weight: (context) => ((findOpenEncounter(context)?.combatants.length ?? Infinity) < 3 ? 120 : 8),
    createPayload: (context) => ({
      encounter: (context.isOneIn(4) && context.preparedEncounter?.id) || getOpenEncounterId(context),
      id: context.target,
      ...(context.isOneIn(8) && { copies: 1 }),
    }),
  },
  'encounter.setSide': {
    weight: 4,
    createPayload: (context) => ({ ...pickCombatant(context), sideId: context.pick(['party', 'enemies', null]) }),
  },
  'encounter.setHidden': {
    weight: 2,
    createPayload: (context) => ({ ...pickCombatant(context), hidden: pickBoolean(context) }),
  },
  'encounter.remove': { weight: 2, createPayload: pickCombatant },
  'encounter.place': { weight: 1, createPayload: pickCombatant },
  'encounter.move': {
    weight: 2,
    createPayload: (context) => ({
      ...pickCombatant(context),
      to: context.isOneIn(6) ? null : { x: context.pick([0, 1, 2, 5]), y: context.pick([0, 1, 2, 5]) },
    }),
  },
  'encounter.initiative': {
    weight: 2,
    createPayload: (context) => ({ ...pickCombatant(context), initiative: context.pick([1, 8, 30]) }),
  },
  'encounter.actions': {
    weight: weighByEncounter(2),
    createPayload: (context) => ({ id: pickCombatant(context).id, actions: context.pick([0, 3, 5]) }),
  },
  'encounter.reorder': {
    weight: 2,
    createPayload: (context) => ({ ...pickCombatant(context), to: context.pick([0, 1, 2]) }),
  },
  'encounter.start': {
    weight: ({ preparedEncounter, runningEncounter }) =>
      !runningEncounter && (preparedEncounter?.combatants.length ?? 0) > 1 ? 90 : 1,
    createPayload: ({ preparedEncounter }) => ({ id: preparedEncounter?.id ?? UNKNOWN_ID }),
  },
  'encounter.next': {
    weight: weighByEncounter(35),
    createPayload: ({ runningEncounter }) => ({
      round: runningEncounter?.round ?? 0,
      turn: runningEncounter?.turn ?? null,
    }),
  },
  'encounter.end': { weight: weighByEncounter(4), createPayload: () => ({}) },

  'prompt.answer': {
    weight: weighByPrompt(900),
    createPayload: (context) => ({ id: getPromptId(context), answer: createAnswer(context) }),
  },
  'prompt.save': {
    weight: weighByPrompt(20),
    createPayload: (context) => ({ id: getPromptId(context), answer: createAnswer(context) }),
  },
  'prompt.roll': {
    weight: weighByPrompt(20),
    createPayload: (context) => ({ id: getPromptId(context), answer: {}, index: context.pick([0, 1]) }),
  },
  'prompt.rollAll': { weight: weighByPrompt(150), createPayload: (context) => ({ id: getPromptId(context) }) },
  'prompt.dismiss': { weight: weighByPrompt(15), createPayload: (context) => ({ id: getPromptId(context) }) },

  'dbu.create': {
    weight: 1,
    createPayload: ({ pick }) => ({ name: 'Newcomer', race: pick([null, 'race:majin']), level: pick([1, 12]) }),
  },
  'dbu.typeTotals': {
    weight: 1,
    createPayload: ({ actor, pick, isOneIn }) => ({
      id: actor,
      totals: isOneIn(3) ? {} : { [pick(TYPED_TOTALS)]: pick([1, 30, 400]) },
    }),
  },
  'dbu.levelUp': { weight: 2, createPayload: ({ actor }) => ({ ids: [actor] }) },
  'dbu.roll': {
    weight: 1,
    createPayload: (context) => ({
      id: context.actor,
      roll: context.pick(['might', 'save.cognitive']),
      ask: pickBoolean(context),
    }),
  },

  'dbu.damage': {
    weight: 14,
    createPayload: ({ target, pick, isOneIn }) => ({
      id: target,
      amount: pick([40, 200, 999, '4d10']),
      attack: !isOneIn(5),
      kill: isOneIn(8),
    }),
  },
  'dbu.heal': { weight: 5, createPayload: ({ target, pick }) => ({ id: target, amount: pick([50, '9d10']) }) },
  'dbu.spendKi': { weight: 3, createPayload: ({ actor, pick }) => ({ id: actor, amount: pick([10, 40, 500]) }) },
  'dbu.setDead': { weight: 1, createPayload: (context) => ({ id: context.target, dead: pickBoolean(context) }) },
  'dbu.surge': { weight: 3, createPayload: ({ actor, pick }) => ({ id: actor, pool: pick(['life', 'ki']) }) },
  'dbu.combatRecovery': { weight: 2, createPayload: ({ actor, pick }) => ({ id: actor, actions: pick([2, 3]) }) },
  'dbu.powerUp': { weight: weighByEncounter(4), createPayload: ({ actor }) => ({ id: actor }) },
  'dbu.condition': {
    weight: 6,
    createPayload: ({ target, pick }) => ({
      id: target,
      condition: `condition:${pick(CONDITION_SLUGS)}`,
      stacks: pick([0, 1, 1, 2]),
      until: pick(['removed', 'thisTurn', 'nextTurn', 'round', 2]),
    }),
  },
  'dbu.endConditionSource': {
    weight: 2,
    createPayload(context) {
      const id = pickDbuCharacter(context, ({ state }) => state.conditions.length > 0)
      const conditions = listDbuCharacters(context).find((each) => each.id === id)?.state.conditions ?? []
      return { id, condition: pickId(context, conditions), sourceIndex: context.pick([0, 0, 1]) }
    },
  },

  'dbu.transform': {
    weight: 12,
    createPayload(context) {
      const ownPicks = listDbuCharacters(context).find(({ id }) => id === context.actor)?.build.transformations ?? []
      const transformation = context.isOneIn(3) ? pickTransformationId(context) : pickId(context, ownPicks)
      return { id: context.actor, transformation }
    },
  },
  'dbu.revert': {
    weight: 3,
    createPayload(context) {
      const id = pickDbuCharacter(context, ({ state }) => state.form ?? state.enhancement)
      const state = listDbuCharacters(context).find((each) => each.id === id)?.state
      return { id, transformation: state?.form ?? state?.enhancement ?? pickTransformationId(context) }
    },
  },
  'dbu.unlockTransformation': {
    weight: (context) => (context.runningEncounter && listDbuCharacters(context).some(isInEnhancement) ? 30 : 0),
    createPayload(context) {
      const id = pickDbuCharacter(context, isInEnhancement)
      const state = listDbuCharacters(context).find((each) => each.id === id)?.state
      return { id, transformation: state?.enhancement ?? pickTransformationId(context) }
    },
  },
  'dbu.suspendRampage': {
    weight: (context) => (listDbuCharacters(context).some(isInEnhancement) ? 20 : 2),
    createPayload: (context) => ({ id: pickDbuCharacter(context, ({ state }) => state.form ?? state.enhancement) }),
  },
  'dbu.aura': {
    weight: 3,
    createPayload: (context) => ({
      id: context.actor,
      aura: context.isOneIn(4) ? null : pickId(context, listUsableItems(context, 'auras')),
    }),
  },
  'dbu.use': {
    weight: 3,
    createPayload: (context) => ({ id: context.actor, what: pickId(context, listUsableItems(context, 'techniques')) }),
  },
  'dbu.spend': {
    weight: 2,
    createPayload: ({ actor, pick }) => ({ id: actor, label: 'Dash', actions: pick([0, 1]), ki: pick([0, 6]) }),
  },
  'dbu.clash': {
    weight: 2,
    createPayload: ({ actor, target }) => ({ id: actor, target, roll: 'might', against: 'save.corporeal', actions: 1 }),
  },

  'dbu.useEffect': { weight: weighByOffers(10), createPayload: createEffectUse },
  'dbu.dismissOffer': {
    weight: weighByOffers(1),
    createPayload(context) {
      const offer = pickOffer(context)
      return { id: offer?.owner.id ?? context.actor, offerId: offer?.offerId ?? UNKNOWN_ID }
    },
  },
  'dbu.setTriggerMode': {
    weight: weighByOffers(2),
    createPayload(context) {
      const offer = pickOffer(context)
      return {
        id: offer?.owner.id ?? context.actor,
        effectId: offer?.id ?? context.pick(OPTIONAL_EFFECT_IDS),
        mode: context.pick(['always', 'always', 'ask', 'never']),
      }
    },
  },
  'dbu.setResource': {
    weight: 3,
    createPayload: (context) => ({
      id: context.actor,
      resourceId: pickId(context, context.listResources(context.actor)),
      stacks: context.pick([0, 1, 2, 9]),
    }),
  },
  'dbu.setMark': {
    weight: 2,
    createPayload: ({ actor, target, pick, isOneIn }) => ({
      id: actor,
      resourceId: pick(['resource:studied', 'resource:inferior']),
      targetId: isOneIn(5) ? null : target,
    }),
  },
  'dbu.addTimedBonus': {
    weight: weighByEncounter(4),
    createPayload: ({ actor, pick }) => ({
      id: actor,
      label: 'Cheered',
      stat: pick(['soak', 'combat', 'life']),
      amount: pick([-2, 3]),
      scale: pick(['flat', 'T']),
      until: pick(['thisTurn', 'nextTurnStart', 'nextTurnEnd', 'round', 'encounter']),
    }),
  },
  'dbu.endTimedAdjustment': {
    weight: (context) => (listDbuCharacters(context).some(hasTimedAdjustments) ? 15 : 0),
    createPayload(context) {
      const id = pickDbuCharacter(context, hasTimedAdjustments)
      const adjustments = listDbuCharacters(context).find((each) => each.id === id)?.state.timedAdjustments ?? []
      return { id, adjustmentId: pickId(context, adjustments) }
    },
  },

  'dbu.maneuver': {
    weight: weighByEncounter(14, 2),
    createPayload: ({ actor, target, pick, isOneIn }) => ({
      kind: pick(BOND_KINDS),
      dominant: actor,
      target,
      choices: {},
      secret: isOneIn(8),
    }),
  },
  'dbu.take': {
    weight: 18,
    createPayload: ({ actor, target, pick, isOneIn, sessionIds }) => ({
      kind: pick(BOND_KINDS),
      dominant: actor,
      targets: [target],
      choices: { apparel: target },
      fight: isOneIn(6),
      secret: isOneIn(8),
      deep: isOneIn(8),
      ...(isOneIn(6) && { since: pick([null, ...sessionIds]) }),
    }),
  },
  'dbu.picks': {
    weight: 2,
    createPayload({ activeBonds, actor, target, pick }) {
      const { holder, held } = activeBonds.length > 0 ? pick(activeBonds) : { holder: actor, held: target }
      return { id: holder, choices: { apparel: held } }
    },
  },
  'dbu.adjustBond': {
    weight: 2,
    createPayload: (context) => ({
      bond: pickBondId(context),
      deep: pickBoolean(context),
      struggling: context.pick([0, 3, 7]),
    }),
  },
  'dbu.eject': { weight: 3, createPayload: (context) => ({ bond: pickBondId(context) }) },

  'dbu.fuse': {
    weight: 10,
    createPayload({ actor, target, pick }) {
      const method = pick(['potara', 'potara', 'ex', 'ex', 'metamorese'] as const)
      return { method, members: [actor, target], choices: {}, name: 'Fused', dance: method === 'metamorese' }
    },
  },
  'dbu.split': {
    weight: 4,
    createPayload: (context) => ({ id: pickDbuCharacter(context, ({ build }) => build.fusion) }),
  },
  'dbu.unify': { weight: 4, createPayload: ({ actor, target }) => ({ survivor: actor, other: target }) },

  'gem.create': {
    weight: 2,
    createPayload: ({ pick }) => ({ name: 'Newcomer', gemstone: pick([null, 'gemstone:ruby']), era: 1 }),
  },
  'gem.award': { weight: 4, createPayload: ({ actor }) => ({ ids: [actor], label: 'Bravery', pp: 2 }) },
  'gem.roll': {
    weight: 2,
    createPayload: (context) => ({ id: context.actor, rank: context.pick(RANKS), ask: pickBoolean(context) }),
  },
  'gem.social': { weight: 2, createPayload: ({ actor, target }) => ({ actor, target }) },
  'gem.spend': { weight: 3, createPayload: ({ actor, pick }) => ({ id: actor, label: 'Dash', slots: pick([1, 2]) }) },

  'gem.damage': {
    weight: 16,
    createPayload: ({ target, pick }) => ({ id: target, amount: pick([10, 20, 200, '2d6']) }),
  },
  'gem.heal': { weight: 4, createPayload: ({ target, pick }) => ({ id: target, amount: pick([5, '2d6']) }) },
  'gem.reform': {
    weight: 10,
    createPayload: (context) => ({ id: pickGem(context, ({ state }) => state.body === 'poofed') }),
  },
  'gem.shatter': {
    weight: 2,
    createPayload: (context) => ({ id: pickGem(context, ({ state }) => state.body === 'poofed') }),
  },
  'gem.mend': {
    weight: 3,
    createPayload: (context) => ({ id: pickGem(context, ({ state }) => state.cracked || state.body === 'shattered') }),
  },

  'gem.summon': {
    weight: 8,
    createPayload(context) {
      const ownerIds = [context.actor, ...getComponentIds(context, context.actor)]
      const weapons = listGems(context)
        .filter(({ id }) => ownerIds.includes(id))
        .flatMap(({ id, build }) => build.weapons.map((weapon) => `${id}/${weapon.id}`))
      return { id: context.actor, weapons: weapons.length > 0 ? weapons.slice(0, context.pick([1, 2])) : [UNKNOWN_ID] }
    },
  },
  'gem.dismissWeapon': {
    weight: 3,
    createPayload: (context) => ({ id: pickGem(context, ({ state }) => state.summoned.length > 0), index: 0 }),
  },

  'gem.fuse': {
    weight: 45,
    createPayload: (context) => ({
      parts: [context.actor, context.target],
      unwilling: context.isOneIn(8) ? [context.target] : [],
      instigator: getComponentIds(context, context.actor)[0] ?? context.actor,
      name: '',
    }),
  },
  'gem.act': {
    weight: 3,
    createPayload(context) {
      const id = pickGemFusion(context)
      return { id, actor: context.pick([null, ...getComponentIds(context, id)]), what: 'Charge' }
    },
  },
  'gem.leave': {
    weight: 8,
    createPayload: (context) => ({
      id: context.activeBonds.length > 0 ? context.pick(context.activeBonds).held : context.actor,
      consent: pickBoolean(context),
    }),
  },
  'gem.part': { weight: 4, createPayload: (context) => ({ id: pickGemFusion(context) }) },
}

/** The common commands and those of `game`. */
export const listCommandNames = (game: GameId): CommandName[] =>
  getKeys(COMMAND_TABLE).filter((name) => !name.startsWith(game === 'dbu' ? 'gem.' : 'dbu.'))
