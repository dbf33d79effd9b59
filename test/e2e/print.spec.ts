// Every kind of PDF, made through the window on both papers.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from './app'
import { expectValidLayout, readPdf, type Pdf } from './pdf'
import { savePdf } from './print-dialog'

const FIVES = [5, 5, 5, 5, 5, 5, 5]

async function expectOnBothPapers(app: App, name: string, texts: (string | RegExp)[], options = {}) {
  let pdf!: Pdf
  for (const paper of ['A4', 'Letter'] as const) {
    pdf = await savePdf(app, name, { ...options, paper })
    expectValidLayout(pdf, paper)
    for (const text of texts) expect(pdf.text)[typeof text === 'string' ? 'toContain' : 'toMatch'](text as never)
  }
  return pdf
}

/** The accessible names of the numbers with these `labels`, such as "Strike +10". */
const readScreenNumbers = (app: App, ...labels: string[]) =>
  Promise.all(
    labels.map(async (label) => (await app.button(new RegExp(`^${label} [+−]?\\d+$`)).getAttribute('aria-label'))!),
  )
const DBU_NUMBERS = ['Max Life', 'Max Ki', 'Agility', 'Force', 'Magic', 'Strike', 'Dodge', 'Soak', 'Cognitive', 'Haste']

test('each kind of DBU page', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe', 'Sweet Tooth')
  await app.startSession(1)
  await app.field('Notes for the recap').fill('The bakery burned down.')
  const gorm = await app.createNpc('Gorm', 'majin', 10, [8, 11, 9, 2, 6, 4, 5], {
    tags: ['Party'],
    gmNotes: 'Fears salt',
  })
  const lio = await app.createNpc('Lio', 'saiyan', 7, [10, 5, 6, 4, 9, 1, 3], {
    tags: ['Party'],
    'build.transformations': [{ id: 'transformation:kaioken' }],
  })
  const members = [await app.createNpc('Ash', 'saiyan', 5, FIVES), await app.createNpc('Bel', 'namekian', 5, FIVES)]
  await app.createNpc('Spy', null, 5, FIVES, { secret: true, tags: ['Party'] })

  await app.openCharacter('Lio')
  const sheet = await expectOnBothPapers(app, 'sheet', ['Kaioken', ...(await readScreenNumbers(app, ...DBU_NUMBERS))])
  // The Racial Traits and Kaioken's traits are printed with every effect.
  expect(sheet.pages.length).toBeLessThanOrEqual(3)
  expect(await app.getSuggestedName()).toBe('Lio.pdf')

  await app.openScreen('Fusion Lab')
  await app.pick('Dominant', 'Gorm')
  await app.pick('Add a target', 'Lio')
  await expectOnBothPapers(app, 'lab', [
    'Fusion Lab: Absorption',
    'Fusion Lab: Possession',
    'Force 11 13',
    'Force 11 8',
  ])

  await app.run('dbu.take', {
    kind: 'absorption',
    dominant: gorm,
    targets: [lio],
    choices: {},
    fight: false,
    struggling: 4,
  })
  await app.run('dbu.fuse', { method: 'potara', members, choices: {}, name: 'Abel', dance: false })
  await app.openCharacter('Gorm')
  const borrowed = ['Kaioken [from Lio]', 'Struggling 4', ...(await readScreenNumbers(app, ...DBU_NUMBERS))]
  expect((await expectOnBothPapers(app, 'dominant', borrowed)).text).not.toContain('Fears salt')
  expect((await savePdf(app, 'private', { audience: 'Game master' })).text).toContain('Fears salt')

  await app.openCharacter('Abel')
  await expectOnBothPapers(app, 'fusion', [
    'Potara Fusion of Ash and Bel',
    ...(await readScreenNumbers(app, ...DBU_NUMBERS)),
  ])
  await app.openScreen('Ledger')
  await expectOnBothPapers(app, 'ledger', ['Lio in Gorm', 'Ash in Abel', 'since session 1'])
  await app.openScreen('Sessions')
  await expect(app.region('Session 1')).toBeVisible()
  await expectOnBothPapers(app, 'recap', ['Gorm absorbs Lio.', 'The bakery burned down.'])
  expect((await expectOnBothPapers(app, 'blank', ['Strike', 'Skills'], { what: 'A blank sheet' })).pages).toHaveLength(
    1,
  )

  const party = await expectOnBothPapers(app, 'party', ['Gorm', 'Lio'], { what: 'Everyone tagged Party' })
  expect(party.listBookmarks()).toEqual(expect.arrayContaining(['Gorm', 'Lio']))
  expect(party.text).not.toContain('Spy')
})

test('each kind of Gempire page', async ({ app }) => {
  await app.newCampaign('Gempire')
  const parts = []
  for (const [name, weapon] of [
    ['Ruby', 'spear'],
    ['Amethyst', 'whip'],
  ]) {
    parts.push(await app.run('gem.create', { name, gemstone: `gemstone:${name.toLowerCase()}`, era: 2 }))
    const weapons = [{ id: `weapon:${weapon}`, abilities: [] }]
    await app.edit(parts.at(-1), { 'build.weapons': weapons, 'build.unlocks.hetero': true, 'build.ranks.SPR': 10 })
  }
  await app.openCharacter('Ruby')
  await expectOnBothPapers(app, 'gem', ['Spear', ...(await readScreenNumbers(app, 'Base Health', 'Melee damage'))])
  expect(
    (await expectOnBothPapers(app, 'blank-gem', ['Hardlight Weapons'], { what: 'A blank sheet' })).pages,
  ).toHaveLength(1)

  await app.openScreen('Fusion Lab')
  for (const name of ['Ruby', 'Amethyst']) await app.pick('Add a gem or a fusion', name)
  await expectOnBothPapers(app, 'gem-lab', ['this has not happened', '10.0%', 'Base Health 70'])
  await app.field('Her name').fill('Cinder')
  await app.click('Attempt the fusion')
  await app.answer('Hetero-Fusion', '20')
  await app.openCharacter('Cinder')
  for (const name of ['Ruby’s Spear', 'Amethyst’s Whip']) await app.field(`Fuse ${name}`).check()
  await app.click('Fuse the ticked weapons')
  await expectOnBothPapers(app, 'gem-fusion', ['Base Health 70', /Components Ruby.*Amethyst/, /Summoned.*Spear.*Whip/])
})

test('nothing is clipped, whatever the length or the script', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const name = 'W'.repeat(200)
  const library: { entry }[] = await app.request('library', {
    campaign: await app.getCampaignId(),
    kind: 'transformation',
  })
  const forms = library.slice(0, 60).map(({ entry }) => entry)
  const lines = Array.from({ length: 300 }, (_, index) => `Line${index} of the chronicle`)
  const dominant = await app.createNpc(name, 'majin', 30, FIVES, {
    notes: `${lines.join('\n')}\n${'x'.repeat(900)}`,
    'build.transformations': forms.map(({ id }) => ({ id })),
  })
  const names = ['Zoë Ångström', 'Жанна Ёлкина', '孫悟飯', 'V'.repeat(200), 'Five', 'Six', 'Seven']
  const targets = []
  for (const each of names) targets.push(await app.createNpc(each, 'saiyan', 5, [9, 9, 9, 9, 9, 9, 9]))
  await app.run('dbu.take', { kind: 'absorption', dominant, targets, choices: {}, fight: false })

  await app.openCharacter(name)
  const pdf = await expectOnBothPapers(app, 'huge', [...names.slice(0, 3), ...lines, ...forms.map((form) => form.name)])
  // A page break can fall inside a word, and puts the next page's header there.
  const bodyText = pdf.text.replaceAll(' ', '').replace(/W+…Page\d+of\d+Testcampaign/g, '')
  for (const unbroken of [name, names[3], 'x'.repeat(900)]) expect(bodyText).toContain(unbroken)
  for (const page of pdf.pageTexts) expect(page).toContain('WWWWWWWWWW')
})

test('portraits of any shape print, the same in the dark theme', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const sizes = { Tall: [100, 3000], Wide: [3000, 100], Huge: [6000, 6000] }
  for (const [name, [width, height]] of Object.entries(sizes)) {
    await app.createNpc(name, null, 1, FIVES)
    await app.openCharacter(name)
    await app.radio('Builder')
    const imageBase64 = await app.page.evaluate(
      ({ width, height }) => {
        const canvas = Object.assign(document.createElement('canvas'), { width, height })
        canvas.getContext('2d')!.fillRect(0, 0, width, height)
        return canvas.toDataURL('image/jpeg').split(',')[1]
      },
      { width, height },
    )
    const file = { name: 'face.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(imageBase64, 'base64') }
    await app.page.locator('input[type=file]').setInputFiles(file)
    await expect(app.page.locator('header img')).toBeVisible()
  }
  const light = await savePdf(app, 'portraits', { what: 'Everyone' })
  const pixels = light.listImages().map((row) => row.trim().split(/\s+/).slice(3, 5).join('×'))
  expect(pixels).toEqual(['512×512', '18×512', '512×18'])
  const headings = light.pages.map(({ words }) => words.find(({ text }) => text === 'Attribute')!.top)
  expect(new Set(headings).size).toBe(1)

  await app.openScreen('Settings')
  await app.radio('Dark')
  const dark = await savePdf(app, 'dark', { what: 'Everyone' })
  expect(dark.renderFirstPage().equals(light.renderFirstPage())).toBe(true)
})

test('printing opens from the menu, can be cancelled, and reports an unwritable path', async ({ app }) => {
  await app.openSample('Dragon Ball Universe')
  await app.createNpc('Who/What: "Me?"', null, 1, FIVES)
  await app.openCharacter('Who/What: "Me?"')
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('print')!.click())
  const unwritablePath = await app.stubFileDialogs(join(app.directory, 'missing', 'sheet.pdf'))
  await app.click('Save as PDF…')
  await expect(app.dialog.getByRole('alert')).toContainText('cannot be found or opened')
  expect([existsSync(unwritablePath), await app.getSuggestedName()]).toEqual([
    false,
    expect.stringMatching(/^Who +What +Me\.pdf$/),
  ])

  await app.field('What').selectOption({ label: 'Everyone' })
  await app.click('Stop')
  await expect(app.dialog).toContainText('Cancelled.')
})

test('a job that supersedes another renders all of its pages', async ({ app }) => {
  await app.openSample('Dragon Ball Universe')
  const request = { campaign: await app.getCampaignId(), subject: { kind: 'roster' }, paper: 'A4', forPlayers: false }
  const getPdfSize = (wait: number | null) =>
    app.page.evaluate(
      async ({ input, wait }) => {
        const makePdf = () => window.amalgam.invoke('print.make', input as never)
        if (wait !== null) await Promise.race([makePdf(), new Promise((resolve) => setTimeout(resolve, wait))])
        const result = await makePdf()
        return result.ok ? result.value?.bytes.length : result.error.message
      },
      { input: request, wait },
    )
  const expectedSize = await getPdfSize(null)
  for (let wait = 40; wait <= 280; wait += 30) expect(await getPdfSize(wait)).toBe(expectedSize)
})

test('a long job renders every page in a subprocess, and can be cancelled', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const names = Array.from({ length: 30 }, (_, index) => `Extra ${index + 1}`)
  for (const name of names) await app.createNpc(name, null, 1, FIVES)
  await app.createNpc('Spy', null, 1, FIVES, { secret: true })
  await app.page.keyboard.press('ControlOrMeta+p')
  await expect(app.dialog).toContainText(/Laying out|Making the pages/)
  await app.click('Stop')
  await expect(app.dialog).toContainText('Cancelled.')
  await app.click('Close', app.dialog)

  const path = await app.stubFileDialogs(join(app.directory, 'crowd.pdf'))
  await app.page.keyboard.press('ControlOrMeta+p')
  await expect(app.dialog).toContainText('Page 1 of 30', { timeout: 60_000 })
  await app.confirm('Save as PDF…')
  const pdf = readPdf(path)
  expect(pdf.listBookmarks()).toEqual(expect.arrayContaining(names))
  expect(pdf.text).not.toContain('Spy')
  // The subprocess's profile is here, and so not in the temporary directory.
  expect(existsSync(join(app.dataDirectory, 'Print Profile'))).toBe(true)
})
