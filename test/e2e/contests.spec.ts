import { expect, test, type App } from './app'
import { getActionBar, getRowButton, getTurnRow, useAction } from './encounter-steps'
import { findLayoutDefects } from './layout'

async function checkScreen(app: App, name: string) {
  await app.saveScreenshot(`contests-${name}`)
  expect.soft(await findLayoutDefects(app.page), name).toEqual([])
}

test('each contest can be played from the action bar', async ({ app }) => {
  await app.resize(1024, 600)
  await app.newCampaign('Dragon Ball Universe')
  const encounter = await app.run('encounter.create', { name: 'The ring', grid: { width: 12, height: 9 } })
  const cast = [
    ['Kale', 'party', 4, 4],
    ['Gorm', 'enemies', 5, 4],
    ['Sora', 'party', 4, 5],
  ] as const
  const ids: Record<string, string> = {}
  for (const [index, [name, sideId, x, y]] of cast.entries()) {
    const id = (ids[name] = await app.createNpc(name, null, 8, [6, 8, 6, 2, 5, 4, 3]))
    await app.run('encounter.add', { encounter, id })
    await app.run('encounter.setSide', { encounter, id, sideId })
    await app.run('encounter.initiative', { encounter, id, initiative: 30 - index })
    await app.run('encounter.move', { encounter, id, to: { x, y } })
  }
  await app.run('encounter.start', { id: encounter })
  await app.page.reload()
  await app.openScreen('Encounter')
  const log = app.region('Log')

  await test.step('Grapple, Pin and escape', async () => {
    await useAction(app, 'Grapple')
    await getRowButton(app, 'Gorm').click()
    await app.answerTotals('Kale grapples Gorm', 20, 10)
    await checkScreen(app, 'grappler')
    await useAction(app, 'Pin')
    await app.answerTotals('Kale Pins Gorm', 20, 10)
    await app.answerTotals('Kale Pins Gorm', 20, 10)
    await expect(log).toContainText('Gorm is Pinned')
    await app.nextTurn('Gorm')
    await app.click(/^Escape the Grapple/, getActionBar(app))
    await app.answerTotals('Gorm tries to escape', 20, 10)
    await expect(getTurnRow(app, 'Gorm')).not.toContainText('Grappled')
    await app.nextTurn('Sora')
  })

  await test.step('Launch', async () => {
    await useAction(app, 'Grapple')
    await getRowButton(app, 'Gorm').click()
    await app.answerTotals('Sora grapples Gorm', 20, 10)
    await useAction(app, 'Launch')
    await app.answerTotals('Sora Launches Gorm', 20, 10)
    await app.field('Direction').selectOption('south')
    await app.field('Distance').selectOption('1')
    await app.answer('Sora pushes Gorm')
    await expect(log).toContainText('Gorm is pushed 1 Square')
  })

  await test.step('Thrust and Empower', async () => {
    await useAction(app, 'Thrust')
    await getRowButton(app, 'Gorm').click()
    await app.answerTotals('Sora Thrusts Gorm', 20, 10)
    await app.radio(/^Knock Prone/, app.prompt)
    await expect(app.field('Sora’s total')).toBeVisible()
    await checkScreen(app, 'thrust')
    await app.answerTotals('Sora Thrusts Gorm', 20, 10)
    await expect(log).toContainText('Gorm gains Prone')
    await app.click('More Actions', app.region('Selected combatant'))
    await useAction(app, 'Empower')
    await app.field(/^Ki \(/).fill('6')
    await checkScreen(app, 'empower')
    await getRowButton(app, 'Kale').click()
    await expect(log).toContainText('Sora gives Kale 6 Ki')
    await app.click('No Exploit')
  })

  await test.step('a United Attack that meets a Duel', async () => {
    await app.nextTurn('Kale')
    await app.click(/^Energy/, getActionBar(app))
    await app.field('Ki Wager').fill('20')
    await app.field('United Attack').selectOption('yes')
    await getRowButton(app, 'Gorm').click()
    await app.radio(/^Join/, app.prompt)
    await expect(app.field('Sora’s Ki Wager')).toBeVisible()
    await checkScreen(app, 'united')
    await app.answer('Who joins Kale’s attack?')
    await app.choose('Kale attacks Gorm', 'Duel')
    await checkScreen(app, 'duel-start')
    await app.field('Gorm answers with').selectOption('power')
    await app.answer('Gorm starts a Duel')
    await app.field('Kale’s Ki Wager').fill('9')
    await app.field('Sora’s Ki Wager').fill('2')
    await checkScreen(app, 'wager')
    await app.answer('Kale and Sora wager')
    await app.answer('Gorm wagers')
    await expect(app.prompt).toContainText('Wagers: Kale 9 Ki, Sora 2 Ki, Gorm 0 Ki.')
    await checkScreen(app, 'clash')
    await app.request('app.theme', { theme: 'dark' })
    await app.resize(1920, 1080)
    await app.answerTotals('Duel Clash 1', 15, 15)
    await expect(log).toContainText('a tie')
    await checkScreen(app, 'tie')
  })
})
