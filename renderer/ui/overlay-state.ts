import { shallowRef } from 'vue'
import type { Breakdown } from '@shared/breakdown'
import type { BreakdownNote } from './injection-keys'

/** The open dialogs, topmost last. A modal makes the rest inert, so notifications are teleported into it. */
export const openDialogs = shallowRef<HTMLElement[]>([])

/** The breakdown that the single shared popover displays. */
export const openBreakdown = shallowRef<{
  label: string
  value: Breakdown
  /** For each term, the text of the effect that gave it. */
  effectTexts: (string | undefined)[]
  notes: BreakdownNote[]
  source: HTMLElement
} | null>(null)
