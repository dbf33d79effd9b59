// The end of an encounter: the last Clashes, whether the fight goes on, and recovery (OSF-9, OSF-12).
import { formatNameList } from '@shared/text'
import { createField, createOption } from '../../engine/task'
import { getParticipantIds } from '../../common/combatants'
import { ensureCombatant } from '../../common/encounters'
import { finishEncounter } from '../../common/encounter-lifecycle'
import { resumeEncounter } from '../../common/turns'
import { clearUsageCount, getUsageCount, incrementUsageCount } from '../../common/usage'
import { implementDbuTask, getVictimBonds, type OneSidedBond, type DbuDraft, type DbuReader } from '../context'
import { isDefeated } from '../derive/stats'
import { recoverTogether } from '../combat/recovery'
import { emitTimingEvent } from '../combat/turns'
import {
  defeatedDominantTask,
  lastClashesTask,
  releaseOnLeaveTask,
  continueEncounterTask,
  fusionExpiryTask,
} from '../tasks'
import { requestEscapeClashes } from './escape'
import { releaseVictim } from './release'

/** The end of an encounter restores a tenth of Life and Ki. */
const RECOVERY_DIVISOR = 10

const isDead = (reader: DbuReader, id: string): boolean => reader.getCharacter(id).state.dead
const getAllVictimBonds = (reader: DbuReader, dominants: string[]): OneSidedBond[] =>
  dominants.flatMap((id) => getVictimBonds(reader, id))
const getClosingScopeIds = (reader: DbuReader, leaver?: string): string[] =>
  leaver ? reader.getSelfAndHeldIds(leaver) : getParticipantIds(reader)

/** The victims of a Defeated Dominant recover first, unless the ARC chose the Clash. */
const shouldRecoverFirst = (reader: DbuReader, { holder, held }: OneSidedBond): boolean =>
  isDefeated(reader, holder) && !isDead(reader, held) && !getUsageCount(reader, holder, 'turn', 'keepsVictims')

export const defeatedDominantHandler = implementDbuTask(defeatedDominantTask, {
  buildQuestion(reader, { id }) {
    const victims = getVictimBonds(reader, id).filter((bond) => shouldRecoverFirst(reader, bond))
    if (victims.length === 0 || isDead(reader, id)) return null
    const options = [
      createOption('free', 'They recover first and go free'),
      createOption('clash', 'They stay inside, and make the last Clash'),
    ]
    return {
      title: `${reader.getName(id)} is Defeated as the encounter ends`,
      rule: 'OSF-9',
      fields: [createField('fate', formatNameList(victims.map(({ held }) => reader.getName(held))), options)],
    }
  },
  run(draft, { id }, { choices }) {
    if (choices.fate !== 'clash' || !draft.encounter) return
    ensureCombatant(draft, draft.encounter.id, id)
    incrementUsageCount(draft, id, 'turn', 'keepsVictims')
  },
})

export const lastClashesHandler = implementDbuTask(lastClashesTask, {
  run(draft, { leaver }) {
    const makesLastClash = (bond: OneSidedBond): boolean =>
      !bond.data.deep && !isDead(draft, bond.held) && !isDead(draft, bond.holder) && !shouldRecoverFirst(draft, bond)
    requestEscapeClashes(
      draft,
      getAllVictimBonds(draft, getClosingScopeIds(draft, leaver)).filter(makesLastClash),
      true,
    )
  },
})

/** Returns the ids of the released characters. */
function releaseFromDefeated(draft: DbuDraft, dominants: string[]): string[] {
  return getAllVictimBonds(draft, dominants).flatMap((bond) => {
    const causeId = isDead(draft, bond.holder) ? 'death' : shouldRecoverFirst(draft, bond) && 'recovery'
    if (causeId) releaseVictim(draft, bond, causeId)
    return causeId ? [bond.held] : []
  })
}

export const releaseOnLeaveHandler = implementDbuTask(releaseOnLeaveTask, {
  run(draft, { leaver }) {
    if (leaver) emitTimingEvent(draft, leaver, 'encounterEnd')
    recoverTogether(draft, releaseFromDefeated(draft, getClosingScopeIds(draft, leaver)), RECOVERY_DIVISOR)
  },
})

function completeEncounter(draft: DbuDraft): void {
  const participantIds = getParticipantIds(draft)
  for (const id of participantIds) emitTimingEvent(draft, id, 'encounterEnd')
  releaseFromDefeated(draft, participantIds)
  recoverTogether(draft, participantIds, RECOVERY_DIVISOR)
  finishEncounter(draft)
  for (const id of participantIds) fusionExpiryTask.raise(draft, { id })
}

export const continueEncounterHandler = implementDbuTask(continueEncounterTask, {
  getStaleReason: (reader) => !reader.encounter && 'the encounter is over.',
  buildQuestion(reader) {
    const escapedIds = getParticipantIds(reader).filter((id) => getUsageCount(reader, id, 'turn', 'escapedAtClose'))
    if (escapedIds.length === 0) return null
    return {
      title: 'Does the fight go on?',
      detail: `${formatNameList(escapedIds.map((id) => reader.getName(id)))} broke free.`,
      rule: 'OSF-12',
      fields: [
        createField('fight', 'The ARC decides', [
          createOption('ends', 'The encounter ends'),
          createOption('goesOn', 'The fight goes on'),
        ]),
      ],
    }
  },
  run(draft, _, { choices }) {
    if (choices.fight !== 'goesOn') return completeEncounter(draft)
    for (const id of getParticipantIds(draft)) {
      clearUsageCount(draft, id, 'turn', 'escapedAtClose')
      clearUsageCount(draft, id, 'turn', 'keepsVictims')
    }
    resumeEncounter(draft)
  },
})

export function closeEncounter(draft: DbuDraft, leaver?: string): void {
  for (const id of getClosingScopeIds(draft, leaver))
    if (isDefeated(draft, id)) defeatedDominantTask.raise(draft, { id })
  lastClashesTask.raise(draft, leaver ? { leaver } : {})
  if (leaver) releaseOnLeaveTask.raise(draft, { leaver })
  else continueEncounterTask.raise(draft, {})
}
