// The final backup, and its copy in the second backup directory.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, type App } from './app'

/** Creates a campaign that has no backup yet, and chooses a second backup directory. */
async function createCampaign(app: App) {
  await app.newCampaign('Gempire', 'Saga')
  const mountPoint = join(app.directory, 'disk')
  mkdirSync(mountPoint)
  await app.stubFileDialogs(mountPoint)
  const secondDirectory: string = await app.request('backups.secondDirectory', { change: 'choose' })
  return { campaignId: await app.getCampaignId(), secondDirectory }
}

test('quitting waits until the final backup is in the second directory', async ({ app }) => {
  const { campaignId, secondDirectory } = await createCampaign(app)
  await app.restart()
  const backupNames = readdirSync(join(app.dataDirectory, 'backups', campaignId))
  expect(backupNames).toEqual([expect.stringContaining('automatic')])
  expect(readdirSync(join(secondDirectory, campaignId))).toEqual(backupNames)
  await expect(app.page).toHaveTitle('Saga · Amalgam')
  await expect(app.page.getByRole('alert')).toHaveCount(0)
})

test('a copy that fails on quitting is reported at the next launch', async ({ app }) => {
  const { secondDirectory } = await createCampaign(app)
  rmSync(secondDirectory, { recursive: true })
  await app.restart()
  await expect(app.page.getByRole('alert')).toContainText(/last quit: The copy to the second backup directory failed/)
  await app.saveScreenshot('shutdown-failure')
  expect(existsSync(secondDirectory)).toBe(false)
})

test('a second directory that cannot be listed hides no campaign, and is reported', async ({ app }) => {
  const { secondDirectory } = await createCampaign(app)
  await app.page.getByTitle('Switch campaign').click()
  await expect(app.button('Saga')).toBeVisible()
  await app.quit()
  rmSync(secondDirectory, { recursive: true })
  writeFileSync(secondDirectory, 'Not a directory')
  await app.launch()
  await expect(app.button('Saga')).toBeVisible()
  await expect(app.page.getByRole('alert')).toContainText('second backup directory cannot be listed')
})
