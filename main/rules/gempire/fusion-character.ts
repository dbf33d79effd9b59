// Activating and archiving the character record of a fusion.
import type { GemState } from '@shared/gempire/character'
import { LIMITS } from '@shared/limits'
import { beginBond, endBond } from '../common/bonds'
import { addCharacter, checkRosterLimit } from '../common/characters'
import { leaveEncounter } from '../common/remove-combatant'
import { INITIAL_STATE, createDefaultBuild, type GemDraft, type GemReader } from './context'
import { getFusionType } from './stats'

/** Returns the id of the archived fusion of exactly `gems`, if there is one. */
export function findPreviousFusion(reader: GemReader, gems: readonly string[]): string | undefined {
  const expectedKey = gems.toSorted().join()
  return reader
    .getBonds(gems[0] ?? '', 'past')
    .map(({ holder }) => holder)
    .find(
      (holder) =>
        reader.getCharacter(holder).status === 'archived' &&
        reader.getCharacter(holder).build.components.toSorted().join() === expectedKey,
    )
}

/**
 * The same gems always make the same character, so she keeps her name, portrait and notes.
 * `secret` is for a fusion that grows out of a secret one.
 */
export function activateFusionCharacter(
  draft: GemDraft,
  gems: string[],
  state: Partial<GemState>,
  name: string,
  secret: boolean,
): string {
  const defaultName = gems
    .map((gem) => draft.getName(gem))
    .join(' + ')
    .slice(0, LIMITS.nameLength)
  const previousId = findPreviousFusion(draft, gems)
  if (previousId) checkRosterLimit(draft)
  const id =
    previousId ?? addCharacter(draft, { name: defaultName, build: { ...createDefaultBuild(), components: gems } })
  draft.edit('characters', id, (fusion) =>
    Object.assign(fusion, {
      status: 'active',
      name: name.trim() || fusion.name,
      state: { ...INITIAL_STATE, ...state },
    }),
  )
  const type = getFusionType(draft, gems)
  for (const held of gems) {
    draft.editState(held, (gemState) => Object.assign(gemState, { owesTurn: false, summoned: [] }))
    beginBond(draft, { kind: 'component', holder: id, held, secret, data: { type } })
  }
  return id
}

/** Ends the bonds of fusion `id` and archives her. The caller restores the components. */
export function archiveFusionCharacter(draft: GemDraft, id: string, cause: string, rule?: string): void {
  for (const bond of draft.getHeldBonds(id)) endBond(draft, bond, cause, rule)
  if (draft.encounter) leaveEncounter(draft, draft.encounter.id, id)
  draft.edit('characters', id, (fusion) => (fusion.status = 'archived'))
}
