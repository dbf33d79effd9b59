// A Signature Technique on a sheet: its costs, and what each of its parts does at its rank.
import { FOUNDATION_NAMES, DAMAGE_CATEGORIES } from '@shared/dbu/constants'
import { toEffectId } from '@shared/dbu/effects/schema'
import type { EffectView } from '@shared/dbu/effects/views'
import { PICK_KIND_NAMES, TRANSFORMATION_TYPE_OPTIONS, WHOLE_LINE_OPTION } from '@shared/dbu/technique-parts/constants'
import type { TechniqueView } from '@shared/dbu/views'
import { capitalizeText, getKeys } from '@shared/text'
import type { BaseStats } from '../derive/base-stats'
import { computeTechniqueKp, computeTechniquePrice } from '../derive/powers'
import { getPickKind, listTechniqueParts, type TechniquePart } from '../derive/techniques'
import type { EffectViewBuilder } from './effect-views'
import { listPartDetails } from './part-description'

type Signature = BaseStats['techniques'][number]

const listChosenOptions = ({ entry, picks: { optionIds = [] } }: TechniquePart) =>
  (entry.options ?? []).flatMap(({ choices }) => choices.filter(({ id }) => optionIds.includes(id)))

function findPickName(
  { reader, stats }: EffectViewBuilder,
  { from }: Signature,
  part: TechniquePart,
): string | undefined {
  const { entryId, itemId, optionIds = [] } = part.picks
  const pickKind = getPickKind(part)
  if (pickKind === 'transformationType') {
    const type = getKeys(TRANSFORMATION_TYPE_OPTIONS).find((each) => optionIds.includes(each))
    return type && TRANSFORMATION_TYPE_OPTIONS[type]
  }
  if (pickKind === 'weapon' || pickKind === 'technique') {
    const { weapons = [], techniques } = (from ? reader.getCharacter(from.id) : stats.character).build
    const item = [...weapons, ...techniques].find(({ id }) => id === itemId)
    return item && (item.name || 'unnamed')
  }
  const name = entryId && reader.findEntry(entryId)?.name
  return name && optionIds.includes(WHOLE_LINE_OPTION) ? `the line of ${name}` : name
}

/** Such as "Twin-Linked: Strike" or "Power Shot 2". */
function formatPartLabel(builder: EffectViewBuilder, signature: Signature, part: TechniquePart): string {
  const { entry, rank, addedBy } = part
  if (addedBy) return entry.kind === 'profile' ? entry.name : `${addedBy.name}: ${entry.name}`
  const pickKind = getPickKind(part)
  const chosenNames = listChosenOptions(part).map(({ name }) => name)
  const pickNames = [
    ...(entry.options?.length && chosenNames.length === 0 ? [`no ${entry.options[0]?.label} picked`] : chosenNames),
    ...(pickKind ? [findPickName(builder, signature, part) ?? `no ${PICK_KIND_NAMES[pickKind]} picked`] : []),
  ]
  return `${entry.name}${rank > 1 ? ` ${rank}` : ''}${pickNames.length > 0 ? `: ${pickNames.join(', ')}` : ''}`
}

/** An effect that tests only the rank is left out if that test fails. */
function buildPartViews(builder: EffectViewBuilder, part: TechniquePart, heading: string): EffectView[] {
  const { entry, rank, addedBy } = part
  const source = { entry, label: entry.name, stacks: rank, isAttached: true }
  const effects = [entry, ...listChosenOptions(part)].flatMap(({ effects = [] }) => effects)
  const effectViews = effects.flatMap((effect) => {
    const rankTests = (effect.when ?? []).flatMap((test) => ('value' in test && test.value === 'stacks' ? test : []))
    if (rankTests.some(({ min = rank, max = rank }) => rank < min || rank > max)) return []
    const when = effect.when?.filter((test) => !rankTests.some((rankTest) => rankTest === test))
    const shownEffect = rankTests.length > 0 ? { ...effect, when: when?.length ? when : undefined } : effect
    const id = toEffectId(entry.id, addedBy ? `${effect.id} ${addedBy.id}` : effect.id)
    // The text holds only for this technique, so it is not shown beside the sheet's own numbers.
    return { ...builder.buildView({ id, effect: shownEffect, source }, null, heading), shownWith: [] }
  })
  const detailViews = listPartDetails(builder.reader, entry, rank).map((text, index): EffectView => ({
    id: toEffectId(entry.id, `field ${index}`),
    automation: 'automated',
    text,
    heading,
    inactiveReason: null,
    uses: [],
    mode: null,
    activation: null,
    shownWith: [],
  }))
  return [...detailViews, ...effectViews]
}

function buildTechniqueView(builder: EffectViewBuilder, signature: Signature): TechniqueView {
  const { reader, stats } = builder
  const { technique, from, lentBy } = signature
  const { id, name, foundation, ultimate, notes } = technique
  const parts = listTechniqueParts(reader, technique).map((part) => ({
    ...part,
    label: formatPartLabel(builder, signature, part),
  }))
  const profiles = parts.flatMap(({ entry }) => (entry.kind === 'profile' ? entry : []))
  // ATK-9: of several Profiles, the highest Category counts.
  const category = DAMAGE_CATEGORIES.findLast((each) => profiles.some(({ damage }) => damage === each)) ?? 'standard'
  const summary = [
    ultimate ? 'Ultimate' : 'Super',
    FOUNDATION_NAMES[foundation],
    ...profiles.map((each) => each.name),
    `${capitalizeText(category)} damage`,
  ]
  return {
    id,
    name: name || 'Unnamed technique',
    from,
    rule: lentBy,
    effects: parts.flatMap((part) => buildPartViews(builder, part, part.label)),
    isPartial: false,
    areOptionsLocked: false,
    options: technique.parts.map(
      (each) => parts.find(({ entry, addedBy }) => entry.id === each.id && !addedBy)?.label ?? 'Unknown part',
    ),
    notes,
    summary: summary.join(' · '),
    tp: computeTechniquePrice(reader, stats, technique),
    kp: computeTechniqueKp(reader, stats, signature),
    kpVaries: profiles.some(({ kpVaries }) => kpVaries),
    foundation,
    category,
    ultimate,
  }
}

export const buildTechniqueViews = (builder: EffectViewBuilder): TechniqueView[] =>
  builder.stats.capabilities.techniques.map((signature) => buildTechniqueView(builder, signature))
