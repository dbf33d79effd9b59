// What the builder offers a character.
import type { TransformationPick } from '@shared/dbu/character'
import type { DbuEntry, EntryKind, EntryOf } from '@shared/dbu/entries'
import type { BuilderView, TransformationFields } from '@shared/dbu/views'
import { MUTATION, findEntry, type DbuReader } from '../context'
import { getBaseStats, isOfRace } from '../derive/base-stats'
import { matchesRace } from '../derive/capabilities'
import { toEntityRef } from '../derive/features'
import { getStats } from '../derive/stats'
import { isForm } from '../derive/transformations'
import { isOrCountsAs } from '../lineage'
import { computeBudgets } from './build-budgets'
import { getUnborrowedStats } from './trait-budgets'
import { findUnmetRequirement } from './trait-warnings'

function getTransformationFields(
  reader: DbuReader,
  characterId: string,
  entry: EntryOf<'transformation'>,
  pick: TransformationPick,
): TransformationFields {
  const { aspects = [] } = entry
  const forms = getStats(reader, characterId).capabilities.transformations.filter(isForm)
  const removableAspects = aspects
    .flatMap(({ id }) => findEntry(reader, 'aspect', id) ?? [])
    .filter(({ removable }) => removable)
  return {
    stacks: (entry.maxStacks ?? 1) > 1 || Boolean(pick.stacks),
    grade: Array.isArray(entry.stress) || aspects.some(({ id, level }) => id === 'aspect:graded' || level === 'grade'),
    mastery: Boolean(entry.masteries || pick.mastery),
    improvement: entry.type === 'enhancement-power',
    stress: entry.stress === 'varies',
    amb: Boolean(entry.ambVaries || pick.amb),
    mutationTrait: isOrCountsAs(reader, entry, MUTATION),
    baseForms:
      entry.evolves === 'any' ? forms.flatMap((form) => (form.entry === entry ? [] : toEntityRef(form.entry))) : null,
    removableAspects: pick.mastery || pick.improvement ? [...new Set(removableAspects)].map(toEntityRef) : [],
  }
}

function isForRaces(reader: DbuReader, entry: DbuEntry, races: EntryOf<'race'>[]): boolean {
  if (entry.kind === 'trait') return isOfRace(reader, races, entry.race ?? '')
  return !('requires' in entry) || matchesRace(reader, entry.requires, races)
}

export function listEntriesForRace(reader: DbuReader, { kind, race }: { kind: EntryKind; race: string }): string[] {
  const races = [findEntry(reader, 'race', race) ?? []].flat()
  return reader.listEntries(kind).flatMap((entry) => (isForRaces(reader, entry, races) ? entry.id : []))
}

function listGrantedFeatures(reader: DbuReader, id: string): BuilderView['grantedFeatures'] {
  const { traits, talents, abilities, transformations } = getUnborrowedStats(reader, id).capabilities
  return [...traits, ...talents, ...abilities, ...transformations].flatMap(({ entry, from, grantedBy }) =>
    grantedBy && !from ? { id: entry.id, kind: entry.kind, sourceName: reader.findEntry(grantedBy)?.name ?? '' } : [],
  )
}

export function buildBuilderView(reader: DbuReader, id: string): BuilderView {
  const { races, baseTier } = getBaseStats(reader, id)
  const fitting = reader
    .listEntries('transformation')
    .filter((entry) => entry.kind === 'transformation' && entry.tier <= baseTier && isForRaces(reader, entry, races))
  const fields = reader.getCharacter(id).build.transformations.flatMap((pick) => {
    const entry = findEntry(reader, 'transformation', pick.id)
    return entry ? [[pick.id, getTransformationFields(reader, id, entry, pick)] as const] : []
  })
  return {
    ...computeBudgets(reader, id),
    fitting: fitting.map((entry) => entry.id),
    fittingFactorTraitIds: reader
      .listEntries('trait')
      .flatMap((trait) => (trait.factor && !findUnmetRequirement(reader, trait, races) ? trait.id : [])),
    grantedFeatures: listGrantedFeatures(reader, id),
    transformationFields: Object.fromEntries(fields),
  }
}
