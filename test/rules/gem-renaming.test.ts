// Gempire's rules read ids, so an entry can be renamed at any time.
import { expect, it } from 'vitest'
import { loadGemExamples } from '@main/library/gempire'
import { UserError } from '@shared/errors'
import { checkSeeds } from '../support/check-seeds'
import { CommandGenerator } from '../support/command-generator'

const ROUND_COUNT = 3
const STEPS_PER_ROUND = 20

/** Both campaigns save every entry, so that their injected ids and clocks stay equal. */
function renameEntries({ driver, reader }: CommandGenerator, getName: (name: string) => string) {
  const entries = [...loadGemExamples(), ...driver.campaign.store.rows.listRecords('entries')]
  for (const entry of entries.flatMap(({ id }) => reader.findEntry(id) ?? []))
    driver.run('entry.save', { id: entry.id, entry: { ...entry, name: getName(entry.name) } })
}

const listNumbers = (value: unknown): number[] =>
  typeof value === 'number' ? [value] : typeof value === 'object' ? Object.values(value ?? {}).flatMap(listNumbers) : []

/** Returns the kind of the refusal, or each sheet's numbers. They are sorted, because lists are ordered by name. */
function runCommand(generator: CommandGenerator, command: [string, object]) {
  try {
    generator.driver.campaign.runCommand(...command)
  } catch (error) {
    if (error instanceof UserError) return error.failure.kind
    throw error
  }
  return generator.roster.toSorted().map((id) => listNumbers(generator.driver.getSheet(id)).sort((a, b) => a - b))
}

it('renaming every entry, even to one name, changes no number and no refusal', () => {
  let fusionCount = 0
  checkSeeds(12, (seed) => {
    const [control, subject] = [new CommandGenerator('gempire', seed), new CommandGenerator('gempire', seed)]
    for (const { driver } of [control, subject]) driver.fuse(driver.addExampleGems())
    let nameCount = 0
    for (let round = 0; round < ROUND_COUNT; round++) {
      renameEntries(control, (name) => name)
      renameEntries(subject, () => (round % 2 === 0 ? 'Same' : `Name ${nameCount++}`))
      for (let step = 0; step < STEPS_PER_ROUND; step++) {
        const command = control.generateCommand()
        expect(runCommand(subject, command), command[0]).toEqual(runCommand(control, command))
      }
      fusionCount += control.roster.filter((id) => control.driver.getSheet(id).fusion).length
    }
  })
  expect(fusionCount).toBeGreaterThan(10)
})
