import { expect, test } from './app'

test('the Lab values each trait on offer, and Suggest fills in the best for a stat', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', 'majin', 10, [5, 12, 5, 5, 5, 5, 5])
  await app.createNpc('Kale', 'saiyan', 5, [4, 4, 4, 4, 4, 4, 4])
  await app.openScreen('Fusion Lab')
  await app.pick('Dominant', 'Gorm')
  await app.pick('Add a target', 'Kale')
  const column = app.region('Absorption')
  const options = column.getByRole('group', { name: 'Options: Secondary trait from Kale' })
  const pick = column.getByRole('combobox', { name: /Secondary trait from Kale/ })

  // A quarter of Force 12 + 1, rounded up.
  await expect(options.locator('summary', { hasText: 'Powerful Physique' })).toContainText('+4 Soak')
  await options.getByText('Blood of the Warrior', { exact: true }).click()
  await expect(options.getByText(/Health Threshold/).first()).toBeVisible()

  await app.button('Suggest', column).dblclick()
  await expect(pick).toHaveValue('trait:saiyan:powerful-physique')
  // Tenacity 5 + 1, Rubbery Body's 1(T), and the 4.
  await app.expectNumber('Soak after 13', column)

  await app.field('Picks that do most for', column).selectOption({ label: 'Cognitive Save' })
  await app.click('Suggest', column)
  await expect(pick).toHaveValue('trait:saiyan:warriors-pride')
  await app.click('Pick Blood of the Warrior', column)
  await expect(pick).toHaveValue('trait:saiyan:blood-of-the-warrior')
})
