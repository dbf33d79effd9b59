// Operations and costs in words.
import { isExploit } from '@shared/dbu/effects/traverse'
import { MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import type { Stat } from '@shared/dbu/constants'
import {
  FREE_MANEUVER_NAMES,
  POOL_NAMES,
  SURGE_NAMES,
  UNTIL_NAMES,
  type FreeManeuver,
  type Pool,
} from '@shared/dbu/effects/constants'
import type { Cost, Expression, Operation } from '@shared/dbu/effects/schema'
import { formatSignedNumber } from '@shared/text'
import { formatAdjustments } from './adjustment'
import {
  collapseConditions,
  findEntry,
  formatEntryWithKind,
  getEntryName,
  isSingleStack,
  isState,
  joinList,
  joinWords,
  mergeClauses,
  type EntryLookup,
  type FormatContext,
} from './context'
import { findCountedNoun, formatCountOf, isConstant, type NounForms } from './expression'
import { formatPassivePredicate } from './predicate'
import { formatRolls } from './stat-names'

type OperationOf<Op extends Operation['op']> = Extract<Operation, { op: Op }>

/** Nobody has this many Actions, so an effect that takes them takes all. */
const ALL_ACTIONS_COUNT = 20

/** The library gives at least this many stacks to fill a resource, whose maximum other effects can raise. */
const MAXIMIZING_STACK_COUNT = 10

const isPool = (key: string): key is Pool => Object.hasOwn(POOL_NAMES, key)
const isActionPool = (pool: Pool): boolean => pool === 'actions' || pool === 'counterActions'

function getUnit(context: FormatContext, key: string): NounForms {
  if (isPool(key)) return [POOL_NAMES[key], `${POOL_NAMES[key]}${isActionPool(key) ? 's' : ''}`]
  return findCountedNoun(context, key) ?? ['', '']
}

export const formatCosts = (context: FormatContext, costs: readonly Cost[]): string =>
  joinList(
    costs.map((cost) => {
      const unit = getUnit(context, cost.pay)
      if (cost.upTo && isConstant(cost) && cost.amount === 1) return `up to ${cost.upTo} ${unit[1]}`
      return joinWords(formatCountOf(context, cost, unit), cost.upTo !== undefined && `up to ${cost.upTo} times`)
    }),
  )

/** "gain", or "the target gains". */
const formatVerb = ({ otherName }: FormatContext, verb: string, onOther: boolean | undefined): string =>
  onOther ? `${otherName} ${verb}s` : verb

function formatPoolChange(context: FormatContext, operation: OperationOf<'regain' | 'lose'>): string {
  const { op, pool, amount, onOther } = operation
  const unit = getUnit(context, pool)
  const verb = formatVerb(context, op === 'regain' && (isActionPool(pool) || pool === 'karma') ? 'gain' : op, onOther)
  const takesAll = op === 'lose' && isActionPool(pool) && amount >= ALL_ACTIONS_COUNT
  return `${verb} ${takesAll ? `all remaining ${unit[1]}` : formatCountOf(context, operation, unit)}`
}

const ONE_STACK: Expression = { amount: 1 }

/** "the Raging State", "the Prone condition" or "Incorporeal". */
function formatCounterName(context: FormatContext, id: string): string {
  const entry = findEntry(context, id)
  if (entry?.kind !== 'condition') return getEntryName(context, id)
  return `the ${entry.name} ${entry.isState ? 'State' : 'condition'}`
}

function formatGain(context: FormatContext, { id, stacks, raiseTo, until, onOther }: OperationOf<'gain'>): string {
  const entry = findEntry(context, id)
  const count = formatCountOf(context, stacks ?? ONE_STACK, getUnit(context, id))
  const maxStacks = entry?.kind === 'resource' ? entry.maxStacks : undefined
  const isMaximized =
    !raiseTo &&
    stacks &&
    isConstant(stacks) &&
    stacks.amount >= Math.max(MAXIMIZING_STACK_COUNT, maxStacks?.amount ?? 0) &&
    (maxStacks ?? entry?.kind === 'condition')
  if (isMaximized)
    return joinWords(
      `raise ${onOther ? `${context.otherName}’s ` : ''}${getUnit(context, id)[1]} to the maximum`,
      until && UNTIL_NAMES[until],
    )
  const isWhole = !raiseTo && (isSingleStack(entry) || (isState(entry) && !stacks))
  const text = isWhole
    ? `${formatVerb(context, isState(entry) ? 'enter' : 'gain', onOther)} ${formatCounterName(context, id)}`
    : `${formatVerb(context, raiseTo ? 'rise' : 'gain', onOther)} ${raiseTo ? 'to ' : ''}${count}`
  return joinWords(text, until && UNTIL_NAMES[until])
}

function formatRemoval(context: FormatContext, { id, stacks, onOther }: OperationOf<'remove'>): string {
  const entry = findEntry(context, id)
  if (entry?.kind === 'resource' && entry.isMark) return `end the mark “${entry.name}”`
  if (isSingleStack(entry) || (isState(entry) && !stacks))
    return `${formatVerb(context, isState(entry) ? 'leave' : 'lose', onOther)} ${formatCounterName(context, id)}`
  const unit = getUnit(context, id)
  return `${formatVerb(context, 'lose', onOther)} ${stacks ? formatCountOf(context, stacks, unit) : `all ${unit[1]}`}`
}

function formatTimedAdjustment(
  context: FormatContext,
  { adjust, when, until, onOther }: OperationOf<'adjust'>,
): string {
  const changes = joinList(formatAdjustments(context, adjust))
  const text = when
    ? `${changes} ${formatPassivePredicate(context, when, onOther)}, ${UNTIL_NAMES[until]}`
    : `${changes} ${UNTIL_NAMES[until]}`
  if (!onOther) return text
  return /^[+−]/.test(text) ? `${context.otherName} gets ${text}` : `for ${context.otherName}, ${text}`
}

function formatResults(
  context: FormatContext,
  { won, lost }: OperationOf<'clash' | 'steadfast'>,
  verbs: [string, string],
): string {
  return [won, lost]
    .map((results, index) =>
      results ? `; if you ${verbs[index]}, ${joinList(formatOperations(context, results))}` : '',
    )
    .join('')
}

/** The id of what `operation` removes from the owner. */
const findRemovedId = (operation: Operation): string[] =>
  operation.op === 'remove' && !operation.onOther ? [operation.id] : []

/** "lose one Combat Condition", if each of `options` removes one, whole or by 1 stack. */
function collapseRemovalChoice(context: FormatContext, { options }: OperationOf<'choose'>): string | undefined {
  const operations = options.flat()
  const removedIds = operations.flatMap(findRemovedId)
  if (operations.length !== options.length || removedIds.length !== options.length) return undefined
  const stacks = operations.flatMap((operation) => (operation.op === 'remove' && operation.stacks) || [])
  if (stacks.some((each) => !isConstant(each) || each.amount !== 1)) return undefined
  const collapsed = collapseConditions(context, removedIds)
  return collapsed && `lose ${stacks.length > 0 ? '1 stack of ' : ''}${collapsed.replace('any', 'any one')}`
}

function formatChoice(context: FormatContext, operation: OperationOf<'choose'>): string {
  const collapsed = collapseRemovalChoice(context, operation)
  if (collapsed) return collapsed
  const texts = operation.options.map((operations) => joinList(formatOperations(context, operations)))
  if (texts.length < 3) return joinWords(texts.length > 1 && 'either', texts.join(', or '))
  const until = Object.values(UNTIL_NAMES).find((name) => texts.every((text) => text.endsWith(` ${name}`)))
  const items = texts.map((text, index) => `(${index + 1}) ${until ? text.slice(0, -until.length - 1) : text}`)
  return `${until ? `${until}, ` : ''}choose one of ${items.join(', ')}`
}

const formatBestRoll = (stats: readonly Stat[]): string => formatRolls(stats).replace(/\b(an?|any) /g, 'best ')

const FREE_MANEUVER_PHRASES: Partial<Record<FreeManeuver, string>> = {
  ...FREE_MANEUVER_NAMES,
  [MANEUVER_IDS.basicAttack]: 'a Basic Attack',
  [MANEUVER_IDS.signatureTechnique]: 'a Signature Technique',
  [MANEUVER_IDS.powerUp]: 'Power Up',
  [MANEUVER_IDS.combatRecovery]: 'Combat Recovery',
}

export const formatFreeManeuver = (lookup: EntryLookup, maneuver: FreeManeuver): string =>
  FREE_MANEUVER_PHRASES[maneuver] ?? formatEntryWithKind({ lookup }, maneuver)

function formatOperation(context: FormatContext, operation: Operation): string {
  switch (operation.op) {
    case 'regain':
    case 'lose':
      return formatPoolChange(context, operation)
    case 'gain':
      return formatGain(context, operation)
    case 'remove':
      return formatRemoval(context, operation)
    case 'adjust':
      return formatTimedAdjustment(context, operation)
    case 'surge':
      return `use ${SURGE_NAMES[operation.kind]}${context.hasCost ? '' : ' for free'}`
    case 'maneuver': {
      if (isExploit(operation))
        return operation.onOther ? `${context.otherName} can Exploit you` : `you can Exploit ${context.otherName}`
      const entry = findEntry(context, operation.maneuver)
      const isCounter = entry !== undefined && 'type' in entry && entry.type === 'counter'
      const unit = isCounter ? 'a Counter Action' : 'an Action'
      const verb = operation.onOther ? `${context.otherName} may use` : 'use'
      return `${verb} ${formatFreeManeuver(context.lookup, operation.maneuver)} without spending ${unit}`
    }
    case 'move': {
      const distance = formatCountOf(context, operation, ['Square', 'Squares'])
      return `${operation.onOther ? `push ${context.otherName}` : 'move'} up to ${distance}`
    }
    case 'mark':
      return joinWords(
        `mark ${context.otherName} as “${getEntryName(context, operation.id)}”`,
        operation.until && UNTIL_NAMES[operation.until],
      )
    case 'awaken':
      return `gain a stack of ${getEntryName(context, operation.id)} as a Level ${operation.level} Temporary Awakening`
    case 'revert':
      return 'leave this Transformation'
    case 'stressTest':
      return 'make a Stress Test'
    case 'exhaust':
      return 'leave every Transformation that needs a Stress Test'
    case 'clash':
      return `Clash your ${formatBestRoll([operation.roll])} against ${context.otherName}’s ${formatBestRoll(operation.against)}${formatResults(context, operation, ['win', 'lose'])}`
    case 'steadfast':
      return `make a Steadfast Check${operation.bonus ? ` at ${formatSignedNumber(operation.bonus)}` : ''}${formatResults(context, operation, ['pass', 'fail'])}`
    case 'choose':
      return formatChoice(context, operation)
  }
}

/** Returns true if the text of `operation` ends in "if you win" or the like. */
export const hasResults = (operation: Operation | undefined): boolean =>
  (operation?.op === 'clash' || operation?.op === 'steadfast') && (operation.won ?? operation.lost) !== undefined

export function formatOperations(context: FormatContext, operations: readonly Operation[]): string[] {
  const removals: Operation[] = operations.filter((each) => each.op === 'remove' && !each.onOther && !each.stacks)
  const collapsed = collapseConditions(context, removals.flatMap(findRemovedId))
  const clauses = operations.flatMap((operation, index) => {
    const lead = hasResults(operations[index - 1]) ? 'either way, ' : ''
    if (!collapsed || !removals.includes(operation)) return lead + formatOperation(context, operation)
    return operation === removals[0] ? `${lead}lose ${collapsed.replace('any', 'every')}` : []
  })
  // A subject that has just been named is not repeated.
  const subject = `${context.otherName} `
  return mergeClauses(clauses).map((clause, index, all) =>
    clause.startsWith(subject) && all[index - 1]?.startsWith(subject) ? clause.slice(subject.length) : clause,
  )
}
