// Invariants that hold after any sequence of commands, in either game.
import { describe, expect, it } from 'vitest'
import { checkFile } from '@main/files/validation'
import { buildCampaignExport } from '@main/files/export'
import { CommandGenerator } from '../support/command-generator'
import { checkSeeds } from '../support/check-seeds'

const STEP_COUNT = 50

describe.each(['dbu', 'gempire'] as const)('%s', (game) => {
  it('undo restores the exact state, redo never rerolls, and a refusal changes nothing', () =>
    checkSeeds(15, (seed) => {
      const generator = new CommandGenerator(game, seed)
      const { driver } = generator
      for (let iteration = 0; iteration < STEP_COUNT; iteration++) {
        const [before, previousStep] = [driver.dumpRecords(), driver.campaign.store.journal.findNextUndo().step]
        generator.runStep()
        const [after, log] = [driver.dumpRecords(), driver.getLogLines()]
        const isRecorded = driver.campaign.store.journal.findNextUndo().step !== previousStep
        if (isRecorded) driver.campaign.undo()
        expect(driver.dumpRecords()).toEqual(before)
        if (isRecorded) driver.campaign.redo()
        expect([driver.dumpRecords(), driver.getLogLines()]).toEqual([after, log])
      }
    }))

  it('nobody is held twice or in a cycle, and the held have no Square and no turn', () =>
    checkSeeds(40, (seed) => {
      const generator = new CommandGenerator(game, seed)
      for (let iteration = 0; iteration < STEP_COUNT; iteration++) {
        generator.runStep()
        const activeBonds = generator.driver.dumpRecords().bonds.filter(({ ended }) => !ended)
        const holders = new Map(activeBonds.map(({ held, holder }) => [held, holder]))
        expect(holders.size).toBe(activeBonds.length)
        for (const held of holders.keys()) {
          let holderId = held
          for (let depth = 0; depth <= holders.size && holders.has(holderId); depth++) holderId = holders.get(holderId)
          expect(holders.has(holderId)).toBe(false)
        }
        const { combatants = [], turn = null } = generator.reader.encounter ?? {}
        expect(combatants.filter(({ id, position }) => holders.has(id) && (position || id === turn))).toEqual([])
      }
    }))

  it('every reachable state can be imported, and the players’ copy never names a secret character', () =>
    checkSeeds(25, (seed) => {
      const generator = new CommandGenerator(game, seed)
      for (let iteration = 0; iteration < STEP_COUNT / 5; iteration++) {
        const { campaign } = generator.runSteps(5).driver
        checkFile(buildCampaignExport(campaign, { ids: null, forPlayers: false }))
        const playersFile = buildCampaignExport(campaign, { ids: null, forPlayers: true })
        checkFile(playersFile)
        expect(JSON.stringify(playersFile)).not.toMatch(new RegExp(`Stowaway|${generator.characterIds[5]}`))
      }
    }))
})

describe('dbu', () => {
  it('the preview equals the committed result', () => {
    let comparisonCount = 0
    checkSeeds(80, (seed) => {
      const generator = new CommandGenerator('dbu', seed).runSteps(15)
      const [dominant, target] = [generator.pick(generator.roster), generator.pick(generator.roster)]
      const kind = generator.pick(['absorption', 'possession'] as const)
      const fields = generator.driver.preview(dominant, [target], kind).fields
      const choices = Object.fromEntries(fields.map(({ key, options }) => [key, generator.pick(options)['value']]))
      const before = generator.driver.dumpRecords()
      const { refusal, numbers } = generator.driver.preview(dominant, [target], kind, 2, choices)
      expect(generator.driver.dumpRecords()).toEqual(before)
      const commitBond = () => generator.driver.absorb(dominant, target, { kind, choices })
      if (refusal) return void expect(commitBond).toThrow(refusal.message)
      commitBond()
      const sheet = generator.driver.getSheet(dominant)
      const previewed = Object.fromEntries(numbers.map(({ label, after }) => [label, after]))
      const { modifiers, strike, dodge, soak, might } = sheet
      expect(previewed).toMatchObject({ Agility: modifiers.AG, Force: modifiers.FO, Magic: modifiers.MA })
      expect(previewed).toMatchObject({ Strike: strike, Dodge: dodge, Soak: soak, Might: might })
      comparisonCount++
    })
    expect(comparisonCount).toBeGreaterThan(15)
  })

  it('Scores never change, and after a release nothing borrowed is left', () => {
    let releaseCount = 0
    checkSeeds(40, (seed) => {
      const generator = new CommandGenerator('dbu', seed)
      const getScores = (id: string) => generator.driver.getSheet(id).scores
      const originalScores = new Map(generator.characterIds.map((id) => [id, getScores(id)]))
      generator.runSteps(STEP_COUNT)
      // Emptying the bin can delete a character's record.
      for (const [id, scores] of originalScores)
        if (generator.reader.get('characters', id)) expect(getScores(id)).toEqual(scores)
      const isOneSided = ({ kind, ended }) => !ended && ['absorption', 'possession'].includes(kind)
      for (const { id, holder, held } of generator.driver.dumpRecords().bonds.filter(isOneSided)) {
        generator.driver.run('bond.release', { id })
        const holderJson = JSON.stringify([
          generator.driver.getSheet(holder),
          generator.reader.getCharacter(holder).state.absorbedApparel,
        ])
        expect(holderJson).not.toMatch(new RegExp(`"from":\\{"id":"${held}"|"id":"${held}/|"source":"${held}"`))
        releaseCount++
      }
    })
    expect(releaseCount).toBeGreaterThan(15)
  })
})

it('gempire: the preview equals the committed result', () => {
  let comparisonCount = 0
  checkSeeds(100, (seed) => {
    const generator = new CommandGenerator('gempire', seed).runSteps(15)
    const { driver } = generator
    while (driver.prompt) driver.answerPrompt()
    const parts = [generator.pick(generator.roster), generator.pick(generator.roster)]
    const { sheet, unmet, instigators } = driver.preview(parts)
    if (unmet.length > 0) return void expect(() => driver.attemptFusion(parts)).toThrow()
    driver.runWithOverride('gem.fuse', { parts, unwilling: [], instigator: instigators[0].who.id, name: '' })
    const fusion = driver.declareWin()
    expect(JSON.stringify(driver.getSheet(fusion))).toBe(JSON.stringify(sheet).replaceAll(sheet.id, fusion))
    comparisonCount++
  })
  expect(comparisonCount).toBeGreaterThan(15)
})
