// Consistency checks and filters for imported and copied DBU characters.
import type { Dbu, State } from '@shared/dbu/character'
import type { Character } from '@shared/records'
import { createPreviewDraft } from '../engine/run-command'
import { getVictimBonds, type DbuReader } from './context'
import { getBaseStats } from './derive/base-stats'
import { filterEffectState } from './triggers/known-state'

export function findInconsistency(reader: DbuReader, id: string): string | null {
  const { build, state, status } = reader.getCharacter(id)
  const heldBonds = reader.getHeldBonds(id)
  const victims = getVictimBonds(reader, id)
  if (victims.length > 1 && victims.some(({ kind }) => kind === 'possession'))
    return 'has a Host and holds someone else too'
  if (state.absorbedApparel && !victims.some(({ held }) => held === state.absorbedApparel?.source)) {
    return 'wears Apparel absorbed from someone whom they do not hold'
  }
  const members = build.fusion?.members ?? []
  if (members.some((member) => reader.get('characters', member)?.build.fusion !== null))
    return 'has a member who is missing or is a Fusion'
  const fusedIds = heldBonds.filter(({ kind }) => kind === 'fusion').map(({ held }) => held)
  if (fusedIds.toSorted().join() !== (status === 'archived' ? [] : members).toSorted().join())
    return 'does not hold exactly the members of their Fusion'
  return build.fusion && heldBonds.some(({ kind }) => kind === 'unification') ? 'is both a Fusion and Unified' : null
}

export function filterBorrowedState(
  reader: DbuReader,
  { id, state }: Character<Dbu>,
  lenders: readonly string[],
): State {
  const hiddenBonds = reader.getHeldBonds(id).filter(({ held }) => !lenders.includes(held))
  const hiddenLenderIds = hiddenBonds.map(({ held }) => held)
  if (hiddenLenderIds.length === 0) return state
  const unbonded = createPreviewDraft(reader)
  for (const bond of hiddenBonds) unbonded.remove('bonds', bond.id)
  const listEntryIds = (each: string): string[] => {
    const { traits, talents, transformations, abilities } = getBaseStats(reader, each)
    return [...traits, ...talents, ...transformations, ...abilities].map(({ entry }) => entry.id)
  }
  const publicEntryIds = [id, ...lenders].flatMap(listEntryIds)
  const secretEntryIds = hiddenLenderIds.flatMap(listEntryIds).filter((entry) => !publicEntryIds.includes(entry))
  const keepIfPublic = (entryId: string | null): string | null =>
    entryId && publicEntryIds.includes(entryId) ? entryId : null
  return {
    ...state,
    ...filterEffectState(unbonded, id),
    form: keepIfPublic(state.form),
    enhancement: keepIfPublic(state.enhancement),
    limited: Object.fromEntries(Object.entries(state.limited).filter(([entryId]) => keepIfPublic(entryId))),
    toggles: state.toggles.filter((key) => !secretEntryIds.some((entry) => key.startsWith(`${entry}/`))),
    aura: hiddenLenderIds.some((lender) => state.aura?.startsWith(lender)) ? null : state.aura,
    absorbedApparel: hiddenLenderIds.includes(state.absorbedApparel?.source ?? '') ? null : state.absorbedApparel,
    hasPendingPicks: false,
  }
}
