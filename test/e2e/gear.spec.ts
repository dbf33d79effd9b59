// Gear in the builder, on the sheet, on paper and in the Library's form.
import { expect, test, type App } from './app'
import { findLayoutDefects } from './layout'
import { expectValidLayout } from './pdf'
import { savePdf } from './print-dialog'

async function checkLayout(app: App, name: string) {
  for (const [theme, width, height] of [
    ['dark', 1024, 600],
    ['light', 1920, 1080],
  ] as const) {
    await app.request('app.theme', { theme })
    await app.resize(width, height)
    await app.region('Weapons').evaluate((element) => element.scrollIntoView())
    await app.saveScreenshot(`${name}-${theme}`)
    expect(await findLayoutDefects(app.page)).toEqual([])
  }
}

async function pickByKeyboard(app: App, picker: string, search: string, region: string) {
  await app.click(picker, app.region(region))
  await app.page.getByLabel(/^Search: /).fill(search)
  await app.page.keyboard.press('Enter')
}

test('gear is built, counts on the sheet and on paper, and is used', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Trunks', null, 10, [5, 5, 5, 5, 5, 5, 5])
  await app.openCharacter('Trunks')
  await app.radio('Builder')
  await app.click(/Gear/, app.page.getByRole('navigation', { name: 'Steps' }))
  const weapons = app.region('Weapons')
  await app.click('Add Weapon')
  await app.typeInto(app.field('Weapon’s name'), 'Brave Sword', 'Tab')
  await app.field('Weapon size').selectOption({ label: 'Big' })
  await pickByKeyboard(app, 'Add a Quality', 'Artisan', 'Weapons')
  await expect(weapons).toContainText('1 of 0 Quality Slots')
  await app.typeInto(app.field('Craftsmanship', weapons), '3', 'Tab')
  await expect(weapons).toContainText('1 of 2 Quality Slots')
  await app.expectNumber(`Brave Sword Wound +${5 + 6 + 6 + 3}`)
  await app.click('Add Apparel')
  await app.typeInto(app.field('Piece'), 'Capsule jacket', 'Tab')
  await pickByKeyboard(app, 'Add a Quality', 'Beautiful Attire', 'Apparel')
  await app.field('Skill').selectOption({ label: 'Persuasion' })
  await pickByKeyboard(app, 'Add an Accessory', 'Helmet', 'Accessories')
  await pickByKeyboard(app, 'Add an item from the Library', 'Senzu', 'Items and other gear')
  await checkLayout(app, 'gear-builder')

  await app.page.getByRole('link', { name: 'Done: see the sheet' }).click()
  await app.typeInto(app.field('Brave Sword Life'), '100', 'Tab')
  await app.click('Sheathe: Brave Sword')
  await expect(weapons).toContainText('Sheathed')
  await checkLayout(app, 'gear-sheet')
  const pdf = await savePdf(app, 'gear')
  expectValidLayout(pdf, 'A4')
  expect(pdf.text).toContain('Sheathed · Strike −2 · Wound +20 · Life 100 of 112')
  await app.region('Apparel and gear').getByRole('button', { name: /^Use/ }).first().click()
  await expect(app.region('Apparel and gear')).toContainText('× 0')
})

test('a homebrew Weapon Quality is made in the Library', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.openScreen('Library')
  await app.field('Kind of entry').selectOption('weapon-quality')
  await app.click('Add your own', app.header)
  await app.typeInto(app.field('Name', app.dialog), 'Barbed', 'Tab')
  await app.typeInto(app.field('Most slots', app.dialog), '2', 'Tab')
  await app.field('Magic', app.dialog).uncheck()
  await app.saveScreenshot('gear-homebrew')
  await app.click(/^Save/, app.dialog)
  await expect(app.page.getByRole('main')).toContainText(/1 to 2 slots.*Physical, Energy(?!, Magic)/s)
})
