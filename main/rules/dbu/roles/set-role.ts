// Makes a character a Minion, an Adversary or neither.
import type { RoleCommands } from '@shared/dbu/roles/commands'
import { throwRuleViolation } from '@shared/errors'
import { formatCount } from '@shared/text'
import { requireActiveCharacter } from '../../common/characters'
import { findCombatant } from '../../common/combatants'
import { arrangeGroups } from '../../common/groups'
import { createListener } from '../../engine/events'
import { checkFieldedMinions } from '../combat/minion-limits'
import { dropUnavailable } from '../combat/revert'
import { roleChosenEvent } from '../combat/role-events'
import type { DbuDraft, DbuReader } from '../context'
import { INITIAL_STATE } from '../defaults'
import { getMinionKind, isEliteOrVillain } from '../derive/roles'
import { getStats } from '../derive/stats'
import { getEncounterKarma, resetKarma } from './adversaries'
import { applyQuickplay } from './quickplay'

/** MIN-6. */
export function requireValidMaster(reader: DbuReader, masterId: string): void {
  requireActiveCharacter(reader, masterId)
  if (reader.getCharacter(masterId).build.minion)
    throwRuleViolation(`${reader.getName(masterId)} is a Minion, and so can have no Minions.`, 'MIN-6')
}

/** MIN-6: rejects Minion `id` if their Master already keeps as many others as they can. */
function checkKeptMinions(draft: DbuDraft, id: string, masterId: string): void {
  const isKept = (each: string): boolean => {
    const { build, state, temporary } = draft.getCharacter(each)
    return (
      build.minion && build.masterId === masterId && getMinionKind(build) !== 'duplicate' && !temporary && !state.dead
    )
  }
  const { character, baseTier, effects } = getStats(draft, masterId)
  if (isEliteOrVillain(character.build) || !isKept(id)) return
  const otherIds = draft.context.characterIndex?.listIds('active').filter((each) => each !== id) ?? []
  const limit = effects.computeTotal(1 + baseTier, 'kept-minions')
  if (otherIds.filter((each) => draft.computeOrFallback(() => isKept(each), false)).length >= limit)
    draft.rejectUnlessOverridden(
      `${character.name} can keep at most ${formatCount(limit, 'Minion')}.`,
      [masterId],
      'MIN-6',
    )
}

export function setRole(draft: DbuDraft, { id, role }: RoleCommands['dbu.setRole']): void {
  const { name, build: before } = draft.getCharacter(id)
  const minion = role && 'minionKind' in role ? role : undefined
  const masterId = minion?.masterId
  const isNewMaster = masterId && !(before.minion && before.masterId === masterId)
  if (masterId === id) throwRuleViolation(`${name} cannot be their own Master.`, 'MIN-6')
  if (isNewMaster) requireValidMaster(draft, masterId)
  draft.edit('characters', id, (character) => {
    const { build } = character
    for (const key of ['minionKind', 'masterId', 'adversary'] as const) delete build[key]
    build.minion = minion !== undefined
    if (minion && minion.minionKind !== 'ordinary') build.minionKind = minion.minionKind
    if (masterId) build.masterId = masterId
    if (role && 'adversary' in role) build.adversary = role.adversary
    character.editedAt = draft.context.now
  })
  draft.label ||= `Set ${name}’s role`

  const isInFight = findCombatant(draft, id) !== undefined
  const karma = getEncounterKarma(draft.getCharacter(id).build)
  if (karma !== getEncounterKarma(before)) {
    if (karma === null) draft.editState(id, (state) => (state.karma = INITIAL_STATE.karma))
    else resetKarma(draft, id, isInFight)
  }
  for (const each of draft.getHolderChain(id)) dropUnavailable(draft, each)
  if (isNewMaster) checkKeptMinions(draft, id, masterId)
  if (!draft.encounter || !isInFight) return
  if (isNewMaster) checkFieldedMinions(draft, draft.encounter.id, id)
  arrangeGroups(draft, draft.encounter.id)
}

export const roleChosenListener = createListener(roleChosenEvent, (draft, { id, role, quickplay }) => {
  setRole(draft, { id, role })
  if (quickplay) applyQuickplay(draft, { id })
})
