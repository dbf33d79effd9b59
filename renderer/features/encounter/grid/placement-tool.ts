// Picks the position that the pending prompt asks for.
import { computed, type ComputedRef } from 'vue'
import type { Question } from '@shared/rolls'
import { useCampaign } from '@renderer/app/campaign'
import { selectedSquare } from '../../prompt/selected-square'
import type { GridProps } from './props'
import { createSquarePredicate, traceRegion } from './region'
import type { GridTool } from './tool'

export function usePlacementTool(props: GridProps): {
  placement: ComputedRef<Question['place']>
  placementTool: ComputedRef<GridTool | null>
} {
  const campaign = useCampaign()
  const placement = computed(() =>
    props.encounter.id === campaign.overview?.encounter?.id ? campaign.overview.prompt?.place : undefined,
  )
  const placementTool = computed((): GridTool | null => {
    if (!placement.value) return null
    const isOption = createSquarePredicate(placement.value.options)
    return {
      status: 'Pick a marked square',
      highlights: [{ region: traceRegion(props.grid, isOption), tone: 'option' }],
      confirm: (square) => isOption(square) && (selectedSquare.value = square),
    }
  })
  return { placement, placementTool }
}
