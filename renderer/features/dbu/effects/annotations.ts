import { computed, provide } from 'vue'
import { coversStat } from '@shared/dbu/stat-groups'
import type { DbuSheet } from '@shared/dbu/views'
import { BREAKDOWN_ANNOTATIONS } from '@renderer/ui/injection-keys'
import { isActive, listEffectSources } from './sources'

/** Supplies the effect texts of a sheet to the breakdown of every number in the calling component. */
export function provideEffectAnnotations(getSheet: () => DbuSheet | null | undefined): void {
  const effects = computed(() => {
    const sheet = getSheet()
    return (sheet ? listEffectSources(sheet) : []).flatMap(({ name, from, effects }) =>
      effects.map((effect) => ({ label: name, from, effect })),
    )
  })
  const assistedEffects = computed(() =>
    effects.value.filter(({ effect }) => effect.shownWith.length > 0 && isActive(effect)),
  )
  provide(BREAKDOWN_ANNOTATIONS, {
    findEffectText: (effectId) =>
      (
        effects.value.find(({ effect }) => effect.id === effectId)?.effect ??
        getSheet()?.timedAdjustments.find(({ id }) => id === effectId)
      )?.text,
    listNotes: (stat) =>
      assistedEffects.value
        .filter(({ effect }) => effect.shownWith.some((group) => coversStat(group, stat)))
        .map(({ label, from, effect }) => ({ label, from, text: effect.text })),
  })
}
