// The Dominant's picks: traits, the exchange and boosts.
import type { DbuCommands } from '@shared/dbu/commands'
import type { Field } from '@shared/rolls'
import type { Choices } from '@shared/primitive-schemas'
import { createPreviewDraft } from '../../engine/run-command'
import { createField, createOption } from '../../engine/task'
import { editBondData, implementDbuTask, getVictimBonds, type DbuDraft, type DbuReader } from '../context'
import type { PickSlot } from '../derive/capabilities'
import { getStats } from '../derive/stats'
import { picksTask } from '../tasks'
import { createApparelField, copyApparel } from './apparel'

export function getPickSlots(reader: DbuReader, id: string): PickSlot[] {
  const { traitSlots, boosts } = getStats(reader, id).capabilities
  return [...traitSlots, ...boosts]
}

/** Keyed by the victim, not the bond, so that a choice made in a preview holds for the real bond. */
export const getSlotKey = ({ victim, key }: PickSlot): string => `${victim.baseStats.id} ${key}`

/** Stores `choices` on the bonds, and drops any that is not among its slot's options. */
export function storePicks(draft: DbuDraft, id: string, choices: Choices): void {
  const storePick = (slot: PickSlot, value: string | undefined): void =>
    editBondData(draft, slot.victim.bond.id, (data) =>
      value ? (data.picks[slot.key] = value) : delete data.picks[slot.key],
    )
  const hasChoice = (slot: PickSlot): boolean => getSlotKey(slot) in choices
  if (Object.keys(choices).length === 0) return
  for (const slot of getPickSlots(draft, id).filter(hasChoice)) storePick(slot, choices[getSlotKey(slot)])
  for (const slot of getPickSlots(draft, id).filter(hasChoice)) if (slot.stale) storePick(slot, undefined)
}

export const createPickFields = (reader: DbuReader, id: string): Field[] =>
  getPickSlots(reader, id)
    .filter(({ options, stale }) => options.length > 0 || stale)
    .map((slot) => {
      const options = [createOption('', 'None'), ...slot.options.map(({ id, name }) => createOption(id, name))]
      return createField(getSlotKey(slot), slot.label, options, slot.chosen?.id, slot.rule)
    })

/** Returns the fields after applying `choices`, since one pick can remove an option from another. */
export function previewPickFields(reader: DbuReader, id: string, choices: Choices): Field[] {
  const previewDraft = createPreviewDraft(reader)
  storePicks(previewDraft, id, choices)
  return createPickFields(previewDraft, id)
}

function logPicks(draft: DbuDraft, id: string, previousSlots: readonly PickSlot[]): void {
  for (const slot of getPickSlots(draft, id)) {
    if (
      slot.chosen?.id ===
      previousSlots.find((previousSlot) => getSlotKey(previousSlot) === getSlotKey(slot))?.chosen?.id
    )
      continue
    draft.log(`${draft.getName(id)}: ${slot.label}: ${slot.chosen?.name ?? 'none'}.`, [id, slot.victim.baseStats.id], {
      rule: slot.rule,
    })
  }
}

/** Picks are fixed until the bonds next change. An empty or stale one may always be made. */
export function changePicks(draft: DbuDraft, { id, choices }: DbuCommands['dbu.picks']): void {
  const previousSlots = getPickSlots(draft, id)
  const changesExistingPick = previousSlots.some(
    (slot) => slot.chosen && (choices[getSlotKey(slot)] ?? slot.chosen.id) !== slot.chosen.id,
  )
  if (changesExistingPick && !draft.getCharacter(id).state.hasPendingPicks) {
    draft.rejectUnlessOverridden(`${draft.getName(id)}’s picks are fixed until their bonds next change.`, [id], 'OSF-6')
  }
  storePicks(draft, id, choices)
  draft.editState(id, (state) => (state.hasPendingPicks = false))
  logPicks(draft, id, previousSlots)
  draft.label ||= `${draft.getName(id)}’s picks`
}

export const picksHandler = implementDbuTask(picksTask, {
  buildQuestion(reader, { id, newcomer, planned }, chosen) {
    const choices = { ...planned, ...chosen }
    const sources = getVictimBonds(reader, id).filter(({ kind, held }) => kind === 'absorption' && held === newcomer)
    const apparel = createApparelField(
      reader,
      id,
      sources.map(({ held }) => held),
      choices.apparel,
      'ABS-3',
    )
    const fields = [...previewPickFields(reader, id, choices), ...apparel]
    return fields.length > 0 ? { title: `What does ${reader.getName(id)} take?`, rule: 'OSF-6', fields } : null
  },
  run(draft, { id }, { choices }) {
    draft.editState(id, (state) => (state.hasPendingPicks = true))
    changePicks(draft, { id, choices })
    if (choices.apparel) copyApparel(draft, id, choices.apparel)
  },
})
