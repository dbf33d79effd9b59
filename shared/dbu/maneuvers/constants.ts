// The enumerated values of a Maneuver entry, and how each is shown.
export const MANEUVER_TYPE_NAMES = {
  standard: 'Standard',
  instant: 'Instant',
  counter: 'Counter',
  modifier: 'Modifier',
  outOfSequence: 'Out-of-Sequence',
} as const

export const MANEUVER_CATEGORY_NAMES = { special: 'Special', god: 'God' } as const

/** MNV-1: the ranks in a Skill that give its Maneuvers. */
export const ACCESS_RANK_COUNT = 2

export const ACCESS_NAMES = {
  everyone: 'Everyone',
  skill: `${ACCESS_RANK_COUNT} ranks in a Skill`,
  grant: 'Only through an effect',
} as const

export const MINION_TAG_NAMES = { free: 'Free', barred: 'Non-Minion' } as const

export const TARGET_SIDE_NAMES = { opponent: 'An Opponent', ally: 'An Ally', anyone: 'Any other character' } as const

export const EXPLOITER_NAMES = {
  target: 'The target',
  adjacent: 'Adjacent Opponents',
  melee: 'Opponents who have you in Melee Range',
  sphere: 'Opponents within 3 Squares',
  notLongRange: 'Opponents short of Long Range',
} as const

export const ACTION_GROUP_NAMES = {
  attack: 'Attacks',
  technique: 'Signature Techniques',
  maneuver: 'Maneuvers',
  ability: 'Unique Abilities',
  transformation: 'Transformations',
  effect: 'Effects',
  gear: 'Gear',
} as const
export type ActionGroup = keyof typeof ACTION_GROUP_NAMES
