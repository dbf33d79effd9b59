// The game's own words, and how each is shown.
import { getKeys } from '../text'

export const ATTRIBUTE_NAMES = {
  AG: 'Agility',
  FO: 'Force',
  TE: 'Tenacity',
  SC: 'Scholarship',
  IN: 'Insight',
  MA: 'Magic',
  PE: 'Personality',
} as const
export type Attribute = keyof typeof ATTRIBUTE_NAMES
export const ATTRIBUTES = getKeys(ATTRIBUTE_NAMES)

export const SAVE_NAMES = {
  impulsive: 'Impulsive',
  corporeal: 'Corporeal',
  cognitive: 'Cognitive',
  morale: 'Morale',
} as const
export type Save = keyof typeof SAVE_NAMES
export const SAVES = getKeys(SAVE_NAMES)

export const FOUNDATION_NAMES = { physical: 'Physical', energy: 'Energy', magic: 'Magic' } as const
export type Foundation = keyof typeof FOUNDATION_NAMES
export const FOUNDATIONS = getKeys(FOUNDATION_NAMES)

export const SIZES = ['nano', 'tiny', 'small', 'medium', 'large', 'enormous', 'gigantic', 'colossal'] as const
export type Size = (typeof SIZES)[number]

export const THRESHOLDS = ['bruised', 'injured', 'critical'] as const
export type Threshold = (typeof THRESHOLDS)[number]

export const DAMAGE_CATEGORIES = ['standard', 'direct', 'lethal'] as const
export type DamageCategory = (typeof DAMAGE_CATEGORIES)[number]

export const ALIGNMENTS = ['Pure Evil', 'Evil', 'Neutral', 'Good', 'Pure Good'] as const

export const SKILL_NAMES = {
  acrobatics: 'Acrobatics',
  bluff: 'Bluff',
  clairvoyance: 'Clairvoyance',
  concealment: 'Concealment',
  cooking: 'Cooking',
  'craft.apparel': 'Craft: Apparel',
  'craft.basic-item': 'Craft: Basic Item',
  'craft.vehicles': 'Craft: Vehicles',
  'craft.weapons': 'Craft: Weapons',
  'creature-handling': 'Creature Handling',
  flight: 'Flight',
  intimidation: 'Intimidation',
  intuition: 'Intuition',
  investigation: 'Investigation',
  'knowledge.history': 'Knowledge: History',
  'knowledge.profession': 'Knowledge: Profession',
  'knowledge.science': 'Knowledge: Science',
  medicine: 'Medicine',
  perception: 'Perception',
  performance: 'Performance',
  persuasion: 'Persuasion',
  pilot: 'Pilot',
  stealth: 'Stealth',
  survival: 'Survival',
  thievery: 'Thievery',
  'use-magic': 'Use Magic',
} as const
export type Skill = keyof typeof SKILL_NAMES
export const SKILLS = getKeys(SKILL_NAMES)

export const TYPE_NAMES = {
  'manifested-power': 'Manifested Power (Awakening)',
  'enhancement-power': 'Enhancement Power',
  'alternate-form': 'Alternate Form',
  'legendary-form': 'Legendary Form',
} as const
export type TransformationType = keyof typeof TYPE_NAMES

export const TIER_NAMES = {
  primary: 'Primary',
  secondary: 'Secondary',
  subrace: 'Subrace',
  bestial: 'Bestial',
  monstrous: 'Monstrous',
} as const
export type TraitTier = keyof typeof TIER_NAMES

export const PERK_NAMES = { attribute: 'Attribute Addition', talent: 'Talent', skill: 'Skill Improvement' } as const
export type Perk = keyof typeof PERK_NAMES

export const APPAREL_NAMES = {
  standard: 'Standard Clothing',
  combat: 'Combat Clothing',
  armor: 'Armor',
  weights: 'Weights',
} as const
export const LAYERS = ['top', 'middle', 'bottom'] as const

/** The numbers that a sheet lists in one line, since nobody rolls them. */
export const MINOR_STAT_NAMES = {
  haste: 'Haste',
  awareness: 'Awareness',
  defense: 'Defense Value',
  damageReduction: 'Damage Reduction',
  speed: 'Speed',
  boostedSpeed: 'Boosted Speed',
  surgency: 'Surgency',
  superStacks: 'Super Stacks',
} as const

export const METHOD_NAMES = {
  metamorese: 'Metamorese',
  potara: 'Potara',
  maxi: 'Maxi',
  merge: 'Merge',
  ex: 'EX',
  parasitic: 'Parasitic',
} as const
export type Method = keyof typeof METHOD_NAMES

export const FUSION_MODIFIER_NAMES = {
  balanced: 'Balanced',
  dominant: 'Dominant Personality',
  enhanced: 'Enhanced',
  transformation: 'Fused Transformation',
  heritage: 'Shared Heritage',
  synergistic: 'Synergistic',
  friendship: 'Power of Friendship',
  mightiest: 'The Mightiest Fusion',
} as const
export type FusionModifier = keyof typeof FUSION_MODIFIER_NAMES

export const BOND_NAMES = {
  absorption: 'Absorption',
  possession: 'Possession',
  fusion: 'Fusion',
  unification: 'Unification',
} as const
export type OneSidedKind = 'absorption' | 'possession'

export const SCALE_NAMES = { flat: 'flat', T: 'per Tier (T)', bT: 'per base Tier (bT)', PL: 'per Power Level' } as const
export type Scale = keyof typeof SCALE_NAMES

export const KIND_NAMES = {
  race: 'Races',
  trait: 'Racial Traits',
  transformation: 'Transformations',
  talent: 'Talents',
  ability: 'Unique Abilities',
  aura: 'Auras',
  condition: 'Conditions and States',
  aspect: 'Aspects',
  resource: 'Resources',
  factor: 'Factors',
  'mutation-trait': 'Mutation Traits',
  profile: 'Profiles',
  advantage: 'Advantages',
  disadvantage: 'Disadvantages',
  maneuver: 'Maneuvers',
  'weapon-category': 'Weapon Categories',
  'weapon-quality': 'Weapon Qualities',
  'apparel-quality': 'Apparel Qualities',
  accessory: 'Accessories',
  item: 'Items',
  battlefield: 'Weather and Environments',
} as const

/** The totals that can be typed for a stand-in. */
export const TYPED_TOTALS = ['life', 'ki', 'capacity', 'strike', 'dodge', 'soak', ...SAVES] as const
export type TypedTotal = (typeof TYPED_TOTALS)[number]

export const createStatNames = <P extends string, K extends string>(
  prefix: P,
  names: Record<K, string>,
  suffix: string,
): Record<`${P}.${K}`, string> =>
  Object.fromEntries(getKeys(names).map((key) => [`${prefix}.${key}`, `${names[key]}${suffix}`])) as never

/** All that an effect can change. A bare name covers all its kinds. */
export const STAT_NAMES = {
  ...createStatNames('score', ATTRIBUTE_NAMES, ' Score'),
  ...createStatNames('mod', ATTRIBUTE_NAMES, ' Modifier'),
  amb: 'Attribute Modifier Bonus of this Transformation',
  tier: 'Tier of Power',
  life: 'Max Life',
  ki: 'Max Ki',
  capacity: 'Max Capacity',
  combat: 'Combat Rolls',
  strike: 'Strike',
  ...createStatNames('strike', FOUNDATION_NAMES, ' Strike'),
  dodge: 'Dodge',
  parry: 'Parry',
  wound: 'Wound',
  ...createStatNames('wound', FOUNDATION_NAMES, ' Wound'),
  haste: 'Haste',
  awareness: 'Awareness',
  defense: 'Defense Value',
  soak: 'Soak',
  'damage-reduction': 'Damage Reduction',
  save: 'All Saves',
  ...createStatNames('save', SAVE_NAMES, ' Save'),
  might: 'Might',
  initiative: 'Initiative',
  speed: 'Speed',
  'speed.normal': 'Normal Speed',
  'speed.boosted': 'Boosted Speed',
  surgency: 'Surgency',
  stress: 'Stress Bonus',
  steadfast: 'Steadfast Checks',
  size: 'Size Category',
  'super-stacks': 'Super Stacks',
  tp: 'Technique Points per Skill Improvement',
  'tp-cost.signature': 'TP cost of Signature Techniques',
  'tp-cost.ability': 'TP cost of Unique Abilities',
  'tp-cost.magical': 'TP cost of Magical Unique Abilities',
  'tp-cost.technical': 'TP cost of Technical Unique Abilities',
  'ki-cost.attack': 'Ki cost of attacks',
  'ki-cost.signature': 'Ki cost of Signature Techniques',
  'ki-cost.ability': 'Ki cost of Unique Abilities',
  'ki-cost.magical': 'Ki cost of Magical Unique Abilities',
  'ki-cost.technical': 'Ki cost of Technical Unique Abilities',
  'ki-cost.guard': 'Ki cost of Guard',
  'ki-cost.maneuver': 'Ki cost of Maneuvers',
  'action-cost': 'Action cost of Maneuvers',
  'maneuver-uses': 'Uses of a Maneuver each round',
  actions: 'Actions each round',
  'counter-actions': 'Counter Actions each round',
  reach: 'Melee Range',
  wager: 'Largest Ki Wager',
  charges: 'Energy Charges',
  'charge-category': 'Dice Category of Energy Charges',
  'max-charges': 'Most Energy Charges',
  'damage-attribute': 'Damage Attribute',
  'soak-ignored': 'Soak ignored',
  'reduction-ignored': 'Damage Reduction ignored',
  'damage-dealt': 'Damage dealt by attacks',
  magnitude: 'Magnitude of areas',
  'extra-targets': 'Extra targets',
  'extra-strikes': 'Extra Strike Rolls after a hit',
  'strike-retries': 'Strike Rolls repeated after a miss',
  'attack-count': 'Attacks counted for Diminishing Offense',
  'long-range': 'Distance at which Long Range starts',
  duel: 'Duel Clashes',
  grapple: 'Grapple Checks',
  'push-distance': 'Squares that you push others',
  'collision-dealt': 'Collision Damage dealt',
  'collision-taken': 'Collision Damage taken',
  empower: 'Ki transferred by Empower',
  'apparel-bonus': 'Apparel Bonus',
  'break-value': 'Break Value',
  'weapon-life': 'Life of Weapons',
  'doff-rounds': 'Rounds that a Doff Bonus lasts',
  'minion-life': 'Max Life of your Minions',
  'fielded-minions': 'Minions in a fight',
  'kept-minions': 'Minions in all',
  'stress-requirement': 'Stress Test Requirement',
  'legend-realized': 'Life and Ki from Legend Realized',
  'category-dealt': 'Damage Category dealt',
  'category-taken': 'Damage Category taken',
  'damage-taken': 'Damage taken from attacks',
  'diminishing-dealt': 'Diminishing Defense inflicted',
  'undiminished-attacks': 'Attacks each round before Diminishing Offense',
  'threshold-penalty': 'Health Threshold penalties',
  clash: 'Clashes',
  'surge.life': 'Life from a Healing Surge',
  'surge.ki': 'Ki from a Ki Surge',
  surges: 'Surges each encounter',
  recovery: 'Combat Recovery',
  'bestial-traits': 'Bestial Traits',
  'monstrous-traits': 'Monstrous Traits',
  'racial-ranks': 'racial Skill Ranks to spend',
  ...createStatNames('ranks', SKILL_NAMES, ' Skill Ranks'),
  skill: 'All Skills',
  'skill.craft': 'Craft',
  'skill.knowledge': 'Knowledge',
  ...createStatNames('skill', SKILL_NAMES, ''),
}
export type Stat = keyof typeof STAT_NAMES

/** Kinds of race that a requirement can name, and that only homebrew races belong to. */
export const RACE_GROUP_NAMES = { animal: 'Animal', saibaman: 'Saibaman', janemba: 'Janemba' } as const
