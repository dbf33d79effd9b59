// A technique's parts in the builder, on paper and in the Library's form.
import { expect, test, type App } from './app'
import { findLayoutDefects } from './layout'
import { expectValidLayout } from './pdf'
import { savePdf } from './print-dialog'

async function addPart(app: App, kind: string, name: string) {
  await app.page.getByRole('button', { name: kind, exact: true }).click()
  await app.page.getByLabel(/^Search: /).fill(name)
  await app.page.keyboard.press('Enter')
}

test('a technique’s picks are made in its form, which shows what each part does', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Tien', null, 10, [5, 5, 5, 5, 5, 5, 5])
  await app.openCharacter('Tien')
  await app.radio('Builder')
  await app.click(/Techniques/, app.page.getByRole('navigation', { name: 'Steps' }))
  await app.click('Add technique')
  await app.typeInto(app.field('Technique’s name'), 'Tri-Beam', 'Tab')
  const form = app.page.getByRole('group', { name: 'Tri-Beam' })
  const select = (name: string, label: string) =>
    form.getByRole('combobox', { name, exact: true }).selectOption({ label })
  await select('Foundation', 'Energy')
  await select('Profile', 'Beam')
  await select('Super Profile', 'Multi-Profile')
  await select('Multi-Profile: Second Profile', 'Blast')
  await addPart(app, 'Advantage', 'Accurate')
  await addPart(app, 'Advantage', 'Twin-Linked')
  await select('Twin-Linked: Combat Roll', 'Wound')
  await addPart(app, 'Disadvantage', 'Restricted – State')
  await select('Restricted – State: State', 'Raging')
  for (const text of ['A Standard Cone', '+3 Strike', 'Roll Wound twice', 'Restricted – State: Raging'])
    await expect(form).toContainText(text)

  for (const [theme, width, height] of [
    ['dark', 1024, 600],
    ['light', 1920, 1080],
  ] as const) {
    await app.request('app.theme', { theme })
    await app.resize(width, height)
    await form.evaluate((element) => element.scrollIntoView())
    await app.saveScreenshot(`technique-form-${theme}`)
    expect(await findLayoutDefects(app.page)).toEqual([])
  }

  await app.radio('Sheet')
  const pdf = await savePdf(app, 'technique')
  expectValidLayout(pdf, 'A4')
  // Beam costs 8(T), Blast as the second Profile 2(T), and 17 TP 4(T).
  for (const text of [`${(8 + 2 + 4) * 3} Ki`, '+3 Strike', 'Twin-Linked: Wound']) expect(pdf.text).toContain(text)
})

test('a homebrew Disadvantage has a condition of use', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.openScreen('Library')
  await app.field('Kind of entry').selectOption('disadvantage')
  await app.click('Add your own', app.header)
  await app.typeInto(app.field('Name', app.dialog), 'Wind-Up', 'Tab')
  await app.click(/condition of use/i, app.dialog)
  await app.saveScreenshot('technique-homebrew')
  await app.click(/^Save/, app.dialog)
  await expect(app.page.getByRole('main')).toContainText('Usable only while you are outside the Melee Range')
})
