// A homebrew Maneuver, from the Library's form to the action bar.
import { expect, test } from './app'
import { attemptManeuver, startEncounter } from './encounter-steps'
import { findLayoutDefects } from './layout'

test('MNV-5 a homebrew Maneuver is made in the Library, and attacks from the action bar', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  for (const name of ['Ann', 'Bo']) await app.createNpc(name, null, 10, [5, 5, 5, 5, 5, 5, 5])
  await app.openScreen('Library')
  await app.field('Kind of entry').selectOption('maneuver')
  await app.click('Add your own', app.header)
  await app.typeInto(app.field('Name', app.dialog), 'Headbutt')
  await app.field('Who has it', app.dialog).selectOption('everyone')
  await app.typeInto(app.field('Ki cost', app.dialog), '2')
  await app.typeInto(app.field('Uses a round', app.dialog), '1')
  await app.field('Target', app.dialog).selectOption('opponent')
  await app.field('It makes an attack', app.dialog).check()
  for (const [theme, width, height] of [
    ['dark', 1024, 600],
    ['light', 1920, 1080],
  ] as const) {
    await app.request('app.theme', { theme })
    await app.resize(width, height)
    await app.saveScreenshot(`maneuver-form-${theme}`)
    expect(await findLayoutDefects(app.page)).toEqual([])
  }
  await app.confirm('Save')

  await startEncounter(app, 'Spar', 'Ann', 'Bo')
  await attemptManeuver(app, 'Headbutt', 'Bo')
  await expect(app.page.getByText('Ann makes the Headbutt Maneuver on Bo (1 Action, 6 Ki).').first()).toBeVisible()
  await app.saveScreenshot('maneuver-used')
})
