// The Gempire types of the reader and the draft, and common accessors.
import { throwRuleViolation } from '@shared/errors'
import type { GemBuild, GemState, Gempire } from '@shared/gempire/character'
import type { GemEntry, GemEntryOf } from '@shared/gempire/entries'
import type { Draft } from '../engine/draft'
import { implementTask, type Task, type TaskDeclaration, type TaskRules } from '../engine/task'
import type { CampaignReader } from '../engine/campaign-reader'
import { requireActiveCharacter } from '../common/characters'
import { payActions } from '../common/combatants'

export type GemReader = CampaignReader<Gempire>
export type GemDraft = Draft<Gempire>

export const implementGemTask = <Data>(
  declaration: TaskDeclaration<Data>,
  rules: TaskRules<Gempire, NoInfer<Data>>,
): Task<Gempire, Data> => implementTask(declaration, rules)

export function findEntry<Kind extends GemEntry['kind']>(
  reader: GemReader,
  kind: Kind,
  id: string | null,
): GemEntryOf<Kind> | undefined {
  const entry = id ? reader.findEntry(id) : undefined
  return entry?.kind === kind ? (entry as GemEntryOf<Kind>) : undefined
}

export const createDefaultBuild = (): GemBuild => ({
  gemstone: null,
  era: 3,
  caste: null,
  ranks: { SPR: 0, CPR: 0, E1TR: 0, E2TR: 0, E3TR: 0, ADVR: 0 },
  advanced: false,
  certifications: [],
  abilities: [],
  weapons: [],
  enhancers: [],
  unlocks: { homo: false, hetero: false },
  awards: [],
  components: [],
})

export const INITIAL_STATE: GemState = {
  hp: null,
  body: 'formed',
  cracked: false,
  healthLost: 0,
  arms: null,
  owesTurn: false,
  summoned: [],
}

export const isFusion = (reader: GemReader, id: string): boolean => reader.getCharacter(id).build.components.length > 0

/** A fusion's components, or the gem herself. */
export const getComponentIds = (reader: GemReader, id: string): string[] =>
  isFusion(reader, id) ? reader.getCharacter(id).build.components : [id]

/** Rejects a gem who is inactive, fused, poofed or shattered. */
export function requireFormedGem(reader: GemReader, id: string): void {
  requireActiveCharacter(reader, id)
  const { name, state } = reader.getCharacter(id)
  const bond = reader.findHoldingBond(id)
  if (bond) throwRuleViolation(`${name} is part of ${reader.getName(bond.holder)}.`)
  if (state.body !== 'formed') throwRuleViolation(`${name} is ${state.body}.`)
}

export const paySlots = (draft: GemDraft, id: string, slots: number, rule?: string): void =>
  payActions(draft, id, slots, 'Action Slot', rule)

export const hasAttachedEnhancer = (reader: GemReader, id: string): boolean =>
  reader.getCharacter(id).build.enhancers.some(({ attached }) => attached)
