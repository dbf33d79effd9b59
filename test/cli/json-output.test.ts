// The documented JSON of `amalgam library` and `amalgam sheets`.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { executeCommand } from '@main/cli/commands'
import { loadDbuEntries } from '@main/library/dbu'
import { listAllEffects } from '@shared/dbu/entries'
import { runSheetsCommand } from '../players/outputs'
import { DbuTestDriver, createTechnique } from '../support/dbu'

const runCommand = (...args: string[]) => executeCommand(args, () => Promise.reject(new Error('No PDF is expected.')))

describe('library', () => {
  it('has every built-in entry, with the effects of its options and sub-traits in one list', async () => {
    const items = JSON.parse(await runCommand('library'))
    expect(items).toEqual(
      loadDbuEntries().map((entry) => ({
        id: entry.id,
        name: entry.name,
        kind: entry.kind,
        effects: listAllEffects(entry).map(({ id }) => ({
          id: `${entry.id}#${id}`,
          automation: expect.stringMatching(/^(automated|assisted|manual)$/),
          text: expect.stringMatching(/\w/),
        })),
      })),
    )
    expect(items.find(({ id }) => id === 'trait:saiyan:saiyan-heritage').effects.at(-1)).toEqual({
      id: 'trait:saiyan:saiyan-heritage#tailless-1',
      automation: 'automated',
      text: '[Option: Tailless] While in a Form or an Enhancement: +1(T) Wound and Soak',
    })
  })

  it('takes no file and no option', async () => {
    await expect(runCommand('library', 'party.amalgam')).rejects.toThrow('That is not a whole command')
    await expect(runCommand('library', '--paper', 'A4')).rejects.toThrow('--paper does not go with library')
  })
})

it('sheets has the documented fields of a DBU character', async () => {
  const driver = new DbuTestDriver()
  const talent = driver.run('entry.save', {
    entry: {
      kind: 'talent',
      name: 'Plated',
      effects: [{ id: '1', adjust: [{ stats: ['damage-reduction'], amount: 1, scale: 'T' }] }],
    },
  })
  const build = { race: 'saiyan', techniques: [createTechnique('Ray')], levels: { 1: { talents: [talent] } } }
  const transformations = [{ id: 'transformation:ajisa-namekian' }]
  driver.addNpc('Kale', 8, { ...build, transformations }, [5, 9, 7, 2, 6, 1, 3])
  const directory = mkdtempSync(join(tmpdir(), 'amalgam-test-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  const [sheet] = JSON.parse(await runSheetsCommand(driver.campaign, directory))

  // Soak is Tenacity 7, and a quarter of Force 9 rounded up.
  expect(sheet).toMatchObject({
    level: 8,
    soak: 10,
    defense: 5,
    damageReduction: 2,
    might: 9,
    initiative: 2,
    surgency: 9,
  })
  expect(sheet.wounds).toEqual({ physical: 9, energy: 9, magic: 1 })
  const physique = sheet.traits.find(({ name }) => name === 'Powerful Physique')
  expect(physique).toMatchObject({
    id: 'trait:saiyan:powerful-physique',
    tier: 'secondary',
    lost: null,
    from: null,
    options: [],
  })
  expect(physique.effects[0]).toMatchObject({
    automation: 'automated',
    text: '+3 Soak (¼ of Force Modifier 9, rounded up)',
    inactiveReason: null,
  })
  expect(sheet.talents).toMatchObject([{ name: 'Plated', effects: [{ text: '+2 Damage Reduction (1 × Tier 2)' }] }])
  expect(sheet.techniques).toMatchObject([
    { name: 'Ray', tp: 8, kp: expect.any(Number), foundation: 'energy', ultimate: false },
  ])
  expect(sheet.warnings).toContainEqual(expect.objectContaining({ text: 'Ajisa Namekian: Namekian only.' }))
})
