// The numbers of an attack. They are derived again each time that its prompt is shown, so that a trigger changes them.
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { clamp } from 'es-toolkit'
import type { Area } from '@shared/dbu/battlefield/area'
import { DAMAGE_CATEGORIES } from '@shared/dbu/constants'
import type { SituationFact } from '@shared/dbu/effects/constants'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { DBU_LIMITS } from '@shared/dbu/limits'
import { createTerm } from '../../breakdown/terms'
import { resolveArea } from '../battlefield/areas'
import { createSubjectSituation, toOtherSide } from '../combat/situation'
import { findEntry, type DbuReader } from '../context'
import { listAttachments } from '../derive/attachments'
import { getStats, type Stats } from '../derive/stats'
import { getDefence, foldAttackRules } from './registry'
import { aimSituation, createAttackSituation, extendSituation, getSide } from './situations'
import type { AttackData, AttackTarget } from './tasks'
import type { AttackSide, AttackStats, Matchup, Signature } from './types'

export const SIMPLE_PROFILE = 'profile:simple'

export const findSignature = (reader: DbuReader, id: string, techniqueId: string | undefined): Signature | undefined =>
  getStats(reader, id).capabilities.techniques.find(({ technique }) => technique.id === techniqueId)

function isFavoredElement(reader: DbuReader, stats: Stats): boolean {
  const rules = stats.effects.listRules('favor')
  if (rules.length === 0) return false
  const { subjectIds = [] } = createSubjectSituation(reader, ...listAttachments(stats).map(({ id }) => id))
  return rules.some(({ adjustment }) => 'favor' in adjustment && subjectIds.includes(adjustment.favor))
}

function findBaseArea(reader: DbuReader, stats: Stats, data: AttackData): Area | null {
  const adjustment = stats.effects.listRules('area').at(-1)?.adjustment
  const gainedArea: Area | null = adjustment && 'area' in adjustment ? { shape: adjustment.area } : null
  return foldAttackRules(gainedArea, (rules, area) => rules.modifyArea?.(area, stats, data, reader))
}

function findArea(reader: DbuReader, stats: Stats, data: AttackData): Area | null {
  const area = findBaseArea(reader, stats, data)
  return (
    area &&
    foldAttackRules(resolveArea(stats, area), (rules, each) => rules.modifyResolvedArea?.(each, stats, data, reader))
  )
}

/** ATK-5. */
function countCharges(stats: Stats, data: AttackData): number {
  const { effects } = stats
  const ultimateCharges = data.isUltimate ? (effects.scope.values.get('thresholds') ?? 0) : 0
  const maxCharges = effects.computeTotal(DBU_LIMITS.energyCharges + Number(data.isUltimate ?? false), 'max-charges')
  const charges = Math.min(maxCharges, effects.computeTotal(data.charges + ultimateCharges, 'charges'))
  return foldAttackRules(charges, (rules, each) => rules.modifyCharges?.(each, stats, data))
}

/** ATK-9: of several Profiles, the highest Category counts. */
function getDeclaredCategory(reader: DbuReader, stats: Stats, { category }: AttackData): number {
  const categories = category
    ? [category]
    : listAttachments(stats).flatMap(({ id }) => findEntry(reader, 'profile', id)?.damage ?? [])
  return Math.max(0, ...categories.map((each) => DAMAGE_CATEGORIES.indexOf(each)))
}

/** An attack with the situation from which those against its targets are made. */
interface ResolvedAttack extends AttackStats {
  baseSituation: StoredSituation
}

/** Each stage reads the results of those before it: the area and the element, then the Charges, then all else. */
export function getAttackStats(reader: DbuReader, data: AttackData): ResolvedAttack {
  const { attackerId, targets } = data
  const onlyTargetId = targets.length === 1 ? targets[0]?.id : undefined
  const getAttacker = (situation: StoredSituation): AttackSide =>
    getSide(reader, attackerId, onlyTargetId ? aimSituation(reader, situation, attackerId, onlyTargetId) : situation)
  const declared = createAttackSituation(reader, data)
  const declaredSide = getAttacker(declared)
  const facts: SituationFact[] = []
  if (findBaseArea(reader, declaredSide.stats, data)) facts.push('area')
  if (isFavoredElement(reader, declaredSide.stats)) facts.push('favored')
  const { stats } = facts.length > 0 ? getAttacker(extendSituation(declared, facts)) : declaredSide
  const charges = countCharges(stats, data)
  const baseSituation = extendSituation(declared, facts, {
    charges,
    category: getDeclaredCategory(reader, stats, data),
  })
  const attacker = getAttacker(baseSituation)
  const signature = findSignature(reader, attackerId, data.techniqueId)
  return { data, signature, attacker, charges, area: findArea(reader, attacker.stats, data), baseSituation }
}

/** A Reflected attack's Strike has the Profiles of the attack, and none of its Advantages or its Weapon. */
function toReflectedSituation(reader: DbuReader, data: AttackData): StoredSituation {
  const attachments = data.attachments.filter(({ id }) => findEntry(reader, 'profile', id))
  return {
    ...createSubjectSituation(reader, ...attachments.map(({ id }) => id), MANEUVER_IDS.reflect),
    facts: ['attacking', data.foundation, 'unarmed', 'outOfSequence'],
    attachments,
  }
}

/** `attack` is `getAttackStats(reader, data)`, for a caller that has it. */
export function getMatchup(
  reader: DbuReader,
  data: AttackData,
  entry: AttackTarget,
  attack: ResolvedAttack = getAttackStats(reader, data),
): Matchup {
  const { attackerId, reflectorId } = data
  const { substitute, damage } = entry
  const targetId = substitute?.id ?? entry.id
  const defenceFacts = substitute ? [] : getDefence(entry.defence).facts
  const declared = extendSituation(attack.baseSituation, defenceFacts, damage === undefined ? {} : { damage })
  const getSides = (situation: StoredSituation): Pick<Matchup, 'attacker' | 'target'> => {
    const aimed = aimSituation(reader, situation, attackerId, targetId)
    return {
      attacker: getSide(reader, attackerId, aimed),
      target: getSide(reader, targetId, toOtherSide(aimed, reflectorId ?? attackerId)),
    }
  }
  // The adjustments to the Category read the declared one, and all others read the result.
  const declaredSides = getSides(declared)
  const declaredIndex = declared.values?.category ?? 0
  const shift =
    Number(data.calledShot !== undefined) +
    Number(substitute?.kind === 'deflect') -
    Number(defenceFacts.includes('guard'))
  const dealt = declaredSides.attacker.stats.effects.compute([createTerm('Base', declaredIndex)], 'category-dealt')
  const taken = declaredSides.target.stats.effects.compute(
    [...dealt.terms, createTerm('Maneuvers', shift)],
    'category-taken',
  )
  const categoryIndex = clamp(taken.total, 0, DAMAGE_CATEGORIES.length - 1)
  const sides =
    categoryIndex === declaredIndex
      ? declaredSides
      : getSides(extendSituation(declared, [], { category: categoryIndex }))
  const striker = reflectorId
    ? getSide(reader, reflectorId, { ...toReflectedSituation(reader, data), otherId: targetId })
    : sides.attacker
  return { ...attack, ...sides, entry, striker, categoryIndex }
}

/** The matchup of each target that `filter` accepts. */
export function listMatchups(
  reader: DbuReader,
  data: AttackData,
  filter: (entry: AttackTarget) => boolean = () => true,
): Matchup[] {
  const entries = data.targets.filter(filter)
  if (entries.length === 0) return []
  const attack = getAttackStats(reader, data)
  return entries.map((entry) => getMatchup(reader, data, entry, attack))
}

export const getSideId = ({ stats }: AttackSide): string => stats.character.id
export const getStrikerId = ({ attackerId, reflectorId }: AttackData): string => reflectorId ?? attackerId

/** The label of the effect by which the attack hits without a roll, if any. */
export const findAutomaticHitSource = ({ striker, target }: Matchup): string | undefined =>
  (striker.stats.effects.findFlag('hitsAutomatically') ?? target.stats.effects.findFlag('isHitAutomatically'))?.source
    .label

/** An area has no limit. */
export const getTargetLimit = ({ area, attacker }: AttackStats): number =>
  area ? Infinity : Math.max(1, attacker.stats.effects.computeTotal(1, 'extra-targets'))
