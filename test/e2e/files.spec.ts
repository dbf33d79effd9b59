// Import, export, backups and failure recovery, in the window.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ELECTRON, ROOT, expect, getFixturePath, test, type App } from './app'
import { AS_ROOT } from './app-driver'

const FIVES = [5, 5, 5, 5, 5, 5, 5]
const getRosterLinks = (app: App) => app.page.getByRole('list', { name: 'Characters' }).getByRole('link')
const switchCampaign = async (app: App, campaign?: string) => {
  await app.page.getByTitle('Switch campaign').click()
  if (campaign) await app.click(campaign)
}

async function exportFile(app: App, name: string) {
  const file = await app.stubFileDialogs(join(app.directory, name))
  await app.confirm('Export…')
  return file
}

async function chooseFile(app: App, file: string) {
  await app.stubFileDialogs(file)
  await app.page.keyboard.press('ControlOrMeta+o')
  await app.click('Choose a file…')
}

test('a campaign with a pending prompt round-trips through export and import', async ({ app }) => {
  await app.openSample('Dragon Ball Universe')
  const roster = await getRosterLinks(app).allTextContents()
  await app.openCharacter(roster[0])
  await app.field('Ask first, for real dice or a bonus').check()
  await app.click('Roll Dodge')
  await app.page.keyboard.press('ControlOrMeta+e')
  const first = await exportFile(app, 'first.amalgam')
  expect(await app.getSuggestedName()).toBe('The Sweet Tooth Saga (game master).amalgam')

  await switchCampaign(app)
  await chooseFile(app, first)
  await app.confirm('Import')
  await expect(getRosterLinks(app)).toHaveText(roster)
  await expect(app.prompt).toContainText(`${roster[0]} rolls Dodge`)
  await app.page.keyboard.press('ControlOrMeta+e')
  expect(readFileSync(await exportFile(app, 'second.amalgam'), 'utf8')).toBe(readFileSync(first, 'utf8'))
})

test('a level gained in another campaign is imported as an update', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe', 'At the table')
  const hero = await app.createNpc('Hero', 'saiyan', 5, FIVES, { gmNotes: 'Cursed' })
  const targets = [await app.createNpc('Mole', null, 5, FIVES)]
  await app.run('dbu.take', { kind: 'absorption', dominant: hero, targets, choices: {}, fight: false, secret: true })
  await app.run('dbu.damage', { id: hero, amount: 3, attack: false })
  await app.openCharacter('Hero')
  await app.click('Export')
  await expect(app.dialog).toContainText(/Left out\s*Mole/)
  const sent = await exportFile(app, 'sent.amalgam')
  expect(readFileSync(sent, 'utf8')).not.toMatch(/Cursed|Mole/)

  await chooseFile(app, sent)
  await app.radio('New campaign')
  await app.confirm('Import')
  await app.field('Select Hero').check()
  await app.click('Level up')
  await expect(app.page.getByRole('status')).toContainText('Hero reaches Power Level 6.')
  await app.click('Export')
  const returned = await exportFile(app, 'returned.amalgam')
  await app.openScreen('Settings')
  await app.field('Campaign name').fill('At home')

  await switchCampaign(app, 'At the table')
  await expect(getRosterLinks(app)).toHaveText(['Hero', 'Mole'])
  await chooseFile(app, returned)
  const levelCells = app.dialog.getByRole('row', { name: 'Power Level' }).getByRole('cell')
  await expect(levelCells).toHaveText(['5', '6', 'In the file'])
  await app.confirm('Import')
  await app.openCharacter('Hero')
  await app.expectNumber(`Max Life ${48 + 6 * 25}`)
  // The level adds its gain, and the damage stays.
  await expect(app.page.locator('[data-pool=life]')).toHaveText(String(48 + 6 * 25 - 3))
  await expect(app.region('Held')).toContainText('Mole')
  await expect(app.field('Private notes, for the game master only')).toHaveValue('Cursed')

  await chooseFile(app, sent)
  await expect(app.dialog).toContainText('The file’s version is older')
  await app.radio('Add as copies')
  await app.confirm('Import')
  await app.openScreen('Roster')
  await expect(getRosterLinks(app)).toHaveText(['Hero', 'Hero', 'Mole'])
  await app.click('Undo: Import 1 character')
  await expect(getRosterLinks(app)).toHaveText(['Hero', 'Mole'])
})

test('DBU-Sheet characters import by paste and by drop, and an invalid file changes nothing', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Snack', null, 3, FIVES)
  await app.click('Import')
  await app
    .field('Or paste the file’s text, or a share code')
    .fill(readFileSync(getFixturePath('dbu-sheet/majin.json'), 'utf8'))
  await app.click('Read the pasted text')
  await app.pick('Choose who', 'Snack')
  await app.confirm('Import')
  await expect(app.page.getByRole('list', { name: 'Characters' })).toContainText('Absorbed by Marzi')

  const session = await app.page.context().newCDPSession(app.page)
  const data = { items: [], files: [getFixturePath('dbu-sheet/saiyan.json')], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data })
  await expect(app.dialog).toContainText('Gravity room training')
  await app.confirm('Import')

  const truncatedPath = join(app.directory, 'cut.json')
  writeFileSync(truncatedPath, readFileSync(getFixturePath('dbu-sheet/neo-tuffle-parasite.json')).subarray(0, 2_000))
  await chooseFile(app, truncatedPath)
  await expect(app.dialog.getByRole('alert')).toContainText(/cut off or damaged.*Nothing was changed/)
  await app.click('Cancel')
  await expect(getRosterLinks(app)).toHaveText(['Kohlra', 'Marzi', 'Snack'])
})

test('a backup is restored, and the restore is reverted', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const secondPath = await app.stubFileDialogs(app.directory)
  await app.createNpc('Early', null, 1, FIVES)
  await app.openScreen('Settings')
  await app.click('Choose a directory')
  await app.click('Backups')
  await app.click('Back up now')
  await expect(app.dialog).toContainText('Made by you')
  const listCopies = () => readdirSync(join(secondPath, 'Amalgam backups'), { recursive: true }).join()
  await expect.poll(listCopies).toMatch(/manual\.sqlite$/)
  await app.createNpc('Late', null, 1, FIVES)

  const restoreBackup = (reason: string) =>
    app.click('Restore', app.dialog.getByRole('listitem').filter({ hasText: reason }))
  await restoreBackup('Made by you')
  await expect(getRosterLinks(app)).toHaveText(['Early'])
  await app.openScreen('Settings')
  await app.click('Backups')
  await restoreBackup('Before a restore')
  await expect(getRosterLinks(app)).toHaveText(['Early', 'Late'])
})

test('a damaged campaign is named, the others open, and its backup is offered', async ({ app }) => {
  await app.newCampaign('Gempire', 'Intact')
  await switchCampaign(app)
  await app.newCampaign('Dragon Ball Universe', 'Unlucky')
  await app.createNpc('Survivor', null, 1, FIVES)
  const file = join(app.dataDirectory, 'campaigns', `${await app.getCampaignId()}.sqlite`)
  await app.quit()
  writeFileSync(file, Buffer.alloc(50_000))

  await app.launch()
  const card = app.page.getByRole('listitem').filter({ hasText: 'Unlucky' })
  await expect(card).toContainText('The campaign’s file is damaged.')
  await app.click('Intact')
  await expect(app.page.getByRole('heading', { name: 'Roster' })).toBeVisible()
  await switchCampaign(app)
  await app.click('Restore from a backup', card)
  await app.click('Restore', app.dialog.getByRole('listitem').filter({ hasText: 'Newest good backup' }))
  await expect(getRosterLinks(app)).toHaveText(['Survivor'])
})

test('each kind of edit survives quitting at once, typing included', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', null, 1, FIVES)
  const edits = [
    [
      () => app.field('Notes').pressSequentially('Half a tho'),
      () => expect(app.field('Notes')).toHaveValue('Half a tho'),
    ],
    [() => app.click('More Karma'), () => expect(app.page.getByRole('group', { name: 'Karma' })).toHaveText('3')],
    [() => app.pick('Condition', 'Prone'), () => expect(app.page.getByRole('group', { name: 'Prone' })).toBeVisible()],
  ]
  await app.openCharacter('Gorm')
  for (const [edit, check] of edits) {
    await edit()
    await app.restart()
    await app.openCharacter('Gorm')
    await check()
  }
})

test('a second launch passes its file to the first instance', async ({ app }) => {
  const args = [ROOT, `--user-data-dir=${app.dataDirectory}`, ...AS_ROOT, getFixturePath('formats/gempire-1.amalgam')]
  expect(await once(spawn(ELECTRON, args, { stdio: 'ignore' }), 'exit')).toEqual([0, null])
  await expect(app.dialog).toContainText('Import “The Tidewatch Outpost”')
})

test('a crashed renderer is reloaded with a notification', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', null, 1, FIVES)
  await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()))
  })
  // Playwright's page is gone with the crash, so the new one is read from the main process.
  const getPageText = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    )
  await expect.poll(getPageText).toMatch(/Gorm.*The window crashed and has been reopened/s)
})

test('a write to a deleted campaign file reports an error', async ({ app }) => {
  test.skip(process.platform === 'win32', 'Windows does not let an open file be deleted.')
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', null, 1, FIVES)
  await app.openCharacter('Gorm')
  for (const name of readdirSync(join(app.dataDirectory, 'campaigns')))
    rmSync(join(app.dataDirectory, 'campaigns', name))
  await app.click('More Karma')
  await expect(app.page.getByRole('alert').last()).toContainText('deleted or replaced, so that was not saved')
  await switchCampaign(app)
  await app.page.getByText('Deleted campaigns (1)').click()
  await app.click('Restore from a backup')
  await app.click('Restore')
  await expect(getRosterLinks(app)).toHaveText(['Gorm'])
})

test('an imported campaign with a duplicate name can be renamed', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe', 'Saga')
  const file = await app.stubFileDialogs(join(app.directory, 'saga.amalgam'))
  await app.request('files.export', { campaign: await app.getCampaignId(), ids: null, forPlayers: false })
  await app.stubFileDialogs(file)
  await app.click('Import')
  await app.click('Choose a file…')
  await expect(app.dialog).toContainText('You have a campaign of this name already')
  await app.field('Campaign name').fill('Saga, for players')
  await app.confirm('Import')
  await expect(app.page).toHaveTitle('Saga, for players · Amalgam')
})
