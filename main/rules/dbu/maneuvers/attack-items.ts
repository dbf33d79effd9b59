// The action bar's Basic Attacks and Signature Techniques.
import { maxBy } from 'es-toolkit'
import type { AttackDeclaration } from '@shared/dbu/attacks/commands'
import { FOUNDATION_NAMES, FOUNDATIONS, type Foundation } from '@shared/dbu/constants'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { ActionBarItem, ActionSetting } from '@shared/dbu/maneuvers/views'
import type { Option } from '@shared/rolls'
import { formatCount } from '@shared/text'
import { computeAttackCost } from '../attacks/attack-costs'
import { getAttackStats, SIMPLE_PROFILE } from '../attacks/attack-stats'
import { createAttackData, formatAttack } from '../attacks/declaration'
import { findAttackViolation } from '../attacks/violations'
import { getManeuverCost } from '../combat/maneuver-costs'
import { createManeuverItem, formatManeuverCost } from '../combat/maneuver-item'
import type { DbuReader } from '../context'
import { computeProfileKp } from '../derive/powers'
import type { Stats } from '../derive/stats'
import { listWieldedWeapons } from '../gear/weapons'

const MAX_PRIMARY_TECHNIQUES = 3

/** The Profiles that a Basic Attack can have, Simple first. Without `foundation`, those of every Foundation. */
export function listProfileOptions(reader: DbuReader, stats: Stats, foundation?: Foundation): Option[] {
  return reader
    .listEntries('profile')
    .filter(
      (profile) => !profile.super && !profile.retired && (!foundation || profile.foundations.includes(foundation)),
    )
    .sort((a, b) => Number(b.id === SIMPLE_PROFILE) - Number(a.id === SIMPLE_PROFILE))
    .map(({ id, name }) => ({ value: id, label: name, cost: `${computeProfileKp(reader, stats, id).total} Ki` }))
}

function createAttackItem(
  reader: DbuReader,
  declaration: AttackDeclaration,
  fields: Partial<ActionBarItem>,
): ActionBarItem {
  const { attackerId: id, techniqueId } = declaration
  const maneuverId = techniqueId ? MANEUVER_IDS.signatureTechnique : MANEUVER_IDS.basicAttack
  const attack = getAttackStats(reader, createAttackData(reader, declaration))
  const options = { situation: attack.attacker.situation }
  const cost = getManeuverCost(reader, id, maneuverId, options)
  return createManeuverItem(
    reader,
    id,
    maneuverId,
    {
      cost: formatManeuverCost({ ...cost, ki: cost.ki + computeAttackCost(reader, attack) }),
      rule: 'ATK-2',
      blockedReason: findAttackViolation(reader, declaration)?.message ?? null,
      command: { name: 'dbu.attack', payload: declaration },
      target: { kind: 'attack', field: 'targetIds' },
      ...fields,
    },
    options,
  )
}

/** Each Foundation unarmed, then each wielded Weapon. Physical and the stronger of the other two are primary. */
function listBasicAttackItems(reader: DbuReader, stats: Stats): ActionBarItem[] {
  const { id: attackerId, state } = stats.character
  const { energyCharge } = state
  const rangedFoundation = maxBy(
    ['energy', 'magic'] as const,
    (each) => stats.modifiers[each === 'magic' ? 'MA' : 'FO'].total,
  )
  const createItem = (foundation: Foundation, weaponId: string | undefined, label: string): ActionBarItem => {
    const isCharged = energyCharge?.foundation === foundation && !energyCharge.techniqueId
    const profileId = isCharged ? energyCharge.profileId : SIMPLE_PROFILE
    const options = listProfileOptions(reader, stats, foundation)
    const settings: ActionSetting[] = [{ kind: 'select', field: 'profileId', label: 'Profile', options }]
    return createAttackItem(
      reader,
      { attackerId, foundation, profileId, ...(weaponId && { weaponId }) },
      {
        key: `attack:${weaponId ?? foundation}`,
        label,
        group: 'attack',
        isPrimary: isCharged || weaponId !== undefined || foundation === 'physical' || foundation === rangedFoundation,
        settings,
      },
    )
  }
  return [
    ...FOUNDATIONS.map((foundation) => createItem(foundation, undefined, `${FOUNDATION_NAMES[foundation]} attack`)),
    ...listWieldedWeapons(stats).map((weapon) => createItem(weapon.type, weapon.id, weapon.name || 'Weapon')),
  ]
}

function listTechniqueItems(reader: DbuReader, { character, capabilities }: Stats): ActionBarItem[] {
  return capabilities.techniques.map(({ technique, from }, index) =>
    createAttackItem(
      reader,
      { attackerId: character.id, techniqueId: technique.id },
      {
        key: `technique:${technique.id}`,
        label: technique.name || 'Unnamed technique',
        group: 'technique',
        isPrimary: index < MAX_PRIMARY_TECHNIQUES || technique.id === character.state.energyCharge?.techniqueId,
        summary: [
          from && `${from.name}’s`,
          technique.ultimate && 'Ultimate',
          FOUNDATION_NAMES[technique.foundation],
          `technique (${reader.findEntry(technique.profile)?.name ?? 'no Profile'}).`,
        ]
          .filter(Boolean)
          .join(' '),
      },
    ),
  )
}

export const listAttackItems = (reader: DbuReader, stats: Stats): ActionBarItem[] => [
  ...listBasicAttackItems(reader, stats),
  ...listTechniqueItems(reader, stats),
]

/** Before the first Energy Charge, one item for each attack that it can name. Afterwards, that attack's and Energy Cancel. */
export function listEnergyChargeItems(reader: DbuReader, stats: Stats): ActionBarItem[] {
  const { id, state } = stats.character
  const createItem = (payload: object, fields: Partial<ActionBarItem>): ActionBarItem =>
    createManeuverItem(reader, id, MANEUVER_IDS.energyCharge, {
      rule: 'CMB-19',
      command: { name: 'dbu.energyCharge', payload: { id, ...payload } },
      ...fields,
    })
  if (state.energyCharge) {
    const createSummary = (count: number): string =>
      `${formatCount(count, 'Energy Charge')} on ${formatAttack(reader, getAttackStats(reader, createAttackData(reader, { attackerId: id })))}.`
    // The charged technique can have been lost since.
    const summary = reader.computeOrFallback(() => createSummary(state.energyCharge?.count ?? 0), '')
    const cancelCommand = { name: 'dbu.energyCancel', payload: { id } }
    return [
      createItem({}, { isPrimary: true, summary }),
      createManeuverItem(reader, id, MANEUVER_IDS.energyCancel, { rule: 'CMB-19', command: cancelCommand }),
    ]
  }
  const techniqueOptions = stats.capabilities.techniques.map(({ technique }) => ({
    value: technique.id,
    label: technique.name || 'Unnamed technique',
  }))
  const [firstTechnique] = techniqueOptions
  const basicItem = createItem(
    { foundation: 'energy', profileId: SIMPLE_PROFILE },
    {
      key: `${MANEUVER_IDS.energyCharge}/basic`,
      label: 'Energy Charge: Basic Attack',
      settings: [
        createFoundationSetting(),
        { kind: 'select', field: 'profileId', label: 'Profile', options: listProfileOptions(reader, stats) },
      ],
    },
  )
  if (!firstTechnique) return [basicItem]
  const settings: ActionSetting[] = [
    { kind: 'select', field: 'techniqueId', label: 'Technique', options: techniqueOptions },
  ]
  return [createItem({ techniqueId: firstTechnique.value }, { isPrimary: true, settings }), basicItem]
}

export const createFoundationSetting = (): ActionSetting => ({
  kind: 'select',
  field: 'foundation',
  label: 'Foundation',
  options: FOUNDATIONS.map((value) => ({ value, label: FOUNDATION_NAMES[value] })),
})
