// A character's effects in words, with whether each applies now and how it is used.
import { findCombatant } from '../../common/combatants'
import { formatFreeManeuver } from '../effects/format/operation'
import { uniqBy } from 'es-toolkit'
import { toEffectId, type Effect } from '@shared/dbu/effects/schema'
import type { EffectView, OfferView, TimedAdjustmentView } from '@shared/dbu/effects/views'
import type { DbuEntry } from '@shared/dbu/entries'
import type { DbuSheet } from '@shared/dbu/views'
import type { Prompt } from '@shared/records'
import { formatDuration } from '../combat/durations'
import { findEntry, type DbuReader } from '../context'
import { getSituationalStats, getStats, type Stats } from '../derive/stats'
import { compileEffect } from '../effects/compile'
import { getChosenOptions } from '../effects/entry-effects'
import { toToggleKey } from '../effects/evaluate'
import { formatOffer, formatOperations, formatOwnedEffect, getAutomation } from '../effects/format/effect'
import type { EffectSource, OwnedEffect } from '../effects/owned-effect'
import { listBoundIds } from '../triggers/prompt-bindings'
import {
  costsAbsentCounter,
  findOfferedEffect,
  formatAbilityCost,
  getActivation,
  getTriggerMode,
  listResources,
  listUsage,
} from '../triggers/views'
import { findInactiveReason, getExclusionReason } from './inactive-reason'

export type EntrySource = EffectSource & { entry: DbuEntry }

interface GroupOptions {
  heading?: string
  /** Why the source is off. An effect that is in the index all the same, as a permanent one is, does not get it. */
  offReason?: string | null
}

/** Builds the effect lists of one sheet. */
export class EffectViewBuilder {
  private readonly ownedByEffect: Map<Effect, OwnedEffect[]>

  constructor(
    readonly reader: DbuReader,
    readonly stats: Stats,
  ) {
    this.ownedByEffect = Map.groupBy(stats.effects.effects, ({ effect }) => effect)
  }

  /** An effect that derivation applies by itself, such as an Attribute Modifier Bonus. */
  buildView(owned: OwnedEffect, inactiveReason: string | null, heading?: string): EffectView {
    return {
      id: owned.id,
      automation: getAutomation(owned.effect),
      text: formatOwnedEffect(this.reader, this.stats, owned),
      heading,
      inactiveReason,
      uses: [],
      mode: null,
      activation: null,
      shownWith: owned.effect.shownWith ?? [],
    }
  }

  /** An effect that is in the index. */
  private buildOwnedView(owned: OwnedEffect, heading?: string): EffectView {
    const { reader, stats } = this
    const { id, state } = stats.character
    const view = this.buildView(owned, findInactiveReason(reader, stats, owned), heading)
    if (!owned.effect.on) return view
    view.uses = listUsage(reader, id, owned)
    view.mode = getTriggerMode(state, owned)
    if (owned.effect.on.includes('activate')) view.activation = getActivation(reader, id, owned)
    return view
  }

  /** `effects` belong to `source.entry`. */
  buildGroup(
    effects: readonly Effect[] = [],
    source: EntrySource,
    { heading, offReason }: GroupOptions = {},
  ): EffectView[] {
    return effects.map((effect) => {
      // Two Transformations can have one Aspect, and a lost trait can be borrowed back.
      const owned = this.ownedByEffect
        .get(effect)
        ?.find(
          (each) =>
            each.source.transformation?.id === source.transformation?.id &&
            each.source.lentBy === source.lentBy &&
            each.source.item?.id === source.item?.id,
        )
      if (owned) return this.buildOwnedView(owned, heading)
      const reason = offReason ?? getExclusionReason(this.reader, this.stats, source.entry, effect)
      return this.buildView({ id: toEffectId(source.entry.id, effect.id), effect, source }, reason, heading)
    })
  }

  /** The effects of `source.entry`, and of the options that `options` picks. */
  buildEntryViews(source: EntrySource, options?: Record<string, string[]>, offReason?: string | null): EffectView[] {
    const { entry } = source
    return [
      ...this.buildGroup(entry.effects, source, { offReason }),
      ...getChosenOptions({ entry, options }).flatMap(({ name, effects }) =>
        this.buildGroup(effects, source, { heading: name, offReason }),
      ),
    ]
  }

  /** The effects of the character's races, a Fusion's benefits, and the weather and environment. */
  buildOtherEffects(): DbuSheet['otherEffects'] {
    const { baseStats, character } = this.stats
    const races = baseStats.races.map((entry) => ({
      name: entry.name,
      effects: this.buildEntryViews({ entry, label: entry.name }, character.build.options[entry.id]),
    }))
    const benefits = baseStats.benefits.map(({ label, effects }) => ({
      name: label,
      effects: effects.map((effect, index) =>
        this.buildView({ id: `${label}#${index + 1}`, effect, source: { label } }, null),
      ),
    }))
    const battlefieldSources = this.stats.effects.effects.flatMap(({ source, source: { entry } }) =>
      entry?.kind === 'battlefield' ? { ...source, entry } : [],
    )
    const battlefield = uniqBy(battlefieldSources, ({ entry }) => entry).map((source) => ({
      name: source.label,
      effects: this.buildEntryViews(source),
    }))
    return [...races, ...benefits, ...battlefield].filter(({ effects }) => effects.length > 0)
  }

  buildResourceViews(): DbuSheet['resources'] {
    return listResources(this.reader, this.stats.character.id).map((resource) => {
      const entry = this.reader.findEntry(resource.id)
      const source = entry && { entry, label: entry.name, stacks: resource.stacks }
      const offReason = resource.stacks > 0 ? null : `Only while you have ${resource.name}`
      return { ...resource, effects: source ? this.buildEntryViews(source, undefined, offReason) : [] }
    })
  }
}

/** Every optional trigger that character `id` can take now, on a prompt or not. */
export function listOfferViews(reader: DbuReader, id: string): OfferView[] {
  const { state } = reader.getCharacter(id)
  return state.offers.flatMap((offer) => {
    const owned = findOfferedEffect(reader, id, offer)
    if (!owned) return []
    return {
      id: owned.id,
      automation: getAutomation(owned.effect),
      text:
        formatAbilityCost(reader, id, owned, offer) +
        formatOffer(reader, getSituationalStats(reader, id, offer.situation), owned),
      ...getActivation(reader, id, owned, offer),
      offerId: offer.id,
      owner: reader.getRef(id),
      label: owned.source.label,
      from: owned.source.from ?? null,
      mode: getTriggerMode(state, owned) ?? 'ask',
    }
  })
}

/** The offers that have to be taken before `prompt` is answered. */
export const listPromptOfferViews = (reader: DbuReader, prompt: Prompt): OfferView[] =>
  listBoundIds(reader, [prompt]).flatMap((id) => {
    const { offers } = reader.getCharacter(id).state
    const offerIds = offers
      .filter((offer) => offer.promptId === prompt.id && !costsAbsentCounter(reader, id, offer))
      .map((offer) => offer.id)
    return offerIds.length > 0 ? listOfferViews(reader, id).filter(({ offerId }) => offerIds.includes(offerId)) : []
  })

export function listTimedAdjustmentViews(reader: DbuReader, id: string): TimedAdjustmentView[] {
  const stats = getStats(reader, id)
  return stats.character.state.timedAdjustments.map((timed) => {
    const { label, adjust, when, counter, freeManeuver } = timed
    const source = stats.effects.findEffect(timed.id)?.source ?? { label }
    const text = counter
      ? formatOperations(reader, [
          findEntry(reader, 'resource', counter.id)?.isMark
            ? { op: 'mark', id: counter.id }
            : { op: 'gain', id: counter.id, stacks: { amount: counter.stacks } },
        ])
      : formatOwnedEffect(reader, stats, { id: timed.id, effect: { id: timed.id, adjust, when }, source })
    return {
      id: timed.id,
      label: source.from ? `${source.from.name}’s ${source.label}` : source.label,
      text,
      until: freeManeuver
        ? `for ${formatFreeManeuver(reader, freeManeuver)} this turn`
        : formatDuration(reader, timed.until),
    }
  })
}

export const listFreeManeuvers = (reader: DbuReader, id: string): DbuSheet['freeManeuvers'] =>
  Object.entries(findCombatant(reader, id)?.usageCounts.turn ?? {}).flatMap(([usageKey, count]) => {
    const key = /^freeManeuver:(.+)/.exec(usageKey)?.[1]
    return key && count ? { key, label: formatFreeManeuver(reader, key), count } : []
  })

/** The switches that the character's effects depend on. */
export function listToggles({ effects, character }: Stats): DbuSheet['toggles'] {
  const toggles = effects.effects.flatMap(({ effect, source: { entry } }) =>
    compileEffect(effect).toggleIds.flatMap((toggleId) => {
      const toggle = entry?.toggles?.find(({ id }) => id === toggleId)
      const key = toToggleKey(entry?.id, toggleId)
      return entry && toggle
        ? { key, label: `${entry.name}: ${toggle.name}`, on: character.state.toggles.includes(key) }
        : []
    }),
  )
  return uniqBy(toggles, ({ key }) => key)
}
