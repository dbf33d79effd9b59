// Version 1 kept a list of English phrases for each combatant. They become counters under ids.
import type { StoredRecord, UpgradeContext } from '../upgrader'
import formIdsByName from './version-1-forms.json'

const KEYS_BY_PHRASE = new Map([
  ['an attack', 'attack'],
  ['a Counter Action', 'counterAction'],
  ['a free Maneuver', 'freeManeuver'],
  ['Power Up', 'maneuver:maneuver:power-up'],
  ['a Signature Technique', 'maneuver:maneuver:signature-technique'],
  ['a Surge', 'maneuver:maneuver:surge'],
  ['the Action for a knock through a threshold', 'thresholdAction'],
  ['Will to Survive', 'willToSurvive'],
  ['the Potara’s passed Stress Test', 'potaraPass'],
  ['the closing Clash while Defeated', 'keepsVictims'],
  ['the closing escape', 'escapedAtClose'],
  ['forming', 'justFormed'],
  ['forming outside its own turn', 'yetToAct'],
  ['the rounds that a great Transformation burns', 'roundLimitPenalty'],
  ['the Absorption Maneuver', 'maneuver:maneuver:absorb'],
  ['the Possession Maneuver', 'maneuver:maneuver:possess'],
])
const WEAPON_COOLDOWN_ROUNDS = 6

/** The character `id` and everyone whom they hold or have held, at any depth. */
function listLenders(id: string, context: UpgradeContext): StoredRecord[] {
  const ids = new Set([id])
  for (const each of ids)
    for (const { holder, held } of context.listRecords('bonds')) if (holder === each) ids.add(held)
  return [...ids].flatMap((each) => context.getRecord('characters', each) ?? [])
}

function getOriginalId(entry: StoredRecord, context: UpgradeContext): string {
  const ids = [entry.id]
  for (let id = entry.countsAs; id && !ids.includes(id); id = context.getRecord('entries', id)?.countsAs) ids.push(id)
  return ids.at(-1)
}

/** Any other phrase was the name of a Form that had been entered, or of an Ultimate that had been used. */
function findKeysByName(name: string, combatantId: string, context: UpgradeContext): string[] {
  const homebrewForms = context
    .listRecords('entries')
    .filter((entry) => entry.kind === 'transformation' && entry.name === name)
  const builtInIds = new Map(Object.entries(formIdsByName)).get(name) ?? []
  const builds = listLenders(combatantId, context).map(({ build }) => build)
  const ultimates = builds
    .flatMap(({ techniques }) => techniques)
    .filter((each) => each.ultimate && (each.name || 'that Ultimate') === name)
  const isFusedTechnique = name.includes(' + ') && builds.some(({ fusion }) => fusion?.technique.length)
  return [
    ...[...builtInIds, ...homebrewForms.map((entry) => getOriginalId(entry, context))].map(
      (id) => `legendRealized:${id}`,
    ),
    ...ultimates.map(({ id }) => `ultimate:${id}`),
    ...(isFusedTechnique ? ['ultimate:fused'] : []),
  ]
}

function toCounters(phrases: string[], combatantId: string, context: UpgradeContext): Record<string, number> {
  const counters: Record<string, number> = {}
  for (const phrase of phrases) {
    const [, splitRound] = /^a split in round (\d+)$/.exec(phrase) ?? []
    const [, poofedRound, weaponKey] = /^(\d+) (.+)$/.exec(phrase) ?? []
    if (splitRound) counters.splitRound = Number(splitRound)
    else if (context.gameId !== 'gempire') {
      const knownKey = KEYS_BY_PHRASE.get(phrase)
      for (const key of knownKey ? [knownKey] : new Set(findKeysByName(phrase, combatantId, context)))
        counters[key] = (counters[key] ?? 0) + 1
    } else if (weaponKey) counters[`weaponReadyRound:${weaponKey}`] = Number(poofedRound) + WEAPON_COOLDOWN_ROUNDS
    else counters[phrase.replace(' ', ':')] = 1
  }
  return counters
}

export function upgradeUsageCounts(combatant: StoredRecord, context: UpgradeContext): void {
  const { turn, round, encounter } = combatant.marks
  const convertCounts = (phrases: string[]): Record<string, number> => toCounters(phrases, combatant.id, context)
  combatant.usageCounts = {
    turn: convertCounts(turn),
    round: convertCounts(round),
    encounter: convertCounts(encounter),
  }
  delete combatant.marks
}
