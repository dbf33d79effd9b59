// A PDF contains what the screen shows.
import { expect, test, type App } from './app'
import { expectValidLayout } from './pdf'
import { savePdf } from './print-dialog'

const FIVES = [5, 5, 5, 5, 5, 5, 5]

/** The label of every explained number in these regions, such as "Strike +10". */
async function listScreenNumbers(app: App, ...regions: string[]) {
  const labels: string[] = []
  for (const region of regions) {
    const buttons = app.region(region).getByRole('button', { name: /\D [+−]?\d+$/ })
    await expect(buttons.first()).toBeVisible()
    labels.push(...(await buttons.evaluateAll((elements) => elements.map(({ ariaLabel }) => ariaLabel ?? ''))))
  }
  return labels.filter((label) => label && !label.startsWith('Roll '))
}

test('a DBU sheet, the Ledger, the file names and the paper size', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.startSession(1)
  const name = 'Gorm'.padEnd(60, 'm')
  const gorm = await app.createNpc(name, 'saiyan', 10, FIVES, {
    'state.holdingBack': 1,
    'state.breakthrough': 2,
    'build.bonuses': [
      { label: 'High ground', stat: 'strike', amount: 3, scale: 'flat', on: true },
      { label: 'Old wound', stat: 'dodge', amount: -1, scale: 'T', on: false },
    ],
    'build.auras': [{ id: 'ember', name: 'Ember', type: 'aura:burning', parts: [], notes: '' }],
    'build.raceRanks': { stealth: 2 },
  })
  await app.run('dbu.aura', { id: gorm, aura: 'ember' })
  await app.openCharacter(name)
  const numbers = await listScreenNumbers(app, 'Rolls')
  const rollsText = await app.region('Rolls').innerText()
  const facts = [/Greater\s+\d+d\d+/, /Melee Range\s+\d+ Squares?/].map((pattern) => pattern.exec(rollsText)![0])
  const sheet = await savePdf(app, 'parity-sheet', { paper: 'Letter' })
  expectValidLayout(sheet, 'Letter')
  expect(numbers.length).toBeGreaterThan(20)
  for (const expected of [
    ...numbers,
    ...facts.map((fact) => fact.replace(/\s+/g, ' ')),
    ...['Holding Back 1', 'Breakthrough 2', 'High ground ON · +3 Strike', 'Old wound Off · −1(T) Dodge'],
    ...['Ember LIT', 'Stealth (2 ranks)'],
  ])
    expect.soft(sheet.text).toContain(expected)
  expect(await app.getSuggestedName()).toBe(`${name}.pdf`)
  await savePdf(app, 'parity-private', { paper: 'Letter', audience: 'Game master' })
  expect.soft(await app.getSuggestedName()).toBe(`${name} (game master).pdf`)

  const ids: string[] = []
  for (const each of ['Ash', 'Bel', 'Cy', 'Dee']) ids.push(await app.createNpc(each, null, 5, FIVES))
  const take = (kind: string, dominant: string, target: string) =>
    app.run('dbu.take', { kind, dominant, targets: [target], choices: {}, fight: false })
  await take('absorption', ids[1], ids[2])
  await take('possession', ids[0], ids[1])
  await take('absorption', gorm, ids[3])

  await app.restart()
  await app.openScreen('Ledger')
  await app.page.keyboard.press('ControlOrMeta+p')
  await expect.soft(app.dialog.getByRole('radio', { name: 'Letter' })).toBeChecked()
  await app.click('Close', app.dialog)
  const tree = await savePdf(app, 'parity-tree')
  expect(tree.text).toMatch(/Bel in Ash.*Cy in Bel/)
  const getIndent = (word: string) =>
    Math.min(...tree.pages[0].words.filter(({ text }) => text === word).map(({ left }) => left))
  expect.soft(getIndent('Cy')).toBeGreaterThan(getIndent('Bel'))

  await app.field('Kind of bond').selectOption({ label: 'Possession' })
  await app.radio('Timeline')
  const timeline = await savePdf(app, 'parity-timeline')
  expectValidLayout(timeline, 'A4')
  expect(timeline.text).toMatch(/1 bond · Present bonds only · Possession Timeline.*Bel in Ash/)
  expect(timeline.text).not.toMatch(/Cy in Bel|Dee/)
})

test('a gem’s sheet', async ({ app }) => {
  await app.newCampaign('Gempire')
  const id = await app.run('gem.create', { name: 'Ruby', gemstone: 'gemstone:ruby', era: 2 })
  await app.edit(id, { secret: true, 'state.owesTurn': true, 'build.ranks.SPR': 40 })
  await app.openCharacter('Ruby')
  const numbers = await listScreenNumbers(app, 'Stats and ranks')
  const warning = await app.page.locator('main .callout.warning').innerText()
  const { text } = await savePdf(app, 'parity-gem', { audience: 'Game master' })
  for (const expected of [...numbers, warning, 'Secret', 'Skips a turn']) expect.soft(text).toContain(expected)
})
