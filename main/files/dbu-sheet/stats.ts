// DBU-Sheet's stat names. Automations use its `AffectedStat` enum, and buffs its `CustomBuffTarget` enum.
import { ATTRIBUTES, ATTRIBUTE_NAMES, FOUNDATIONS, SAVES, SKILLS, type Stat } from '@shared/dbu/constants'
import type { RollPart } from '@shared/dbu/effects/constants'
import type { Expression, Predicate, StatAdjustment } from '@shared/dbu/effects/schema'
import { capitalizeText } from '@shared/text'
import { camelCase, isEqual } from 'es-toolkit'
import { getSkillAttribute } from '../../rules/dbu/derive/skills'

/** What one of DBU-Sheet's stats changes. */
interface Target {
  stats: Stat[]
  part?: RollPart
  die?: number
  /** The attacks that it is limited to. */
  when?: Predicate
}
type TargetRow = [names: string[], target: Target]

const SKILL_FAMILIES = [...new Set(SKILLS.map((skill) => skill.replace(/\..*/, '')))]
const ROLLS = { All: 'combat', Strike: 'strike', Dodge: 'dodge', Wound: 'wound' } as const
const DIE_SIDES = [4, 6, 8, 10]
const SIGNATURE: Predicate = [{ is: 'signature' }]

const createRow = (names: string[], stat: string, fields?: Omit<Target, 'stats'>): TargetRow => [
  names,
  { stats: [stat as Stat], ...fields },
]

const listAttributeRows = (): TargetRow[] =>
  ATTRIBUTES.flatMap((key): TargetRow[] => {
    const name = ATTRIBUTE_NAMES[key]
    const skills = SKILLS.filter((skill) => getSkillAttribute(skill) === key).map((skill): Stat => `skill.${skill}`)
    return [
      createRow([`score${name}`], `score.${key}`),
      createRow([`mod${name}`, `${key.toLowerCase()}Modifier`], `mod.${key}`),
      [skills.length > 0 ? [`skillGroup${name}`, `${name.toLowerCase()}Skills`] : [], { stats: skills }],
    ]
  })

const listFoundationRows = (): TargetRow[] =>
  FOUNDATIONS.flatMap((foundation) =>
    ['strike', 'wound'].flatMap((roll) => {
      const [name, stat] = [`${roll}${capitalizeText(foundation)}`, `${roll}.${foundation}`]
      return [createRow([name], stat), createRow([`${name}CriticalTarget`, `${name}CT`], stat, { part: 'critical' })]
    }),
  )

const listDiceRows = (): TargetRow[] =>
  Object.entries(ROLLS).flatMap(([roll, stat]) => [
    createRow([`topDiceCategory${roll}`, `topExtraDiceCat${roll === 'All' ? '' : roll}`], stat, {
      part: 'diceCategory',
    }),
    createRow([`extraTopDice${roll}`, `topExtraDice${roll}`], stat, { part: 'tierDice' }),
    createRow([`signatureExtraTop${roll}`], stat, { part: 'tierDice', when: SIGNATURE }),
    createRow([`greaterDice${roll}`], stat, { part: 'greaterDice' }),
    ...DIE_SIDES.flatMap((die) => [
      createRow([`flatD${die}${roll}`, `extraD${die}${roll === 'All' ? 'Combat' : roll}`], stat, { die }),
      createRow([`signatureFlatD${die}${roll}`, `signatureD${die}${roll}`], stat, { die, when: SIGNATURE }),
    ]),
  ])

const listAttackRows = (): TargetRow[] =>
  (['Strike', 'Wound'] as const).flatMap((roll) => [
    createRow([`signature${roll}Flat`, `signature${roll}`], ROLLS[roll], { when: SIGNATURE }),
    createRow([`signature${roll}CriticalTarget`, `signatureCT${roll}`], ROLLS[roll], {
      part: 'critical',
      when: SIGNATURE,
    }),
    createRow([`unarmed${roll}`], ROLLS[roll], { when: [{ is: 'unarmed' }] }),
    createRow([`armed${roll}`], ROLLS[roll], { when: [{ is: 'attacking' }, { not: { is: 'unarmed' } }] }),
  ])

const PLAIN_STATS: Record<string, Stat> = {
  maxLife: 'life',
  maxKi: 'ki',
  maxCapacity: 'capacity',
  allSaves: 'save',
  sizeCategory: 'size',
  haste: 'haste',
  awareness: 'awareness',
  initiative: 'initiative',
  defenseValue: 'defense',
  soak: 'soak',
  damageReduction: 'damage-reduction',
  might: 'might',
  combatRolls: 'combat',
  strike: 'strike',
  strikeAll: 'strike',
  dodge: 'dodge',
  woundAll: 'wound',
  surgency: 'surgency',
  stressBonus: 'stress',
  superStacks: 'super-stacks',
  tpPerSkillImprovement: 'tp',
  topBreakthrough: 'tier',
  bothSpeeds: 'speed',
  speedBoosted: 'speed.boosted',
  boostedSpeed: 'speed.boosted',
  kiCostAttacks: 'ki-cost.attack',
  kiCostUniqueAbilities: 'ki-cost.ability',
  kiCostUniqueAbilitiesMagical: 'ki-cost.magical',
  kiCostUniqueAbilitiesTechnical: 'ki-cost.technical',
  attackingDamageCategory: 'category-dealt',
  energyChargeDiceCategory: 'charge-category',
}

/** The two enums agree wherever they share a name, so one table serves both. */
const TARGETS_BY_NAME = new Map(
  [
    ...Object.entries(PLAIN_STATS).map(([name, stat]) => createRow([name], stat)),
    ...SAVES.map((save) => createRow([`${save}Save`, `${save}Saves`], `save.${save}`)),
    ...SKILL_FAMILIES.map((family) => createRow([camelCase(`skill-${family}`), camelCase(family)], `skill.${family}`)),
    createRow(['strikeCriticalTarget', 'strikeAllCT'], 'strike', { part: 'critical' }),
    createRow(['dodgeCriticalTarget', 'dodgeCT'], 'dodge', { part: 'critical' }),
    createRow(['woundAllCT'], 'wound', { part: 'critical' }),
    createRow(['mightForClashes'], 'might', { when: [{ is: 'clash' }] }),
    createRow(['signatureEnergyChargeDiceCategory'], 'charge-category', { when: SIGNATURE }),
    ...[listAttributeRows, listFoundationRows, listDiceRows, listAttackRows].flatMap((listRows) => listRows()),
  ].flatMap(([names, target]) => names.map((name) => [name, target] as const)),
)

/** Each unit of these adds a quarter of the stat. */
const QUARTER_STATS = new Map<string, Stat>([
  ['maxLifeQuarter', 'life'],
  ['maxKiQuarter', 'ki'],
  ['maxCapacityQuarter', 'capacity'],
  ['bothSpeedsQuarter', 'speed'],
  ['speedBoostedQuarter', 'speed.boosted'],
  ['boostedSpeedQuarter', 'speed.boosted'],
])
const MAX_FACTOR = 100

export interface StatChange {
  adjust: StatAdjustment[]
  when?: Predicate
}

function createQuarterChange(stat: Stat, { amount, ...multipliers }: Expression): StatChange | undefined {
  const factor = Math.max(0, 1 + amount / 4)
  const perStack = isEqual(multipliers, { per: ['stacks'] })
  if (factor > MAX_FACTOR || !(perStack || isEqual(multipliers, {}))) return undefined
  return { adjust: [{ stats: [stat], factor, ...(perStack && { perStack }) }] }
}

/** Returns undefined if Amalgam has no equivalent of `statName` for `expression`, whose `scale` is never `flat`. */
export function createStatChange(statName: string, expression: Expression): StatChange | undefined {
  if (statName === 'racialLifeModifier')
    return expression.scale ? undefined : { adjust: [{ stats: ['life'], ...expression, scale: 'PL' }] }
  // Amalgam's `speed` also raises Boosted Speed, and DBU-Sheet's normal Speed does not.
  if (statName === 'speedNormal' || statName === 'normalSpeed') {
    const negated = { ...expression, amount: -expression.amount }
    return {
      adjust: [
        { stats: ['speed'], ...expression },
        { stats: ['speed.boosted'], ...negated },
      ],
    }
  }
  const quarterStat = QUARTER_STATS.get(statName)
  if (quarterStat) return createQuarterChange(quarterStat, expression)
  const target = TARGETS_BY_NAME.get(statName)
  if (!target || (target.die && expression.amount < 0)) return undefined
  const { when, ...fields } = target
  return { adjust: [{ ...fields, ...expression }], when }
}
