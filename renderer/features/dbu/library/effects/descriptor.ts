// The types of the tables that drive the effect form, and access to a node's fields by path.
import type { EntryKind } from '@shared/dbu/entries'

export interface ChoiceControl {
  type: 'choice'
  names?: Record<string, string>
  /** The entries of these kinds are offered after `names`. */
  entryKinds?: EntryKind[]
  /** Offers the form's own switches or effects, or the options of the entry that the node's `has` names. */
  source?: 'toggles' | 'effects' | 'options'
  isList?: boolean
  /** The value that the rules assume for an absent field. */
  defaultValue?: string
}

export interface ChildrenControl {
  type: 'children'
  family: NodeFamily
  /** The field holds one node, not a list. */
  isSingle?: boolean
}

export type Control =
  | ChoiceControl
  | ChildrenControl
  | { type: 'integer'; min: number; max: number }
  | { type: 'decimal'; min: number; max: number }
  | { type: 'checkbox' | 'text' | 'effect' }

export interface FieldDescriptor {
  /** Keys joined by dots. The empty path is the node itself. */
  path: string
  label: string
  control: Control
  /** Set for an optional field: the text that stands for no value. */
  emptyLabel?: string
  /** While it has no value, it is behind “More”. */
  isRare?: boolean | ((node: unknown) => boolean)
  /** The path that has to have a value for this field to be offered. */
  dependsOn?: string
  /** Clearing it removes the object that contains it. */
  removesParent?: boolean
  /** It is offered only in an entry of this kind. */
  entryKind?: EntryKind
}

export interface NodeVariant {
  label: string
  initialValue: unknown
  fields: FieldDescriptor[]
}

/** One union of the schema. */
export interface NodeFamily {
  noun: string
  variants: Record<string, NodeVariant>
  getVariantKey: (node: unknown) => string
  /** The variant whose selector is behind “More”. */
  plainVariantKey?: string
}

type NodeObject = Record<string, unknown>

const splitPath = (path: string): string[] => (path ? path.split('.') : [])

export const getFieldValue = (node: unknown, path: string): unknown =>
  splitPath(path).reduce((parent, key) => (parent as NodeObject | undefined)?.[key], node)

function setPathValue(node: unknown, [key, ...innerKeys]: string[], value: unknown): unknown {
  if (key === undefined) return value
  const parent = node as NodeObject | undefined
  const updated = { ...parent, [key]: setPathValue(parent?.[key], innerKeys, value) }
  const entries = Object.entries(updated).filter(([, each]) => each !== undefined)
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/** A copy of `node` with the field set to `value`. Undefined fields are omitted, and so are the objects that this empties. */
export function setFieldValue(node: unknown, { path, removesParent }: FieldDescriptor, value: unknown): unknown {
  const keys = splitPath(path)
  return setPathValue(node, value === undefined && removesParent ? keys.slice(0, -1) : keys, value)
}

export function listChildren(node: unknown, { path, control }: FieldDescriptor): unknown[] {
  const value = getFieldValue(node, path)
  return control.type === 'children' && control.isSingle ? [value] : ((value as unknown[] | undefined) ?? [])
}
