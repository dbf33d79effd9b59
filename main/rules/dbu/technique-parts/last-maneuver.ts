// PRT-3: records the last Maneuver of a character who has a technique that has to follow a particular one.
import type { State } from '@shared/dbu/character'
import type { AttackStats } from '../attacks/types'
import type { DbuDraft, DbuReader } from '../context'
import { getStats } from '../derive/stats'
import { listTechniqueParts } from '../derive/techniques'
import type { EffectEventData } from '../effect-events'

const readsLastManeuver = (reader: DbuReader, id: string): boolean =>
  getStats(reader, id).capabilities.techniques.some(({ technique }) =>
    listTechniqueParts(reader, technique).some(({ entry }) =>
      entry.useConditions?.some(({ check }) => check === 'leadUp' || check === 'setUp'),
    ),
  )

function recordManeuver(draft: DbuDraft, id: string, subjectIds: string[] = [], hitIds: string[] = []): void {
  if (!readsLastManeuver(draft, id)) return
  const lastManeuver: State['lastManeuver'] = { subjectIds, hitIds, round: draft.encounter?.round ?? 0 }
  draft.editState(id, (state) => (state.lastManeuver = lastManeuver))
}

export function recordAttack(draft: DbuDraft, { data, attacker }: AttackStats): void {
  const hitIds = data.targets.filter(({ result }) => result === 'hit').map(({ id }) => id)
  recordManeuver(draft, data.attackerId, attacker.situation.subjectIds, hitIds)
}

export function trackLastManeuver(draft: DbuDraft, { id, event, situation }: EffectEventData): void {
  if (event === 'maneuverUsed') recordManeuver(draft, id, situation.subjectIds)
  else if ((event === 'encounterStart' || event === 'encounterEnd') && draft.getCharacter(id).state.lastManeuver)
    draft.editState(id, (state) => delete state.lastManeuver)
}
