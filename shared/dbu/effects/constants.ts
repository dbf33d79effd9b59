// The enumerated values of the effect schema. Each name is the phrase that the formatter and the editor show.
import { ATTRIBUTE_NAMES, createStatNames, SKILL_NAMES } from '../constants'
import { GEAR_EVENT_NAMES, GEAR_FACT_NAMES, GEAR_FLAG_NAMES, GEAR_QUANTITY_NAMES } from './gear-names'
import { TECHNIQUE_FLAG_NAMES } from './technique-flags'

/** The numbers of the roll or event in progress, which its situation stores. */
export const STORED_VALUE_NAMES = {
  spent: 'unit spent',
  charges: 'Energy Charge',
  wager: 'Ki wagered',
  category: 'Damage Category above Standard',
  damage: 'damage',
  targets: 'target',
  distance: 'Square of distance',
  squaresMoved: 'Square moved',
  round: 'round number',
} as const

/** The numbers that an expression or a test can read. */
export const QUANTITY_NAMES = {
  level: 'Power Level',
  baseTier: 'base Tier',
  stacks: 'stack',
  grade: 'Grade',
  stage: 'Stage',
  mastery: 'Mastery',
  requiredTier: 'Tier of Power Requirement',
  victims: 'Absorbed character',
  holdingBack: 'Holding Back stack',
  karma: 'Karma Point',
  alignment: 'Z-Soul alignment (−2 for Pure Evil to 2 for Pure Good)',
  combatConditions: 'Combat Condition',
  ...GEAR_QUANTITY_NAMES,
  baseSize: 'base Size Category above Medium',
  ...createStatNames('ranks', SKILL_NAMES, ' Skill Ranks'),
  ...createStatNames('score', ATTRIBUTE_NAMES, ' Score'),
  tier: 'Tier of Power',
  life: 'Max Life',
  ki: 'Max Ki',
  capacity: 'Max Capacity',
  currentLife: 'current Life',
  currentKi: 'current Ki',
  currentCapacity: 'remaining Capacity',
  kiPercent: 'Ki, as a percentage of Max Ki',
  thresholds: 'Health Threshold you are below',
  size: 'Size Category above Medium',
  thresholdPenalties: 'Health Threshold penalty',
  'super-stacks': 'Super Stack',
  apparel: 'Apparel Bonus',
  'amb.AG': 'Agility bonus of this Transformation',
  ...createStatNames('mod', ATTRIBUTE_NAMES, ' Modifier'),
  might: 'Might',
  surgency: 'Surgency',
  haste: 'Haste',
  awareness: 'Awareness',
  soak: 'Soak',
  defense: 'Defense Value',
  'damage-reduction': 'Damage Reduction',
  speed: 'Speed',
  'speed.boosted': 'Boosted Speed',
  ...STORED_VALUE_NAMES,
  sizeDifference: 'Size Category by which you are the larger',
  tierDifference: 'Tier of Power by which you are the stronger',
} as const
export type BuiltInQuantity = keyof typeof QUANTITY_NAMES

/** Facts about the character. Each completes "while …". */
export const CHARACTER_FACT_NAMES = {
  inForm: 'in a Form',
  inEnhancement: 'in an Enhancement',
  transformed: 'in a Form or an Enhancement',
  mastered: 'this Transformation is Mastered',
  originalMastered: 'the Form under this Evolved Stage is Mastered',
  possessing: 'possessing a Host',
  wearingApparel: 'wearing Apparel',
  wearingArmor: 'wearing Armor',
  wearingCombatClothing: 'wearing Combat Clothing',
  wearingStandardClothing: 'wearing Standard Clothing',
  wearingWeights: 'wearing Weights',
  wielding: 'wielding a Weapon',
  ...GEAR_FACT_NAMES,
  grappler: 'a Grappler',
  grappled: 'Grappled',
  charging: 'gathering Energy Charges',
  minion: 'a Minion',
  specialMinion: 'a Special Minion',
  fusion: 'a Fusion',
  primaryTrait: 'this is a Primary trait',
} as const
export type CharacterFact = keyof typeof CHARACTER_FACT_NAMES

/** Facts about the roll or event in progress. They are false on the sheet. */
export const SITUATION_FACT_NAMES = {
  attacking: 'while attacking',
  attacked: 'while being attacked',
  physical: 'for a Physical attack',
  energy: 'for an Energy attack',
  magic: 'for a Magic attack',
  unarmed: 'for an Unarmed attack',
  armed: 'for an Armed attack',
  thisWeapon: 'with this Weapon',
  area: 'for an area attack',
  favored: 'for a Favored Element attack',
  criticalStrike: 'after a Critical Strike Roll',
  outOfSequence: 'for a Maneuver used out of sequence',
  basicAttack: 'for a Basic Attack',
  signature: 'for a Signature Technique',
  ultimate: 'for an Ultimate',
  favoredTechnique: 'for a Favored Technique',
  copiedTechnique: 'for a Copied Technique',
  adjacent: 'against an adjacent character',
  inMelee: 'against a character in your Melee Range',
  longRange: 'at Long Range',
  flanked: 'next to one of your Allies',
  ally: 'an Ally',
  opponent: 'an Opponent',
  ownMinion: 'one of your Minions',
  defend: 'while using the Defend Maneuver',
  parry: 'while using Parry',
  guard: 'while using Guard',
  directHit: 'while using Direct Hit',
  powerFlare: 'while using Power Flare',
  crossCounter: 'while using Cross Counter',
  clash: 'in a Clash',
  initiator: 'in a Clash that you start',
  healingSurge: 'for a Healing Surge',
  kiSurge: 'for a Ki Surge',
  bruised: 'at the Bruised line',
  injured: 'at the Injured line',
  critical: 'at the Critical line',
  thisTransformation: 'for this Transformation',
  ownTurn: 'on your turn',
  initiativeAdvantage: 'with a higher Initiative than every Opponent',
  evenRound: 'in an even-numbered round',
} as const
export type SituationFact = keyof typeof SITUATION_FACT_NAMES

export const FACT_NAMES = { ...CHARACTER_FACT_NAMES, ...SITUATION_FACT_NAMES }

/** What an adjustment can change about a roll, other than its bonus. */
export const ROLL_PART_NAMES = {
  critical: 'Critical Target',
  botch: 'Botch Range',
  natural: 'Natural Result',
  tierDice: 'sets of Tier dice',
  greaterDice: 'sets of Greater Dice',
  diceCategory: 'Dice Category of the Tier dice',
  keepHigher: 'roll twice and keep the higher',
  keepLower: 'roll twice and keep the lower',
} as const
export type RollPart = keyof typeof ROLL_PART_NAMES

export const MODE_NAMES = { set: 'Set to', atLeast: 'At least', atMost: 'At most' } as const

/** Rules that an effect switches on. */
export const FLAG_NAMES = {
  unnatural: 'Counts as Unnatural',
  absorbs: 'Can use the Absorb Maneuver',
  possesses: 'Can use the Possess Maneuver',
  magicSurgency: 'Uses the Magic Modifier for Surgency if that is higher',
  ignoresBruisedPenalty: 'No penalty from the Bruised threshold',
  ignoresInjuredPenalty: 'No penalty from the Injured threshold',
  ignoresThresholdPenalties: 'No Health Threshold penalties',
  passesBruised: 'Never fails a Steadfast Check at Bruised',
  undying: 'Cannot be Defeated, and Life can fall below 0. Defeat comes when this ends, unless Life is back above 0',
  hitsAutomatically: 'Attacks hit without a roll',
  isHitAutomatically: 'Is hit without a roll',
  compelled: 'Must wager a tenth of Max Capacity on attacks, and cannot fail a roll on purpose',
  skipsTurn: 'Skips the turn',
  noManeuvers: 'Cannot use Maneuvers',
  noAttacks: 'Cannot attack',
  physicalOnly: 'Can make only Physical attacks',
  noSignatures: 'Cannot use Signature Techniques',
  noAbilities: 'Cannot use Unique Abilities',
  noTransforming: 'Cannot enter a Form or an Enhancement',
  noPowerUp: 'Cannot Power Up',
  natural: 'This Transformation needs no Stress Test, and Stress Exhaustion neither ends nor bars it',
  limited: 'This Transformation ends after 1 round for each level',
  difficult: 'This Transformation needs 1 more Mastery for each level',
  bursting: 'Entering this Transformation destroys the Top Layer of Apparel',
  longTransformation:
    'Entering this Transformation takes 1 more Action for each level, and provokes an Exploit from adjacent Opponents (at level 2, all who are not at Long Range). If that knocks you through a Health Threshold, you fail its Stress Test',
  exhausting:
    'Leaving this Transformation, other than for a higher one, brings Stress Exhaustion and Impediment until your next turn ends',
  rampaging:
    'Must attack the nearest Opponent (Compelled), or at level 2 the nearest character, and cannot choose to leave this Transformation. Paying 1 Karma suspends this for a turn',
  scaling:
    'For each Tier that you have above this Transformation’s requirement, up to the level: +1(T) to its Attribute Modifier Bonuses except Insight, +2 to its Stress Test Requirement and +1 to the Tier requirement that effects read',
  peaked: 'This Transformation cannot be Mastered, but counts as Mastered',
  transcendent: 'One Mastery beyond Full transcends this Enhancement, which then takes the place of a Form',
  absolute: 'The attack is Absolute: a miss still deals half its Wound Roll, less Soak and Damage Reduction',
  fullWager: 'Only the remaining Capacity limits the Ki Wager',
  sparesAllies: 'Allies in the area are not targets',
  noDefend: 'The target cannot use the Defend Maneuver',
  noReflect: 'The attack cannot be Reflected',
  noExploit: 'Provokes no Exploit',
  noCounters: 'Cannot use Counter Maneuvers',
  noMovement: 'Cannot move by choice',
  immovable: 'Cannot be moved by others',
  noLongRangePenalty: 'No penalty for Long Range',
  noWeaponPenalty: 'No Weapon Penalty',
  noApparelPenalty: 'No Apparel Penalty',
  noMusclePenalty: 'No Muscle Penalty',
  noSizeBonusAgainst: 'Attackers get no Punching Down bonus',
  unbreakable: 'This item cannot be damaged',
  ignoresWeather: 'Ignores Battle Weather',
  ignoresEnvironment: 'Ignores Battle Environments',
  soakOverflow: 'A loss of Soak beyond 0 adds to the damage of attacks',
  ...TECHNIQUE_FLAG_NAMES,
  ...GEAR_FLAG_NAMES,
} as const
export type Flag = keyof typeof FLAG_NAMES

/** Each completes "When …". */
export const EVENT_NAMES = {
  activate: 'you choose',
  encounterStart: 'an encounter starts',
  encounterEnd: 'an encounter ends',
  roundStart: 'a round starts',
  roundEnd: 'a round ends',
  turnStart: 'your turn starts',
  turnEnd: 'your turn ends',
  powerUp: 'you Power Up',
  transform: 'you transform',
  revert: 'you leave a Transformation',
  surge: 'you use a Surge',
  combatRecovery: 'you use Combat Recovery',
  abilityUsed: 'you use a Unique Ability',
  maneuverUsed: 'you use a Maneuver',
  maneuverTargeted: 'a Maneuver targets you',
  legendRealized: 'you gain Legend Realized',
  moved: 'you have moved',
  collided: 'you collide',
  collisionDealt: 'you make someone collide',
  steadfastPassed: 'you pass a Steadfast Check',
  steadfastFailed: 'you fail a Steadfast Check',
  botch: 'you roll a Botch',
  roll: 'you are about to roll',
  critical: 'you roll a Critical',
  clashWon: 'you win a Clash',
  clashLost: 'you lose a Clash',
  attack: 'you attack',
  targeted: 'you are attacked',
  hit: 'you hit',
  miss: 'you miss',
  hitTaken: 'you are hit',
  avoided: 'an attack misses you',
  damageDealt: 'your attack deals damage',
  damageTaken: 'an attack damages you',
  unharmed: 'a hit deals you no damage',
  attackEnded: 'your attack is over',
  lifeLost: 'you take any damage',
  threshold: 'you are knocked through a Health Threshold',
  thresholdDealt: 'you knock someone through a Health Threshold',
  defeated: 'you would be Defeated',
  defeatDealt: 'you Defeat someone',
  victimGained: 'you absorb or possess someone',
  gained: 'you gain a resource, condition or State',
  lost: 'you lose a resource, condition or State',
  inflicted: 'you inflict a condition',
  effectUsed: 'you use another effect',
  ...GEAR_EVENT_NAMES,
} as const
export type EffectEvent = keyof typeof EVENT_NAMES

/** The other characters in the encounter whom an effect watches or affects. */
export const GROUP_NAMES = {
  allies: 'Allies',
  opponents: 'Opponents',
  minions: 'Your Minions',
  everyone: 'All other characters',
} as const
export type Group = keyof typeof GROUP_NAMES

/** The kinds of entry that each reference of an effect can name. */
export const GRANTED_KINDS = ['trait', 'talent', 'ability', 'transformation', 'maneuver'] as const
export const ATTACHED_KINDS = ['advantage', 'disadvantage', 'profile', 'weapon-category', 'weapon-quality'] as const
export const OWNED_KINDS = ['race', ...GRANTED_KINDS, 'aspect', 'accessory', 'battlefield'] as const
export const SUBJECT_KINDS = [
  'condition',
  'resource',
  'maneuver',
  'ability',
  'transformation',
  ...ATTACHED_KINDS,
] as const

export const AREA_SHAPE_NAMES = { sphere: 'Sphere', line: 'Line', cone: 'Cone' } as const

/** The built-in conditions that are neither States nor Combat Conditions. */
export const COUNTER_CONDITION_IDS: readonly string[] = [
  'condition:damage-over-time',
  'condition:diminishing-defense',
  'condition:diminishing-offense',
  'condition:power',
]

export const POOL_NAMES = {
  life: 'Life',
  ki: 'Ki',
  capacity: 'Capacity',
  actions: 'Action',
  counterActions: 'Counter Action',
  karma: 'Karma',
} as const
export type Pool = keyof typeof POOL_NAMES

/** "Your" is the owner of the effect, and "their" is the other character. */
export const UNTIL_NAMES = {
  maneuver: 'for this roll or Maneuver',
  thisTurn: 'until this turn ends',
  nextTurnStart: 'until your next turn starts',
  nextTurnEnd: 'until your next turn ends',
  theirNextTurnEnd: 'until their next turn ends',
  round: 'until the round ends',
  encounter: 'until the encounter ends',
} as const
export type Until = keyof typeof UNTIL_NAMES

/** The free Maneuvers that name no entry. */
export const FREE_MANEUVER_NAMES = { ability: 'a Unique Ability', any: 'any 1-Action Maneuver' } as const
/** A key of `FREE_MANEUVER_NAMES`, or the id of a Maneuver or a Unique Ability. */
export type FreeManeuver = string

export const SURGE_NAMES = { life: 'a Healing Surge', ki: 'a Ki Surge', either: 'a Surge of either kind' } as const

export const AUTOMATION_NAMES = { automated: 'Automated', assisted: 'Assisted', manual: 'Manual' } as const
export type Automation = keyof typeof AUTOMATION_NAMES

export const TRIGGER_MODE_NAMES = { always: 'Always', ask: 'Ask', never: 'Never' } as const
export type TriggerMode = keyof typeof TRIGGER_MODE_NAMES

/** A `maxOf` of this much lifts the maximum. */
export const UNLIMITED_STACKS = 99
