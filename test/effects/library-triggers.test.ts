// Every built-in trigger can be fired or activated, paid for and undone.
import { isEqual } from 'es-toolkit'
import { expect, it } from 'vitest'
import { editRunningEncounter } from '@main/rules/common/combatants'
import type { DbuDraft } from '@main/rules/dbu/context'
import { getStats } from '@main/rules/dbu/derive/stats'
import { emitEffectEvent } from '@main/rules/dbu/effect-events'
import { createUse, listAffordableVariants } from '@main/rules/dbu/triggers/availability'
import { findLibraryEffect } from '@main/rules/dbu/triggers/effect-use'
import { applyVariant } from '@main/rules/dbu/triggers/use-effect'
import { isPool } from '@main/rules/dbu/triggers/costs'
import { Draft } from '@main/rules/engine/draft'
import { processTaskQueue } from '@main/rules/engine/task-queue'
import { validateChanges } from '@main/rules/engine/validate'
import type { Dbu } from '@shared/dbu/character'
import { KIND_NAMES } from '@shared/dbu/constants'
import {
  ATTACHED_KINDS,
  SITUATION_FACT_NAMES,
  STORED_VALUE_NAMES,
  type EffectEvent,
} from '@shared/dbu/effects/constants'
import { toEffectId, type Effect, type Test } from '@shared/dbu/effects/schema'
import type { StoredSituation } from '@shared/dbu/effects/state'
import { listAllEffects, type DbuEntry } from '@shared/dbu/entries'
import { getErrorMessage } from '@shared/errors'
import type { Character } from '@shared/records'
import { getKeys } from '@shared/text'
import { createApparel } from '../support/dbu'
import { EffectTestDriver } from '../support/effects'
import { giveGearEntry } from '../support/gear'

const driver = new EffectTestDriver()
const [hero, rival, victim] = ['Hero', 'Rival', 'Victim'].map((name) => driver.addNpc(name, 20))
driver.startGridlessEncounter(hero, rival)
const { reader } = driver
const getLastStepLabel = () => driver.campaign.store.journal.findNextUndo()?.label
const baseLabel = getLastStepLabel()
const MAX_PROMPTS = 20
const SETUP_LABEL = 'Set up the effect'
const entries = getKeys(KIND_NAMES).flatMap((kind): DbuEntry[] => reader.listEntries(kind))

/** The draft and the situation that are being made to satisfy one effect's tests. */
interface Setup {
  draft: DbuDraft
  entry: DbuEntry
  situation: StoredSituation
}

const editCharacter = ({ draft }: Setup, id: string, recipe: (character: Character<Dbu>) => unknown) =>
  draft.edit('characters', id, recipe)

function giveEntry(setup: Setup, id: string, entryId: string, stacks = 1, optionId?: string): void {
  const entry = reader.findEntry(entryId)!
  if (entry.kind === 'aspect') {
    const carrier = reader
      .listEntries('transformation')
      .find(({ aspects, evolves }) => !evolves && aspects?.some((aspect) => aspect.id === entryId))
    return carrier && giveEntry(setup, id, carrier.id)
  }
  if (entry.kind === 'weapon-category' || entry.kind === 'weapon-quality') setup.situation.itemId = 'gear'
  else if (ATTACHED_KINDS.includes(entry.kind)) {
    setup.situation.facts.push('attacking')
    setup.situation.attachments = [{ id: entryId, stacks, ...(optionId && { optionIds: [optionId] }) }]
  }
  if (entry.kind === 'resource' && entry.parts) return giveEntry(setup, id, entry.parts[0], stacks)
  editCharacter(setup, id, ({ build, state }) => {
    const group = entry.options?.find(({ choices }) => choices.some((choice) => choice.id === optionId))
    if (group) build.options[entryId] = { ...build.options[entryId], [group.id]: [optionId!] }
    giveGearEntry(build, entry, optionId)
    if (entry.kind === 'resource') state.resources[entryId] = Math.max(stacks, state.resources[entryId] ?? 0)
    else if (entry.kind === 'condition') state.conditions.push({ id: entryId, stacks, until: null })
    else if (entry.kind === 'race') build.race = entryId
    else if (entry.kind === 'trait') build.traits.push({ id: entryId })
    else if (entry.kind === 'ability') build.abilities.push({ id: entryId })
    else if (entry.kind === 'talent') build.levels[0] = { talents: [...(build.levels[0]?.talents ?? []), entryId] }
    else if (entry.kind === 'transformation') {
      const base = entry.evolves === 'any' ? 'transformation:super-form' : entry.evolves
      if (base) build.transformations.push({ id: base, mastery: 1 })
      const stacks = entry.maxStacks
      build.transformations.push({ id: entryId, mastery: 4, ...(stacks && { stacks }), ...(base && { base }) })
      state.unlockedTransformationIds.push(entryId)
      if (entry.type !== 'manifested-power')
        state[entry.type === 'enhancement-power' ? 'enhancement' : 'form'] = entryId
    }
  })
}

function giveVictim({ draft }: Setup, kind: 'absorption' | 'possession'): void {
  const payload = { kind, dominant: hero, targets: [victim], choices: {}, fight: false }
  if (!draft.findHoldingBond(victim)) draft.game.handlers.bindCommand('dbu.take', payload)(draft)
  draft.raised.length = 0
}

function satisfyFact(setup: Setup, id: string, fact: Extract<Test, { is: unknown }>['is']): void {
  if (fact in SITUATION_FACT_NAMES) setup.situation.facts.push(fact as keyof typeof SITUATION_FACT_NAMES)
  else if (fact === 'inForm' || fact === 'transformed') giveEntry(setup, id, 'transformation:super-form')
  else if (fact === 'inEnhancement') giveEntry(setup, id, 'transformation:kaioken')
  else if (fact === 'possessing') giveVictim(setup, 'possession')
  else
    editCharacter(setup, id, ({ build }) => {
      if (fact === 'minion') build.minion = true
      if (fact === 'wearingApparel') build.apparel.push(createApparel('Coat') as never)
      if (fact === 'primaryTrait') for (const trait of build.traits) trait.primary = true
    })
}

function satisfyBounds(setup: Setup, id: string, { value, min, max }: Extract<Test, { value: unknown }>): void {
  const { maxLife, maxKi } = getStats(setup.draft, id)
  if (reader.findEntry(value)) return min ? giveEntry(setup, id, value, min) : undefined
  if (value === 'victims' && min) return giveVictim(setup, 'absorption')
  if (value in STORED_VALUE_NAMES) setup.situation.values![value] = min ?? max
  editCharacter(setup, id, ({ build, state }) => {
    if (value === 'thresholds' && min) state.life = Math.floor(maxLife.total / [2, 4, 10][min - 1])
    if (value === 'currentLife' && max !== undefined)
      Object.assign(state, { life: Math.max(0, max), lifeDeficit: Math.max(0, -max) })
    if (value === 'kiPercent' && max !== undefined) state.ki = Math.floor((maxKi.total * max) / 100)
    if (value === 'super-stacks' && min) state.superStacks = min
    if (value === 'holdingBack' && min) state.holdingBack = min
    if (value === 'karma') state.karma = min ?? max!
    if (value === 'size') build.size = min === undefined ? 'tiny' : 'gigantic'
    if (value === 'grade') for (const pick of build.transformations) pick.grade = min ?? max
    if (value === 'mastery') for (const pick of build.transformations) pick.mastery = min ?? max
    if (value === 'stacks' && min) for (const each of state.conditions) each.stacks = min
  })
}

/** A negation other than of `ownTurn` holds for a character who has nothing else. */
function satisfyTest(setup: Setup, id: string, test: Test): void {
  const { situation, entry } = setup
  if ('is' in test) satisfyFact(setup, id, test.is)
  else if ('value' in test) satisfyBounds(setup, id, test)
  else if ('compare' in test && test.compare in STORED_VALUE_NAMES) situation.values![test.compare] = 1000
  else if ('has' in test) giveEntry(setup, id, test.has, 1, test.option)
  else if ('toggle' in test) editCharacter(setup, id, ({ state }) => state.toggles.push(`${entry.id}/${test.toggle}`))
  else if ('marked' in test) editCharacter(setup, id, ({ state }) => (state.marks[test.marked] = rival))
  else if ('subject' in test) situation.subjectIds!.push(test.subject)
  else if ('effect' in test) situation.effectId = test.effect
  else if ('other' in test) satisfyTest(setup, rival, test.other)
  else if ('any' in test) satisfyTest(setup, id, test.any[0])
  else if ('all' in test) for (const inner of test.all) satisfyTest(setup, id, inner)
  else if (isEqual(test, { not: { is: 'ownTurn' } }))
    editRunningEncounter(setup.draft, (encounter) => (encounter.turn = rival))
  else if ('roll' in test) {
    if (test.roll[0] === 'clash') situation.facts.push('clash')
    else situation.roll = test.roll[0] === 'combat' ? 'strike' : test.roll[0]
  }
}

/** Commits what `action` does to a draft as one step, as a command would be. */
function commitStep(label: string, action: (draft: DbuDraft) => void): void {
  const { campaign } = driver
  const { dice, newId, now } = campaign.environment
  const draft = new Draft(campaign.createReader().source, campaign.game, { dice, newId, now: now(), override: true })
  action(draft as DbuDraft)
  processTaskQueue(draft)
  validateChanges(draft)
  campaign.commit(label, draft.listChanges(), draft.events)
}

function setUpEffect(entry: DbuEntry, effect: Effect): StoredSituation {
  const situation: StoredSituation = { facts: [], otherId: rival, subjectIds: [], values: {} }
  commitStep(SETUP_LABEL, (draft) => {
    const setup = { draft, entry, situation }
    const option = entry.options?.flatMap(({ choices }) => choices).find(({ effects }) => effects?.includes(effect))
    giveEntry(setup, hero, entry.id, 1, option?.id)
    if (effect.watches === 'allies' || JSON.stringify(effect.when ?? []).includes('"is":"ally"'))
      editRunningEncounter(draft, ({ combatants }) => combatants.forEach((row) => (row.sideId = 'party')))
    for (const test of effect.when ?? []) satisfyTest(setup, hero, test)
    for (const { pay, amount } of effect.cost ?? []) if (!isPool(pay)) giveEntry(setup, hero, pay, amount)
    for (const operation of effect.do ?? []) {
      const resource = operation.op === 'remove' ? reader.findEntry(operation.id) : undefined
      if (resource?.kind === 'resource')
        satisfyTest(setup, hero, resource.isMark ? { marked: resource.id } : { value: resource.id, min: 1 })
    }
    situation.subjectIds!.push(...getStats(draft, hero).entered.map((each) => each.entry.id))
  })
  return situation
}

function undoStepsAfter(label: string | undefined): void {
  while (getLastStepLabel() !== label) driver.campaign.undo()
}

const readRecords = () => {
  const current = driver.reader
  return [current.getCharacter(hero), current.getCharacter(rival), current.encounter, current.prompts]
}

/** For an effect whose source or tests the set-up cannot provide: pays for it and runs it without its event. */
function forceEffect(effectId: string, event: EffectEvent, situation: StoredSituation): void {
  commitStep('Force the effect', (draft) => {
    const use = createUse(draft, hero, findLibraryEffect(draft, effectId)!, { event, situation })
    applyVariant(draft, listAffordableVariants(draft, use)[0])
  })
}

/**
 * Throws unless the effect runs, its prompts can be won, and undoing restores the records. Returns true if its own event
 * or button ran it.
 */
function exerciseEffect(entry: DbuEntry, effect: Effect): boolean {
  const { campaign } = driver
  const [effectId, event] = [toEffectId(entry.id, effect.id), effect.on![0]]
  const situation = setUpEffect(entry, effect)
  // A set-up that changes no record is not a step.
  const [records, setupLabel] = [readRecords(), getLastStepLabel()]
  const logLines: string[] = []
  if (event !== 'activate')
    commitStep('Emit the event', (draft) => {
      // A `roll` is offered only on a prompt. No rule reads this one, so it need not be in the queue.
      const [id, otherId] = effect.watches ? [rival, hero] : [hero, rival]
      emitEffectEvent(draft, id, event, { ...situation, otherId }, event === 'roll' ? 'prompt' : undefined)
      logLines.push(...draft.events.map(({ text }) => text))
    })
  const offer = driver.listOffers(hero).find(({ id }) => id === effectId)
  const isOwned = driver.getStats(hero).effects.findEffect(effectId) !== undefined
  const activation = offer ?? (event === 'activate' && isOwned ? driver.getActivation(hero, effectId) : undefined)
  if (activation) {
    const variant = activation.variants[0]?.value
    const payload = { id: hero, effectId, offerId: offer?.offerId, variant, targetId: rival }
    logLines.push(...campaign.runCommand('dbu.useEffect', payload, true).events.map(({ text }) => text))
  }
  const isTriggered =
    activation !== undefined || (effect.automatic === true && logLines.join().includes(' triggers for '))
  if (!isTriggered) forceEffect(effectId, event, situation)
  for (let count = 0; driver.prompt; count++) {
    if (count === MAX_PROMPTS) throw new Error(`It is still raising prompts: ${driver.prompt.title}`)
    driver.answerPrompt(driver.prompt.contest?.outcomes ? { declared: 'won' } : {})
  }
  undoStepsAfter(setupLabel)
  expect(readRecords()).toEqual(records)
  return isTriggered
}

it('fires, pays for and undoes every built-in trigger', { timeout: 300_000 }, () => {
  const triggers = entries.flatMap((entry) =>
    listAllEffects(entry).flatMap((effect) => (effect.on ? { entry, effect } : [])),
  )
  const forcedIds: string[] = []
  const failures = triggers.flatMap(({ entry, effect }) => {
    try {
      if (!exerciseEffect(entry, effect)) forcedIds.push(toEffectId(entry.id, effect.id))
      return []
    } catch (error) {
      return `${entry.id}#${effect.id}: ${getErrorMessage(error)}`
    } finally {
      undoStepsAfter(baseLabel)
    }
  })
  expect(failures).toEqual([])
  expect(triggers.length).toBeGreaterThan(800)
  expect(forcedIds.length, forcedIds.join(' ')).toBeLessThan(triggers.length / 10)
})
