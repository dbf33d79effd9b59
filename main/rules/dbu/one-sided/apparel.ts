// A Majin's Absorbed Apparel (ABS-3, ABS-4).
import { omit } from 'es-toolkit'
import type { Apparel } from '@shared/dbu/character'
import type { Field } from '@shared/rolls'
import { createField, createOption } from '../../engine/task'
import { MAJIN, implementDbuTask, getVictimBonds, type DbuDraft, type DbuReader } from '../context'
import { MAX_LAYERS, getWornApparel } from '../derive/apparel'
import { isOfRace, getBaseStats } from '../derive/base-stats'
import { getStats } from '../derive/stats'
import { removeTopLayer } from '../combat/apparel'
import { replaceApparelTask } from '../tasks'

/** Ignores Absorbed Apparel, since a victim lends only their own features (OSF-16). */
function findOwnTopLayer(reader: DbuReader, id: string): Apparel | undefined {
  const { build, state } = reader.getCharacter(id)
  return getWornApparel({ build, state: { ...state, absorbedApparel: null } })[0]
}

export function copyApparel(draft: DbuDraft, id: string, source: string): void {
  const topLayer = findOwnTopLayer(draft, source)
  if (!topLayer) return
  // The previous copy is removed before the layers are counted.
  if (draft.getCharacter(id).state.absorbedApparel) removeTopLayer(draft, id, 'ABS-3')
  if (getWornApparel(draft.getCharacter(id)).length >= MAX_LAYERS) removeTopLayer(draft, id, 'ABS-3')
  draft.editState(
    id,
    (state) => (state.absorbedApparel = { source, piece: { ...omit(topLayer, ['size']), layer: 'top' } }),
  )
  draft.log(
    `${draft.getName(id)} now wears a copy of ${draft.getName(source)}’s ${topLayer.name || 'Apparel'}.`,
    [id, source],
    {
      rule: 'ABS-3',
    },
  )
}

/** Returns the field that selects a Top Layer to copy, if `id` is a Majin and any of `sources` wears one. */
export function createApparelField(
  reader: DbuReader,
  id: string,
  sources: readonly string[],
  chosen: string | undefined,
  rule: string,
): Field[] {
  if (!isOfRace(reader, getBaseStats(reader, id).races, MAJIN)) return []
  const options = sources.flatMap((source) => {
    const topLayer = findOwnTopLayer(reader, source)
    return topLayer ? createOption(source, `${reader.getName(source)}’s ${topLayer.name || 'Apparel'}`) : []
  })
  return options.length > 0
    ? [createField('apparel', 'Absorbed Apparel', [createOption('', 'Copy nothing'), ...options], chosen, rule)]
    : []
}

export const replaceApparelHandler = implementDbuTask(replaceApparelTask, {
  buildQuestion(reader, { id }, choices) {
    const remaining = getVictimBonds(reader, id).map(({ held }) => ({ held, tier: getStats(reader, held).tier.total }))
    const maxTier = Math.max(...remaining.map(({ tier }) => tier))
    const sources = remaining.filter(({ tier }) => tier === maxTier).map(({ held }) => held)
    const fields = createApparelField(reader, id, sources, choices.apparel, 'ABS-4')
    return fields.length > 0 ? { title: `${reader.getName(id)} may copy other Apparel`, rule: 'ABS-4', fields } : null
  },
  run(draft, { id }, { choices }) {
    if (choices.apparel) copyApparel(draft, id, choices.apparel)
  },
})

export function removeAbsorbedApparel(draft: DbuDraft, id: string, releasedId: string): void {
  if (draft.getCharacter(id).state.absorbedApparel?.source !== releasedId) return
  removeTopLayer(draft, id, 'ABS-4')
  replaceApparelTask.raise(draft, { id })
}
