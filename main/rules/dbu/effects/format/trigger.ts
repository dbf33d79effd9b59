// The events of a triggered effect, with the tests that narrow them.
import { partition, uniq } from 'es-toolkit'
import { EVENT_NAMES, type EffectEvent, type Group } from '@shared/dbu/effects/constants'
import type { Effect, Test } from '@shared/dbu/effects/schema'
import { formatCount } from '@shared/text'
import {
  addArticle,
  collapseConditions,
  findEntry,
  GENERIC_OTHER_NAME,
  formatEntryWithKind,
  isSingleStack,
  isState,
  joinList,
  joinWords,
  type FormatContext,
} from './context'
import { findCountedNoun, type NounForms } from './expression'
import { formatPredicate, startsWithAttack } from './predicate'
import { formatRolls } from './stat-names'

/** Each precedes "a Physical attack". */
const ATTACK_VERBS: Partial<Record<EffectEvent, string>> = {
  attack: 'you use',
  targeted: 'you are targeted by',
  hit: 'you hit with',
  miss: 'you miss with',
  hitTaken: 'you are hit by',
  avoided: 'you avoid',
  damageDealt: 'you deal damage with',
  damageTaken: 'you are damaged by',
}

/** Each precedes what the event is about. */
const OBJECT_VERBS: Partial<Record<EffectEvent, string>> = {
  gained: 'you gain',
  lost: 'you lose',
  inflicted: 'you inflict',
  effectUsed: 'you use',
  clashWon: 'you win the Clash of',
  clashLost: 'you lose the Clash of',
  abilityUsed: 'you use',
  maneuverUsed: 'you use',
  maneuverTargeted: 'you are targeted by',
  botch: 'you roll a Botch on',
  surge: 'you use',
  transform: 'you enter',
  revert: 'you leave',
  roll: 'you are about to roll',
  critical: 'you roll a Critical on',
  threshold: 'you are knocked through',
  thresholdDealt: 'you knock someone through',
}
const STATE_VERBS: Partial<Record<EffectEvent, string>> = { gained: 'you enter', lost: 'you leave' }

const FACT_OBJECTS: Partial<Record<string, { events: EffectEvent[]; name: string }>> = {
  thisTransformation: { events: ['transform', 'revert'], name: 'this Transformation' },
  healingSurge: { events: ['surge'], name: 'a Healing Surge' },
  kiSurge: { events: ['surge'], name: 'a Ki Surge' },
  bruised: { events: ['threshold', 'thresholdDealt'], name: 'Bruised' },
  injured: { events: ['threshold', 'thresholdDealt'], name: 'Injured' },
  critical: { events: ['threshold', 'thresholdDealt'], name: 'Critical' },
}

const ATTACKER_EVENTS: readonly EffectEvent[] = ['targeted', 'hitTaken', 'avoided', 'damageTaken', 'unharmed']
const CONTEST_EVENTS: readonly EffectEvent[] = [
  'roll',
  'critical',
  'botch',
  'maneuverTargeted',
  'clashWon',
  'clashLost',
  'threshold',
  'lifeLost',
  'victimGained',
  'effectUsed',
]

const GROUP_NOUNS: Record<Group, NounForms> = {
  allies: ['Ally', 'your Allies'],
  opponents: ['Opponent', 'your Opponents'],
  minions: ['Minion of yours', 'your Minions'],
  everyone: ['other character', 'all other characters'],
}

const formatRange = (range: number | undefined): string => (range ? ` within ${formatCount(range, 'Square')}` : '')

/** "for your Allies within 4 Squares". */
export const formatRecipients = ({ group, range }: NonNullable<Effect['affects']>): string =>
  `for ${GROUP_NOUNS[group][1]}${formatRange(range)}`

/** "for each Opponent within 4 Squares". */
export const formatEachRecipient = ({ group, range }: NonNullable<Effect['affects']>): string =>
  `for each ${GROUP_NOUNS[group][0]}${formatRange(range)}`

const THIRD_PERSON_VERBS: Partial<Record<string, string>> = { are: 'is', have: 'has', would: 'would', Power: 'Powers' }

/** Turns "you are hit" into "an Ally is hit". */
function toThirdPerson(clause: string, group: Group): string {
  const subject = addArticle(GROUP_NOUNS[group][0]).replace('an other', 'another')
  const conjugate = (verb: string): string => THIRD_PERSON_VERBS[verb] ?? `${verb}${verb.endsWith('s') ? 'es' : 's'}`
  return clause
    .replace(/^you (\w+)/, (_, verb: string) => `${subject} ${conjugate(verb)}`)
    .replace(/^your /, group === 'minions' ? 'your Minion’s ' : `${subject}’s `)
    .replace(/\byou\b/, subject)
}

/** An event that has no other character asks for a target. */
export function getOtherName({ on, watches, affects }: Effect): string {
  const group = watches ?? (on && affects?.group)
  if (group) return `that ${GROUP_NOUNS[group][0].replace(/^other | of yours$/, '')}`
  if (on?.every((event) => ATTACKER_EVENTS.includes(event))) return 'the attacker'
  const hasOther = !on || on.some((event) => ATTACKER_EVENTS.includes(event) || CONTEST_EVENTS.includes(event))
  return hasOther ? GENERIC_OTHER_NAME : 'the target'
}

const listAlternatives = (test: Test): Test[] => ('any' in test ? test.any : [test])

/** The grammatical object of `event`, if `test` names one. */
function findObject(context: FormatContext, event: EffectEvent, test: Test): string | undefined {
  if ('is' in test) return FACT_OBJECTS[test.is]?.events.includes(event) ? FACT_OBJECTS[test.is]?.name : undefined
  if ('roll' in test) return ['roll', 'critical', 'botch'].includes(event) ? formatRolls(test.roll) : undefined
  if ('effect' in test)
    return ['effectUsed', 'clashWon', 'clashLost'].includes(event) ? context.formatReference(test.effect) : undefined
  if (!('subject' in test) || findEntry(context, test.subject)?.kind === 'profile') return undefined
  if (
    !['gained', 'lost', 'inflicted', 'abilityUsed', 'maneuverUsed', 'maneuverTargeted', 'transform', 'revert'].includes(
      event,
    )
  )
    return undefined
  const entry = findEntry(context, test.subject)
  const noun = entry?.kind === 'resource' && !isSingleStack(entry) && findCountedNoun(context, entry.id)
  return noun ? addArticle(noun[0]) : formatEntryWithKind(context, test.subject)
}

function formatEvent(context: FormatContext, event: EffectEvent, objectTest: Test | undefined): string {
  if (!objectTest) return EVENT_NAMES[event]
  const tests = listAlternatives(objectTest)
  const ids = tests.flatMap((test) => ('subject' in test ? test.subject : []))
  const names = joinList(uniq(tests.flatMap((test) => findObject(context, event, test) ?? [])), 'or')
  const collapsed = ids.length === tests.length ? collapseConditions(context, ids) : undefined
  const areStates = ids.length === tests.length && ids.every((id) => isState(findEntry(context, id)))
  const verb = (areStates && STATE_VERBS[event]) || OBJECT_VERBS[event]
  return `${verb} ${collapsed ?? (areStates ? `the ${names} State` : names)}`
}

/** "when you hit with a Physical attack, if you are below Injured". Empty for a button that has no tests. */
export function formatTrigger(context: FormatContext, { on = [], when = [], watches }: Effect): string {
  const [activations, events] = partition(on, (event) => event === 'activate')
  const objectTest = when.find(
    (test) =>
      events.length > 0 &&
      events.every((event) => listAlternatives(test).every((each) => findObject(context, event, each))),
  )
  const tests = when.filter((test) => test !== objectTest)
  const preposition = events.length > 0 && events.every((event) => ATTACKER_EVENTS.includes(event)) ? 'by' : 'with'
  const predicate = formatPredicate(context, { conjunction: 'if', attackPreposition: preposition }, tests)
  if (events.length === 0) return predicate
  const hasAttackObject = events.every((event) => ATTACK_VERBS[event]) && startsWithAttack(predicate, preposition)
  const clauses = events.map(
    (event) => (hasAttackObject && ATTACK_VERBS[event]) || formatEvent(context, event, objectTest),
  )
  const eventText = joinList(
    clauses.map((clause, index) => {
      if (watches) return toThirdPerson(clause, watches)
      return index > 0 && clauses[0]?.startsWith('you ') ? clause.replace(/^you /, '') : clause
    }),
    'or',
  )
  const ownPredicate = hasAttackObject ? predicate.slice(preposition.length + 1) : predicate
  // A watched character is the one who is near, and not the one opposed.
  const rest = watches
    ? ownPredicate.replace('against a character in', 'within').replace('against an adjacent character', 'next to you')
    : ownPredicate
  const separator = /^(if|except|from level) /.test(rest) ? ',' : ''
  return joinWords(activations.length > 0 && 'at will or', `when ${eventText}${separator}`, rest)
}
