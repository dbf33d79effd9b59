// The general command generator seldom reaches a Duel or a Grapple, so these fights consist of little else.
import { expect, it } from 'vitest'
import { UserError } from '@shared/errors'
import { ContestTestDriver } from '../support/contests'
import { createTechnique } from '../support/dbu'
import { createSeededEnvironment } from '../support/seeded-environment'

const STEP_COUNT = 70

it.each([1, 2, 3])('seed %i: every answer on offer is accepted and undone, and a Grapple stays mutual', (seed) => {
  const driver = new ContestTestDriver(seed)
  const rollDie = createSeededEnvironment(seed + 7).dice
  const pick = <T>(items: readonly T[]): T => items[rollDie(items.length) - 1]
  const techniques = [createTechnique('Wave', { parts: [{ id: 'advantage:power-shot', rank: 2 }] })]
  const ids = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => driver.addFighter(name, [], { techniques }))
  driver.startOnGrid([ids[0], 5, 5], [ids[1], 6, 5], [ids[2], 5, 6], [ids[3], 6, 6])
  driver.setSides([ids[0], ids[2]], [ids[1], ids[3]])

  function createAnswer() {
    const choices: Record<string, string> = {}
    // A choice can add fields, so they are picked one at a time.
    for (let field; (field = driver.prompt.fields?.find(({ key }) => !(key in choices)));) {
      const values = field.options.filter(({ blockedReason }) => !blockedReason).map(({ value }) => value)
      choices[field.key] = values.includes('duel') ? 'duel' : pick(values)
      driver.run('prompt.save', { id: driver.prompt.id, answer: { choices } })
    }
    const numbers = (driver.prompt.numbers ?? []).map(({ key, min, max }) => [key, pick([min, max])])
    return { choices, numbers: Object.fromEntries(numbers) }
  }

  function createCommand(): [string, object] {
    if (driver.prompt) return ['prompt.answer', { id: driver.prompt.id, answer: createAnswer() }]
    const { round, turn: id } = driver.encounter
    const attack = { attackerId: id, targetIds: [ids[(ids.indexOf(id!) + 1) % 4]], foundation: 'energy', charges: 2 }
    const items = driver.listBarItems(id!).filter(({ blockedReason }) => !blockedReason)
    return pick<[string, object]>([
      ['encounter.next', { round, turn: id }],
      ['dbu.attack', { ...attack, choices: { unitedAttack: 'yes' } }],
      ['dbu.move', { id, to: { x: pick([4, 5, 6, 7]), y: pick([4, 7]) } }],
      ...items.map(({ command, target }): [string, object] => [
        command.name,
        { ...command.payload, ...(target && { [target.field]: pick(target.candidateIds!) }) },
      ]),
    ])
  }

  for (let step = 0; step < STEP_COUNT; step++) {
    const [name, payload] = createCommand()
    const before = driver.dumpRecords()
    try {
      driver.campaign.runCommand(name, payload)
    } catch (error) {
      if (error instanceof UserError && name !== 'prompt.answer') continue
      throw error
    }
    driver.campaign.undo()
    expect(driver.dumpRecords(), name).toEqual(before)
    driver.campaign.redo()
    for (const id of ids) {
      const { grapple } = driver.getState(id)
      if (!grapple) continue
      expect(driver.getState(grapple.otherId).grapple?.otherId).toBe(id)
      expect(driver.hasCondition(id, 'guard-down')).toBe(true)
    }
    expect(new Set(ids.map((id) => driver.getPosition(id).join())).size).toBe(ids.length)
  }
})
