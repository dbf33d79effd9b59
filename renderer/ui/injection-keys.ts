// Injected dependencies, so that shared components import no store.
import type { InjectionKey } from 'vue'
import type { EntityRef } from '@shared/breakdown'

/** A text that concerns a number and is not in its total. */
export interface BreakdownNote {
  label: string
  from?: EntityRef | null
  text: string
}

export interface BreakdownAnnotations {
  findEffectText(effectId: string): string | undefined
  listNotes(stat: string): BreakdownNote[]
}

export const SHOW_RULE: InjectionKey<(rule: string) => void> = Symbol('show rule')
export const BREAKDOWN_ANNOTATIONS: InjectionKey<BreakdownAnnotations> = Symbol('breakdown annotations')
export const PORTRAIT_URL: InjectionKey<(hash: string) => string> = Symbol('portrait url')

export const getPortraitUrl = (campaign: string, hash: string): string => `/portrait/${campaign}/${hash}.webp`
