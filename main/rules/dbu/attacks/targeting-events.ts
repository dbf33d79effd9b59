// The events `attack` and `targeted`. A trigger that depends on the defence waits until that is chosen.
import type { SituationFact } from '@shared/dbu/effects/constants'
import { listEffectTests } from '@shared/dbu/effects/traverse'
import type { DbuDraft, DbuReader } from '../context'
import type { OwnedEffect } from '../effects/owned-effect'
import { emitToBothSides } from './attack-events'
import { listMatchups } from './attack-stats'
import { listDefences } from './registry'
import type { AttackData } from './tasks'

/** Some defences skip these rolls, and a use that was spent on them would then be wasted. */
const CLASH_STATS = ['strike', 'dodge', 'parry']

function dependsOnDefence(reader: DbuReader, { id, effect }: OwnedEffect, ownerId: string): boolean {
  const defenceFacts: string[] = listDefences().flatMap(({ facts }): SituationFact[] => facts)
  if (listEffectTests(effect).some((test) => 'is' in test && defenceFacts.includes(test.is))) return true
  const stats = (effect.adjust ?? []).flatMap((each) => ('stats' in each ? each.stats : 'other'))
  if (effect.do || stats.length === 0 || !stats.every((stat) => CLASH_STATS.includes(stat))) return false
  const isUnasked = effect.automatic ?? reader.getCharacter(ownerId).state.triggerModes[id] === 'always'
  return stats.every((stat) => stat === 'parry') || (isUnasked && Boolean(effect.limit ?? effect.cost))
}

/** For the targets of `data`, or for `newIds` of them who were added after the declaration. */
export function emitDeclarationEvents(draft: DbuDraft, data: AttackData, promptId: string, newIds?: string[]): void {
  emitToBothSides(
    draft,
    listMatchups(draft, data, ({ id }) => newIds?.includes(id) ?? true),
    [newIds ? null : 'attack', 'targeted'],
    { promptId, filter: (owned, ownerId) => !dependsOnDefence(draft, owned, ownerId) },
  )
}

export function emitDefenceEvents(draft: DbuDraft, data: AttackData, promptId: string): void {
  emitToBothSides(draft, listMatchups(draft, data), ['attack', 'targeted'], {
    promptId,
    filter: (owned, ownerId) => dependsOnDefence(draft, owned, ownerId),
  })
}
