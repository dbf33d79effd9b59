// The property tests exercise a command only if the generator gets it accepted.
import { expect, it } from 'vitest'
import { CommandGenerator } from '../support/command-generator'
import { listCommandNames } from '../support/commands/command-table'

const MAX_SEED = 200
const STEP_COUNT = 60

it.each(['dbu', 'gempire'] as const)('%s: the generator gets every command accepted', (game) => {
  const unacceptedNames = new Set<string>(listCommandNames(game))
  // Every seed up to `MAX_SEED` may be tried, so a change to the rules cannot fail this test by shifting the dice.
  for (let seed = 1; seed <= MAX_SEED && unacceptedNames.size > 0; seed++) {
    const generator = new CommandGenerator(game, seed)
    for (let step = 0; step < STEP_COUNT; step++) {
      const command = generator.generateCommand(unacceptedNames)
      if (generator.runStep(command)) unacceptedNames.delete(command[0])
    }
  }
  expect([...unacceptedNames]).toEqual([])
})
