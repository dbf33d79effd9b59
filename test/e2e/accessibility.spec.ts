import type { Locator } from '@playwright/test'
import { expect, test } from './app'
import { findAxeViolations } from './axe'
import { findLayoutDefects } from './layout'
import { SCREEN_SCENARIOS } from './screen-scenarios'

for (const [game, visitScreens] of Object.entries(SCREEN_SCENARIOS)) {
  for (const [theme, width, height, zoomFactor] of [
    ['light', 1920, 1080, 1],
    ['dark', 1024, 600, 1],
    ['light', 1024, 600, 2],
  ] as const) {
    test(`every ${game} screen, ${theme} at ${width}×${height} and ${zoomFactor * 100}% zoom`, async ({ app }) => {
      await app.request('app.theme', { theme })
      await app.resize(width, height)
      await app.electron.evaluate(
        ({ BrowserWindow }, factor) => BrowserWindow.getAllWindows()[0]!.webContents.setZoomFactor(factor),
        zoomFactor,
      )
      await app.page.waitForFunction((expected) => innerWidth === expected, width / zoomFactor)
      await visitScreens(app, async (screen) => {
        await app.page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)))
        await app.saveScreenshot(`${theme}-${zoomFactor}x-${game}-${screen}`)
        expect.soft(await findLayoutDefects(app.page), screen).toEqual([])
        // axe is slow, and the two themes at 100% cover its rules.
        if (zoomFactor === 1) expect.soft(await findAxeViolations(app), screen).toEqual([])
      })
    })
  }
}

test('the core workflow works with the keyboard only', async ({ app }) => {
  const pressKey = (key: string) => app.page.keyboard.press(key)
  const typeText = (text: string) => app.page.keyboard.type(text)
  async function tabTo(target: Locator) {
    await expect(target).toBeVisible()
    for (
      let tabCount = 0;
      tabCount < 120 && !(await target.evaluate((element) => element === document.activeElement));
      tabCount++
    )
      await pressKey('Tab')
    await expect(target).toBeFocused()
  }
  const activateElement = (target: Locator) => tabTo(target).then(() => pressKey('Enter'))
  async function pickBySearch(text: string) {
    await expect(app.page.getByLabel(/^Search: /)).toBeFocused()
    await typeText(text)
    await expect(app.page.getByRole('listbox').getByRole('option').first()).toContainText(text)
    await pressKey('Enter')
  }

  await activateElement(app.button('New campaign', app.region('Dragon Ball Universe')))
  await typeText('Keys\n')
  await activateElement(app.button('Start session 1'))
  for (const [name, race, level, scores] of [
    ['Gorm', 'Majin', '10', '8 11 9 2 6 4 5'],
    ['Lio', 'Majin', '7', '10 5 6 4 9 1 3'],
  ]) {
    await pressKey('ControlOrMeta+n')
    await expect(app.field('Race', app.dialog)).toContainText(race)
    for (const text of [name, race, level]) await typeText(text).then(() => pressKey('Tab'))
    for (const score of scores.split(' ')) await pressKey('Tab').then(() => typeText(score))
    await pressKey('Enter')
    await expect(app.page.getByRole('heading', { name, level: 1 })).toBeVisible()
  }

  await pressKey('ControlOrMeta+2')
  await activateElement(app.button('Dominant'))
  await pickBySearch('Gorm')
  await activateElement(app.button('Add a target'))
  await pickBySearch('Lio')
  await expect(app.region('Absorption')).toContainText('19.3% to absorb Lio')
  await activateElement(app.button('Commit', app.region('Absorption')))
  await activateElement(app.button('End encounter'))
  await tabTo(app.field('Lio’s dice'))
  await typeText('2')
  await tabTo(app.field('Gorm’s dice'))
  await typeText('9\n')
  await expect(app.prompt).toBeHidden()

  await app.restart()
  await pressKey('ControlOrMeta+k')
  await pickBySearch('Start the next play session')
  await expect(app.region('Session 2')).toBeVisible()
  await pressKey('ControlOrMeta+4')
  await expect(app.region('Now inside Gorm')).toContainText('Deeply Suppressed')
  await pressKey('ControlOrMeta+z')
  await expect(app.button('Redo: Start session 2')).toBeVisible()
  await pressKey('ControlOrMeta+z')
  await expect(app.prompt).toBeVisible()
  await pressKey('r')
  await expect(app.button('Undo: Lio’s last Clash against Gorm')).toBeVisible()
})
