import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseAmount, rollAmount } from '@shared/amount'
import { UserError } from '@shared/errors'

test.each([
  ['+12', 12],
  ['20/2', 10],
  ['3*4', 12],
  ['3 x 4', 12],
  ['12+5', 17],
  ['2+3*4', 14],
  ['(2+3)×4', 20],
  ['10-3-2', 5],
  ['3/2*10', 15],
  ['1/49*49', 1],
  ['5*-2', -10],
  ['−7', -7],
  ['–7', -7],
  ['-0', 0],
  ['１２＋５', 17],
  ['٤٢', 42],
  ['\u00a0007 ', 7],
  ['1000000', 1_000_000],
])('%j is %i', (text, expected) => {
  expect(parseAmount(text)).toMatchObject({ min: expected, max: expected, diceCount: 0, isRounded: false })
})

test('a fraction is rounded towards zero, and flagged', () => {
  expect(parseAmount('25/2')).toMatchObject({ min: 12, isRounded: true })
  expect(parseAmount('-25/2')).toMatchObject({ min: -12, isRounded: true })
})

test.each([
  ['', 'Type a number'],
  ['1,5', 'comma'],
  ['1,000', 'comma'],
  ['1.5', 'decimal point'],
  ['1 000', 'operator is missing between “1” and “000”'],
  ['1e3', '“e” is not part'],
  ['2²', '“²” is not part'],
  ['1½', '“½” is not part'],
  ['1\u200b2', 'invisible character'],
  ['12+', 'missing after “+”'],
  ['--2', 'missing after “-”'],
  ['2d', 'missing after “d”'],
  ['(2+3', 'not closed'],
  ['2+3)', 'has no “(”'],
  ['4/0', 'divisor'],
  ['4/(1d2-1)', 'divisor'],
  ['0d6', 'at least 1 die'],
  ['150d6+51d4', 'at most 200 dice'],
  ['1000001', 'at most 1,000,000'],
  ['2d600000', 'at most 1,000,000'],
  ['('.repeat(5000), 'at most 200 characters'],
])('invalid input %# is rejected with its cause', (text, cause) => {
  expect(() => parseAmount(text)).toThrow(cause)
})

test('dice are rolled from left to right, inside the arithmetic', () => {
  const amount = parseAmount('(2D6 + d4 + 3) / 2')
  expect(amount).toMatchObject({ text: '(2d6+d4+3)/2', diceCount: 3, min: 3, max: 9 })
  const faces = [5, 2, 3]
  expect(rollAmount(amount, () => faces.shift() ?? 0)).toEqual({
    total: 6,
    dice: [
      { sides: 6, face: 5 },
      { sides: 6, face: 2 },
      { sides: 4, face: 3 },
    ],
  })
})

test('any input is either rejected with a UserError, or rolls an integer within its bounds', () => {
  const input = fc.string({ unit: fc.constantFrom(...'0112233456789dd+-*/() ,'), maxLength: 9 })
  fc.assert(
    fc.property(input, fc.nat(), (text, seed) => {
      let amount
      try {
        amount = parseAmount(text)
      } catch (error) {
        return error instanceof UserError
      }
      const { total } = rollAmount(amount, (sides) => (seed++ % sides) + 1)
      return Number.isInteger(total) && total >= amount.min && total <= amount.max
    }),
    { seed: 1, numRuns: 5000 },
  )
})
