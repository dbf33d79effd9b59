// Schema fields with DBU-Sheet's defaults.
import * as z from 'zod'
import { line, createArraySchema, note, createIntegerSchema } from '@shared/primitive-schemas'

/** Accepts unknown keys, but omits them from the type: the converter cannot consume a key that no schema validates. */
export const createLooseObject = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.looseObject(shape) as unknown as z.ZodObject<Shape>

export const optionalText = note.default('')
export const optionalLine = line.default('')
export const flag = z.boolean().default(false)
export const createIntegerField = (defaultValue: number = 0): z.ZodDefault<z.ZodNumber> =>
  createIntegerSchema().default(defaultValue)
export const createOptionalList = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> =>
  createArraySchema(item).default([])
export const stringList = createOptionalList(line)
export const integerRecord = z.record(z.string(), createIntegerSchema()).default({})
