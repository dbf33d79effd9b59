import { join } from 'node:path'
import { ROOT, expect, test } from './app'

test('a window other than the main one is served the print page’s channels only', async ({ app }) => {
  const responses = await app.electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const window = new BrowserWindow({ show: false, webPreferences: { preload, sandbox: true } })
      await window.loadURL('app://amalgam/print.html')
      const requests = `['campaigns.list', 'paper.next'].map((name) => window.amalgam.invoke(name, {}))`
      return window.webContents.executeJavaScript(`Promise.all(${requests})`).finally(() => window.destroy())
    },
    join(ROOT, 'out/preload/index.cjs'),
  )
  // The second request reaches validation, which rejects it for its missing ticket.
  expect(responses).toMatchObject([null, { ok: false, error: { kind: 'invalid' } }])
  expect(await app.request('campaigns.list')).toEqual([])
})
