import { describe, expect, it, vi } from 'vitest'
import { findCombatant } from '@main/rules/common/combatants'
import { getUsageCount, incrementUsageCount } from '@main/rules/common/usage'
import { getStats } from '@main/rules/dbu/derive/stats'
import type { DbuReader } from '@main/rules/dbu/context'
import type { CampaignReader } from '@main/rules/engine/campaign-reader'
import { MemoCycleError } from '@main/rules/engine/memo-cache'
import { createPreviewDraft } from '@main/rules/engine/run-command'
import { throwRuleViolation } from '@shared/errors'
import { CommandGenerator } from '../support/command-generator'
import { DbuTestDriver } from '../support/dbu'

function createFight() {
  const driver = new DbuTestDriver()
  const [ash, birch, cedar] = ['Ash', 'Birch', 'Cedar'].map((name) => driver.addNpc(name, 5)) as [
    string,
    string,
    string,
  ]
  driver.startGridlessEncounter(ash, birch, cedar)
  const renameCharacter = (id: string, name: string) => driver.editCharacter(id, (character) => (character.name = name))
  return { driver, ash, birch, cedar, renameCharacter, reader: driver.campaign.getCachedReader() as DbuReader }
}

describe('a memo', () => {
  it('is recomputed only after a write to a row that it or a nested memo read', () => {
    const { driver, ash, birch, renameCharacter, reader } = createFight()
    const deriveName = (each: CampaignReader, id: string) => each.getName(id)
    const deriveGreeting = vi.fn((each: CampaignReader, id: string) => `Hello, ${each.memoize(deriveName, id)}`)
    expect(reader.memoize(deriveGreeting, ash)).toBe('Hello, Ash')
    renameCharacter(birch, 'Beech')
    expect(reader.memoize(deriveGreeting, ash)).toBe('Hello, Ash')
    expect(deriveGreeting).toHaveBeenCalledTimes(1)
    renameCharacter(ash, 'Aspen')
    expect(reader.memoize(deriveGreeting, ash)).toBe('Hello, Aspen')
    driver.campaign.undo()
    expect(reader.memoize(deriveGreeting, ash)).toBe('Hello, Ash')
  })

  it('depends on an empty bond list, a table scan, a missing row and a read that threw', () => {
    const { driver, ash, birch, reader } = createFight()
    const requireNote = (each: CampaignReader) => each.require('entryNotes', 'race:majin').text
    const memos = [
      (each: CampaignReader) => each.getBonds(ash).length,
      (each: CampaignReader) => each.listRecords('sessions').length,
      (each: CampaignReader) => each.source.listRecords('sessions').length,
      (each: CampaignReader) => each.getEntryNote('race:majin'),
      (each: CampaignReader) => each.computeOrFallback(() => each.memoize(requireNote, ''), 'none'),
    ]
    const readMemos = () => memos.map((derive) => reader.memoize<unknown>(derive, ''))
    expect(readMemos()).toEqual([0, 0, 0, '', 'none'])
    driver.runWithOverride('dbu.take', {
      kind: 'absorption',
      dominant: ash,
      targets: [birch],
      choices: {},
      fight: false,
    })
    driver.run('session.start', { date: '2027-02-01' })
    driver.run('entry.note', { id: 'race:majin', text: 'Pink' })
    expect(readMemos()).toEqual([1, 1, 1, 'Pink', 'Pink'])
  })

  it('is reused by a draft until the draft changes its rows, and a draft never changes it', () => {
    const { ash, birch, reader } = createFight()
    const stats = getStats(reader, ash)
    const draft = createPreviewDraft(reader)
    draft.editState(birch, (state) => (state.life = 1))
    expect(getStats(draft, ash)).toBe(stats)
    draft.editState(ash, (state) => (state.life = 2))
    expect(getStats(draft, ash).life).toBe(2)
    expect(getStats(reader, ash)).toBe(stats)
  })

  it('keeps stats through a round, a new session and an edit of another character', () => {
    const { driver, ash, cedar, renameCharacter, reader } = createFight()
    const stats = getStats(reader, cedar)
    for (let turnIndex = 0; turnIndex < 3; turnIndex++) driver.nextTurn()
    driver.run('session.start', { date: '2027-02-01' })
    renameCharacter(ash, 'Aspen')
    expect(driver.encounter.round).toBe(2)
    expect(getStats(reader, cedar)).toBe(stats)
  })

  it('that reads a usage count is recomputed only when that combatant’s counts change', () => {
    const { driver, ash, birch, reader } = createFight()
    const deriveAttackCount = vi.fn((each: CampaignReader, id: string) => getUsageCount(each, id, 'round', 'attack'))
    reader.memoize(deriveAttackCount, birch)
    driver.nextTurn()
    const draft = createPreviewDraft(reader)
    incrementUsageCount(draft, ash, 'round', 'attack')
    expect(findCombatant(draft, birch)?.acted).toBe(true)
    expect(draft.memoize(deriveAttackCount, birch)).toBe(0)
    expect(deriveAttackCount).toHaveBeenCalledTimes(1)
    incrementUsageCount(draft, birch, 'round', 'attack')
    expect(draft.memoize(deriveAttackCount, birch)).toBe(1)
  })

  it('names the calls of a cycle', () => {
    const { reader } = createFight()
    const deriveFirst = (each: CampaignReader, id: string): number => each.memoize(deriveSecond, id)
    const deriveSecond = (each: CampaignReader, id: string): number => each.memoize(deriveFirst, id)
    expect(() => reader.memoize(deriveFirst, 'x')).toThrow(MemoCycleError)
    expect(() => reader.memoize(deriveFirst, 'x')).toThrow('deriveFirst("x") -> deriveSecond("x") -> deriveFirst("x")')
  })

  it('is frozen in tests, as rows are', () => {
    const { ash, reader } = createFight()
    expect(() => reader.getCharacter(ash).tags.push('Party')).toThrow(TypeError)
    expect(() => getStats(reader, ash).maxLife.terms.pop()).toThrow(TypeError)
  })
})

it('computeOrFallback reports a programming error, but not a rule violation', () => {
  const { reader } = createFight()
  const logError = vi.spyOn(console, 'error').mockImplementation(() => undefined)
  const error = new TypeError('undefined is not a function')
  const throwError = (): number => {
    throw error
  }
  const results = [
    reader.computeOrFallback(() => throwRuleViolation('No.'), 1),
    reader.computeOrFallback(throwError, 2),
  ]
  const { calls } = logError.mock
  logError.mockRestore()
  expect([results, calls]).toEqual([[1, 2], [[error]]])
})

describe.each(['dbu', 'gempire'] as const)('%s', (game) => {
  it.each([1, 2, 3, 4])('cached results equal fresh ones after every command, undo and redo (seed %i)', (seed) => {
    const generator = new CommandGenerator(game, seed)
    const { campaign } = generator.driver
    const serializeResults = (reader: CampaignReader): string[] =>
      generator.roster.map((id) =>
        JSON.stringify([
          reader.game.buildSheet(reader, id),
          reader.game.summarizeCharacter(reader, id),
          findCombatant(reader, id),
        ]),
      )
    function expectFreshResults(): void {
      const expected = serializeResults(campaign.createReader())
      // The draft goes first, so that it inherits the memos of the previous revision.
      expect(serializeResults(createPreviewDraft(campaign.getCachedReader()))).toEqual(expected)
      expect(serializeResults(campaign.getCachedReader())).toEqual(expected)
    }
    for (let stepIndex = 0; stepIndex < 80; stepIndex++) {
      if (!generator.runStep()) continue
      expectFreshResults()
      campaign.undo()
      expectFreshResults()
      campaign.redo()
      expectFreshResults()
    }
  })
})
