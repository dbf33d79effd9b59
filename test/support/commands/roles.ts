import type { Dbu } from '@shared/dbu/character'
import type { roleCommands } from '@shared/dbu/roles/commands'
import type { Character } from '@shared/records'
import { listDbuCharacters, pickBoolean, pickDbuCharacter, type CommandSpecs, type Context } from './generator-context'

type Predicate = (context: Context, character: Character<Dbu>) => unknown

const isInFight = ({ runningEncounter }: Context, id: string | undefined): boolean =>
  runningEncounter?.combatants.some((row) => row.id === id) ?? false
const isAdversary: Predicate = (context, { id, build }) => build.adversary && !build.minion && isInFight(context, id)
const isFieldedMinion: Predicate = (context, { id, build }) =>
  isInFight(context, id) && isInFight(context, build.masterId)
const isDeadMinion: Predicate = (context, character) => character.state.dead && isFieldedMinion(context, character)
/** The property tests treat the Scores of the first characters as constants. */
const isCreated: Predicate = (_, { name, status }) => name === 'Helper' && status === 'active'
const isMaster: Predicate = (context, { id }) =>
  listDbuCharacters(context).some((each) => each.build.masterId === id && isFieldedMinion(context, each))

const pickBy = (context: Context, predicate: Predicate): string =>
  pickDbuCharacter(context, (each) => predicate(context, each))
const weighBy =
  (predicate: Predicate, weight: number) =>
  (context: Context): number =>
    listDbuCharacters(context).some((each) => predicate(context, each)) ? weight : 0

export const ROLE_COMMANDS: CommandSpecs<keyof typeof roleCommands> = {
  'dbu.setRole': {
    weight: 6,
    createPayload: ({ actor, target, pick }) => ({
      id: target,
      role: pick([
        null,
        { minionKind: pick(['ordinary', 'ordinary', 'special']), masterId: pick([actor, actor, null]) },
        { adversary: { category: pick(['standard', 'elite', 'villain']), playerCount: pick([1, 4]) } },
        { adversary: { category: 'villain', playerCount: 3, hasStatstick: true } },
      ]),
    }),
  },
  'dbu.quickplay': { weight: weighBy(isCreated, 6), createPayload: (context) => ({ id: pickBy(context, isCreated) }) },
  'dbu.createMinion': {
    weight: 1,
    createPayload: ({ actor, pick }) => ({ masterId: actor, name: 'Helper', race: pick([null, 'race:saiyan']) }),
  },
  'dbu.createDuplicate': {
    weight: ({ runningEncounter }) => (runningEncounter ? 5 : 0),
    createPayload: ({ actor }) => ({ id: actor }),
  },
  'dbu.commandMinions': {
    weight: weighBy(isMaster, 15),
    createPayload: (context) => ({ id: pickBy(context, isMaster) }),
  },
  'dbu.groupAttack': {
    weight: weighBy(isMaster, 25),
    createPayload: (context) => ({ id: pickBy(context, isMaster), targetId: context.target }),
  },
  'dbu.saveMinion': {
    weight: weighBy(isDeadMinion, 80),
    createPayload: (context) => ({ id: pickBy(context, isDeadMinion) }),
  },
  'dbu.setStamina': {
    weight: weighBy(isAdversary, 6),
    createPayload: (context) => ({
      id: pickBy(context, isAdversary),
      ...(pickBoolean(context) ? { points: 3 } : { use: context.pick(['both', 'ki', 'damage', 'none']) }),
    }),
  },
  'dbu.setAdversaryActions': {
    weight: weighBy(isAdversary, 6),
    createPayload: (context) => ({ id: pickBy(context, isAdversary), actions: context.pick([0, 5]) }),
  },
  'dbu.buyManeuver': {
    weight: weighBy(isAdversary, 10),
    createPayload: (context) => ({ id: pickBy(context, isAdversary) }),
  },
  'dbu.setOneOnOneDuel': {
    weight: weighBy(isAdversary, 6),
    createPayload: (context) => ({ id: pickBy(context, isAdversary), isActive: pickBoolean(context) }),
  },
}
