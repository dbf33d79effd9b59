import { expect } from '@playwright/test'
import type { AppDriver } from './app-driver'

/** The core workflow. The expected values are the worked example of the One-Sided Fusion rules. */
export async function runCoreWorkflow(driver: AppDriver, restart: () => Promise<void>) {
  await driver.newCampaign('Dragon Ball Universe', 'Sweet Tooth')
  await driver.startSession(1)
  await driver.addNpc('Gorm', 'Majin', 10, [8, 11, 9, 2, 6, 4, 5])
  for (const number of ['Force 11', 'Strike +10', 'Max Life 378', 'Tier of Power 3']) await driver.expectNumber(number)
  await driver.addNpc('Lio', 'Majin', 7, [10, 5, 6, 4, 9, 1, 3])
  await driver.expectNumber('Strike +14')

  await driver.openScreen('Fusion Lab')
  await driver.pick('Dominant', 'Gorm')
  await driver.pick('Add a target', 'Lio')
  const [absorption, possession] = [driver.region('Absorption'), driver.region('Possession')]
  await expect(absorption).toContainText('19.3% to absorb Lio')
  await expect(absorption).toContainText('67.8% on the first turn')
  for (const number of ['Force before 11', 'Force after 13']) await driver.expectNumber(number, absorption)
  await expect(possession).toContainText('9.2% to possess Lio')
  for (const number of ['Agility after 12', 'Force after 8']) await driver.expectNumber(number, possession)
  await driver.click('Commit', absorption)

  await driver.click('End encounter')
  await expect(driver.prompt).toContainText('85.4%')
  await driver.answer('Lio’s last Clash against Gorm', '2', '9')
  await expect(driver.region('Log')).toContainText('Lio is Deeply Suppressed inside Gorm.')

  await restart()
  await driver.startSession(2)
  await expect(driver.region('Previously')).toContainText('Lio is Deeply Suppressed inside Gorm, since session 1.')
  await driver.openScreen('Ledger')
  const bond = driver.region('Now inside Gorm').getByRole('listitem', { name: 'Lio in Gorm' })
  await expect(bond).toContainText(/Deeply Suppressed.*Since session 1.*2 play sessions/s)

  await driver.click('Undo: Start session 2')
  await driver.click('Undo: Lio’s last Clash against Gorm')
  await expect(bond).not.toContainText('Deeply')
  await expect(driver.prompt).toContainText('Lio’s last Clash against Gorm')
}
