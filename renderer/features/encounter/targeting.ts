import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef } from 'vue'
import type { AreaAim } from '@shared/grid/area'
import type { Square } from '@shared/primitive-schemas'
import type { GridTargeting } from './grid/targeting'

/** What an armed action asks of the turn order and the grid. */
export interface TargetRequest {
  getGridTargeting(): GridTargeting | undefined
  getTargetIds?(): readonly string[]
  /** Receives a combatant who was clicked in the turn order or on the grid. */
  onPick?(id: string): unknown
  onAim?(aim: AreaAim): unknown
  onAimHover?(aim: AreaAim): unknown
  onDestination?(to: Square): unknown
}

/** The targeting state that the action bar, the turn order and the grid share. */
export const useTargeting = defineStore('targeting', () => {
  const request = shallowRef<TargetRequest | null>(null)
  /** The combatant under the pointer or with the focus. Null unless targeting is active. */
  const hoveredId = ref<string | null>(null)
  const isActive = computed(() => Boolean(request.value?.onPick))
  const targetIds = computed(() => request.value?.getTargetIds?.() ?? [])
  const hover = (id: string | null): void => void (hoveredId.value = isActive.value ? id : null)
  return { request, targetIds, hoveredId, isActive, hover }
})

/** Makes `request` the current one until the calling component unmounts. */
export function useTargetRequest(request: TargetRequest): void {
  const targeting = useTargeting()
  ;[targeting.request, targeting.hoveredId] = [request, null]
  onScopeDispose(() => targeting.request === request && (targeting.request = null))
}
