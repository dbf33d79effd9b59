// The window on the desktop. Events and failures of Windows and macOS are injected into the real main process.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from './app'

const getBounds = (app) => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds())

test('zooms from the main keys, the keypad and the wheel, and has a context menu in text fields', async ({ app }) => {
  const sendInput = (event) =>
    app.electron.evaluate(
      ({ BrowserWindow }, input) => BrowserWindow.getAllWindows()[0].webContents.sendInputEvent(input),
      { modifiers: ['control'], ...event },
    )
  const expectZoom = (percent: number) =>
    expect.poll(() => app.page.evaluate(() => Math.round(devicePixelRatio * 100))).toBe(percent)
  for (const [keyCode, percent] of [
    ['=', 110],
    ['numadd', 125],
    ['numsub', 110],
    ['0', 100],
    ['-', 90],
    ['num0', 100],
  ] as const) {
    await sendInput({ type: 'keyDown', keyCode })
    await expectZoom(percent)
  }
  await sendInput({ type: 'mouseWheel', x: 300, y: 300, deltaY: 120, wheelTicksY: 1 })
  await expect.poll(() => app.page.evaluate(() => devicePixelRatio)).toBeGreaterThan(1)
  await sendInput({ type: 'keyDown', keyCode: '0' })
  await expectZoom(100)

  await app.electron.evaluate(({ Menu }) => {
    Menu.prototype.popup = function () {
      globalThis['menuRoles'] = this.items.map(({ role }) => role)
    }
  })
  await app.click('New campaign', app.region('Gempire'))
  await app.field('Campaign name').click({ button: 'right' })
  await expect
    .poll(() => app.electron.evaluate(() => globalThis['menuRoles']))
    .toEqual(expect.arrayContaining(['cut', 'copy', 'paste']))
})

test('reopens wholly on the screen, shrinks to 1024×600, and keeps the valid preferences of a damaged file', async ({
  app,
}) => {
  const area = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea)
  await app.quit()
  const bounds = { x: area.x + area.width - 8, y: area.y + area.height - 8, width: 1100, height: 700 }
  writeFileSync(
    join(app.dataDirectory, 'preferences.json'),
    JSON.stringify({ bounds, theme: 7, campaign: '../x', paper: 'Letter' }),
  )
  await app.launch()
  expect(await getBounds(app)).toEqual({ ...bounds, x: area.x + area.width - 1100, y: area.y + area.height - 700 })
  expect(await app.request('app.start')).toMatchObject({ theme: 'system', campaign: null, paper: 'Letter' })
  await app.resize(1024, 600)
  expect(await getBounds(app)).toMatchObject({ width: 1024, height: 600 })
})

test('exports when Documents is unavailable, and remembers the directory', async ({ app }) => {
  await app.newCampaign('Gempire')
  await app.electron.evaluate(({ app: electronApp }) => {
    const getPath = electronApp.getPath.bind(electronApp)
    electronApp.getPath = (name) => {
      if (name === 'documents') throw new Error("Failed to get 'documents' path")
      return getPath(name)
    }
  })
  const directory = join(app.directory, 'exports')
  mkdirSync(directory)
  await app.stubFileDialogs(join(directory, 'saga.amalgam'))
  const request = { campaign: await app.getCampaignId(), ids: null, forPlayers: false }
  await app.request('files.export', request)
  expect(readdirSync(directory)).toEqual(['saga.amalgam'])
  await app.request('files.export', request)
  expect(dirname(await app.electron.evaluate(() => globalThis['suggested']))).toBe(directory)
})

test('a system shutdown saves typed text and backs up, and a file opened meanwhile is passed to the relaunch', async ({
  app,
}) => {
  await app.newCampaign('Gempire', 'Saga')
  const campaignId = await app.getCampaignId()
  const [relaunchLog, openedFile] = [join(app.directory, 'relaunch.json'), join(app.directory, 'late.amalgam')]
  await app.openScreen('Settings')
  await app.field('Campaign name').press('End')
  await app.page.keyboard.type(' II')
  const closed = app.electron.waitForEvent('close')
  await app.electron.evaluate(
    ({ app: electronApp, BrowserWindow }, [log, file]) => {
      electronApp.relaunch = (options) =>
        process.getBuiltinModule('node:fs').writeFileSync(log, JSON.stringify(options?.args))
      const [window] = BrowserWindow.getAllWindows()
      const event = { preventDefault: () => undefined }
      window.once('closed', () => electronApp.emit('open-file', event, file))
      setTimeout(() => window.emit('query-session-end', event))
    },
    [relaunchLog, openedFile],
  )
  await closed
  expect(JSON.parse(readFileSync(relaunchLog, 'utf8'))).toEqual(
    expect.arrayContaining([`--user-data-dir=${app.dataDirectory}`, openedFile]),
  )
  expect(readdirSync(join(app.dataDirectory, 'backups', campaignId)).join()).toContain('automatic')
  await app.launch()
  await expect(app.page).toHaveTitle('Saga II · Amalgam')
})
