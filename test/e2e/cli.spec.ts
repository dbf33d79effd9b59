// The command line, as a script calls it: with no display, and with the app open.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, getFixturePath, test, type App } from './app'
import { runAmalgam } from './cli'
import { expectValidLayout, readPdf } from './pdf'

async function exportWorkedExample(app: App) {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', null, 10, [8, 11, 9, 2, 6, 4, 5])
  await app.createNpc('Lio', null, 7, [10, 5, 6, 4, 9, 1, 3])
  await app.createNpc('Mira', null, 5, [4, 9, 4, 8, 5, 8, 1])
  for (let index = 0; index < 2; index++) await app.createNpc('Twin', null, 1, [1, 1, 1, 1, 1, 1, 1])
  const file = await app.stubFileDialogs(join(app.directory, 'example.amalgam'))
  await app.request('files.export', { campaign: await app.getCampaignId(), ids: null, forPlayers: false })
  return file
}

test('sheets prints totals as JSON, without truncating a large output', ({ app }) => {
  const { payload } = JSON.parse(readFileSync(getFixturePath('dbu-sheet/saiyan.json'), 'utf8'))
  const file = join(app.directory, 'many.json')
  writeFileSync(file, JSON.stringify(Array(200).fill(payload)))
  const sheets = runAmalgam('sheets', file).json()
  expect(sheets).toHaveLength(200)
  expect(sheets[199]).toMatchObject({
    ...{ name: 'Kohlra', tier: 3, maxLife: 444, maxKi: 455, maxCapacity: 120, strike: 18, dodge: 15 },
    scores: { AG: 10, FO: 12, TE: 9, SC: 1, IN: 8, MA: 1, PE: 3 },
    modifiers: { AG: 15, FO: 17, TE: 14, SC: 1, IN: 11, MA: 6, PE: 3 },
    // Cognitive is Insight 8, and 1(T) from Warrior's Pride.
    saves: { impulsive: 13, cognitive: 11, corporeal: 15, morale: 3 },
  })
  expect(readdirSync(join(app.dataDirectory, 'campaigns'))).toEqual([])
})

test('preview gives the worked examples', async ({ app }) => {
  const file = await exportWorkedExample(app)
  const runPreview = (...args: string[]) => runAmalgam('preview', file, '--dominant', 'Gorm', ...args).json()
  const approximateChance = (chance: number) => expect.closeTo(chance, 5)
  expect(runPreview('--possess', 'Lio')).toMatchObject({
    sheet: { modifiers: { AG: 12, FO: 8, TE: 9 } },
    odds: {
      maneuver: approximateChance(0.091746),
      escapeFirstTurn: approximateChance(0.6775),
      escapeAtEnd: approximateChance(0.85425),
    },
  })
  expect(runPreview('--absorb', 'Lio', '--absorb', 'Mira')).toMatchObject({
    sheet: { modifiers: { AG: 11, FO: 14, MA: 6 } },
    odds: { escapeFirstTurn: approximateChance(0.392625), escapeAtEnd: approximateChance(0.6775) },
  })
  // Two Rubies need more than 14: the roller has SPR 10, so 16 faces of the 20 will do.
  const gems = JSON.parse(readFileSync(getFixturePath('formats/gempire-1.amalgam'), 'utf8'))
  Object.assign(gems.characters.find(({ name }) => name === 'Amethyst 9ZR').build, { gemstone: 'gemstone:ruby' })
  gems.characters.find(({ name }) => name === 'Amethyst 9ZR').build.ranks.SPR = 10
  writeFileSync(file, JSON.stringify(gems))
  expect(runAmalgam('preview', file, '--fuse', 'Ruby 2MX', '--fuse', 'Amethyst 9ZR').json()).toMatchObject({
    sheet: { baseHealth: 60 },
    odds: { fusion: approximateChance(0.8), instigator: 'Ruby 2MX' },
  })
})

test('odds prints the chance to hit and the expected damage', async ({ app }) => {
  const file = await exportWorkedExample(app)
  const odds = runAmalgam('odds', file, '--attacker', 'Gorm', '--target', 'Lio').json()
  expect(Object.keys(odds)).toEqual(['hit', 'expectedDamage'])
  await app.openScreen('Fusion Lab')
  await app.pick('Dominant', 'Gorm')
  await app.pick('Add a target', 'Mira')
  await app.pick('Odds against', 'Lio')
  await expect(app.page.getByRole('group', { name: 'Matchups' }).first()).toContainText(odds.expectedDamage.toFixed(1))
  await app.saveScreenshot('lab-matchups')
})

test('errors go to standard error, with a non-zero exit', async ({ app }) => {
  const file = await exportWorkedExample(app)
  for (const [args, message] of [
    [['preview', file, '--dominant', 'Gorm', '--absorb', 'Twin'], '2 characters are named “Twin”'],
    [['preview', file, '--dominant', 'Gorm', '--absorb', 'Nobody'], 'Nobody in the file is named'],
    [['preview', file, '--dominant', 'Gorm', '--absorb', 'Gorm'], 'cannot hold themself'],
    [['sheets', join(app.directory, 'missing')], 'cannot be read'],
    [['sheets'], 'not a whole command'],
  ] as const) {
    expect(runAmalgam(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) })
  }
  expect(runAmalgam('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('amalgam sheets FILE') })
})

test('pdf --gm prints everyone in the file', ({ app }) => {
  const outputPath = join(app.directory, 'party.pdf')
  expect(
    runAmalgam('pdf', getFixturePath('formats/dbu-1.amalgam'), outputPath, '--paper', 'Letter', '--gm').status,
  ).toBe(0)
  const pdf = readPdf(outputPath)
  expectValidLayout(pdf, 'Letter')
  expect(pdf.listBookmarks()).toEqual(expect.arrayContaining(['Tarro', 'Majin Nougat', 'Doctor Vesper']))
})
