// The rules common to every kind of bond, in either game.
import type { CommonCommands } from '@shared/commands'
import { throwRuleViolation } from '@shared/errors'
import { LIMITS } from '@shared/limits'
import { getRecordSchemas } from '@shared/record-schemas'
import type { Bond, GameData } from '@shared/records'
import type { Draft } from '../engine/draft'
import { CampaignReader } from '../engine/campaign-reader'
import { discardPriorState, recordPriorState } from './prior-state'
import { requireActiveCharacter } from './characters'
import { editCombatant, isInEncounter } from './combatants'
import { applyEdits } from './edits'
import { hasSecretOrigin } from './secrecy'

const getNestingDepth = (reader: CampaignReader, id: string): number =>
  Math.max(0, ...reader.getHeldBonds(id).map((bond) => 1 + getNestingDepth(reader, bond.held)))

export function checkCanHold(reader: CampaignReader, holder: string, held: string, rule?: string): void {
  requireActiveCharacter(reader, holder)
  requireActiveCharacter(reader, held)
  const name = reader.getName(held)
  if (holder === held) throwRuleViolation(`${name} cannot hold themself.`, rule)
  const holderIds = reader.getHolderChain(holder)
  if (holderIds.includes(held)) throwRuleViolation(`${name} already holds ${reader.getName(holder)}.`, rule)
  const existingBond = reader.findHoldingBond(held)
  if (existingBond) throwRuleViolation(`${name} is already inside ${reader.getName(existingBond.holder)}.`, rule)
  if (holderIds.length + getNestingDepth(reader, held) > LIMITS.bondDepth) {
    throwRuleViolation(`Bonds can be nested at most ${LIMITS.bondDepth} deep.`)
  }
}

export function beginBond<G extends GameData>(
  draft: Draft<G>,
  fields: Pick<Bond<G>, 'kind' | 'holder' | 'held' | 'data'> & Partial<Bond> & G['bondVariant'],
): Bond<G> {
  checkCanHold(draft, fields.holder, fields.held)
  const { session } = draft.campaign
  // A new fusion has no row yet, and this command may have removed the row of whoever is held.
  const wasInEncounter = isInEncounter(new CampaignReader(draft.source, draft.game), fields.held)
  const encounter = wasInEncounter || isInEncounter(draft, fields.holder) ? draft.campaign.encounter : null
  const order = (draft.getHeldBonds(fields.holder).at(-1)?.order ?? 0) + 1
  const defaults = { order, began: { session, encounter }, secret: false, notes: '' }
  const bond: Bond<G> = { ...defaults, ...fields, id: draft.context.newId(), ended: null }
  draft.put('bonds', bond)
  recordPriorState(draft, bond)
  editCombatant(draft, bond.held, (combatant) => (combatant.position = null))
  return bond
}

export function endBond(draft: Draft, bond: Bond, cause: string, rule?: string): void {
  discardPriorState(draft, bond)
  const { session } = draft.campaign
  // The stored rows count too, since a fusion can give up her row earlier in the same command.
  const storedEncounter = draft.encounter && draft.source.get('encounters', draft.encounter.id)
  const holderIds = draft.getHolderChain(bond.holder)
  const isInvolved = [draft.encounter, storedEncounter].some((each) =>
    each?.combatants.some(({ id }) => holderIds.includes(id)),
  )
  const encounter = isInvolved ? draft.campaign.encounter : null
  draft.edit('bonds', bond.id, (row) => (row.ended = { session, encounter, cause, ...(rule && { rule }) }))
}

export function editBond(draft: Draft, { id, edits }: CommonCommands['bond.edit']): void {
  const before = draft.require('bonds', id)
  const bond = applyEdits(
    draft,
    before,
    edits,
    ['notes', 'secret', 'began.session'],
    getRecordSchemas(draft.game.id).bonds,
  )
  const getSessionNumber = (session: string | null): number => (session ? draft.require('sessions', session).number : 0)
  if (getSessionNumber(bond.began.session) > (bond.ended ? getSessionNumber(bond.ended.session) : Infinity)) {
    throwRuleViolation('A bond cannot begin after it ended.')
  }
  const { session } = bond.began
  // In another session it did not begin in that encounter, but it keeps the secrecy that the encounter gave it.
  const redatedFields = session !== before.began.session && {
    began: { session, encounter: null },
    secret: hasSecretOrigin(draft, bond),
  }
  draft.put('bonds', { ...bond, ...redatedFields })
  draft.label = `Edit ${draft.getName(bond.held)}’s bond`
}

export function requireActiveBond<G extends GameData>(reader: CampaignReader<G>, id: string): Bond<G> {
  const bond = reader.require('bonds', id)
  return bond.ended ? throwRuleViolation('That bond has already ended.') : bond
}

/** A character's bonds for another campaign, which keeps their order and secrecy but not their dates. */
export const getPortableBonds = (reader: CampaignReader, id: string, session: string | null): Bond[] =>
  reader.getHeldBondsByAge(id).map((bond, index) => ({
    ...bond,
    order: index + 1,
    secret: hasSecretOrigin(reader, bond),
    began: { session, encounter: null },
  }))
