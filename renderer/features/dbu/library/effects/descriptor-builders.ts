// Functions that build the descriptors of form fields.
import type { EntryKind } from '@shared/dbu/entries'
import { LIMITS } from '@shared/limits'
import {
  getFieldValue,
  type ChoiceControl,
  type Control,
  type FieldDescriptor,
  type NodeFamily,
  type NodeVariant,
} from './descriptor'

type FieldOptions = Omit<FieldDescriptor, 'path' | 'label' | 'control'>

export const defineField = (
  path: string,
  label: string,
  control: Control,
  options?: FieldOptions,
): FieldDescriptor => ({
  path,
  label,
  control,
  ...options,
})
export const defineVariant = <Node>(label: string, initialValue: Node, ...fields: FieldDescriptor[]): NodeVariant => ({
  label,
  initialValue,
  fields,
})
export const createChoice = (labels: Record<string, string>): ChoiceControl => ({ type: 'choice', names: labels })
export const createEntryChoice = (...entryKinds: EntryKind[]): ChoiceControl => ({ type: 'choice', entryKinds })
export const createList = (control: ChoiceControl): Control => ({ ...control, isList: true })
export const createInteger = (min: number = -LIMITS.number, max: number = LIMITS.number): Control => ({
  type: 'integer',
  min,
  max,
})
export const createChildren = (family: NodeFamily, isSingle?: boolean): Control => ({
  type: 'children',
  family,
  isSingle,
})

/** A family whose variants are told apart by a key that only they have. The first match wins. */
export const createKeyedFamily = (noun: string, variants: NodeFamily['variants']): NodeFamily => ({
  noun,
  variants,
  getVariantKey: (node) => Object.keys(variants).find((key) => getFieldValue(node, key) !== undefined) ?? '',
})
export const createSingleVariantFamily = (noun: string, variant: NodeVariant): NodeFamily => ({
  noun,
  variants: { [noun]: variant },
  getVariantKey: () => noun,
})

export const OPTIONAL = { emptyLabel: 'None' }
export const RARE = { ...OPTIONAL, isRare: true }
export const CHECKBOX: Control = { type: 'checkbox' }
