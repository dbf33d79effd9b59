// What each of a Dominant's picks is worth, and which picks do most for one stat.
import { sumBy } from 'es-toolkit'
import type { LabStat, PickGroup, PickValue } from '@shared/dbu/lab'
import type { Choices } from '@shared/primitive-schemas'
import { createPreviewDraft } from '../../engine/run-command'
import type { DbuDraft, DbuReader } from '../context'
import type { PickSlot } from '../derive/capabilities'
import { getStats, type Stats } from '../derive/stats'
import { findTransformation, getSlot, isManifested } from '../derive/transformations'
import { getPickSlots, getSlotKey, storePicks } from '../one-sided/picks'
import { LAB_STATS, listDeltas, readLabStat } from './lab-stats'
import { listTraitEffects } from './trait-effects'

const isBoost = (slot: PickSlot): boolean => 'originalId' in slot
const isExchange = ({ key }: PickSlot): boolean => key === 'give' || key === 'take'

/** A draft with `choices`, in which `transformationId` is on if it is a Form or an Enhancement. */
function tryPicks(reader: DbuReader, id: string, choices: Choices, transformationId?: string): DbuDraft {
  const draft = createPreviewDraft(reader)
  storePicks(draft, id, choices)
  const transformation = transformationId && findTransformation(getStats(draft, id).capabilities, transformationId)
  if (transformation && !isManifested(transformation))
    draft.editState(id, (state) => (state[getSlot(transformation)] = transformation.entry.id))
  return draft
}

function evaluateBoost(
  reader: DbuReader,
  id: string,
  key: string,
  { id: value, name }: PickSlot['options'][number],
): Pick<PickValue, 'assumption' | 'changes' | 'effects'> {
  const getBoostedStats = (choice: string): Stats => getStats(tryPicks(reader, id, { [key]: choice }, value), id)
  const isOn = getStats(reader, id).activeTransformations.some(({ entry }) => entry.id === value)
  return {
    assumption: isOn ? null : `While in ${name}`,
    changes: listDeltas(getBoostedStats(''), getBoostedStats(value)),
    effects: [],
  }
}

/** Half of an exchange is valued with the other half as chosen, or else with its first option. */
function evaluateTrait(
  reader: DbuReader,
  id: string,
  slot: PickSlot,
  value: string,
): Pick<PickValue, 'assumption' | 'changes' | 'effects'> {
  const key = getSlotKey(slot)
  const partnerSlot = isExchange(slot)
    ? getPickSlots(reader, id).find((other) => isExchange(other) && other.key !== slot.key)
    : undefined
  const partner = partnerSlot?.chosen ?? partnerSlot?.options[0]
  const before = tryPicks(reader, id, { [key]: '' })
  const after = tryPicks(reader, id, {
    [key]: value,
    ...(partnerSlot && partner && { [getSlotKey(partnerSlot)]: partner.id }),
  })
  return {
    assumption: partner ? `In exchange for ${partner.name}` : null,
    changes: listDeltas(getStats(before, id), getStats(after, id)),
    effects: listTraitEffects(slot.key === 'give' ? before : after, id, value),
  }
}

/** `reader` already has the bonds. */
export const listBondPickValues = (reader: DbuReader, id: string): PickGroup[] =>
  getPickSlots(reader, id)
    .filter(({ options }) => options.length > 0)
    .map((slot) => ({
      label: slot.label,
      options: slot.options.map((option) => {
        const key = getSlotKey(slot)
        const worth = isBoost(slot)
          ? evaluateBoost(reader, id, key, option)
          : evaluateTrait(reader, id, slot, option.id)
        return { key, value: option.id, name: option.name, isChosen: slot.chosen?.id === option.id, ...worth }
      }),
    }))

/** The ways to fill `slot`. An exchange is filled as a pair, from the slot of the trait to take. */
function listCandidates(slots: readonly PickSlot[], slot: PickSlot): Choices[] {
  const choices = slot.options.map((option) => ({ [getSlotKey(slot)]: option.id }))
  if (!isExchange(slot)) return choices
  const giveSlot = slots.find(({ key }) => key === 'give')
  if (!giveSlot || slot === giveSlot) return []
  const giveKey = getSlotKey(giveSlot)
  const pairs = giveSlot.options.flatMap((given) => choices.map((taken) => ({ ...taken, [giveKey]: given.id })))
  return [{ [giveKey]: '', [getSlotKey(slot)]: '' }, ...pairs]
}

const isHigher = (score: number[], other: number[]): boolean =>
  (score.map((value, index) => value - (other[index] ?? 0)).find((difference) => difference !== 0) ?? 0) > 0

/**
 * Fills the slots one at a time with what raises `stat` most, and repeats while that improves anything.
 * A tie goes to the pick that raises the other numbers most, but never to an exchange.
 */
export function suggestBondPicks(reader: DbuReader, id: string, stat: LabStat): Choices {
  const keys = getPickSlots(reader, id).map(getSlotKey)
  let best: Choices = Object.fromEntries(keys.map((key) => [key, '']))

  function computeScore(slot: PickSlot, candidate: Choices): number[] {
    const choices = { ...best, ...candidate }
    const stats = getStats(tryPicks(reader, id, choices), id)
    const total = readLabStat(stats, stat).total
    if (isExchange(slot)) return [total]
    // A boost to a Transformation that is off counts by what the stat is once that is on.
    const entered = isBoost(slot) ? getStats(tryPicks(reader, id, choices, candidate[getSlotKey(slot)]), id) : stats
    return [total, readLabStat(entered, stat).total, sumBy(LAB_STATS, (each) => readLabStat(stats, each).total)]
  }

  for (let pass = 0, hasChanged = true; hasChanged && pass < keys.length; pass++) {
    hasChanged = false
    for (const key of keys) {
      const slots = getPickSlots(tryPicks(reader, id, best), id)
      const slot = slots.find((each) => getSlotKey(each) === key)
      const scored = slot
        ? listCandidates(slots, slot).map((candidate) => ({ candidate, score: computeScore(slot, candidate) }))
        : []
      const winner = scored.find(({ score }) => !scored.some((other) => isHigher(other.score, score)))?.candidate ?? {}
      hasChanged ||= Object.entries(winner).some(([each, value]) => best[each] !== value)
      best = { ...best, ...winner }
    }
  }
  return best
}
