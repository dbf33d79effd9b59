// Recovery from one damaged record.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './app'
import { savePdf } from './print-dialog'

const FIVES = [5, 5, 5, 5, 5, 5, 5]

test('a damaged character is named, the others export and print, and it is restored alone', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const campaign = await app.getCampaignId()
  await app.createNpc('Gorm', null, 1, FIVES, { notes: 'Canary' })
  const otherId = await app.createNpc('Lio', null, 1, FIVES)
  await app.quit()
  // The JSON no longer parses, but the database's pages stay valid.
  const path = join(app.dataDirectory, 'campaigns', `${campaign}.sqlite`)
  writeFileSync(path, readFileSync(path, 'latin1').replaceAll('"notes":"Canary"', '############ary"'), 'latin1')

  await app.launch()
  await expect(app.region('Damaged records')).toContainText(/Gorm.* is damaged/)
  await app.edit(otherId, { notes: 'Written after the damage' })
  await app.page.keyboard.press('ControlOrMeta+e')
  await expect(app.dialog.getByRole('alert')).toContainText(/not exported.*Gorm/s)
  const exportPath = await app.stubFileDialogs(join(app.directory, 'others.amalgam'))
  await app.confirm('Export…')
  expect(JSON.parse(readFileSync(exportPath, 'utf8')).characters).toMatchObject([{ name: 'Lio' }])
  expect((await savePdf(app, 'others')).text).toContain('Lio')

  await app.restart()
  await app.openScreen('Settings')
  await app.click('Backups')
  await expect(app.dialog.getByRole('list', { name: 'Backups' }).getByRole('listitem')).toHaveText([
    /1 damaged record/,
    /Newest good backup/,
  ])
  await expect(app.button('Restore this record', app.dialog)).toBeVisible()
  await app.saveScreenshot('damaged-record')
  await app.click('Restore this record', app.dialog)
  await expect(app.region('Damaged records')).toHaveCount(0)
  await app.click('Close', app.dialog)
  for (const [name, expectedNotes] of Object.entries({ Gorm: 'Canary', Lio: 'Written after the damage' })) {
    await app.openCharacter(name)
    await expect(app.field('Notes')).toHaveValue(expectedNotes)
  }
})
