// What the Fusion Lab keeps between modes and attempts.
import { expect, test } from './app'

const FIVES = [5, 5, 5, 5, 5, 5, 5]

test('Absorption picks survive a switch to Possession, and 30 turns of axis labels do not overlap', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', 'majin', 10, FIVES)
  for (const name of ['Lio', 'Mira']) await app.createNpc(name, 'saiyan', 5, FIVES)
  await app.openScreen('Fusion Lab')
  await app.pick('Dominant', 'Gorm')
  for (const name of ['Lio', 'Mira']) await app.pick('Add a target', name)
  const pick = app.field('Secondary trait from Lio', app.region('Absorption'))
  await pick.selectOption({ label: 'Powerful Physique' })
  await app.radio('Possession')
  await expect.soft(app.region('Possession')).toContainText('to possess Lio')
  await expect.soft(app.page.getByRole('main')).not.toContainText('already has a Host')
  await expect.soft(pick.locator(':checked')).toHaveText('Powerful Physique')
  await expect(app.field('Secondary trait from Lio', app.region('Possession'))).toHaveValue('')

  await app.resize(1024, 700)
  await app.field('Turns of fight').fill('30')
  await app.field('Turns of fight').blur()
  const bars = app.region('Absorption').getByRole('figure').first().getByRole('listitem')
  await expect(bars).toHaveCount(30)
  const gaps = await bars.evaluateAll((items) => {
    const labels = items
      .map((item) => item.lastElementChild!)
      .filter((label) => !label.querySelector('.visually-hidden'))
    const boxes = labels.map((label) => {
      const range = document.createRange()
      range.selectNodeContents(label)
      return range.getBoundingClientRect()
    })
    return boxes.slice(1).map((box, index) => box.left - boxes[index]!.right)
  })
  expect(gaps.length).toBeGreaterThan(4)
  expect(Math.min(...gaps)).toBeGreaterThan(2)
})

test('a failed gem fusion leaves the Lab as it was, and a poofed fusion takes no damage', async ({ app }) => {
  await app.newCampaign('Gempire')
  for (const name of ['Ruby A', 'Ruby B']) {
    const id = await app.run('gem.create', { name, gemstone: 'gemstone:ruby', era: 1 })
    await app.edit(id, { 'build.unlocks.homo': true })
  }
  await app.openScreen('Fusion Lab')
  for (const name of ['Ruby A', 'Ruby B']) await app.pick('Add a gem or a fusion', name)
  await app.field('Her name').fill('Big Ruby')
  await app.click('Attempt the fusion')
  await app.answerTotals(/leads a/, 1)
  await app.openScreen('Fusion Lab')
  await expect(app.field('Her name')).toHaveValue('Big Ruby')
  await app.click('Attempt the fusion')
  await app.answerTotals(/leads a/, 20)
  await app.openScreen('Fusion Lab')
  await expect(app.page.getByText('What if?')).toBeVisible()

  await app.openCharacter('Big Ruby')
  await app.field('Amount of hp').fill('999')
  await app.click('Damage')
  await expect(app.page.getByRole('main')).toContainText('no longer in play')
  await expect(app.button('Damage')).toBeHidden()
})
