// Converts the options that a character has chosen for its traits, Talents, Transformations and Unique Abilities.
import { maxBy } from 'es-toolkit'
import type { DbuEntry } from '@shared/dbu/entries'
import { normalizeName, removeQualifier } from './catalog'
import type { ConversionContext } from './context'

export type OptionGroup = NonNullable<DbuEntry['options']>[number]
type Choice = OptionGroup['choices'][number]

const isSameName = (a: string, b: string = ''): boolean => normalizeName(a) === normalizeName(b)

/**
 * The choices that `name` can mean. Either side may have a qualifier in parentheses that the other lacks, and one
 * choice may join a nested option with `parentName`.
 */
function findChoices({ choices }: OptionGroup, name: string, parentName: string = ''): Choice[] {
  const spellings = [name, `${parentName} ${name}`].flatMap((each) => [each, each.replace('/', 'and')])
  const exactMatches = choices.filter((choice) => spellings.some((each) => isSameName(choice.name, each)))
  if (exactMatches.length > 0) return exactMatches
  return choices.filter(
    (choice) => isSameName(removeQualifier(choice.name), name) || isSameName(choice.name, removeQualifier(name)),
  )
}

export const getChosenIds = ({ build }: ConversionContext, entry: DbuEntry, group: OptionGroup): string[] =>
  build.options[entry.id]?.[group.id] ?? []

/** Stores the ids in the group's order, so that the result does not depend on the file's. */
export function addChoice(context: ConversionContext, entry: DbuEntry, group: OptionGroup, choice: Choice): string {
  const chosenIds = [...getChosenIds(context, entry, group), choice.id]
  const options = (context.build.options[entry.id] ??= {})
  options[group.id] = group.choices.map(({ id }) => id).filter((id) => chosenIds.includes(id))
  return choice.id
}

/** Consumes and stores each of `names` that means exactly one choice of `group`. */
export function convertChoices(
  context: ConversionContext,
  entry: DbuEntry,
  group: OptionGroup,
  names: string[],
  parentName?: string,
): void {
  context.tracker.mapItems(names, (name) => {
    const [choice, ...otherChoices] = findChoices(group, name, parentName)
    return choice && otherChoices.length === 0 ? addChoice(context, entry, group, choice) : undefined
  })
}

/** Of the groups that offer the most of `names`, the one whose trait and label agree best with the parts of the key. */
function findGroup(entry: DbuEntry, keyParts: string[], names: string[]): OptionGroup | undefined {
  const traits = entry.kind === 'transformation' ? (entry.traits ?? []) : []
  const countOffered = (group: OptionGroup): number =>
    names.filter((name) => findChoices(group, name, keyParts.at(-2)).length > 0).length
  // The first part names the trait, the last the label, and in a nested key the one before that the parent option.
  const [traitName = '', label = '', parentName = ''] = [keyParts[0], keyParts.at(-1), keyParts.at(-2)]
  const scoreGroup = (group: OptionGroup): number =>
    8 * countOffered(group) +
    4 * Number(normalizeName(group.label).includes(normalizeName(removeQualifier(parentName)))) +
    2 * Number(traits.some(({ id, name }) => id && id === group.traitId && isSameName(name, traitName))) +
    Number(isSameName(group.label, label))
  return maxBy(entry.options?.filter(countOffered) ?? [], scoreGroup)
}

/** DBU-Sheet keeps a nested choice after its parent option has been deselected. */
function isParentChosen(choicesByKey: Record<string, string[]>, keyParts: string[]): boolean {
  if (keyParts.length < 4) return true
  const parentKey = keyParts.slice(0, -2).join('::')
  return Object.entries(choicesByKey).some(
    ([key, names]) => key === parentKey && names.some((name) => isSameName(name, keyParts.at(-2))),
  )
}

/** A key is `Trait::Group label`, and a nested choice adds `::Option::Group label`. */
export function convertOptions(
  context: ConversionContext,
  choicesByKey: Record<string, string[]>,
  findOwner: (traitName: string) => DbuEntry | undefined,
): void {
  for (const [key, names] of Object.entries(choicesByKey)) {
    const keyParts = key.split('::')
    const entry = findOwner(keyParts[0] ?? '')
    const group = entry && isParentChosen(choicesByKey, keyParts) && findGroup(entry, keyParts, names)
    if (!group) continue
    convertChoices(context, entry, group, names, keyParts.at(-2))
    for (const name of names) {
      if (findChoices(group, name).length > 1)
        context.tracker.annotate(choicesByKey, `“${name}” has several variants: pick one in the builder`)
    }
  }
}

/** DBU-Sheet has no field for some picks, so a line of `notes` that is only an option's name fills an open group. */
export function convertNotedOptions(context: ConversionContext, entry: DbuEntry, notes: string): void {
  for (const line of notes.split('\n').filter(normalizeName)) {
    const matches = (entry.options ?? []).flatMap((group) =>
      group.choices.filter(({ name }) => isSameName(name, line)).map((choice) => ({ group, choice })),
    )
    if (matches.some(({ group, choice }) => getChosenIds(context, entry, group).includes(choice.id))) continue
    const match = matches.find(({ group }) => getChosenIds(context, entry, group).length < group.pick)
    if (match) addChoice(context, entry, match.group, match.choice)
  }
}
