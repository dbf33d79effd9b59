// The entries whose effects an attacker has for one attack: its Profiles, Advantages and Disadvantages.
import type { StoredSituation } from '@shared/dbu/effects/state'
import type { DbuReader } from '../context'
import type { EffectIndex, Rule } from '../effects/effect-index'
import type { OwnedEffect } from '../effects/owned-effect'
import { EffectCollector } from './effect-collector'

export type Attachment = NonNullable<StoredSituation['attachments']>[number]

function listAttachedEffects(reader: DbuReader, attachments: readonly Attachment[]): OwnedEffect[] {
  const collector = new EffectCollector(reader)
  for (const { id, stacks, optionIds = [] } of attachments) {
    const entry = reader.findEntry(id)
    if (!entry) continue
    const options = Object.fromEntries((entry.options ?? []).map((group) => [group.id, [...optionIds]]))
    collector.addEntry({ entry, options }, { entry, label: entry.name, stacks, isAttached: true })
  }
  return collector.effects
}

/** Ranks add up, to the entry's top rank. */
function mergeAttachment(reader: DbuReader, attachments: Attachment[], id: string, ranks: number): Attachment[] {
  const entry = reader.findEntry(id)
  const previous = attachments.find((each) => each.id === id)
  const maxRank = entry && 'tpPerRank' in entry ? entry.tpPerRank.length : 1
  const previousRank = previous ? (previous.stacks ?? 1) : 0
  const merged = { ...previous, id, stacks: Math.max(previousRank, Math.min(maxRank, previousRank + ranks)) }
  return previous ? attachments.map((each) => (each === previous ? merged : each)) : [...attachments, merged]
}

/** `effects`, which has a situation, with the effects of its attachments and of those that `attach` adds. */
export function addAttachments(reader: DbuReader, effects: EffectIndex): EffectIndex {
  const { situation = { facts: [] } } = effects.scope
  let { attachments = [] } = situation
  const appliedAdjustments = new Set<Rule['adjustment']>()
  // Each pass applies at least one more adjustment, of which the library has a finite number.
  for (;;) {
    const index =
      attachments.length > 0
        ? effects.withEffects(listAttachedEffects(reader, attachments)).withSituation({ ...situation, attachments })
        : effects
    const newRules = index.listRules('attach').filter(({ adjustment }) => !appliedAdjustments.has(adjustment))
    if (newRules.length === 0) return index
    for (const { adjustment } of newRules) {
      appliedAdjustments.add(adjustment)
      if ('attach' in adjustment)
        attachments = mergeAttachment(reader, attachments, adjustment.attach, adjustment.ranks ?? 1)
    }
  }
}

/** The attack's attachments, with those that effects added. Never store them in a situation: ranks would add twice. */
export const listAttachments = ({ effects }: { effects: EffectIndex }): readonly Attachment[] =>
  effects.scope.situation?.attachments ?? []
