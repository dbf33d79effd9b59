import { expect, test } from './app'
import { runCoreWorkflow } from './core-workflow'

test('an absorbed character is still Deeply Suppressed after a restart and a new play session', async ({ app }) => {
  await runCoreWorkflow(app, () => app.restart())
  await app.click('Roll', app.prompt)
  await expect(app.region('Now inside Gorm').getByText('Suppressed', { exact: true })).toBeHidden()
  await app.openScreen('Encounter')
  await expect(app.region('Log')).toContainText('Lio, Cognitive: d10')
})

test('a bad value in a field or a request gets a clear message and changes nothing', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const id = await app.createNpc('Gorm', null, 10, [8, 11, 9, 2, 6, 4, 5])
  await app.click('New character')
  await app.field('Name', app.dialog).fill('Too strong')
  await app.field('Power Level', app.dialog).fill('31')
  await app.click('Create', app.dialog)
  await expect(app.dialog.getByRole('alert')).toHaveText('Power Level must be a whole number from 1 to 30, not 31.')
  await app.discardDialog()

  await expect(app.run('dbu.damage', { id, amount: -4, attack: true })).rejects.toThrow(/amount.*0/i)
  await expect(app.run('dbu.explode', {})).rejects.toThrow('no command')
  await expect(app.request('overview', { campaign: '../elsewhere' })).rejects.toThrow(/campaign/i)
  await expect(app.request('constructor')).rejects.toThrow('no such request')

  await app.run('dbu.roll', { id, roll: 'dodge', ask: true })
  await app.restart()
  await app.field('Gorm’s dice').fill('11')
  await expect(app.prompt.getByRole('alert')).toContainText('A d10 has no face 11')
  await expect(app.button('Undo: Gorm rolls Dodge')).toBeVisible()
  await expect(app.page.getByRole('list', { name: 'Characters' }).getByRole('listitem')).toHaveCount(1)
})

test('the window remembers its size, and the palette reaches characters, screens and actions', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', null, 10, [8, 11, 9, 2, 6, 4, 5])
  await app.resize(1100, 740)
  await app.restart()
  expect(await app.page.evaluate(() => innerWidth)).toBe(1100)
  for (const [query, expectedTitle] of [
    ['gorm', 'Gorm'],
    ['ledg', 'Ledger'],
    ['shortcuts', 'Keyboard shortcuts'],
  ]) {
    await app.page.keyboard.press('ControlOrMeta+k')
    await app.page.getByLabel(/^Search: /).fill(query)
    await expect(app.dialog.getByRole('option').first()).toContainText(expectedTitle)
    await app.page.keyboard.press('Enter')
    await expect(app.page.getByRole('heading', { name: expectedTitle, exact: true })).toBeVisible()
  }
})
