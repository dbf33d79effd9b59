// The action bar's Unique Abilities, Transformations, activated effects and changes of gear.
import { uniqBy } from 'es-toolkit'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { ActionBarItem } from '@shared/dbu/maneuvers/views'
import { findUnlistedViolation, countFreeManeuvers } from '../combat/action-economy'
import { getAbilityOptions } from '../combat/actions'
import { findFlagViolation } from '../combat/flags'
import { getTransformationOptions } from '../combat/long-transformation'
import { createManeuverItem, formatManeuverCost } from '../combat/maneuver-item'
import { createSubjectSituation, getStatsInSituation } from '../combat/situation'
import { findEntryRestriction, isRevertPaid, listEnterableTransformations } from '../combat/transform'
import type { DbuReader } from '../context'
import { computeAbilityKp } from '../derive/powers'
import type { Stats } from '../derive/stats'
import { formatEffect } from '../effects/format/effect'
import type { OwnedEffect } from '../effects/owned-effect'
import { listGearActions } from '../gear/actions'
import { checkAbilityUse } from '../triggers/ability-use'
import { createUse, listAffordableVariants } from '../triggers/availability'
import { formatCost, listCosts } from '../triggers/costs'
import { formatSource } from '../triggers/effect-use'
import { getActivation, listUsage } from '../triggers/views'

const GEAR_KINDS: readonly (string | undefined)[] = ['item', 'accessory', 'weapon-quality', 'apparel-quality']

function createEffectItem(reader: DbuReader, id: string, owned: OwnedEffect): ActionBarItem {
  const { variants, needsTarget, blockedReason } = getActivation(reader, id, owned)
  const [cheapestVariant] = listAffordableVariants(reader, createUse(reader, id, owned))
  const abilityCheck = checkAbilityUse(reader, cheapestVariant.use)
  const usage = [...listUsage(reader, id, owned), ...(abilityCheck?.usage ?? [])]
  const kind = owned.source.entry?.kind
  return {
    key: `effect:${owned.id}`,
    label: formatSource(owned),
    group: kind === 'ability' ? 'ability' : GEAR_KINDS.includes(kind) ? 'gear' : 'effect',
    isPrimary: false,
    cost: listCosts(reader, cheapestVariant.use)
      .flatMap((cost) => (cost.amount > 0 ? formatCost(reader, cost) : []))
      .join(', '),
    summary: formatEffect(reader, owned.effect, owned.source.entry),
    ...(usage.length > 0 && { usesLeft: Math.min(...usage.map(({ left }) => left)) }),
    blockedReason,
    command: {
      name: 'dbu.useEffect',
      payload: { id, effectId: owned.id, ...(variants[0] && { variant: variants[0].value }) },
    },
    target: needsTarget ? { kind: 'character', field: 'targetId' } : null,
    ...(variants.length > 0 && {
      settings: [{ kind: 'select', field: 'variant', label: 'Option', options: variants }],
    }),
  }
}

export const listEffectItems = (reader: DbuReader, { character, effects }: Stats): ActionBarItem[] =>
  uniqBy(effects.listTriggers('activate'), ({ id }) => id).map((owned) => createEffectItem(reader, character.id, owned))

/** An ability whose use is one of its effects is listed with that effect, or offered on its event. */
export function listAbilityItems(reader: DbuReader, { character, capabilities, effects }: Stats): ActionBarItem[] {
  const { id, name } = character
  const encodedIds = new Set(
    effects.effects.flatMap(({ effect, source }) => (effect.usesAbility ? source.entry?.id : [])),
  )
  const freeUses = countFreeManeuvers(reader, id, 'ability')
  return capabilities.abilities
    .filter(({ entry }) => !encodedIds.has(entry.id))
    .map((ability) => {
      const { entry, from } = ability
      const stats = getStatsInSituation(reader, id, createSubjectSituation(reader, entry.id))
      const fields = {
        label: from ? `${from.name}’s ${entry.name}` : entry.name,
        group: 'ability',
        summary: 'Pays its cost. The table applies its effect.',
        ...(freeUses > 0 && { freeUses }),
        blockedReason: findFlagViolation(stats.effects, name, 'noAbilities')?.message ?? null,
        command: { name: 'dbu.use', payload: { id, what: entry.id } },
      } as const
      const options = { ...getAbilityOptions(entry, freeUses > 0), ki: computeAbilityKp(stats, ability).total }
      return createManeuverItem(reader, id, entry.id, fields, options)
    })
}

export function listTransformationItems(reader: DbuReader, stats: Stats): ActionBarItem[] {
  const { id } = stats.character
  const createFields = (name: string, entryId: string, label: string) => ({
    key: `${name}:${entryId}`,
    label,
    group: 'transformation' as const,
    rule: 'CMB-14',
    command: { name, payload: { id, transformation: entryId } },
  })
  const enterItems = listEnterableTransformations(stats).map((candidate) => {
    const { id: entryId, name } = candidate.entry
    const restriction = findEntryRestriction(reader, id, candidate)
    return createManeuverItem(
      reader,
      id,
      MANEUVER_IDS.transformation,
      { ...createFields('dbu.transform', entryId, `Enter ${name}`), blockedReason: restriction && `${restriction}.` },
      getTransformationOptions(reader, id, candidate),
    )
  })
  const leaveItems = stats.entered.map(({ entry }) => {
    const fields = createFields('dbu.revert', entry.id, `Leave ${entry.name}`)
    const item = createManeuverItem(reader, id, MANEUVER_IDS.revert, fields)
    return isRevertPaid(reader, id) ? { ...item, cost: '', blockedReason: null } : item
  })
  return [...enterItems, ...leaveItems]
}

export function listGearItems(reader: DbuReader, { character: { id } }: Stats): ActionBarItem[] {
  return listGearActions(reader, id).map(({ key, label, command, cost, violation }) => {
    const fields = {
      key: `gear:${key}`,
      label,
      group: 'gear',
      summary: '',
      ...(violation?.rule && { rule: violation.rule }),
      blockedReason: violation?.message ?? null,
      command: { name: command.type, payload: command.payload },
    } as const
    if (cost === 'noEffort') return createManeuverItem(reader, id, MANEUVER_IDS.noEffort, fields)
    return {
      ...fields,
      isPrimary: false,
      cost: formatManeuverCost({ actions: cost }),
      blockedReason: findUnlistedViolation(reader, id, cost)?.message ?? fields.blockedReason,
      target: null,
    }
  })
}
