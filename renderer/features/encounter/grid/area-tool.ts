// Aims an area template.
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue'
import { createAreaPredicate, isAimInRange, isFootprintInArea, type AreaAim } from '@shared/grid/area'
import type { Square } from '@shared/primitive-schemas'
import { formatNameList } from '@shared/text'
import type { GridProps, Token } from './props'
import { traceRegion } from './region'
import type { GridTool } from './tool'

const MAX_NAMES = 4

type AimListener = (aim: AreaAim, targetIds: string[]) => void

/** A remote line or cone takes two picks: its origin, and then its direction. */
export function useAreaTool(
  props: GridProps,
  tokens: Ref<Token[]>,
  cursor: Ref<Square>,
  { onAim, onHover }: Record<'onAim' | 'onHover', AimListener>,
): ComputedRef<GridTool | null> {
  const origin = ref<Square>()
  const targeting = computed(() => (props.targeting?.kind === 'area' ? props.targeting : null))
  watch([() => targeting.value?.sourceId, () => targeting.value?.template.shape], () => (origin.value = undefined))

  const preview = computed(() => {
    if (!targeting.value) return null
    const { sourceId, template, sparedIds = [] } = targeting.value
    const user = tokens.value.find(({ who }) => who.id === sourceId)
    if (!user) return null
    const aim = origin.value ? { square: origin.value, toward: cursor.value } : { square: cursor.value }
    const isInArea = createAreaPredicate(template, user, aim)
    const targets = tokens.value
      .filter((token) => token !== user && !sparedIds.includes(token.who.id) && isFootprintInArea(isInArea, token))
      .map(({ who }) => who)
    const needsDirection = template.isRemote && template.shape !== 'sphere' && !origin.value
    const isInRange = isAimInRange(template, user, aim)
    return { aim, isInArea, targets, targetIds: targets.map(({ id }) => id), needsDirection, isInRange }
  })
  watch(
    () => preview.value && JSON.stringify([preview.value.aim, preview.value.targetIds]),
    () => preview.value && onHover(preview.value.aim, preview.value.targetIds),
    { immediate: true },
  )

  return computed(() => {
    if (!preview.value) return null
    const { aim, isInArea, targets, targetIds, needsDirection, isInRange } = preview.value
    const names =
      targets.length > MAX_NAMES ? `${targets.length} combatants` : formatNameList(targets.map(({ name }) => name))
    return {
      status: `${isInRange ? '' : 'Too far. '}${origin.value ? 'Pick its direction. ' : ''}Inside: ${names || 'nobody'}`,
      highlights: [{ region: traceRegion(props.grid, isInArea), tone: 'area' }],
      isCursorInvalid: !isInRange,
      markedIds: targetIds,
      confirm(square) {
        origin.value = needsDirection ? square : undefined
        if (!needsDirection) onAim(aim, targetIds)
      },
    }
  })
}
