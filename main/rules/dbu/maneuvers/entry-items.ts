// The action bar's items for the Maneuvers that `dbu.useManeuver` runs.
import type { ActionBarItem, ActionSetting, ActionTarget } from '@shared/dbu/maneuvers/views'
import { listAllyIds, listOpponentIds } from '../../common/sides'
import { createOption } from '../../engine/task'
import { findAttackViolation } from '../attacks/violations'
import { hasManeuver } from '../combat/maneuver-costs'
import { createManeuverItem } from '../combat/maneuver-item'
import type { DbuReader } from '../context'
import type { Maneuver } from '../derive/maneuver-access'
import type { Stats } from '../derive/stats'
import { formatEffect } from '../effects/format/effect'
import { getActivation } from '../triggers/views'
import { createFoundationSetting, listProfileOptions } from './attack-items'
import { findCodedManeuver } from './coded-maneuvers'
import { createManeuverAttack, usesTechnique } from './maneuver-attack'
import { createManeuverPlan, hasDedicatedControl, listApplicableUses, type ManeuverCommand } from './maneuver-plan'
import { getPlanOptions, listPlanViolations } from './use-maneuver'

interface Input {
  setting: ActionSetting
  defaultValue: string | number | undefined
}

export function createCharacterTarget(
  reader: DbuReader,
  id: string,
  field: string,
  side?: 'opponent' | 'ally' | 'anyone',
): ActionTarget {
  const candidateIds =
    side === 'ally' ? listAllyIds(reader, id) : side === 'opponent' ? listOpponentIds(reader, id) : []
  return { kind: 'character', field, ...(candidateIds.length > 0 && { candidateIds }) }
}

/** Null is an input for which the character has no valid value. */
function listAttackInputs(reader: DbuReader, stats: Stats, maneuver: Maneuver): (Input | null)[] {
  const { attack } = maneuver
  if (!attack) return []
  const wager: Input = {
    setting: { kind: 'number', field: 'wager', label: 'Wager', min: 0, max: Math.floor(stats.maxCapacity.total / 2) },
    defaultValue: undefined,
  }
  if (usesTechnique(reader, { maneuver })) {
    const options = stats.capabilities.techniques.map(({ technique }) => createOption(technique.id, technique.name))
    const setting: ActionSetting = { kind: 'select', field: 'techniqueId', label: 'Technique', options }
    return [options[0] ? { setting, defaultValue: options[0].value } : null, wager]
  }
  const inputs: Input[] = attack.foundation ? [] : [{ setting: createFoundationSetting(), defaultValue: 'physical' }]
  if (attack.profileId) return [...inputs, wager]
  const options = listProfileOptions(reader, stats, attack.foundation)
  const setting: ActionSetting = { kind: 'select', field: 'profileId', label: 'Profile', options }
  return [...inputs, { setting, defaultValue: options[0]?.value }, wager]
}

function listInputs(reader: DbuReader, stats: Stats, maneuver: Maneuver): (Input | null)[] {
  const { actions: min, maxActions: max = 0 } = maneuver
  const codedInput = findCodedManeuver(reader, maneuver)?.createSetting?.(stats)
  const actionInput: Input = {
    setting: { kind: 'number', field: 'actions', label: 'Actions', min, max },
    defaultValue: min,
  }
  return [
    ...(codedInput === undefined ? [] : [codedInput]),
    ...(max > min ? [actionInput] : []),
    ...listAttackInputs(reader, stats, maneuver),
  ]
}

function createEntryItem(reader: DbuReader, command: ManeuverCommand, inputSettings: ActionSetting[]): ActionBarItem {
  const { id, maneuverId, modeId } = command
  const plan = createManeuverPlan(reader, command)
  const { maneuver, label, isTargeted } = plan
  const uses = listApplicableUses(reader, plan)
  const attack = createManeuverAttack(reader, plan)
  const violation =
    listPlanViolations(reader, plan, uses)[0] ??
    (attack && findAttackViolation(reader, attack.declaration, attack.options))
  const variants = uses
    .map(({ owned }) => (owned.effect.do ? getActivation(reader, id, owned).variants : []))
    .find((options) => options.length > 0)
  const settings: ActionSetting[] = variants
    ? [...inputSettings, { kind: 'select', field: 'variant', label: 'Option', options: variants }]
    : inputSettings
  const details = uses.map(({ owned: { effect } }) =>
    maneuver.summary ? effect.manualText : formatEffect(reader, effect, maneuver),
  )
  return createManeuverItem(
    reader,
    id,
    maneuverId,
    {
      key: modeId ? `${maneuverId}/${modeId}` : maneuverId,
      label,
      summary: [maneuver.summary, ...details].filter(Boolean).join(' '),
      rule: 'MNV-4',
      blockedReason: violation?.message ?? null,
      command: { name: 'dbu.useManeuver', payload: { ...command, ...(variants && { variant: variants[0]?.value }) } },
      target: isTargeted ? createCharacterTarget(reader, id, 'targetId', maneuver.target?.side) : null,
      ...(settings.length > 0 && { settings }),
    },
    getPlanOptions(reader, plan, attack),
  )
}

/** One item for each mode of each Maneuver that the character has. Those that not everyone has come first. */
export function listEntryItems(reader: DbuReader, stats: Stats): ActionBarItem[] {
  const { id, build } = stats.character
  return reader
    .listEntries('maneuver')
    .filter((maneuver) => !hasDedicatedControl(maneuver) && !(build.minion && maneuver.minionTag === 'barred'))
    .filter((maneuver) => hasManeuver(reader, id, maneuver.id))
    .sort((a, b) => Number(a.access === 'everyone') - Number(b.access === 'everyone'))
    .flatMap((maneuver) => {
      const inputs = listInputs(reader, stats, maneuver)
      if (!inputs.every((input) => input !== null)) return []
      const defaults = Object.fromEntries(
        inputs.flatMap(({ setting, defaultValue }) =>
          defaultValue === undefined ? [] : [[setting.field, defaultValue]],
        ),
      ) as Partial<ManeuverCommand>
      const modeFields = maneuver.modes?.length ? maneuver.modes.map((mode) => ({ modeId: mode.id })) : [{}]
      const settings = inputs.map(({ setting }) => setting)
      return modeFields.map((fields) =>
        createEntryItem(reader, { ...defaults, ...fields, id, maneuverId: maneuver.id }, settings),
      )
    })
}
