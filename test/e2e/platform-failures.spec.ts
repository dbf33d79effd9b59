// File dialogs, the system's trash and desktop events. What the test display lacks is injected into the main process.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, getFixturePath, test } from './app'

test('the two exports of a campaign with a 60-character name have different default names', async ({ app }) => {
  const name = 'Saga'.padEnd(60, 'a')
  await app.newCampaign('Gempire', name)
  await app.stubFileDialogs(join(app.directory, 'saga.amalgam'))
  for (const [forPlayers, suffix] of [
    [true, 'for players'],
    [false, 'game master'],
  ]) {
    await app.request('files.export', { campaign: await app.getCampaignId(), ids: null, forPlayers })
    expect(await app.getSuggestedName()).toBe(`${name} (${suffix}).amalgam`)
  }
})

test('a die that is typed but not confirmed is in an export', async ({ app }) => {
  await app.newCampaign('Gempire')
  const encounter = await app.run('encounter.create', { name: 'Dance', grid: null })
  await app.run('encounter.add', {
    encounter,
    id: await app.run('gem.create', { name: 'Ruby', gemstone: 'gemstone:ruby', era: 1 }),
  })
  await app.run('encounter.start', { id: encounter })
  await app.page.reload()
  await app.typeInto(app.field('Ruby’s dice'), '7')
  await app.page.keyboard.press('ControlOrMeta+e')
  const outputPath = await app.stubFileDialogs(join(app.directory, 'saga.amalgam'))
  await app.confirm('Export…')
  const [prompt] = JSON.parse(readFileSync(outputPath, 'utf8')).prompts
  expect(prompt.partial).toMatchObject({ rolls: [{ faces: [7] }] })
})

test('a damaged campaign with no backup is moved to the trash from its card', async ({ app }) => {
  const campaignId = await app.request('campaigns.create', { name: 'Saga', game: 'gempire' })
  const campaignPath = join(app.dataDirectory, 'campaigns', `${campaignId}.sqlite`)
  const trashPath = join(app.directory, 'trashed.sqlite')
  writeFileSync(campaignPath, 'Damaged')
  await app.electron.evaluate(({ shell }, targetPath) => {
    shell.trashItem = (path) => process.getBuiltinModule('node:fs/promises').rename(path, targetPath)
  }, trashPath)
  await app.page.reload()
  await app.click('Move to the trash')
  await app.confirm('Move to the trash')
  await expect(app.page.getByRole('heading', { name: 'Your campaigns' })).toBeHidden()
  expect([existsSync(campaignPath), readFileSync(trashPath, 'utf8')]).toEqual([false, 'Damaged'])
})

test('a file that is opened from the desktop restores a minimized window', async ({ app }) => {
  await app.electron.evaluate(({ app: electronApp, BrowserWindow }, path) => {
    const [window] = BrowserWindow.getAllWindows()
    window.isMinimized = () => !globalThis['isRestored']
    window.restore = () => void (globalThis['isRestored'] = true)
    electronApp.emit('open-file', { preventDefault: () => undefined }, path)
  }, getFixturePath('formats/gempire-1.amalgam'))
  await expect(app.dialog).toHaveAccessibleName(/^Import/)
  expect(await app.electron.evaluate(() => globalThis['isRestored'])).toBe(true)
})
