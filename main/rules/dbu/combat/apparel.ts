import type { DbuDraft } from '../context'
import { getWornApparel } from '../derive/apparel'

export function removeTopLayer(draft: DbuDraft, id: string, rule?: string): void {
  const character = draft.getCharacter(id)
  const [top] = getWornApparel(character)
  const absorbed = character.state.absorbedApparel
  if (!top) return
  draft.edit('characters', id, ({ build, state }) => {
    if (absorbed) state.absorbedApparel = null
    else build.apparel.splice(character.build.apparel.indexOf(top), 1)
  })
  draft.log(
    `${character.name}’s ${top.name || 'Apparel'} is destroyed.`,
    absorbed ? [id, absorbed.source] : [id],
    rule ? { rule } : {},
  )
}
