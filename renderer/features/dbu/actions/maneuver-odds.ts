import { computed, type Ref } from 'vue'
import type { EntityRef } from '@shared/breakdown'
import type { DbuCommands } from '@shared/dbu/commands'
import { useQuery } from '@renderer/app/query'
import type { ArmedActionProps, OddsRow } from './armed-action'

/** The odds of an armed Absorption or Possession against `target`. Undefined for any other Maneuver. */
export function useManeuverOdds(
  props: ArmedActionProps,
  target: Readonly<Ref<EntityRef | undefined>>,
): Readonly<Ref<OddsRow | undefined>> {
  const { name, payload } = props.item.command
  const { kind } = payload as DbuCommands['dbu.maneuver']
  const bondPreview = useQuery('dbu.preview', () =>
    name === 'dbu.maneuver' && target.value
      ? {
          request: {
            lab: 'take' as const,
            kind,
            dominant: props.actorId,
            targets: [target.value.id],
            choices: {},
            turns: 0,
          },
        }
      : null,
  )
  return computed(() => {
    const odds = bondPreview.value?.odds[0]
    if (!odds || odds.target.id !== target.value?.id) return undefined
    const outcome = kind === 'absorption' ? 'to absorb' : 'to possess'
    return {
      name: odds.target.name,
      chance: odds.maneuver,
      outcome,
      blockedReason: bondPreview.value?.refusal?.message,
    }
  })
}
