import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, getFixturePath, test } from './app'
import { readPdf } from './pdf'

// Short enough to fit a page's margin whole.
const MARKUP = `"};<img src=x onerror="document.title='run'">{{7*7}}`

test('the page exposes the bridge and no Node globals', async ({ app }) => {
  const exposed = await app.page.evaluate(() => ({
    node: ['require', 'process', 'Buffer', 'module', 'global'].filter((name) => name in window),
    bridge: Object.keys(window.amalgam).sort(),
  }))
  expect(exposed).toEqual({ node: [], bridge: ['drop', 'invoke', 'listen'] })
  const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents['getLastWebPreferences'](),
  )
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false })
})

test('the page reaches no file outside the app', async ({ app }) => {
  const externalPath = join(app.directory, 'outside.js')
  writeFileSync(externalPath, 'window.reached = true')
  const urls = [
    pathToFileURL(externalPath).href,
    `app://amalgam/${'../'.repeat(12)}${externalPath}`,
    `app://amalgam/assets/${'..%2F'.repeat(12)}${encodeURIComponent(externalPath)}`,
    'app://amalgam/..%2Fmain%2Findex.cjs',
  ]
  const tryLoadScript = (src: string) =>
    new Promise((resolve) => {
      const events = { onload: () => resolve(true), onerror: () => resolve(false) }
      document.head.append(Object.assign(document.createElement('script'), { type: 'module', src, ...events }))
    })
  for (const url of urls) expect(await app.page.evaluate(tryLoadScript, url), url).toBe(false)
  expect(await app.page.evaluate(tryLoadScript, (await app.page.locator('script').first().getAttribute('src'))!)).toBe(
    true,
  )
  await expect(app.request('files.planImport', { source: externalPath, campaign: null })).rejects.toThrow()
  // Each refusal is reported on the console.
  app.errors.length = 0
})

test('nothing reaches the network, and the page cannot leave or ask for permissions', async ({ app }) => {
  let connections = 0
  const server = createServer((socket) => void (connections++, socket.destroy())).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`

  const results = await app.page.evaluate(async (address) => {
    new Image().src = address
    const opened = window.open(address)
    const fetched = await fetch(address).catch(() => null)
    const { state } = await navigator.permissions.query({ name: 'geolocation' })
    location.href = address
    return [opened, fetched, state]
  }, url)
  expect(results).toEqual([null, null, 'denied'])
  const inMain = await app.electron.evaluate(({ net }, address) => net.fetch(address).catch(String), url)
  expect(inMain).toContain('ERR_BLOCKED_BY_CLIENT')
  expect(await app.page.evaluate(() => location.protocol)).toBe('app:')
  server.close()
  expect(connections).toBe(0)
  app.errors.length = 0
})

test('using every screen requests only app: URLs', async ({ app }) => {
  const log = join(app.directory, 'net.json')
  await app.electron.evaluate(({ netLog }, path) => netLog.startLogging(path), log)
  const requestedUrls: string[] = []
  app.page.on('request', (request) => requestedUrls.push(request.url()))
  await app.openSample('Dragon Ball Universe')
  for (const screen of ['Fusion Lab', 'Encounter', 'Ledger', 'Sessions', 'Library', 'Settings'])
    await app.openScreen(screen)
  await app.field('Campaign name').pressSequentially('mispeled')
  await app.page.keyboard.press('ControlOrMeta+p')
  await expect(app.dialog).toContainText('Page 1 of', { timeout: 30_000 })
  await app.electron.evaluate(({ netLog }) => netLog.stopLogging())
  expect(new Set(requestedUrls.map((url) => new URL(url).protocol))).toEqual(new Set(['app:']))
  expect(JSON.stringify(JSON.parse(readFileSync(log, 'utf8')).events)).not.toMatch(/(https?|wss?):\/\//)
})

test('markup in an imported file stays text, on screen and on paper', async ({ app }) => {
  const file = JSON.parse(readFileSync(getFixturePath('formats/dbu-1.amalgam'), 'utf8'), (key, value) =>
    ['name', 'player', 'notes', 'title', 'text'].includes(key) ? MARKUP : value,
  )
  writeFileSync(await app.stubFileDialogs(join(app.directory, 'markup.amalgam')), JSON.stringify(file))
  await app.click('Import a file')
  await app.click('Choose a file…')
  await expect(app.dialog).toContainText(MARKUP)
  await app.confirm('Import')
  for (const screen of ['Encounter', 'Ledger', 'Sessions', 'Roster']) {
    await app.openScreen(screen)
    await expect(app.page.getByRole('main')).toContainText(MARKUP)
    await expect(app.page.locator('img')).toHaveCount(0)
  }
  await app.page.getByRole('main').getByRole('link').first().click()
  await expect(app.field('Notes')).toHaveValue(MARKUP)
  expect(await app.page.title()).toBe(`${MARKUP} · Amalgam`)

  const pdf = await app.stubFileDialogs(join(app.directory, 'markup.pdf'))
  await app.click('Print')
  await app.click('Save as PDF…')
  await expect(app.page.getByRole('status')).toContainText('Saved')
  const { pageTexts, listImages } = readPdf(pdf)
  // The header, the title, the player and the footer.
  expect(pageTexts[0].replace(/\s/g, '').split(MARKUP.replace(/\s/g, '')).length).toBeGreaterThan(4)
  expect(listImages()).toEqual([])
  expect(await app.getSuggestedName()).not.toMatch(/[<>"/]/)
})
