// Effects that concern other combatants: passives that apply to a group, and triggers that watch one.
import { partition } from 'es-toolkit'
import type { Group } from '@shared/dbu/effects/constants'
import { findCombatant, isPresent } from '../../common/combatants'
import { getDistanceBetween } from '../../common/grid'
import { areAllies, areOpponents } from '../../common/sides'
import { Draft } from '../../engine/draft'
import type { DbuReader } from '../context'
import { compileEffect } from '../effects/compile'
import type { EffectIndex } from '../effects/effect-index'
import { evaluatePredicate } from '../effects/evaluate'
import { fixAmounts } from '../effects/fix-amounts'
import type { OwnedEffect } from '../effects/owned-effect'
import { isSituational } from '../effects/phases'
import { getMasterId } from './roles'

/** `getStats`, which imports this module. */
type StatsGetter = (reader: DbuReader, id: string) => { effects: EffectIndex; life: number }

/** Returns true if `otherId` is in that group of character `id`. Without positions, everyone is within `range`. */
export function isInGroup(reader: DbuReader, id: string, otherId: string, group: Group, range?: number): boolean {
  if (id === otherId || !findCombatant(reader, otherId) || !isPresent(reader, otherId)) return false
  if (range !== undefined && (getDistanceBetween(reader, id, otherId) ?? 0) > range) return false
  if (group === 'minions') return getMasterId(reader, otherId) === id
  return group === 'everyone' || (group === 'allies' ? areAllies : areOpponents)(reader, id, otherId)
}

const groupEffectsByIndex = new WeakMap<EffectIndex, OwnedEffect[]>()

function getGroupEffects(index: EffectIndex): OwnedEffect[] {
  const effects =
    groupEffectsByIndex.get(index) ?? index.effects.filter(({ effect }) => compileEffect(effect).concernsOthers)
  groupEffectsByIndex.set(index, effects)
  return effects
}

/** A command scans the encounter once, so an effect that it brings into play counts from the next command. */
const ownerIdsByReader = new WeakMap<DbuReader, { revision: number; ownerIds: string[] }>()

/** The group effects of each combatant who is present and has Life. */
export function listGroupEffects(
  reader: DbuReader,
  getStats: StatsGetter,
): { ownerId: string; index: EffectIndex; owned: OwnedEffect }[] {
  const { encounter } = reader
  if (!encounter) return []
  const revision = reader instanceof Draft ? 0 : reader.revision
  const scan = ownerIdsByReader.get(reader)
  const candidateIds = scan?.revision === revision ? scan.ownerIds : encounter.combatants.map(({ id }) => id)
  const effects = candidateIds.flatMap((ownerId) => {
    const isActive = reader.get('characters', ownerId) && isPresent(reader, ownerId)
    const stats = isActive && reader.computeOrFallback(() => getStats(reader, ownerId), null)
    if (!stats || stats.life === 0) return []
    return getGroupEffects(stats.effects).map((owned) => ({ ownerId, index: stats.effects, owned }))
  })
  if (scan?.revision !== revision)
    ownerIdsByReader.set(reader, { revision, ownerIds: [...new Set(effects.map(({ ownerId }) => ownerId))] })
  return effects
}

/** The passives that others apply to character `id`. Tests of the roll read `id`, and all else reads the owner. */
export function listReceivedEffects(reader: DbuReader, id: string, getStats: StatsGetter): OwnedEffect[] {
  if (!findCombatant(reader, id)) return []
  const effectsById = new Map<string, OwnedEffect>()
  for (const { ownerId, index, owned } of listGroupEffects(reader, getStats)) {
    const { on, affects, when = [], adjust = [] } = owned.effect
    if (on || !affects || !isInGroup(reader, ownerId, id, affects.group, affects.range)) continue
    const [rollTests, ownerTests] = partition(when, (test) => isSituational({ when: [test] }))
    if (!evaluatePredicate(index.scope, owned.source, ownerTests)) continue
    const effect = { id: owned.effect.id, when: rollTests, adjust: fixAmounts(index.scope, owned.source, adjust) }
    const { entry, label } = owned.source
    // EFF-11: one effect counts once, however many combatants have it.
    effectsById.set(owned.id, { id: owned.id, effect, source: { entry, label, from: reader.getRef(ownerId) } })
  }
  return [...effectsById.values()]
}
