// Two sheets, side by side.
import type { DbuSheet, StatChange, FeatureView, Preview } from '@shared/dbu/views'
import { SKILL_NAMES } from '@shared/dbu/constants'
import { LAB_STAT_NAMES, type LabStat } from '@shared/dbu/lab'
import { capitalizeText, formatSignedNumber } from '@shared/text'
import { createBreakdown, createTerm } from '../../breakdown/terms'
import { LAB_STATS, readLabStat } from './lab-stats'

const isAlwaysShown = (stat: LabStat): boolean =>
  stat.startsWith('mod.') || ['strike', 'dodge', 'soak', 'might', 'maxLife'].includes(stat)

function listStatChanges(before: DbuSheet, after: DbuSheet): StatChange[] {
  const label = 'Power Level'
  const levelChange = {
    label,
    before: createBreakdown([createTerm(label, before.level)]),
    after: createBreakdown([createTerm(label, after.level)]),
  }
  const changes = LAB_STATS.flatMap((stat) => {
    const change = { label: LAB_STAT_NAMES[stat], before: readLabStat(before, stat), after: readLabStat(after, stat) }
    return isAlwaysShown(stat) || change.before.total !== change.after.total ? change : []
  })
  return before.level === after.level ? changes : [levelChange, ...changes]
}

export function compareSheets(
  before: DbuSheet,
  after: DbuSheet,
  oneSided: boolean,
): Pick<Preview, 'numbers' | 'gained' | 'lost'> {
  const gained: Preview['gained'] = []
  const lost: Preview['lost'] = []
  const addGain = (text: string, from: FeatureView['from'], rule: string): number =>
    gained.push({ text, from, ...(oneSided && { rule }) })
  const listAddedFeatures = <T extends FeatureView>(list: (sheet: DbuSheet) => T[]): T[] =>
    list(after).filter(({ id, from }) => from?.id !== before.id && !list(before).some((old) => old.id === id))

  for (const race of after.races.filter((each) => !before.races.includes(each)))
    addGain(`Counts as ${race}`, null, 'POS-3')
  if (after.size !== before.size) addGain(`${capitalizeText(after.size)} size`, null, 'POS-4')
  for (const { name, from, tier, options } of listAddedFeatures((sheet) => sheet.traits)) {
    addGain(
      options.length ? `${name} (${options.join(', ')})` : name,
      from,
      { mutation: 'ABS-5', primary: 'POS-3' }[tier as string] ?? 'OSF-6',
    )
  }
  for (const { name, from, barred } of listAddedFeatures((sheet) => sheet.transformations)) {
    if (barred) lost.push({ text: `${name} is barred: ${barred}`, ...(oneSided && { rule: 'OSF-4' }) })
    else addGain(name, from, 'OSF-4')
  }
  for (const { id, name, details } of after.transformations) {
    const old = before.transformations.find((each) => each.id === id)
    const newDetails = details.flatMap(({ kind, text }) =>
      old && kind !== 'boost' && !old.details.some((detail) => detail.text === text) ? text : [],
    )
    if (newDetails.length > 0) addGain(`${name}: ${newDetails.join(', ')}`, null, 'OSF-4')
  }
  for (const { source, from, target } of after.boosts.filter(
    (boost) => !before.boosts.some((old) => old.source === boost.source),
  )) {
    addGain(`Boost for ${source}: ${target ? `on ${target}` : 'unused'}`, from, 'OSF-5')
  }
  for (const { name, from } of listAddedFeatures((sheet) => [
    ...sheet.techniques,
    ...sheet.abilities,
    ...sheet.auras,
    ...sheet.talents,
  ]))
    addGain(name, from, 'OSF-3')
  const better = after.skills.flatMap(({ key, best }, index) =>
    best && best.from.id !== before.skills[index]?.best?.from.id ? [{ key, ...best }] : [],
  )
  for (const skills of Map.groupBy(better, ({ from }) => from.id).values()) {
    addGain(
      `Skill Bonuses: ${skills.map(({ key, bonus }) => `${SKILL_NAMES[key]} ${formatSignedNumber(bonus.total)}`).join(', ')}`,
      skills[0]?.from ?? null,
      'ABS-7',
    )
  }

  const [top] = after.apparel
  if (top?.from && top.from.id !== before.apparel[0]?.from?.id) addGain(`A copy of ${top.name}`, top.from, 'ABS-3')
  for (const { id, name, from } of oneSided ? before.apparel : []) {
    const kept = after.apparel.some((piece) => piece.id === id && piece.from?.id === from?.id)
    if (!kept) lost.push({ text: `${name} is destroyed`, rule: 'ABS-3' })
  }
  for (const { id, name, lost: was } of before.traits) {
    const now = after.traits.find((trait) => trait.id === id)
    if (!now) lost.push({ text: name })
    else if (now.lost && !was)
      lost.push({ text: `${name}: ${now.lost}`, rule: now.tier === 'primary' ? 'POS-3' : 'POS-7' })
  }
  return { numbers: listStatChanges(before, after), gained, lost }
}
