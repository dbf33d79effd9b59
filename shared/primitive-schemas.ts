import * as z from 'zod'
import { LIMITS } from './limits'
import { removeInvisibleCharacters } from './text'

// Messages are made on demand: the first number to be formatted loads locale data, which no launch should wait for.
const createLimitMessage = (limit: number, unit: string): { error(): string } => ({
  error: () => `can have at most ${limit.toLocaleString('en')} ${unit}`,
})

export const id = z.string().min(1).max(200)
/** One line of text that may be empty. */
export const line = z.string().max(LIMITS.nameLength, createLimitMessage(LIMITS.nameLength, 'characters'))
export const name = line.overwrite(removeInvisibleCharacters).regex(/\S/, 'cannot be empty')
export const note = z.string().max(LIMITS.noteLength, createLimitMessage(LIMITS.noteLength, 'characters'))
export const isoDate = z.iso.date('must be a date')
export const timestamp = z.iso.datetime({ offset: true, error: 'must be a date and time such as 2027-01-31T18:30:00Z' })

export function createIntegerSchema(min: number = -LIMITS.number, max: number = LIMITS.number): z.ZodNumber {
  const message = {
    error: () => `must be a whole number from ${min.toLocaleString('en')} to ${max.toLocaleString('en')}`,
  }
  return z.number(message).int(message).min(min, message).max(max, message)
}
export const count = createIntegerSchema(0)

export const createArraySchema = <T extends z.ZodType>(item: T, max: number = LIMITS.listLength): z.ZodArray<T> =>
  z.array(item).max(max, createLimitMessage(max, 'items'))

export const square = z.strictObject({
  x: createIntegerSchema(0, LIMITS.gridSide - 1),
  y: createIntegerSchema(0, LIMITS.gridSide - 1),
})
export type Square = z.infer<typeof square>

/** The value picked in each field of a question, by the field's key. */
export const choices = z.record(z.string().max(600), z.string().max(600))
export type Choices = z.infer<typeof choices>
