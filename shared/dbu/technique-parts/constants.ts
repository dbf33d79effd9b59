// The enumerated values of the entry fields of Profiles, Advantages and Disadvantages.

export const MAX_RANK = 20

/** The conditions of use that no test can state. Each completes "Usable only …". */
export const USE_CHECK_NAMES = {
  activePick: 'while you are in what you picked',
  pickedWeapon: 'with a Weapon that matches your pick',
  leadUp: 'if your last Maneuver hit one of its targets with the picked Profile',
  setUp: 'if your last Maneuver this round was the picked one',
  grappledTarget: 'while you are Grappling one of its targets',
  gatheredCharges: 'after 2 uses of Energy Charge on it for each rank',
  outsideMelee: 'while you are outside the Melee Range of every Opponent',
  meleeTargets: 'against targets in your Melee Range',
  crossCounter: 'as the attack of a Cross Counter',
  allyWithTechnique: 'while an Ally in the fight has the same technique',
} as const
export type UseCheck = keyof typeof USE_CHECK_NAMES

export const PICK_KIND_NAMES = {
  state: 'State',
  transformationType: 'Type of Transformation',
  transformation: 'Transformation',
  weaponCategory: 'Weapon Category',
  weapon: 'Weapon',
  weather: 'Battle Weather',
  environment: 'Battle Environment',
  profile: 'Profile',
  maneuver: 'Maneuver',
  technique: 'Follow-up technique',
  addedProfile: 'Second Profile',
  doubledAdvantage: 'Doubled Advantage',
} as const
export type PickKind = keyof typeof PICK_KIND_NAMES

/** The `optionIds` of the pick `transformationType`. */
export const TRANSFORMATION_TYPE_OPTIONS = { form: 'Any Form', enhancement: 'Any Enhancement' } as const
/** In the `optionIds` of the pick `transformation`: any Stage of its line counts. */
export const WHOLE_LINE_OPTION = 'line'

/** Each completes "The area starts at …". */
export const AREA_ORIGIN_NAMES = {
  user: 'your own Square',
  square: 'a Square of your choice, short of Long Range',
  opponent: 'the Square of an Opponent',
} as const

/** The item of a list with one for each rank. The last holds for any higher rank. */
export const getItemAtRank = <T>(list: readonly T[] | undefined, rank: number): T | undefined =>
  list?.[Math.min(rank, list.length) - 1]
