// References from an effect to entries and to other effects.

/** The value of a reference that is not chosen yet. It passes the schema, so the effect can be previewed. */
export const UNSET_ID = '?'

export function splitEffectId(effectId: string): { entryId: string; localId: string } {
  const index = effectId.indexOf('#')
  return { entryId: effectId.slice(0, index), localId: effectId.slice(index + 1) }
}
