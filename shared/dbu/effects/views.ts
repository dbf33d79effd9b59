// Effects as the window, the PDF and the command line show them.
import type { EntityRef } from '../../breakdown'
import type { Option } from '../../rolls'
import type { Stat } from '../constants'
import type { Automation, TriggerMode } from './constants'

export interface EffectText {
  /** `entryId#localId`. */
  id: string
  automation: Automation
  text: string
}

/** An effect of an unsaved entry. */
export interface EffectPreview extends EffectText {
  /** Why the effect is invalid. */
  error: string | null
}

/** What using an effect needs from its owner. */
export interface Activation {
  /** The ways to use it, if there are several. */
  variants: Option[]
  needsTarget: boolean
  /** Why it cannot be used now. */
  blockedReason: string | null
}

export interface UsageView {
  scope: 'round' | 'encounter' | 'character'
  left: number
  max: number
}

/** `text` has this character's numbers. */
export interface EffectView extends EffectText {
  /** The option, sub-trait or Aspect that it belongs to. */
  heading?: string
  /** Why it does not apply now. */
  inactiveReason: string | null
  /** Its Transformation's trait needs a Mastery, stacks or a Grade that the character lacks. */
  isLocked?: boolean
  uses: UsageView[]
  /** Null unless it is an optional trigger. */
  mode: TriggerMode | null
  /** Null unless its owner can activate it at will. */
  activation: Activation | null
  shownWith: Stat[]
}

/** An optional trigger that can be taken now. */
export interface OfferView extends EffectText, Activation {
  offerId: string
  owner: EntityRef
  /** The name of its source. */
  label: string
  from: EntityRef | null
  mode: TriggerMode
}

export interface ResourceView extends EntityRef {
  stacks: number
  max: number | null
  /** For a mark: who has it. */
  marked?: EntityRef | null
}

export interface TimedAdjustmentView {
  id: string
  label: string
  text: string
  until: string
}
