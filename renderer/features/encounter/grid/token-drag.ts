// The game master's free move of a token, by pointer or by arrow key. It costs nothing, and no rule applies.
import { ref, type Ref } from 'vue'
import { isSameSquare } from '@shared/grid/footprint'
import type { Square } from '@shared/primitive-schemas'
import type { CombatantView } from '@shared/views'
import { useCampaign } from '@renderer/app/campaign'
import { addSquares, clampToGrid } from './layout'
import type { GridProps, Token } from './props'

interface TokenDrag {
  /** `offset` leads from the pointer's square to the token's corner. */
  dragged: Ref<{ who: CombatantView; offset: Square; to: Square } | null>
  moveToken(who: CombatantView, destination: Square): void
  startDrag(token: Token, pointerSquare: Square): void
  updateDrag(pointerSquare: Square): void
  endDrag(): void
}

export function useTokenDrag(props: GridProps): TokenDrag {
  const campaign = useCampaign()
  const dragged: TokenDrag['dragged'] = ref(null)

  function moveToken({ id, position, side }: CombatantView, destination: Square): void {
    const to = clampToGrid(props.grid, destination, side)
    if (!position || !isSameSquare(to, position))
      void campaign.run('encounter.move', { encounter: props.encounter.id, id, to })
  }

  return {
    dragged,
    moveToken,
    startDrag({ who, x, y }, pointerSquare) {
      dragged.value = { who, offset: { x: x - pointerSquare.x, y: y - pointerSquare.y }, to: { x, y } }
    },
    updateDrag(pointerSquare) {
      if (!dragged.value) return
      const to = clampToGrid(props.grid, addSquares(pointerSquare, dragged.value.offset), dragged.value.who.side)
      if (!isSameSquare(to, dragged.value.to)) dragged.value.to = to
    },
    endDrag() {
      if (dragged.value) moveToken(dragged.value.who, dragged.value.to)
      dragged.value = null
    },
  }
}
