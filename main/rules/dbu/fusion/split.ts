// Round Limits, and splitting: in the open, inside an absorber (ABS-8) or as a Host (POS-9).
import { maxBy, sum } from 'es-toolkit'
import type { DbuCommands } from '@shared/dbu/commands'
import { throwRuleViolation } from '@shared/errors'
import type { Field } from '@shared/rolls'
import type { Choices } from '@shared/primitive-schemas'
import { createListener } from '../../engine/events'
import { createField, createOption, getFieldValues } from '../../engine/task'
import { beginBond, endBond } from '../../common/bonds'
import { findCombatant, editCombatant, isInTurnOrder } from '../../common/combatants'
import { ensureCombatant } from '../../common/encounters'
import { leaveEncounter } from '../../common/remove-combatant'
import { clearUsageCount, getUsageCount, incrementUsageCount, setUsageCount } from '../../common/usage'
import {
  implementDbuTask,
  findSuppressingBond,
  getVictimBonds,
  type DbuDraft,
  type DbuReader,
  type OneSidedBond,
} from '../context'
import { isDefeated } from '../derive/stats'
import { handleBondsChanged, returnToEncounter, releaseVictim } from '../one-sided/release'
import { inflictCondition } from '../combat/conditions'
import { markDefeated } from '../combat/defeat'
import { returnMemberGear } from './member-gear'
import { spendKarma } from '../combat/transform'
import { roundStartEvent, transformationEnteredEvent } from '../events'
import { picksTask, type SplitCause, splitTask, fusionExpiryTask } from '../tasks'
import { METHODS } from '../derive/fusion-methods'

const CAUSE_LABELS: Record<SplitCause, string> = {
  limit: 'The Round Limit ran out',
  defeat: 'The Fusion was Defeated',
  shaken: 'A Steadfast Check failed',
  choice: 'The Fusion split',
  peaceful: 'The Fusion parted',
}

const getFusedMemberIds = (reader: DbuReader, id: string): string[] =>
  reader
    .getHeldBonds(id)
    .filter(({ kind }) => kind === 'fusion')
    .map(({ held }) => held)

export function countRoundsSinceSplit(reader: DbuReader, id: string): number {
  const splitRound = getUsageCount(reader, id, 'encounter', 'splitRound')
  return splitRound ? (reader.encounter?.round ?? 0) - splitRound : Infinity
}

/** Returns the Dominant's choices for the split of Fusion `id`, if it is held. */
function createDominantFields(reader: DbuReader, id: string, choices: Choices): Field[] {
  const bond = findSuppressingBond(reader, id)
  if (!bond) return []
  const members = getFusedMemberIds(reader, id).map((member) => createOption(member, reader.getName(member)))
  if (bond.kind === 'possession') return [createField('keep', 'Stays as the Host', members, choices.keep)]
  const fields: Field[] = []
  for (let position = 1; position < members.length; position++) {
    const remaining = members.filter(({ value }) => !fields.some((field) => field.value === value))
    fields.push(
      createField(
        `place${position}`,
        position === 1 ? 'Counts as absorbed first' : 'And next',
        remaining,
        choices[`place${position}`],
      ),
    )
  }
  const isApparelSource = reader.getCharacter(bond.holder).state.absorbedApparel?.source === id
  return isApparelSource
    ? [...fields, createField('source', 'Source of the Absorbed Apparel', members, choices.source)]
    : fields
}

/** Replaces `bond` by one bond for each of `successorIds`, with its Struggling, depth, Initiative and Defeat. */
function inheritBond(draft: DbuDraft, bond: OneSidedBond, successorIds: string[]): void {
  const { kind, holder, held: fusion, order, began, secret, notes, data } = bond
  endBond(draft, bond, 'The Fusion split', kind === 'absorption' ? 'ABS-8' : 'POS-9')
  for (const laterBond of getVictimBonds(draft, holder).filter((other) => other.order > order)) {
    draft.edit('bonds', laterBond.id, (row) => (row.order += successorIds.length - 1))
  }
  const fusionRow = findCombatant(draft, fusion)
  successorIds.forEach((held, index) => {
    beginBond(draft, { kind, holder, held, order: order + index, began, secret, notes, data: { ...data, picks: {} } })
    if (isDefeated(draft, fusion)) markDefeated(draft, held)
    if (!draft.encounter || !fusionRow) return
    ensureCombatant(draft, draft.encounter.id, held)
    editCombatant(draft, held, (row) => Object.assign(row, { initiative: null, acted: fusionRow.acted }))
    if (fusionRow.initiative !== null) inheritTurnPosition(draft, held, fusion)
  })
  handleBondsChanged(draft, holder)
  picksTask.raise(draft, { id: holder, newcomer: null, planned: {} })
}

function inheritTurnPosition(draft: DbuDraft, member: string, fusion: string): void {
  draft.edit('encounters', draft.encounter?.id ?? '', ({ combatants }) => {
    const [row] = combatants.splice(
      combatants.findIndex(({ id }) => id === member),
      1,
    )
    const fusionIndex = combatants.findIndex(({ id }) => id === fusion)
    if (row) combatants.splice(fusionIndex, 0, { ...row, initiative: combatants[fusionIndex]?.initiative ?? null })
  })
}

function returnMember(draft: DbuDraft, member: string, fusion: string, isPenalised: boolean): void {
  returnToEncounter(draft, member, fusion, member)
  editCombatant(draft, member, (row) => Object.assign(row, { initiative: null, acted: isPenalised }))
}

/** Deducts the pooled Karma that the Fusion spent, one point at a time from the member who has most. */
function chargeSpentKarma(draft: DbuDraft, id: string, members: string[]): void {
  const getKarma = (each: string): number => draft.getCharacter(each).state.karma
  const spent = (draft.getCharacter(id).build.fusion?.pooledKarma ?? 0) - getKarma(id)
  for (let remaining = Math.min(spent, sum(members.map(getKarma))); remaining > 0; remaining--)
    spendKarma(draft, maxBy(members, getKarma) ?? id)
}

export function splitNow(draft: DbuDraft, id: string, cause: SplitCause, requestedChoices: Choices = {}): void {
  const choices = getFieldValues(createDominantFields(draft, id, requestedChoices))
  const members = getFusedMemberIds(draft, id)
  const bond = findSuppressingBond(draft, id)
  const isPenalised = cause !== 'peaceful' && isInTurnOrder(draft, draft.getOutermostHolder(id))
  const causeText = cause === 'choice' || cause === 'peaceful' ? '' : ` ${CAUSE_LABELS[cause]}.`
  draft.log(`${draft.getName(id)} splits.${causeText}`, [id, ...members], { notable: true })
  chargeSpentKarma(draft, id, members)
  returnMemberGear(draft, id)
  for (const victim of getVictimBonds(draft, id)) releaseVictim(draft, victim, 'dominantSplit')
  for (const each of draft.getHeldBonds(id)) endBond(draft, each, CAUSE_LABELS[cause])

  const orderedIds = [
    ...new Set([
      ...Object.entries(choices)
        .filter(([key]) => key !== 'source')
        .map(([, member]) => member),
      ...members,
    ]),
  ]
  const successorIds = !bond ? [] : bond.kind === 'possession' ? orderedIds.slice(0, 1) : orderedIds
  for (const member of members.filter((each) => !successorIds.includes(each))) {
    returnMember(draft, member, id, isPenalised)
    if (bond)
      draft.log(`${draft.getName(member)} goes free of ${draft.getName(bond.holder)}.`, [member, bond.holder, id], {
        notable: true,
        rule: 'POS-9',
      })
  }
  if (bond) inheritBond(draft, bond, successorIds)
  if (bond && choices.source) {
    draft.editState(bond.holder, ({ absorbedApparel }) =>
      Object.assign(absorbedApparel ?? {}, { source: choices.source }),
    )
  }
  for (const member of isPenalised ? members : []) {
    inflictCondition(draft, member, 'stress-exhaustion', { characterId: member, turns: 2 })
    setUsageCount(draft, member, 'encounter', 'splitRound', draft.encounter?.round ?? 0)
  }
  if (draft.encounter) leaveEncounter(draft, draft.encounter.id, id)
  draft.edit('characters', id, (character) => {
    character.status = 'archived'
    character.state.roundsLeft = null
  })
}

export const splitHandler = implementDbuTask(splitTask, {
  getStaleReason(reader, { id, cause }) {
    if (getFusedMemberIds(reader, id).length === 0) return `${reader.getName(id)} has already split.`
    return cause === 'defeat' && !isDefeated(reader, id) && `${reader.getName(id)} has recovered.`
  },
  buildQuestion(reader, { id, cause }, choices) {
    const bond = findSuppressingBond(reader, id)
    if (!bond) return null
    const rule = bond.kind === 'absorption' ? 'ABS-8' : 'POS-9'
    return {
      title: `${reader.getName(id)} splits inside ${reader.getName(bond.holder)}`,
      detail: `${CAUSE_LABELS[cause]}.`,
      rule,
      fields: createDominantFields(reader, id, choices),
    }
  },
  run: (draft, { id, cause }, { choices }) => splitNow(draft, id, cause, choices),
})

function reduceRoundLimit(draft: DbuDraft, id: string, rounds: number): void {
  const { roundsLeft } = draft.getCharacter(id).state
  if (roundsLeft === null) return
  draft.editState(id, (state) => (state.roundsLeft = Math.max(0, roundsLeft - rounds)))
  if (roundsLeft <= rounds) splitTask.raise(draft, { id, cause: 'limit' })
}

/** The Round Limit also counts down while the Fusion is held. */
export const roundLimitListener = createListener(roundStartEvent, (draft, { id }) => {
  // A round counts only if the Fusion could act in it.
  if (getUsageCount(draft, id, 'encounter', 'yetToAct')) clearUsageCount(draft, id, 'encounter', 'yetToAct')
  else if (draft.encounter?.round !== 1) reduceRoundLimit(draft, id, 1)
})

/** The first Transformation of `tier` 4 or more in an encounter reduces the Round Limit by half of `tier`. */
export const roundLimitPenaltyListener = createListener(transformationEnteredEvent, (draft, { id, tier }) => {
  if (
    tier < 4 ||
    draft.getCharacter(id).state.roundsLeft === null ||
    getUsageCount(draft, id, 'encounter', 'roundLimitPenalty')
  )
    return
  incrementUsageCount(draft, id, 'encounter', 'roundLimitPenalty')
  draft.log(`That burns ${Math.ceil(tier / 2)} rounds of ${draft.getName(id)}’s Round Limit.`, [id])
  reduceRoundLimit(draft, id, Math.ceil(tier / 2))
})

/** No rounds are counted between encounters, so the ARC says whether the time runs out. */
export const fusionExpiryHandler = implementDbuTask(fusionExpiryTask, {
  buildQuestion(reader, { id }) {
    const { roundsLeft } = reader.getCharacter(id).state
    if (roundsLeft === null || getFusedMemberIds(reader, id).length === 0) return null
    const options = [createOption('split', 'It runs out now'), createOption('stay', `Keep the ${roundsLeft} left`)]
    return {
      title: `${reader.getName(id)}’s Round Limit after the fight`,
      fields: [createField('limit', 'The ARC decides', options)],
    }
  },
  run(draft, { id }, { choices }) {
    if (choices.limit === 'split') splitTask.raise(draft, { id, cause: 'limit' })
  },
})

/** Returns true during the round's first turn, if Fusion `id` has spent no Action. */
function isRoundStart(reader: DbuReader, id: string): boolean {
  const startedTurnCount =
    reader.encounter?.combatants.filter((row) => row.acted && !reader.findHoldingBond(row.id)).length ?? 0
  const hasSpentActions =
    isInTurnOrder(reader, id) && (findCombatant(reader, id)?.actions ?? 0) < reader.game.turns.countActions(reader, id)
  return startedTurnCount <= 1 && !hasSpentActions && !getUsageCount(reader, id, 'round', 'justFormed')
}

export function requestSplit(draft: DbuDraft, { id }: DbuCommands['dbu.split']): void {
  const { fusion } = draft.getCharacter(id).build
  if (!fusion || getFusedMemberIds(draft, id).length === 0) throwRuleViolation(`${draft.getName(id)} is not a Fusion.`)
  draft.label = `Split ${draft.getName(id)}`
  splitTask.raise(draft, {
    id,
    cause: METHODS[fusion.method].roundLimit === null && isRoundStart(draft, id) ? 'peaceful' : 'choice',
  })
}
