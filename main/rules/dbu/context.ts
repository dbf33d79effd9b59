// The DBU types of the reader and the draft, common accessors, and the library ids that rules refer to.
import type { BondData, Dbu } from '@shared/dbu/character'
import { throwRuleViolation } from '@shared/errors'
import type { EntryKind, EntryOf } from '@shared/dbu/entries'
import type { OneSidedKind } from '@shared/dbu/constants'
import type { Bond } from '@shared/records'
import type { Draft } from '../engine/draft'
import { implementTask, type Task, type TaskDeclaration, type TaskRules } from '../engine/task'
import type { CampaignReader } from '../engine/campaign-reader'

export type DbuReader = CampaignReader<Dbu>
export type DbuDraft = Draft<Dbu>
export type DbuBond = Bond<Dbu>
export type OneSidedBond = Extract<DbuBond, { kind: OneSidedKind }>

export const implementDbuTask = <Data>(
  declaration: TaskDeclaration<Data>,
  rules: TaskRules<Dbu, NoInfer<Data>>,
): Task<Dbu, Data> => implementTask(declaration, rules)

export const MAJIN = 'race:majin'
export const NEO_TUFFLE = 'race:neo-tuffle'
export const LIQUID_FORM = 'trait:neo-tuffle:liquid-form:older'
export const MUTATION = 'transformation:mutation'
export const UNIFIED = 'transformation:unified'
export const PARASITE = 'parasite'

export function findEntry<Kind extends EntryKind>(
  reader: DbuReader,
  kind: Kind,
  id: string | null | undefined,
): EntryOf<Kind> | undefined {
  const entry = id ? reader.findEntry(id) : undefined
  return entry?.kind === kind ? (entry as EntryOf<Kind>) : undefined
}

export const isOneSided = (bond: DbuBond | undefined): bond is OneSidedBond =>
  bond?.kind === 'absorption' || bond?.kind === 'possession'

/** The bonds in which this character is the Dominant. */
export const getVictimBonds = (reader: DbuReader, id: string): OneSidedBond[] =>
  reader.getHeldBonds(id).filter(isOneSided)

export const getVictimBondsByAge = (reader: DbuReader, id: string): OneSidedBond[] =>
  reader.getHeldBondsByAge(id).filter(isOneSided)

export function requireOneSidedBond(reader: DbuReader, bondId: string): OneSidedBond {
  const bond = reader.require('bonds', bondId)
  return isOneSided(bond) ? bond : throwRuleViolation('That is not a One-Sided Fusion.')
}

export const editBondData = (draft: DbuDraft, bondId: string, recipe: (data: BondData) => unknown): void =>
  draft.edit('bonds', bondId, (bond) => isOneSided(bond) && recipe(bond.data))

export function findSuppressingBond(reader: DbuReader, id: string): OneSidedBond | undefined {
  const bond = reader.findHoldingBond(id)
  return isOneSided(bond) ? bond : undefined
}

/** A Fusion counts as each of its members (ABS-8). */
export const countMembers = (reader: DbuReader, id: string): number =>
  reader.getCharacter(id).build.fusion?.members.length ?? 1
