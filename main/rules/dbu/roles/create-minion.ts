// Creates Minions and Duplicates, and removes a Duplicate whose Master has left (MIN-7, MIN-11).
import * as z from 'zod'
import type { RoleCommands } from '@shared/dbu/roles/commands'
import { throwRuleViolation } from '@shared/errors'
import { copyCharacter, generateCopyNames } from '../../common/characters'
import { findCombatant } from '../../common/combatants'
import { joinEncounter } from '../../common/encounters'
import { markHidden } from '../../common/hidden-combatants'
import { isHiddenIn } from '../../common/secrecy'
import { departureTask } from '../../common/tasks'
import { createListener } from '../../engine/events'
import { declareTask } from '../../engine/task'
import { createCharacter, getTypedTotals, setTypedTotals } from '../character-commands'
import { requireNotHeld } from '../combat/action-economy'
import { rowRemovalEvent } from '../combat/role-events'
import { implementDbuTask, type DbuDraft, type DbuReader } from '../context'
import { getBaseStats } from '../derive/base-stats'
import { getGrantedTraits } from '../derive/granted-traits'
import { getMinionKind, getPresentMasterId } from '../derive/roles'
import { effectEvent } from '../effect-events'
import { requireValidMaster, setRole } from './set-role'

export const MINION_SECONDARY_TRAIT_COUNT = 2

export function createMinion(draft: DbuDraft, { masterId, name, race }: RoleCommands['dbu.createMinion']): void {
  requireValidMaster(draft, masterId)
  const id = createCharacter(draft, { name, race, level: getBaseStats(draft, masterId).level })
  const droppedIds = getGrantedTraits(draft, draft.getCharacter(id).build)
    .flatMap((trait) => (trait.tier === 'primary' ? [] : trait.id))
    .slice(MINION_SECONDARY_TRAIT_COUNT)
  draft.edit('characters', id, (character) => {
    character.build.droppedTraits = droppedIds
    character.secret = draft.getCharacter(masterId).secret
  })
  setRole(draft, { id, role: { minionKind: 'ordinary', masterId } })
}

export function createDuplicate(draft: DbuDraft, { id: masterId }: RoleCommands['dbu.createDuplicate']): void {
  requireNotHeld(draft, masterId)
  requireValidMaster(draft, masterId)
  const { encounter } = draft
  const masterName = draft.getName(masterId)
  if (!encounter || !findCombatant(draft, masterId))
    throwRuleViolation(`${masterName} is not in a fight, and a Duplicate lasts only for one.`, 'MIN-11')
  const [name = masterName] = generateCopyNames(draft, masterName, 1, (number) => ` (Duplicate ${number})`)
  const id = copyCharacter(draft, masterId, name, true)
  const totals = getTypedTotals(draft, masterId)
  draft.edit('characters', id, ({ build }) => {
    Object.assign(build, { minion: true, minionKind: 'duplicate', masterId, gear: [] })
    build.apparel = build.apparel.filter(({ layer, natural }) => layer ?? natural)
  })
  draft.created = id
  draft.label = `Create a Duplicate of ${masterName}`
  // A Minion's typed total is final, so MIN-1 is applied to it here.
  if (totals.life !== undefined) setTypedTotals(draft, { id, totals: { ...totals, life: Math.ceil(totals.life / 4) } })
  draft.log(`${masterName} creates a Duplicate.`, [masterId, id], { rule: 'MIN-11' })
  if (isHiddenIn(draft, encounter.id, masterId)) markHidden(draft, encounter.id, id, true)
  joinEncounter(draft, encounter.id, id)
}

const listDuplicateIds = (reader: DbuReader): string[] =>
  (reader.encounter?.combatants ?? []).flatMap(({ id }) => {
    const { build } = reader.getCharacter(id)
    return getMinionKind(build) === 'duplicate' && build.masterId && !reader.findHoldingBond(id) ? id : []
  })

const dismissDuplicatesTask = declareTask('dbu.dismissDuplicates', z.strictObject({}))

export const dismissDuplicatesHandler = implementDbuTask(dismissDuplicatesTask, {
  run(draft) {
    for (const id of listDuplicateIds(draft)) if (!getPresentMasterId(draft, id)) departureTask.raise(draft, { id })
  },
})

function checkDuplicates(draft: DbuDraft): void {
  if (listDuplicateIds(draft).length > 0) dismissDuplicatesTask.raise(draft, {})
}

export const DUPLICATE_LISTENERS = [
  createListener(rowRemovalEvent, checkDuplicates),
  createListener(effectEvent, (draft, { event }) => event === 'victimGained' && checkDuplicates(draft)),
]
