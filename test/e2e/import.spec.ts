// The import dialog's list of differences, in the real window.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from './app'

async function exportCharacter(app: App, name: string, fileName: string) {
  await app.openCharacter(name)
  await app.click('Export')
  const path = await app.stubFileDialogs(join(app.directory, fileName))
  await app.confirm('Export…')
  return readFileSync(path, 'utf8')
}

async function pasteImport(app: App, text: string) {
  await app.page.keyboard.press('ControlOrMeta+o')
  await app.field('Or paste the file’s text, or a share code').fill(`Here you go:\n\`\`\`json\n${text}\`\`\`\nThanks!`)
  await app.click('Read the pasted text')
}

test('a pasted update lists each difference, and takes only the ticked ones', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe', 'At the table')
  const id = await app.createNpc('Cy', 'saiyan', 5, [4, 4, 4, 4, 4, 4, 4], { notes: 'Born on Vegeta' })
  const sentText = await exportCharacter(app, 'Cy', 'sent.amalgam')
  const gear = [{ name: 'Senzu Bean', quantity: 3, notes: 'From Korin' }]
  const notes = 'Born on Vegeta\nOwes Mira a favour'
  await app.edit(id, { 'build.extraTp': 10, 'build.size': 'large', 'build.alignment': 1, 'build.gear': gear, notes })

  await pasteImport(app, sentText)
  await app.radio('New campaign')
  await app.field('Campaign name').fill('At home')
  await app.confirm('Import')
  await expect(app.page.getByTitle('Switch campaign')).toContainText('At home')
  const transformations = [{ id: 'transformation:kaioken' }]
  await app.edit(id, { 'build.level': 6, 'build.size': 'small', 'build.transformations': transformations })
  const returnedText = await exportCharacter(app, 'Cy', 'returned.amalgam')

  await app.page.getByTitle('Switch campaign').click()
  await app.click('At the table')
  await expect(app.page.getByTitle('Switch campaign')).toContainText('At the table')
  await pasteImport(app, returnedText)
  const getRow = (label: string) => app.dialog.getByRole('row', { name: label })
  await expect(getRow('Size').getByRole('cell')).toHaveText(['Large', 'Small', 'In both'])
  await expect(getRow('Transformations').getByRole('cell')).toHaveText(['—', /^Kaioken/, 'In the file'])
  await expect(getRow('Gear')).toContainText('Senzu Bean (Quantity: 3; Notes: From Korin)')
  await expect(app.dialog).toContainText('2 of 7 differences taken')
  await getRow('Size').getByRole('checkbox').check()
  await getRow('Transformations').getByRole('checkbox').uncheck()
  await app.saveScreenshot('import-differences')
  await app.confirm('Import')

  expect(JSON.parse(await exportCharacter(app, 'Cy', 'merged.amalgam')).characters).toMatchObject([
    { notes, build: { level: 6, size: 'small', extraTp: 10, alignment: 1, gear, transformations: [] } },
  ])
})

test('private notes do not make a file older, and the plan says that a character is in the bin', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const id = await app.createNpc('Cy', 'saiyan', 5, [4, 4, 4, 4, 4, 4, 4])
  await app.edit(id, { 'build.level': 6 })
  const levelledText = await exportCharacter(app, 'Cy', 'levelled.amalgam')
  // Undo leaves the campaign as it is when the player has levelled up elsewhere.
  await app.request('undo', { campaign: await app.getCampaignId() })
  await app.edit(id, { gmNotes: 'Cursed' })
  await app.click('Move to the bin')
  await expect(app.button('Undo: Bin Cy')).toBeVisible()

  await pasteImport(app, levelledText)
  await app.radio('Add and update')
  await expect(app.dialog).toContainText('Cy is in the bin in this campaign.')
  await expect(app.dialog).not.toContainText('older')
  await expect(app.dialog.getByRole('checkbox', { name: 'Power Level' })).toBeChecked()
})
