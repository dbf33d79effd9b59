// The grammar of a typed amount: whole numbers and dice, with a sign, + - * / and parentheses.
import { throwValidationError } from './errors'
import { LIMITS } from './limits'

type Operator = '+' | '-' | '*' | '/'
type Expression =
  number | { count: number; sides: number } | { operator: Operator; left: Expression; right: Expression }
type Range = [min: number, max: number]

export interface Amount {
  /** The input in ASCII with no spaces, such as "2d6+3". */
  text: string
  expression: Expression
  diceCount: number
  /** The bounds of the result. With no dice, both are its value. */
  min: number
  max: number
  /** A division left a fraction, which is rounded towards zero. */
  isRounded: boolean
}

export interface RolledAmount {
  total: number
  dice: { sides: number; face: number }[]
}

/** Absorbs the floating-point error of a quotient, so that 1/49*49 is 1. */
const EPSILON = 1e-8
const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
}
/** The code point of zero in the Arabic-Indic, Persian, Devanagari, Bengali and Thai digits. */
const ZERO_CODE_POINTS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50]

function convertDigit(digit: string): string {
  const value = ZERO_CODE_POINTS.map((zero) => digit.charCodeAt(0) - zero).find((each) => each >= 0 && each <= 9)
  return String(value ?? digit)
}

/** NFKC is applied to the full-width forms only, because it would turn "2²" into "22". */
export const normalizeNumerals = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .replace(/\p{Nd}/gu, convertDigit)
    .replace(/[\u2010-\u2015\u2212\u30fc]/g, '-')

function splitTokens(text: string): string[] {
  const source = normalizeNumerals(text).replace(/[×xх]/gi, '*').replaceAll('÷', '/').replace(/[dдк]/gi, 'd')
  if (source.includes(',')) throwValidationError('A comma is not allowed: type a whole number, with no separators.')
  if (source.includes('.'))
    throwValidationError('A decimal point is not allowed: type a whole number, with no separators.')
  const unknown = /[^\d\sd+\-*/()]/u.exec(source)?.[0]
  if (unknown)
    throwValidationError(
      `${/\p{C}/u.test(unknown) ? 'An invisible character' : `“${unknown}”`} is not part of a number.`,
    )
  return source.match(/\d+|\S/g) ?? []
}

function parseTokens(tokens: readonly string[]): { expression: Expression; diceCount: number } {
  let index = 0
  let diceCount = 0
  const acceptToken = <T extends string>(...expected: T[]): T | undefined =>
    expected.includes(tokens[index] as T) ? (tokens[index++] as T) : undefined
  const acceptInteger = (): number | undefined =>
    /^\d/.test(tokens[index] ?? '') ? Number(tokens[index++]) : undefined
  const rejectMissingNumber = (): never =>
    throwValidationError(index === 0 ? 'Type a number.' : `A number is missing after “${tokens[index - 1]}”.`)

  function rejectExtraToken(): never {
    if (index === tokens.length) throwValidationError('A “(” is not closed.')
    if (tokens[index] === ')') throwValidationError('A “)” has no “(” before it.')
    return throwValidationError(`An operator is missing between “${tokens[index - 1]}” and “${tokens[index]}”.`)
  }

  function parseOperand(): Expression {
    if (acceptToken('(')) {
      const inner = parseSum()
      return acceptToken(')') ? inner : rejectExtraToken()
    }
    const count = acceptInteger()
    if (!acceptToken('d')) return count ?? rejectMissingNumber()
    const sides = acceptInteger() ?? rejectMissingNumber()
    if (count === 0 || sides === 0) throwValidationError('A roll needs at least 1 die, with at least 1 side.')
    diceCount += count ?? 1
    if (diceCount > LIMITS.dice) throwValidationError(`A roll can have at most ${LIMITS.dice} dice.`)
    return { count: count ?? 1, sides }
  }

  function parseSigned(): Expression {
    const operator = acceptToken('+', '-')
    return operator ? { operator, left: 0, right: parseOperand() } : parseOperand()
  }

  function parseChain(parsePart: () => Expression, ...operators: Operator[]): Expression {
    let left = parsePart()
    for (let operator; (operator = acceptToken(...operators));) left = { operator, left, right: parsePart() }
    return left
  }
  const parseSum = (): Expression => parseChain(() => parseChain(parseSigned, '*', '/'), '+', '-')

  const expression = parseSum()
  return index === tokens.length ? { expression, diceCount } : rejectExtraToken()
}

function checkRange(range: Range): Range {
  if (range.every((bound) => Math.abs(bound) <= LIMITS.number)) return range
  return throwValidationError(`A number can be at most ${LIMITS.number.toLocaleString('en')}, with either sign.`)
}

function getRange(expression: Expression): Range {
  if (typeof expression === 'number') return checkRange([expression, expression])
  if ('sides' in expression) return checkRange([expression.count, expression.count * expression.sides])
  const [left, right] = [getRange(expression.left), getRange(expression.right)]
  if (expression.operator === '/' && right[0] < EPSILON && right[1] > -EPSILON)
    throwValidationError('The divisor cannot be 0.')
  const results = left.flatMap((first) => right.map((second) => OPERATIONS[expression.operator](first, second)))
  return checkRange([Math.min(...results), Math.max(...results)])
}

// Adding 0 turns -0 into 0.
const roundTowardsZero = (value: number): number => Math.trunc(value + Math.sign(value) * EPSILON) + 0

/** Throws a `UserError` that names the cause if any character of `text` is not part of one valid amount. */
export function parseAmount(text: string): Amount {
  if (text.length > LIMITS.nameLength)
    throwValidationError(`An amount can have at most ${LIMITS.nameLength} characters.`)
  const tokens = splitTokens(text)
  const { expression, diceCount } = parseTokens(tokens)
  const range = getRange(expression)
  const [min, max] = [roundTowardsZero(range[0]), roundTowardsZero(range[1])]
  const isRounded = diceCount === 0 && Math.abs(range[0] - min) > EPSILON
  return { text: tokens.join(''), expression, diceCount, min, max, isRounded }
}

/** `rollDie` returns a face from 1 to `sides`. The total is negative if the expression is, as "1d4-6" always is. */
export function rollAmount(amount: Amount, rollDie: (sides: number) => number): RolledAmount {
  const dice: RolledAmount['dice'] = []
  function evaluateExpression(expression: Expression): number {
    if (typeof expression === 'number') return expression
    if ('operator' in expression)
      return OPERATIONS[expression.operator](evaluateExpression(expression.left), evaluateExpression(expression.right))
    const { count, sides } = expression
    const rolled = Array.from({ length: count }, () => ({ sides, face: rollDie(sides) }))
    dice.push(...rolled)
    return rolled.reduce((total, { face }) => total + face, 0)
  }
  return { total: roundTowardsZero(evaluateExpression(amount.expression)), dice }
}
