// What a command's payload is generated from, and the helpers that pick from it.
import type { Edits } from '@shared/commands'
import type { Dbu } from '@shared/dbu/character'
import type { Activation, OfferView, ResourceView } from '@shared/dbu/effects/views'
import type { Gempire } from '@shared/gempire/character'
import type { CommandName, Commands } from '@shared/ipc'
import type { Bond, Character, Encounter, Entry, GameId } from '@shared/records'
import type { PromptView } from '@shared/views'

/** The stored state from which one command is generated, and the seeded source of choices. */
export interface GeneratorContext {
  game: GameId
  /** Throws if `items` is empty. */
  pick: <const T>(items: readonly T[]) => T
  isOneIn: (denominator: number) => boolean
  /** Two random characters. `actor` is biased towards the character whose turn it is. */
  actor: string
  target: string
  characters: Character[]
  activeBonds: Bond[]
  /** The entries of one kind that a character can pick: traits in DBU, weapons in Gempire. */
  libraryEntries: Entry[]
  /** Those of `libraryEntries` that the campaign stores and can edit. */
  homebrewEntries: Entry[]
  sessionIds: string[]
  runningEncounter: Encounter | null
  preparedEncounter: Encounter | null
  prompt: PromptView | null
  /** The effects that DBU character `id` can use at will. */
  listActivations: (id: string) => (Activation & { id: string })[]
  listOffers: (id: string) => OfferView[]
  listResources: (id: string) => ResourceView[]
}

interface CommandSpec<Name extends CommandName> {
  /** The relative frequency of the command in the state that `context` describes. */
  weight: number | ((context: GeneratorContext) => number)
  /** The payload passes the command's schema. The rules may still refuse it. */
  createPayload(context: GeneratorContext): Commands[Name]
}

export type CommandSpecs<Names extends CommandName> = { [Name in Names]: CommandSpec<Name> }

export const TRANSFORMATION_SLUGS = ['super-form', 'super-saiyan-1', 'burst-attack', 'kaioken', 'evil-aura']
export const UNKNOWN_ID = 'none'

export type Context = GeneratorContext

export const pickId = (context: Context, records: readonly { id: string }[]): string =>
  records.length > 0 ? context.pick(records).id : UNKNOWN_ID
export const pickBoolean = (context: Context): boolean => context.isOneIn(2)
export const pickTransformationId = (context: Context): string => `transformation:${context.pick(TRANSFORMATION_SLUGS)}`
export const pickBondId = (context: Context): string => pickId(context, context.activeBonds)
export const createEdits = (path: string, after: unknown): Edits => [{ path: path.split('.'), after }]

export const listDbuCharacters = ({ characters }: Context): Character<Dbu>[] => characters as Character<Dbu>[]
export const listGems = ({ characters }: Context): Character<Gempire>[] => characters as Character<Gempire>[]

/** A character that satisfies `predicate`, or the actor if none does. */
function pickMatching<C extends Character>(context: Context, candidates: C[], predicate: (each: C) => unknown): string {
  const matches = candidates.filter((each) => each.status === 'active' && predicate(each))
  return matches.length > 0 ? pickId(context, matches) : context.actor
}
export const pickDbuCharacter = (context: Context, predicate: (each: Character<Dbu>) => unknown): string =>
  pickMatching(context, listDbuCharacters(context), predicate)
export const pickGem = (context: Context, predicate: (each: Character<Gempire>) => unknown): string =>
  pickMatching(context, listGems(context), predicate)
export const pickGemFusion = (context: Context): string => pickGem(context, ({ build }) => build.components.length > 0)
export const getComponentIds = (context: Context, id: string): string[] =>
  listGems(context).find((gem) => gem.id === id)?.build.components ?? []

/** The ids of the actor's own items, and of those lent by the characters that the actor holds. */
export function listUsableItems(context: Context, list: 'techniques' | 'auras'): { id: string }[] {
  const heldIds = context.activeBonds.filter(({ holder }) => holder === context.actor).map(({ held }) => held)
  return listDbuCharacters(context).flatMap(({ id, build }) => {
    const prefix = id === context.actor ? '' : `${id}/`
    return id === context.actor || heldIds.includes(id) ? build[list].map((item) => ({ id: prefix + item.id })) : []
  })
}

export const findOpenEncounter = (context: Context): Encounter | null =>
  context.runningEncounter ?? context.preparedEncounter
export const getOpenEncounterId = (context: Context): string => findOpenEncounter(context)?.id ?? UNKNOWN_ID
export const pickCombatant = (context: Context): { encounter: string; id: string } => ({
  encounter: getOpenEncounterId(context),
  id: pickId(context, findOpenEncounter(context)?.combatants ?? []),
})
export const getPromptId = ({ prompt }: Context): string => prompt?.id ?? UNKNOWN_ID

export const weighByEncounter =
  (runningWeight: number, idleWeight: number = 0) =>
  (context: Context): number =>
    context.runningEncounter ? runningWeight : idleWeight
export const weighByPrompt =
  (weight: number) =>
  (context: Context): number =>
    context.prompt ? weight : 0
