// The tables behind the effect form cover the effect schema.
import { expect, it } from 'vitest'
import * as z from 'zod'
import { getFieldValue, setFieldValue, type FieldDescriptor } from '@renderer/features/dbu/library/effects/descriptor'
import { EFFECT_FIELDS } from '@renderer/features/dbu/library/effects/descriptor-tables'
import { effect as effectSchema } from '@shared/dbu/effects/schema'

/** The path of each scalar field, with the `op` of each operation on the way. */
function listSchemaPaths(schema, path = ''): string[] {
  if (schema.anyOf ?? schema.oneOf) return (schema.anyOf ?? schema.oneOf).flatMap((each) => listSchemaPaths(each, path))
  if (schema.items) return listSchemaPaths(schema.items, path)
  if (!schema.properties) return [path]
  const { op, ...properties } = schema.properties
  const prefix = op ? `${path}(${op.const})` : path
  return [
    ...(op ? [prefix] : []),
    ...Object.keys(properties).flatMap((key) => listSchemaPaths(properties[key], `${prefix}.${key}`)),
  ]
}

function listFormPaths(fields: FieldDescriptor[], prefix = ''): string[] {
  return fields.flatMap(({ path, control }) => {
    const fullPath = path ? `${prefix}.${path}` : prefix
    if (control.type !== 'children') return fullPath
    return Object.values(control.family.variants).flatMap((variant) => {
      const op = getFieldValue(variant.initialValue, 'op')
      if (op) return [`${fullPath}(${op})`, ...listFormPaths(variant.fields, `${fullPath}(${op})`)]
      return variant.fields.length > 0 ? listFormPaths(variant.fields, fullPath) : fullPath
    })
  })
}

it('has a field for each field of the schema, at each depth, and no other', () => {
  const schemaPaths = new Set(listSchemaPaths(z.toJSONSchema(effectSchema)))
  const formPaths = new Set(listFormPaths(EFFECT_FIELDS))
  // The id is generated, and a cost with dice is invalid.
  expect([...schemaPaths.difference(formPaths)].sort()).toEqual(['.cost.die', '.id'])
  expect([...formPaths.difference(schemaPaths)]).toEqual([])
})

it('starts each variant with a value that passes the schema and is recognised as that variant', () => {
  for (const { path, control } of EFFECT_FIELDS) {
    if (control.type !== 'children') continue
    for (const [key, { initialValue }] of Object.entries(control.family.variants)) {
      expect(effectSchema.safeParse({ id: 'a', [path]: [initialValue] }).error, key).toBeUndefined()
      expect(control.family.getVariantKey(initialValue)).toBe(key)
    }
  }
})

it('removes an object with its last field or with its required field, and keeps the rest of the node', () => {
  const node = { amount: 1, limit: { round: 1 }, max: { amount: 3, scale: 'T' } }
  const clearField = (fields: object) => setFieldValue(node, fields as FieldDescriptor, undefined)
  expect(clearField({ path: 'limit.round' })).toStrictEqual({ amount: 1, max: node.max })
  expect(clearField({ path: 'max.scale' })).toStrictEqual({ ...node, max: { amount: 3 } })
  expect(clearField({ path: 'max.amount', removesParent: true })).toStrictEqual({ amount: 1, limit: node.limit })
})
