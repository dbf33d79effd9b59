// A list of stats as a noun phrase.
import { ATTRIBUTES, SAVES, STAT_NAMES, type Stat } from '@shared/dbu/constants'
import { joinList } from './context'

/** The names that differ from `STAT_NAMES` inside a sentence. */
const STAT_PHRASES: Partial<Record<Stat, string>> = {
  amb: 'this Transformation’s Attribute Modifier Bonus',
  save: 'all Saves',
  skill: 'all Skills',
  wager: 'the largest Ki Wager',
  'charge-category': 'the Dice Category of Energy Charges',
  'damage-taken': 'the damage taken from attacks',
  'diminishing-dealt': 'the Diminishing Defense inflicted',
  'undiminished-attacks': 'the attacks allowed each round before Diminishing Offense',
  'ki-cost.maneuver': 'the Ki cost',
  'action-cost': 'the Action cost',
  'maneuver-uses': 'the uses each round',
  'max-charges': 'the limit on Energy Charges',
  'damage-attribute': 'the Damage Attribute',
  'soak-ignored': 'the Soak that the attack ignores',
  'reduction-ignored': 'the Damage Reduction that the attack ignores',
  'damage-dealt': 'the damage dealt',
  magnitude: 'the Magnitude of the area',
  'attack-count': 'the attacks that it counts as for Diminishing Offense',
  'long-range': 'the distance at which Long Range starts',
  'push-distance': 'the Squares that you push others',
  'collision-dealt': 'the Collision Damage dealt',
  'collision-taken': 'the Collision Damage taken',
  empower: 'the Ki that Empower transfers',
  'weapon-life': 'the Life of Weapons',
  'minion-life': 'the Max Life of your Minions',
  'fielded-minions': 'the Minions that you can field',
  'kept-minions': 'the Minions that you can keep',
  'stress-requirement': 'the Stress Test Requirement',
  'legend-realized': 'the Life and Ki regained by Legend Realized',
  'surge.life': 'the Life regained by a Healing Surge',
  'surge.ki': 'the Ki regained by a Ki Surge',
  recovery: 'the Life and Ki regained by Combat Recovery',
}

/** The singular of each stat that counts something. */
const SINGULAR_NAMES: Partial<Record<Stat, string>> = {
  actions: 'Action each round',
  'counter-actions': 'Counter Action each round',
  charges: 'Energy Charge',
  'extra-targets': 'extra target',
  'extra-strikes': 'extra Strike Roll after a hit',
  'strike-retries': 'repeated Strike Roll after a miss',
  surges: 'Surge each encounter',
  'super-stacks': 'Super Stack',
  'bestial-traits': 'Bestial Trait',
  'monstrous-traits': 'Monstrous Trait',
  'racial-ranks': 'racial Skill Rank to spend',
  tp: 'Technique Point per Skill Improvement',
}

/** The stats with these prefixes share the last word of their names. */
const FAMILIES: Partial<Record<string, { plural: string; memberCount?: number }>> = {
  mod: { plural: 'Modifiers', memberCount: ATTRIBUTES.length },
  score: { plural: 'Scores', memberCount: ATTRIBUTES.length },
  save: { plural: 'Saves', memberCount: SAVES.length },
  ranks: { plural: 'Skill Ranks' },
  strike: { plural: 'Strike' },
  wound: { plural: 'Wound' },
}

const getStatPhrase = (stat: Stat): string =>
  STAT_PHRASES[stat] ?? (stat.includes('-cost.') ? `the ${STAT_NAMES[stat]}` : STAT_NAMES[stat])

/** "Force and Magic Modifiers and Soak". */
export function formatStats(stats: readonly Stat[], conjunction: 'and' | 'or' = 'and'): string {
  const groups = Map.groupBy(stats, (stat) => {
    const [prefix = '', kind] = stat.split('.')
    return kind && FAMILIES[prefix] ? `${prefix}.` : stat
  })
  const names = [...groups].map(([key, members]) => {
    const family = FAMILIES[key.slice(0, -1)]
    if (!family || members.length === 1) return members.map(getStatPhrase)[0] ?? ''
    if (new Set(members).size === family.memberCount)
      return conjunction === 'or' ? `any ${family.plural.replace(/s$/, '')}` : `all ${family.plural}`
    const kinds = members.map((stat) => STAT_NAMES[stat].replace(/ (Skill )?\w+$/, ''))
    return `${joinList(kinds, conjunction)} ${conjunction === 'or' ? family.plural.replace(/s$/, '') : family.plural}`
  })
  // "the Ki cost of attacks and of Guard".
  const isRepeatedCost = (name: string, index: number): boolean =>
    /^the \w+ cost of /.test(name) && names[index - 1]?.startsWith(name.slice(0, name.indexOf(' of '))) === true
  return joinList(
    names.map((name, index) => (isRepeatedCost(name, index) ? name.slice(name.indexOf('of ')) : name)),
    conjunction,
  )
}

/** As `formatStats`, after the number `value`. */
export function formatCountedStats(stats: readonly Stat[], value: string): string {
  const [stat] = stats
  if (!stat || stats.length > 1) return formatStats(stats)
  if (stat === 'size') return value === '1' ? 'Size Category' : 'Size Categories'
  if (stat.startsWith('ranks.') && value === '1') return STAT_NAMES[stat].slice(0, -1)
  return (value === '1' && SINGULAR_NAMES[stat]) || formatStats(stats)
}

/** The rolls among which a test or a Clash chooses. */
export const formatRolls = (stats: readonly Stat[]): string =>
  formatStats(stats, 'or')
    .replace('Combat Rolls', 'a Combat Roll')
    .replace('all Saves', 'a Save')
    .replace('all Skills', 'a Skill Check')
    .replace('Clashes', 'a Clash')
    .replace('Steadfast Checks', 'a Steadfast Check')
    .replace('Stress Bonus', 'a Stress Test')
