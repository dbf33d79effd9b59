// The flags, events, facts and quantities that concern gear. `constants.ts` includes them.

/** The flags that are read while effects are collected, before any phase of derivation. */
export const APPAREL_FLAG_NAMES = {
  naturalArmor: 'Has Natural Armor',
  lightweight: 'This Apparel does not count for the Apparel Penalty',
  halvesArmor: 'This Armor gives half its Damage Reduction',
  weightsStrikeOnly: 'The penalty and the Doff Bonus of these Weights apply only to Strike',
  weightsDodgeOnly: 'The penalty and the Doff Bonus of these Weights apply only to Dodge',
  noWeightsPenalty: 'No penalty from these Weights',
} as const

/** In a Quality or a Category, each concerns its own item. In any other entry, it concerns every item. */
export const GEAR_FLAG_NAMES = {
  ...APPAREL_FLAG_NAMES,
  coversArmor: 'This Apparel can be worn over Armor',
  stretching: 'This Apparel fits any size',
  looseFit: 'Doffing this Apparel is a No Effort Maneuver',
  resistsFirstBreak: 'Once each encounter, this Apparel ignores a loss from its full Break Value',
  holdsWeapon: 'This Apparel holds an Integrated Weapon of the same Craftsmanship',
  regenerating: 'This item is fully repaired when an encounter ends, even if broken',
  handsFree: 'This Weapon does not count toward the two that you can wield',
  breaker: 'A hit on Apparel takes twice the Break Value, and a hit on a Weapon deals a quarter more, rounded up',
  wearsOut: 'Each attack takes a tenth of this Weapon’s Max Life',
  mendsWeapon: 'When an encounter ends, your most damaged unbroken Weapon regains a quarter of its Max Life',
} as const

export const GEAR_EVENT_NAMES = {
  weaponDrawn: 'you draw a Weapon',
  weaponSheathed: 'you sheathe a Weapon',
} as const

export const GEAR_FACT_NAMES = {
  smallWeapon: 'wielding a Small Weapon',
  standardWeapon: 'wielding a Standard Weapon',
  bigWeapon: 'wielding a Big Weapon',
  twinWeapons: 'wielding two Weapons of one Category',
  naturalArmorWorn: 'wearing Natural Armor',
} as const

export const GEAR_QUANTITY_NAMES = { weapons: 'wielded Weapon' } as const
