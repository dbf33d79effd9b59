// What each Racial Trait is worth to a Fusion, and which of them do most for one stat.
import type { LabStat, PickGroup } from '@shared/dbu/lab'
import type { Choices } from '@shared/primitive-schemas'
import { createPreviewDraft } from '../../engine/run-command'
import type { DbuDraft, DbuReader } from '../context'
import type { Trait } from '../derive/base-stats'
import { getStats } from '../derive/stats'
import { MAX_TRAITS, PRIMARY_TRAITS, getTraitKey, listOfferedTraits } from '../fusion/choices'
import { listDeltas, readLabStat } from './lab-stats'
import { listTraitEffects } from './trait-effects'

interface TraitTrial {
  trait: Trait
  isKept: boolean
  withTrait: DbuDraft
  withoutTrait: DbuDraft
}

/** `reader` already has the Fusion `id`. Each trial changes one trait, and ignores the limits on their number. */
function listTraitTrials(reader: DbuReader, id: string): TraitTrial[] {
  const { members = [], traits: keptIds = [] } = reader.getCharacter(id).build.fusion ?? {}
  function tryTraits(traitIds: string[]): DbuDraft {
    const draft = createPreviewDraft(reader)
    draft.edit('characters', id, ({ build }) => build.fusion && (build.fusion.traits = traitIds))
    return draft
  }
  return listOfferedTraits(reader, members).map((trait) => {
    const otherIds = keptIds.filter((keptId) => keptId !== trait.entry.id)
    return {
      trait,
      isKept: keptIds.includes(trait.entry.id),
      withTrait: tryTraits([...otherIds, trait.entry.id]),
      withoutTrait: tryTraits(otherIds),
    }
  })
}

export function listFusionPickValues(reader: DbuReader, id: string): PickGroup[] {
  const options = listTraitTrials(reader, id).map(({ trait, isKept, withTrait, withoutTrait }) => ({
    key: getTraitKey(trait),
    value: 'keep',
    name: trait.entry.name,
    isChosen: isKept,
    assumption: null,
    changes: listDeltas(getStats(withoutTrait, id), getStats(withTrait, id)),
    effects: listTraitEffects(withTrait, id, trait.entry.id),
  }))
  return options.length > 0 ? [{ label: 'Racial Traits to keep', options }] : []
}

/** FUS-1: keeps the fewest Primary traits allowed, then the best of the rest. A tie goes to a trait that is kept now. */
export function suggestFusionPicks(reader: DbuReader, id: string, stat: LabStat): Choices {
  const readTotal = (draft: DbuDraft): number => readLabStat(getStats(draft, id), stat).total
  const ranked = listTraitTrials(reader, id)
    .map(({ trait, isKept, withTrait, withoutTrait }) => ({
      trait,
      isKept,
      gain: readTotal(withTrait) - readTotal(withoutTrait),
    }))
    .sort((a, b) => b.gain - a.gain || Number(b.isKept) - Number(a.isKept))
  const primaries = ranked.filter(({ trait }) => trait.tier === 'primary')
  const allowed = ranked.filter((each) => each.gain >= 0 && primaries.indexOf(each) < PRIMARY_TRAITS.most)
  const kept = [...new Set([...primaries.slice(0, PRIMARY_TRAITS.least), ...allowed])].slice(0, MAX_TRAITS)
  return Object.fromEntries(ranked.map((each) => [getTraitKey(each.trait), kept.includes(each) ? 'keep' : 'leave']))
}
