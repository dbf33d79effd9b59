import { useEventListener } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import type { CombatantView } from '@shared/views'
import { useQuery } from '@renderer/app/query'
import { toggleItem } from '@renderer/ui/format'
import { openDialogs } from '@renderer/ui/overlay-state'
import { isTyping } from '@renderer/ui/pending-input'
import type { GridTargeting } from '../../encounter/grid/targeting'
import { scrollWithinPanel } from '../../encounter/scroll'
import { useTargeting } from '../../encounter/targeting'
import { lastTargets } from '../../pickers/last-targets'
import type { ArmedActionProps } from './armed-action'

const ARROW_STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }

export interface TargetPicker {
  /** The hovered combatant, or else the one that the arrow keys have reached, or else the default. */
  current: Readonly<Ref<CombatantView | undefined>>
  /** The element beside which the odds against `current` are shown. Null until the user points at someone. */
  anchor: Readonly<Ref<HTMLElement | null>>
  pickedIds: Readonly<Ref<string[]>>
  /** The picked combatants, or else `current`. */
  effectiveIds: Readonly<Ref<string[]>>
  /** Adds or removes a target, and submits once `maxCount` are picked. */
  pick(id: string): void
  submit(): void
  getGridTargeting(): GridTargeting
}

interface TargetPickerOptions {
  getMaxCount(): number
  onSubmit(targetIds: string[]): unknown
}

const findRow = (id: string): HTMLElement | null =>
  document.querySelector(`.order [data-combatant-id="${CSS.escape(id)}"]`)

/** Picks the targets of an armed action, by pointer or by the arrow keys and Space. */
export function useTargetPicker(props: ArmedActionProps, { getMaxCount, onSubmit }: TargetPickerOptions): TargetPicker {
  const targeting = useTargeting()
  const nearestFirst = useQuery('targets', () => ({ id: props.actorId }))
  const pickedIds = shallowRef<string[]>([])
  const cursorId = ref<string>()
  const anchor = shallowRef<HTMLElement | null>(null)

  const isTargetable = ({ id, held }: CombatantView): boolean =>
    props.item.target?.candidateIds?.includes(id) || (id !== props.actorId && !held)
  const candidates = computed(() =>
    props.encounter.combatants.filter((who) => props.item.target?.candidateIds?.includes(who.id) ?? isTargetable(who)),
  )
  const findCandidate = (id: string | null | undefined): CombatantView | undefined =>
    candidates.value.find((who) => who.id === id)

  const defaultTarget = computed(() => {
    const sideId = props.encounter.combatants.find(({ id }) => id === props.actorId)?.sideId
    const ids = [lastTargets.get(props.actorId), ...(nearestFirst.value ?? []).map(({ id }) => id)]
    const ordered = ids.flatMap((id) => findCandidate(id) ?? [])
    const standing = ordered.filter(({ gauge }) => gauge?.value !== 0)
    return standing.find((who) => !sideId || who.sideId !== sideId) ?? standing[0] ?? ordered[0]
  })
  const current = computed(() => findCandidate(cursorId.value) ?? defaultTarget.value)
  const effectiveIds = computed(() =>
    pickedIds.value.length > 0 ? pickedIds.value : current.value ? [current.value.id] : [],
  )

  watch(
    () => targeting.hoveredId,
    (id) => {
      const selector = findCandidate(id) && `[data-combatant-id="${CSS.escape(id ?? '')}"]`
      if (id && selector) cursorId.value = id
      anchor.value = selector
        ? (document.querySelector(`${selector}:hover`) ?? document.querySelector(`${selector}:focus`))
        : null
    },
  )
  watch(getMaxCount, (maxCount) => (pickedIds.value = maxCount > 1 ? pickedIds.value.slice(0, maxCount) : []))

  function submitTargets(targetIds: string[]): void {
    if (targetIds[0]) lastTargets.set(props.actorId, targetIds[0])
    anchor.value = null
    onSubmit(targetIds)
  }

  function pick(id: string): void {
    const who = props.encounter.combatants.find((each) => each.id === id)
    if (!who || !isTargetable(who)) return
    const ids = toggleItem(pickedIds.value, id)
    if (ids.length >= getMaxCount()) submitTargets(ids)
    else pickedIds.value = ids
  }

  function moveCursor(step: number): void {
    const index = candidates.value.findIndex((who) => who === current.value)
    cursorId.value = candidates.value.at((index + step) % candidates.value.length)?.id
    anchor.value = cursorId.value ? findRow(cursorId.value) : null
    scrollWithinPanel(anchor.value)
    // Enter and Space act on the focused element, which may still be a row or a token.
    document.querySelector<HTMLElement>('[data-confirm-action]')?.focus()
  }

  useEventListener('keydown', (event) => {
    const { key, target } = event
    if (event.defaultPrevented || isTyping() || target instanceof HTMLSelectElement || openDialogs.value.length > 0)
      return
    const isOnConfirmButton = target instanceof Element && target.matches('[data-confirm-action]')
    const step = ARROW_STEPS[key]
    if (step) moveCursor(step)
    else if (key === ' ' && isOnConfirmButton && getMaxCount() > 1 && current.value) pick(current.value.id)
    else return
    event.preventDefault()
  })

  return {
    current,
    anchor,
    pickedIds,
    effectiveIds,
    pick,
    submit: () => submitTargets(effectiveIds.value),
    getGridTargeting: () => ({
      kind: 'token',
      sourceId: props.actorId,
      label: `${props.item.label}: pick ${getMaxCount() > 1 ? 'the targets' : 'a target'}`,
      targetIds: props.encounter.combatants.filter(isTargetable).map(({ id }) => id),
      pickedIds: pickedIds.value,
    }),
  }
}
