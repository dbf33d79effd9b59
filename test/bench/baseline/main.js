// The baseline: a window of the app's size, with one button. With --commit, it also commits one row for each request.
import { join } from 'node:path'
import { BrowserWindow, app, ipcMain } from 'electron'

const webPreferences = { spellcheck: false }

if (process.argv.includes('--commit')) {
  const { default: Sqlite } = await import('better-sqlite3')
  const database = new Sqlite(join(app.getPath('userData'), 'baseline.sqlite'))
  database.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    CREATE TABLE IF NOT EXISTS rows (id INTEGER PRIMARY KEY, data TEXT)`)
  const statement = database.prepare('INSERT OR REPLACE INTO rows VALUES (1, ?)')
  ipcMain.handle('invoke', (_event, _name, input) => ({
    ok: true,
    value: statement.run(JSON.stringify(input)).changes,
  }))
  Object.assign(webPreferences, { preload: join(import.meta.dirname, '../../../out/preload/index.cjs') })
}

void app.whenReady().then(() => new BrowserWindow({ width: 1320, height: 860, webPreferences }).loadFile('index.html'))
