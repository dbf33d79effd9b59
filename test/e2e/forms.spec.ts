// The homebrew and builder forms keep what an edit does not touch.
import type { Locator } from '@playwright/test'
import { expect, test, type App } from './app'

async function retypeField(field: Locator, text: string) {
  await field.press('ControlOrMeta+a')
  await field.press('Backspace')
  await field.blur()
  await field.pressSequentially(text)
  await field.blur()
}

async function findEntry(app: App, kind: string, name: string) {
  const library: { entry: { name: string } }[] = await app.request('library', {
    campaign: await app.getCampaignId(),
    kind,
  })
  return library.find(({ entry }) => entry.name === name)?.entry
}

async function openEntryEditor(app: App, kindLabel: string, name: string) {
  await app.openScreen('Library')
  await app.field('Kind of entry').selectOption({ label: kindLabel })
  await app.field('Search the library').fill(name)
  await expect(app.region('Entry').getByRole('heading', { name, exact: true })).toBeVisible()
  await app.click('Edit')
}

test('retyping a bonus or a Ki cost keeps its scale', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const form = { kind: 'transformation', type: 'alternate-form', requires: { kind: 'any' }, tier: 1 }
  const [flatFour, perTier] = [
    { amount: 4, scale: 'flat' },
    { amount: 1, scale: 'T' },
  ]
  await app.run('entry.save', { entry: { ...form, name: 'Zz flat', amb: { FO: flatFour } } })
  await app.run('entry.save', { entry: { ...form, name: 'Zz mixed', amb: { AG: perTier, FO: flatFour } } })
  await app.run('entry.save', { entry: { kind: 'aura', name: 'Zz aura', kp: flatFour } })
  await app.page.reload()
  const flatFive = { amount: 5, scale: 'flat' }
  for (const [kind, kindLabel, name, label, expected] of [
    ['transformation', 'Transformations', 'Zz flat', 'Force', { amb: { FO: flatFive } }],
    ['transformation', 'Transformations', 'Zz mixed', 'Force', { amb: { AG: perTier, FO: flatFive } }],
    ['aura', 'Auras', 'Zz aura', 'Ki cost', { kp: flatFive }],
  ] as const) {
    await openEntryEditor(app, kindLabel, name)
    await retypeField(app.field(label, app.dialog), '5')
    await app.confirm('Save')
    expect.soft(await findEntry(app, kind, name)).toMatchObject(expected)
  }
})

test('a homebrew trait names its subrace', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.openScreen('Library')
  await app.field('Kind of entry').selectOption({ label: 'Racial Traits' })
  await app.click('Add your own', app.header)
  await app.field('Name', app.dialog).fill('Burrower')
  await app.field('Race', app.dialog).selectOption({ label: 'Neo-Tuffle' })
  await app.field('Tier', app.dialog).selectOption('subrace')
  await app.field('Subrace', app.dialog).selectOption({ label: 'Parasite' })
  await app.confirm('Save')
  expect(await findEntry(app, 'trait', 'Burrower')).toMatchObject({ tier: 'subrace', subrace: 'parasite' })
})

test('typed Scores survive unticking, and a blanked total is derived again', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const id = await app.createNpc('Cy', 'saiyan', 5, [4, 4, 4, 4, 4, 4, 4])
  await app.run('dbu.typeTotals', { id, totals: { life: 321, soak: 30 } })
  await app.page.reload()
  await app.openCharacter('Cy')
  await app.radio('Builder')
  await app.click(/^Attributes, Skills/)
  await app.page.getByText('Type totals too').click()
  const maxLife = app.field('Max Life').and(app.page.locator('input'))
  await expect.soft(maxLife).toHaveValue('321')
  await retypeField(maxLife, '')
  await app.click('Set these totals')
  await expect.soft(app.button('Max Life 163')).toBeVisible()
  await app.expectNumber('Soak 30')

  const checkbox = app.field('Type the Scores, in place of buying them')
  await checkbox.uncheck()
  await expect(app.button('Scholarship Score 4')).toBeHidden()
  await app.click(/^Traits/)
  await app.click(/^Attributes, Skills/)
  await checkbox.check()
  await app.expectNumber('Scholarship Score 4')
})

test('a blank "By level" is refused by name, and a gemstone is offered each ability once', async ({ app }) => {
  await app.newCampaign('Gempire')
  const adjusts = { stat: 'speed', amounts: [1, 2, 3, 4] }
  await app.run('entry.save', { entry: { kind: 'ability', name: 'Haste', type: 'passive', levels: [], adjusts } })
  await app.page.reload()
  await openEntryEditor(app, 'Gemstone Abilities', 'Haste')
  await retypeField(app.field('By level, with commas'), '')
  await app.click('Save', app.dialog)
  await expect.soft(app.page.getByText('By level cannot be empty.')).toBeVisible()
  await retypeField(app.field('By level, with commas'), '2, 4')
  await app.confirm('Save')

  await app.field('Search the library').fill('')
  await app.field('Kind of entry').selectOption({ label: 'Gemstones' })
  await app.click('Add your own', app.header)
  const rows = app.field('Ability', app.dialog)
  for (const rowCount of [1, 2]) {
    await app.button('Add ability').press('Enter')
    await expect(rows).toHaveCount(rowCount)
  }
  const firstId = await rows.first().inputValue()
  await expect(rows.last().locator(`option[value="${firstId}"]`)).toHaveCount(0)
})

test('the open Library follows an entry’s creation, undo and redo, whoever sends the command', async ({ app }) => {
  await app.newCampaign('Gempire')
  await app.openScreen('Library')
  await app.field('Kind of entry').selectOption({ label: 'Gemstone Abilities' })
  const entries = app.page.getByRole('list', { name: 'Entries' })
  await expect(entries).toContainText('Hologram')
  await app.run('entry.save', { entry: { kind: 'ability', name: 'Haste', type: 'active', levels: [] } })
  await expect(entries).toContainText('Haste')
  await app.page.keyboard.press('ControlOrMeta+z')
  await expect(entries).not.toContainText('Haste')
  await app.page.keyboard.press('ControlOrMeta+Shift+z')
  await expect(entries).toContainText('Haste')
})
