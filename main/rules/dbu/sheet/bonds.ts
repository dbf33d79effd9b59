// Descriptions of DBU bonds, for sheets, cards and the Ledger.
import type { Dbu } from '@shared/dbu/character'
import { ATTRIBUTES, BOND_NAMES, METHOD_NAMES } from '@shared/dbu/constants'
import { findDeepPeriod } from '@shared/bond-depth'
import type { EntityRef } from '@shared/breakdown'
import type { Character } from '@shared/records'
import type { Badge, BondDetails, CharacterSummary } from '@shared/views'
import { capitalizeText, formatCount, formatSignedNumber } from '@shared/text'
import { MAJIN, isOneSided, getVictimBondsByAge, type DbuBond, type DbuReader, type OneSidedBond } from '../context'
import { listThresholdsAt } from '../derive/pools'
import { isOfRace, getBaseStats } from '../derive/base-stats'
import { isDefeated, getStats } from '../derive/stats'
import { listDeepPeriods } from '../one-sided/depth'
import { isCommanded } from '../combat/minion-limits'
import { formatRoleTitle } from '../roles/views'
import { getUsageCount } from '../../common/usage'
import { listFreeManeuvers } from './effect-views'

export function formatRelation(reader: DbuReader, bond: DbuBond, session: number = Infinity): string {
  const { kind } = bond
  if (kind === 'fusion') return 'is fused into'
  if (kind === 'unification') return 'is Unified with'
  if (findDeepPeriod(listDeepPeriods(reader, bond), session))
    return kind === 'absorption' ? 'is Deeply Suppressed inside' : 'is Deeply Suppressed as the Host of'
  return kind === 'absorption' ? 'is absorbed by' : 'is possessed by'
}

export function listLentFeatures(reader: DbuReader, { holder, held }: DbuBond): string[] {
  const { modifiers, capabilities, character } = getStats(reader, holder)
  const isTheirs = ({ from }: { from?: EntityRef | null }): boolean => from?.id === held
  const gains = ATTRIBUTES.flatMap((attribute) => {
    const lent = modifiers[attribute].terms.find((each) => isTheirs(each) && each.kind === 'lentScore')
    return lent ? [`${attribute} ${capabilities.host ? lent.amount : formatSignedNumber(lent.amount)}`] : []
  })
  const entries = [
    ...capabilities.traits,
    ...capabilities.mutationTraits,
    ...capabilities.transformations.filter(({ raceBarred }) => !raceBarred),
    ...capabilities.abilities,
  ]
  const boosts = capabilities.boosts.filter(({ victim }) => victim.baseStats.id === held).length
  const { absorbedApparel } = character.state
  return [
    gains.join(', '),
    ...entries.filter(isTheirs).map(({ entry }) => entry.name),
    ...capabilities.techniques.filter(isTheirs).map(({ technique }) => technique.name),
    ...capabilities.auras.filter(isTheirs).map(({ aura }) => aura.name),
    boosts > 0 ? formatCount(boosts, 'boost') : '',
    absorbedApparel?.source === held ? absorbedApparel.piece.name : '',
  ].filter(Boolean)
}

function listReleaseConditions(reader: DbuReader, bond: OneSidedBond): BondDetails['waysOut'] {
  const { kind, holder, held, data } = bond
  const [dominant, victim] = [reader.getName(holder), reader.getName(held)]
  const knockable = kind === 'absorption' && !isOfRace(reader, getBaseStats(reader, holder).races, MAJIN)
  const later = getVictimBondsByAge(reader, holder)
    .reverse()
    .findIndex(({ id }) => id === bond.id)
  const ways: [applies: unknown, text: string, rule: string][] = [
    [
      !data.deep && !reader.findHoldingBond(holder),
      `${victim} wins a Cognitive Clash as ${dominant}’s turn starts.`,
      'OSF-10',
    ],
    [!data.deep, `${victim} wins the Clash that ends an encounter.`, 'OSF-12'],
    [true, `${dominant} ejects them.`, 'EJE-1'],
    [true, `${dominant} is Defeated and ${victim} recovers first, or ${dominant} dies.`, 'OSF-9'],
    [
      knockable,
      `One attack knocks ${dominant} through two Health Thresholds${later ? `, once the ${later} absorbed later are out` : ''}.`,
      'ABS-6',
    ],
    [kind === 'possession', `${victim} is Defeated by shared damage, and ${dominant} lets go.`, 'POS-6'],
    [
      kind === 'possession' && reader.getCharacter(held).build.fusion,
      `${victim} splits: all members but one go free.`,
      'POS-9',
    ],
    [reader.getCharacter(holder).build.fusion, `${dominant} splits.`, 'OSF-14'],
  ]
  return ways.filter(([applies]) => applies).map(([, text, rule]) => ({ text, rule }))
}

function createDepthBadges({ data }: OneSidedBond): Badge[] {
  if (data.deep) return [{ label: 'Deeply Suppressed', tone: 'deep' }]
  const struggling: Badge[] = data.struggling > 0 ? [{ label: `Struggling ${data.struggling}`, tone: 'neutral' }] : []
  return [{ label: 'Suppressed', tone: 'accent' }, ...struggling]
}

const createDefeatBadges = (reader: DbuReader, id: string): Badge[] =>
  isDefeated(reader, id) ? [{ label: reader.getCharacter(id).state.dead ? 'Dead' : 'Defeated', tone: 'bad' }] : []

export function describeBond(reader: DbuReader, bond: DbuBond): BondDetails {
  const method = bond.kind === 'fusion' && reader.getCharacter(bond.holder).build.fusion?.method
  const kindLabel = method ? `${METHOD_NAMES[method]} Fusion` : BOND_NAMES[bond.kind]
  const details = { kindLabel, badges: [], lends: [], waysOut: [] }
  if (!isOneSided(bond)) return details
  if (bond.ended)
    return { ...details, badges: bond.data.deep ? [{ label: 'Was Deeply Suppressed', tone: 'neutral' }] : [] }
  return {
    ...details,
    badges: [...createDepthBadges(bond), ...createDefeatBadges(reader, bond.held)],
    lends: listLentFeatures(reader, bond),
    waysOut: listReleaseConditions(reader, bond),
  }
}

function formatFusionStatus({ status, state: { roundsLeft } }: Character<Dbu>): string {
  if (status !== 'active') return 'Split'
  return roundsLeft === null ? 'Fusion' : `Fusion: ${formatCount(roundsLeft, 'round')}`
}

export function summarizeCharacter(reader: DbuReader, id: string): CharacterSummary {
  const { baseStats, life, maxLife, capabilities, entered, conditions, character } = getStats(reader, id)
  const bond = reader.findHoldingBond(id)
  const { grapple } = character.state
  const band = life > 0 ? listThresholdsAt({ character, maxLife }, life).at(-1) : undefined
  const createBadges = (label: string, tone: Badge['tone']): Badge[] => [{ label, tone }]
  const badges = [
    ...createDefeatBadges(reader, id),
    ...(bond
      ? createBadges(
          capitalizeText(`${formatRelation(reader, bond).slice('is '.length)} ${reader.getName(bond.holder)}`),
          isOneSided(bond) && bond.data.deep ? 'deep' : 'accent',
        )
      : []),
    ...(capabilities.host
      ? createBadges(`Possessing ${capabilities.host.name}`, 'accent')
      : capabilities.victims.length
        ? createBadges(`Holds ${capabilities.victims.length}`, 'accent')
        : []),
    ...(character.build.fusion ? createBadges(formatFusionStatus(character), 'accent') : []),
    ...(getUsageCount(reader, id, 'turn', 'freeManeuver') + listFreeManeuvers(reader, id).length > 0
      ? createBadges('Free Maneuver', 'good')
      : []),
    ...(character.build.minion && life > 0 && isCommanded(reader, id) ? createBadges('Commanded', 'good') : []),
    ...(character.state.isInOneOnOneDuel ? createBadges('1-on-1 Duel', 'accent') : []),
    ...(grapple ? createBadges(grapple.role === 'grappler' ? 'Grappler' : 'Grappled', 'accent') : []),
    ...entered.flatMap(({ entry }) => createBadges(entry.name, 'good')),
    ...(band ? createBadges(capitalizeText(band), 'bad') : []),
    ...[...conditions].flatMap(([each, stacks]) =>
      createBadges(`${reader.findEntry(each)?.name}${stacks > 1 ? ` ${stacks}` : ''}`, 'neutral'),
    ),
  ]
  const races = baseStats.races.map(({ name }) => name).join(' / ') || 'No race'
  return {
    summary: [races, `Power Level ${baseStats.level}`, formatRoleTitle(reader, id)].filter(Boolean).join(' · '),
    badges,
    gauge: { label: 'Life', value: life, max: maxLife.total },
  }
}
