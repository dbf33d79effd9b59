// DBU-Sheet's keys and enum values as text that a player can read.

/** For an array of objects, the label names one item. */
const KEY_LABELS = new Map(
  Object.entries({
    accessories: 'accessory',
    advancements: 'Advancement',
    advantages: 'Advantage',
    affectedStat: 'applies to',
    affectedStats: 'applies to',
    amb: 'Attribute Modifier Bonus',
    automations: 'effect',
    basicItems: 'item',
    bonusPerks: 'bonus Perk',
    coefficient: 'amount',
    conditions: 'condition',
    customAmb: 'Attribute Modifier Bonus for each stack',
    customAspects: 'added Aspects',
    customAttributeIncreasePoints: 'racial increases from an older version',
    customBuffs: 'buff',
    customFlawCompensation: 'flaw compensation',
    customRaceTraits: 'trait',
    disadvantages: 'Disadvantage',
    extraRaceTraits: 'borrowed traits',
    extraTraits: 'trait',
    factorSelections: 'Factor swap',
    factorTraits: 'Factor trait',
    flatAmb: 'Attribute Modifier Bonus',
    homebrewSelections: 'homebrew',
    imageUrl: 'image address',
    inactiveRaceTraitNames: 'traits switched off',
    inventory: 'item',
    lifePoints: 'Life',
    optionChoices: 'options',
    powerLevel: 'Power Level',
    progressionChoices: 'advancement',
    qualities: 'quality',
    raceAttributeIncreaseChoices: 'racial increases',
    raceTraitOptionChoices: 'trait options',
    removedAspects: 'removed Aspects',
    resources: 'resource',
    restrictions: 'Restriction',
    sigModifierData: 'technique modifier data',
    signatureTechniques: 'technique',
    statEffects: 'effect',
    states: 'state',
    talents: 'Talent',
    target: 'applies to',
    traits: 'trait',
    transformations: 'Transformation',
    uniqueAbilities: 'Unique Ability',
    weapons: 'weapon',
    zSoul: 'Z-Soul',
  }),
)

/** Keys whose values the player typed, which are never reworded. */
const FREE_TEXT_KEY =
  /^(notes|description|detail|source|group|effect|flavor|prerequisites|imageUrl)$|(^n|N)ames?$|Text$/
const CAMEL_CASE = /^[a-z]+([A-Z][a-z\d]*)+$/

const splitCamelCase = (text: string): string =>
  CAMEL_CASE.test(text) ? text.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`) : text

export function formatKey(key: string): string {
  const [, level, slotIndex] = /^(\d+):(\d+)$/.exec(key) ?? []
  if (level) return `level ${level}, pick ${Number(slotIndex) + 1}`
  return KEY_LABELS.get(key) ?? splitCamelCase(key).replaceAll('::_', '').replaceAll('::', ', ')
}

export const formatItemLabel = (key: string, index: number, name: unknown): string =>
  `${formatKey(key)} ${typeof name === 'string' && name.trim() ? `“${name}”` : index + 1}`

export function formatValue(key: string, value: unknown): string {
  if (value === true) return 'yes'
  return FREE_TEXT_KEY.test(key) ? String(value) : splitCamelCase(String(value))
}
