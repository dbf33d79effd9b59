// Two campaigns get the same public commands, and one gets secrets too. Players cannot tell them apart.
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { UserError } from '@shared/errors'
import { CommandGenerator } from '../support/command-generator'
import { createTempDirectory } from '../support/temp-directory'
import { createSeededEnvironment } from '../support/seeded-environment'
import { collectPlayerOutputs, runSheetsCommand } from './outputs'

const ROUND_COUNT = 4
const STEPS_PER_ROUND = 10

const markSecret = (driver, command, id) => driver.run(command, { id, edits: [{ path: ['secret'], after: true }] })

/** Runs `action` on other dice, ids and clocks, so that the public commands get the same ones in both campaigns. */
function runInEnvironment(generator, environment, action: () => void) {
  const publicEnvironment = { ...generator.driver.campaign.environment }
  Object.assign(generator.driver.campaign.environment, environment)
  action()
  Object.assign(generator.driver.campaign.environment, publicEnvironment)
}

function dismissPrompts({ driver }) {
  while (driver.prompt) driver.run('prompt.dismiss', { id: driver.prompt.id })
}

/** The character uses a library entry that no public character does. */
function addSecretCharacter({ game, driver }) {
  const id = game === 'dbu' ? driver.addNpc('Agent', 15, { race: 'saiyan' }) : driver.addGem('Agent', 'pearl')
  markSecret(driver, 'character.edit', id)
  if (game === 'dbu') {
    const trait = driver.run('entry.save', { entry: { kind: 'trait', name: 'Cover Story', tier: 'secondary' } })
    driver.editBuild(id, { traits: [{ id: trait }] })
  }
  return id
}

function bindSecretly(generator, holder: string, held: string) {
  const { game, driver } = generator
  if (game === 'dbu') {
    const kind = generator.reader.getCharacter(held).state.life === 0 ? 'absorption' : 'possession'
    driver.runWithOverride('dbu.take', {
      kind,
      dominant: holder,
      targets: [held],
      choices: {},
      fight: false,
      secret: true,
    })
  } else {
    driver.runWithOverride('gem.fuse', { parts: [holder, held], unwilling: [], instigator: holder, name: '' })
    driver.declareWin()
    markSecret(driver, 'bond.edit', driver.getHoldingBondId(held))
  }
  dismissPrompts(generator)
}

/** Prepares a secret encounter with copies of `publicId`, and plays it through if no other is under way. */
function addSecretEncounter(generator, publicId: string) {
  const { driver } = generator
  const [first, second] = [addSecretCharacter(generator), addSecretCharacter(generator)]
  const encounter = driver.run('encounter.create', { name: 'Ambush', grid: null })
  markSecret(driver, 'encounter.edit', encounter)
  for (const id of [first, second]) driver.run('encounter.add', { encounter, id })
  if (generator.reader.encounter) return
  driver.run('encounter.add', { encounter, id: publicId, copies: 1 })
  driver.run('encounter.start', { id: encounter })
  dismissPrompts(generator)
  bindSecretly(generator, first, second)
  driver.run('encounter.end', {})
  while (driver.prompt) driver.answerPrompt(driver.prompt.contest?.outcomes ? { declared: 'lost' } : {})
}

/** A public character and a copy of them join the running encounter hidden, and are Defeated there. */
function addHiddenCombatants(generator, publicId: string) {
  const { game, driver } = generator
  const encounter = driver.encounter.id
  const earlierIds = driver.encounter.combatants.map(({ id }) => id)
  for (const copies of [undefined, 1]) driver.run('encounter.add', { encounter, id: publicId, copies, hidden: true })
  dismissPrompts(generator)
  for (const { id } of driver.encounter.combatants.filter((row) => !earlierIds.includes(row.id))) {
    if (game === 'dbu') driver.dealDamage(id, 999)
    else driver.run('gem.damage', { id, amount: 200 })
    dismissPrompts(generator)
  }
}

/** Public characters whom a secret bond can take without ending a turn or a public bond. */
const listFreeCharacters = (generator): string[] =>
  generator.characterIds.slice(0, -1).filter((id) => {
    const { status, state } = generator.reader.getCharacter(id)
    const isStanding = generator.game === 'dbu' || state.body === 'formed'
    return (
      status === 'active' &&
      isStanding &&
      generator.reader.getBonds(id).length === 0 &&
      generator.reader.encounter?.turn !== id
    )
  })

describe.each(['dbu', 'gempire'] as const)('%s', (game) => {
  it('players’ outputs do not change when a secret character, bond or encounter, or a hidden combatant, is added', async () => {
    const directory = createTempDirectory()
    let secretlyHeldCount = 0
    let hiddenCount = 0
    const checkSeed = async (seed: number) => {
      const [control, subject] = [new CommandGenerator(game, seed), new CommandGenerator(game, seed)]
      const secretEnvironment = createSeededEnvironment(seed + 1_000_003)
      const [bystander] = [control, subject].map(({ driver }) =>
        game === 'dbu' ? driver.addNpc('Bystander') : driver.addGem('Bystander'),
      )
      const expectSameOutputs = async () => {
        const [expected, actual] = [control, subject].map(({ driver }) =>
          collectPlayerOutputs(driver.campaign, [bystander]),
        )
        expect(actual).toEqual(expected)
        const expectedSheets = await runSheetsCommand(control.driver.campaign, directory)
        expect(await runSheetsCommand(subject.driver.campaign, directory)).toBe(expectedSheets)
      }

      for (let round = 0; round < ROUND_COUNT; round++) {
        runInEnvironment(subject, secretEnvironment, () => addSecretEncounter(subject, bystander))
        for (let step = 0; step < STEPS_PER_ROUND; step++) {
          const command = control.generateCommand()
          if (JSON.stringify(command).includes(bystander)) continue
          const isAccepted = ({ driver }) => {
            try {
              return Boolean(driver.campaign.runCommand(...command))
            } catch (error) {
              if (error instanceof UserError) return false
              throw error
            }
          }
          expect(isAccepted(subject)).toBe(isAccepted(control))
        }
        for (const generator of [control, subject]) dismissPrompts(generator)
      }
      await expectSameOutputs()

      if (control.reader.encounter) {
        runInEnvironment(subject, secretEnvironment, () => addHiddenCombatants(subject, bystander))
        hiddenCount++
        await expectSameOutputs()
      }

      const [held, holder] = listFreeCharacters(control)
      if (!held) return
      runInEnvironment(subject, secretEnvironment, () => {
        // The Action Slots that a public combatant spends on a fusion attempt are public.
        const paysSlots = game === 'gempire' && control.reader.encounter?.combatants.some(({ id }) => id === holder)
        const isHolderPublic = holder && !paysSlots && seed % 2 === 0
        const dominant = isHolderPublic ? holder : addSecretCharacter(subject)
        bindSecretly(subject, dominant, held)
        if (game === 'gempire') subject.driver.run('gem.damage', { id: subject.driver.getHolderId(held), amount: 3 })
        else if (!isHolderPublic) subject.driver.dealDamage(dominant, 61)
      })
      secretlyHeldCount++
      await expectSameOutputs()
    }
    await fc.assert(fc.asyncProperty(fc.noShrink(fc.integer({ min: 1, max: 1e6 })), checkSeed), {
      seed: 2027,
      numRuns: Number(process.env.RUNS ?? 12),
    })
    expect(secretlyHeldCount).toBeGreaterThan(5)
    expect(hiddenCount).toBeGreaterThan(3)
  })
})
