// The choices that forming a Fusion asks for, and the Fusion that they make.
import type { Fusion } from '@shared/dbu/character'
import {
  ALIGNMENTS,
  ATTRIBUTES,
  ATTRIBUTE_NAMES,
  FUSION_MODIFIER_NAMES,
  SIZES,
  TIER_NAMES,
} from '@shared/dbu/constants'
import type { Attribute, FusionModifier, Method, Size } from '@shared/dbu/constants'
import type { Field, Option } from '@shared/rolls'
import type { Choices } from '@shared/primitive-schemas'
import { capitalizeText, getKeys } from '@shared/text'
import { createField, createOption } from '../../engine/task'
import type { DbuReader } from '../context'
import { getBaseStats, type BaseStats, type Trait } from '../derive/base-stats'
import { getBaseTier } from '../derive/progression'
import { isForm } from '../derive/transformations'
import { isRacialTrait } from '../derive/grants'
import { filterUniqueOriginals } from '../lineage'
import { METHODS } from '../derive/fusion-methods'
import { getHighestLevel } from '../derive/fusion-base-stats'

export const MAX_TRAITS = 7
export const PRIMARY_TRAITS = { least: 2, most: 4 }
const NONE = createOption('', 'None')

export interface FusionPlan {
  fields: Field[]
  fusion: Fusion
  size: Size
  alignment: number
  traits: Trait[]
  /** How many Primary traits the members have between them. */
  primariesOnOffer: number
}

export const getTraitKey = ({ entry }: Trait): string => `trait ${entry.id}`

export const listOfferedTraits = (reader: DbuReader, memberIds: readonly string[]): Trait[] =>
  filterUniqueOriginals(
    reader,
    memberIds.flatMap((id) => getBaseStats(reader, id).traits.filter(isRacialTrait)),
  )

/** Pairs of Attributes whose Scores in the Fusion are within 1 of each other. */
function findBalancedPairs(members: BaseStats[]): [Attribute, Attribute][] {
  const getHighestScore = (attribute: Attribute): number =>
    Math.max(...members.map(({ scores }) => scores[attribute].total))
  return ATTRIBUTES.flatMap((a, index) =>
    ATTRIBUTES.slice(index + 1)
      .filter((b) => Math.abs(getHighestScore(a) - getHighestScore(b)) <= 1)
      .map((b): [Attribute, Attribute] => [a, b]),
  )
}

const findSharedForms = ([first, ...others]: BaseStats[]): Option[] =>
  (first?.transformations ?? [])
    .filter(
      (form) =>
        isForm(form) && others.every((other) => other.transformations.some(({ entry }) => entry === form.entry)),
    )
    .map(({ entry }) => createOption(entry.id, entry.name))

/** Whether the members are Partners or Rivals is the table's to say, so those two are always on offer. */
function listEligibleModifiers(members: BaseStats[], traitCount: number): FusionModifier[] {
  const highest = getHighestLevel(members)
  const sharedTalents = members[0]?.talents.filter(({ entry }) =>
    members.every(({ talents }) => talents.some((t) => t.entry === entry)),
  )
  const eligible: Record<FusionModifier, boolean> = {
    balanced: findBalancedPairs(members).length > 0,
    dominant: members.filter(({ level }) => level === highest).length === 1,
    enhanced: members.every(({ transformations }) => !transformations.some(isForm)),
    transformation: findSharedForms(members).length > 0,
    heritage: new Set(members.map(({ races }) => races[0]?.id)).size === 1 && traitCount < MAX_TRAITS,
    synergistic: (sharedTalents?.length ?? 0) >= 2 + getBaseTier(highest),
    friendship: true,
    mightiest: true,
  }
  return getKeys(eligible).filter((modifier) => eligible[modifier])
}

export function planFusion(reader: DbuReader, method: Method, ids: string[], choices: Choices): FusionPlan {
  const members = ids.map((id) => getBaseStats(reader, id))
  const builds = ids.map((id) => reader.getCharacter(id).build)
  const fields: Field[] = []
  const addField = (key: string, label: string, options: Option[], defaultValue?: string): string => {
    const made = createField(key, label, options, choices[key] ?? defaultValue)
    if (options.length > 1) fields.push(made)
    return made.value
  }

  const steps = builds.map(({ size }) => SIZES.indexOf(size))
  const growth = method === 'merge' ? (ids.length > 2 ? 2 : 1) : 0
  const sizes = SIZES.slice(Math.min(...steps), Math.max(...steps) + growth + 1)
  const size = addField(
    'size',
    'Size',
    sizes.map((each) => createOption(each, capitalizeText(each))),
  ) as Size
  const memberAlignments = builds.map(({ alignment }) => alignment)
  const alignments = ALIGNMENTS.map((label, i) => createOption(String(i - 2), label)).slice(
    Math.min(...memberAlignments) + 2,
    Math.max(...memberAlignments) + 3,
  )
  const alignment = Number(addField('alignment', 'Alignment', alignments))

  const offered = listOfferedTraits(
    reader,
    members.map((member) => member.id),
  )
  const primaries = offered.filter(({ tier }) => tier === 'primary')
  const suggested = [
    ...primaries.slice(0, PRIMARY_TRAITS.most),
    ...offered.filter(({ tier }) => tier !== 'primary'),
  ].slice(0, MAX_TRAITS)
  const keep = [createOption('keep', 'Keep'), createOption('leave', 'Leave')]
  const traits = [...new Set([...primaries, ...offered])].filter((trait) => {
    const owner = members.find((member) => member.traits.includes(trait))?.name
    const label = `${trait.entry.name} (${owner}’s ${TIER_NAMES[trait.tier]})`
    return addField(getTraitKey(trait), label, keep, suggested.includes(trait) ? 'keep' : 'leave') === 'keep'
  })

  const modifiers: FusionModifier[] = []
  for (let index = 1; index <= (METHODS[method].roundLimit === null ? 1 : 2); index++) {
    const open = listEligibleModifiers(members, traits.length).filter((modifier) => !modifiers.includes(modifier))
    const chosen = addField(`modifier${index}`, `Fusion Modifier ${index}`, [
      NONE,
      ...open.map((each) => createOption(each, FUSION_MODIFIER_NAMES[each])),
    ])
    if (chosen) modifiers.push(chosen as FusionModifier)
  }
  const pairs = findBalancedPairs(members).map((pair) =>
    createOption(pair.join(' '), pair.map((each) => ATTRIBUTE_NAMES[each]).join(' and ')),
  )
  const balanced = modifiers.includes('balanced')
    ? (addField('balanced', 'Balanced Attributes', pairs).split(' ') as Attribute[])
    : []
  const sharedForm = modifiers.includes('transformation')
    ? addField('sharedForm', 'Fused Transformation', findSharedForms(members))
    : null

  const listTechniqueOptions = (others: BaseStats[]): Option[] =>
    others.flatMap(({ id, name, techniques }) =>
      techniques.map(({ technique }) => createOption(`${id}/${technique.id}`, `${technique.name} (${name})`)),
    )
  const skilled = members.filter(({ techniques }) => techniques.length > 0)
  const first =
    skilled.length > 1 ? addField('technique1', 'Fused Technique', [NONE, ...listTechniqueOptions(skilled)]) : ''
  const second =
    first &&
    addField('technique2', 'Fused with', listTechniqueOptions(skilled.filter(({ id }) => !first.startsWith(id))))
  const bare =
    method === 'parasitic' &&
    addField('bare', 'Apparel', [createOption('wear', 'Keep it'), createOption('bare', 'Give it up')]) === 'bare'

  const picks = {
    traits: traits.map(({ entry }) => entry.id),
    modifiers,
    balanced,
    sharedForm,
    technique: first ? [first, second] : [],
    bare,
  }
  return {
    fields,
    fusion: { method, members: ids, ...picks, flaw: null },
    size,
    alignment,
    traits,
    primariesOnOffer: primaries.length,
  }
}
