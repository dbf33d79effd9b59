import { expect, test, type App } from './app'

async function buildGem(app: App, name: string, spr: number, weapon?: string) {
  await app.openScreen('Roster')
  await app.click('New character')
  await app.field('Name', app.dialog).fill(name)
  await app.field('Gemstone', app.dialog).selectOption(`gemstone:${name.toLowerCase()}`)
  await app.confirm('Create')
  await app.field('Hetero-Fusion unlocked').check()
  for (let rank = 0; rank < spr; rank++) await app.click('More SPR')
  if (weapon) await app.pick('Add a weapon', weapon)
}

async function openLab(app: App, ...names: string[]) {
  await app.openScreen('Fusion Lab')
  for (const name of names) await app.pick('Add a gem or a fusion', name)
  return app.page.getByRole('form', { name: 'The attempt' })
}

const getHp = (app: App) => app.page.locator('[data-pool=hp]')
const getComponentRow = (app: App, name: string) => app.region('Components').getByRole('listitem', { name })

test('a gem fusion’s lifecycle, from a failed attempt to poofing, survives a restart', async ({ app }) => {
  await app.newCampaign('Gempire')
  await app.startSession(1)
  await buildGem(app, 'Ruby', 0, 'Spear')
  await buildGem(app, 'Amethyst', 8, 'Whip')
  await buildGem(app, 'Jasper', 9)

  // A d20 and 8 can reach 28, but never beat it.
  await expect(await openLab(app, 'Ruby', 'Amethyst')).toContainText('Those who roll need 1 more SPR')
  await app.click('Attempt the fusion')
  await app.answer('Ruby leads a Hetero-Fusion', '20')
  await expect(app.page.getByRole('status')).toContainText('they stay apart')

  await app.openCharacter('Amethyst')
  await app.radio('Builder')
  for (let rank = 0; rank < 2; rank++) await app.click('More SPR')
  // The Lab still lists both gems after the failed attempt.
  await expect(await openLab(app)).toContainText('10.0% that the others’ rolls add up to more than 28')
  for (const number of ['Base Health 70', 'Melee damage 6']) await app.expectNumber(number, app.region('The fusion'))
  await app.field('Her name').fill('Cinder')
  await app.click('Attempt the fusion')
  await app.answer('Ruby leads a Hetero-Fusion', '19')

  await openLab(app, 'Cinder', 'Jasper')
  await app.field('Her name').fill('Bloodstone')
  await app.click('Attempt the fusion')
  await expect(app.prompt).toBeVisible()
  await app.restart()
  await app.answer('Ruby leads a Hetero-Fusion', '12', '12')

  await app.openCharacter('Bloodstone')
  for (const number of ['Base Health 120', 'Melee damage 12']) await app.expectNumber(number)
  for (const name of ['Ruby’s Spear', 'Amethyst’s Whip']) await app.field(`Fuse ${name}`).check()
  await app.click('Fuse the ticked weapons')
  await expect(app.page.getByRole('group', { name: 'Summoned weapon' })).toContainText(/Spear.*Whip/s)

  await app.field('What she says or does').fill('Charge the gate')
  await app.click('Acts alone', getComponentRow(app, 'Ruby'))
  await app.answer('Ruby acts alone (Charge the gate)', '20', '1', '1')
  await expect(app.page.getByRole('status')).toContainText('overruled')

  // A tie keeps her in; with one fewer countering, she gets out with her share of the hp.
  await app.click('Breaks away', getComponentRow(app, 'Jasper'))
  await app.answer('Jasper tries to leave Bloodstone', '11', '5', '5')
  await expect(app.page.getByRole('status')).toContainText('she stays')
  await app.click('Breaks away', getComponentRow(app, 'Jasper'))
  await app.radio('Lets it be', app.prompt.getByRole('radiogroup', { name: 'Amethyst' }))
  await expect(app.field('Amethyst’s dice')).toBeHidden()
  await app.answer('Jasper tries to leave Bloodstone', '11', '5')
  await app.openCharacter('Jasper')
  await expect(getHp(app)).toHaveText('50')

  await app.openScreen('Ledger')
  await expect(app.region('Now inside Cinder')).toContainText(/Ruby.*Since session 1.*Amethyst/s)
  await app.openScreen('Encounter')
  await app.click('New encounter')
  await app.confirm('Create')
  for (const name of ['Cinder', 'Jasper']) await app.pick('Add', name)
  await app.click('Start')
  await app.answer('Cinder’s place in the turn order', '15')
  await app.answer('Jasper’s place in the turn order', '3')
  await app.field('Amount of hp').fill('70')
  await app.click('Damage')
  await app.answer('Ruby’s place in the turn order', '12')
  await app.answer('Amethyst’s place in the turn order', '11')
  await expect(app.region('Log')).toContainText('Ruby is thrown clear with 9 hp, and skips her next turn.')
  await app.nextTurn('Jasper')
  await expect(app.region('Log')).toContainText('Amethyst’s turn is skipped')

  await app.openScreen('Ledger')
  await app.radio('Past')
  await expect(app.region('Once inside Cinder')).toContainText('The fusion was poofed')
})

test('a social roll, with and without Caste-Position', async ({ app }) => {
  await app.newCampaign('Gempire')
  await buildGem(app, 'Ruby', 0)
  await buildGem(app, 'Jasper', 0)
  await app.radio('Sheet')
  await app.pick('Lie, persuade or threaten', 'Ruby')
  // Of the 400 pairs of faces, a lead of 3 wins 247, and no lead 190.
  await expect(app.prompt).toContainText('61.8%')
  await app.radio('Does not matter')
  await expect(app.prompt).toContainText('47.5%')
})

test('the gem who asks to fuse instigates, though another has the better odds', async ({ app }) => {
  await app.openSample('Gempire')
  await app.openScreen('Encounter')
  await app.click(/Ruby 2MX/, app.region('Turn order'))
  await app.click('Fuse…')
  const { items } = await app.request('roster', {
    campaign: await app.getCampaignId(),
    search: '2MX',
    offset: 0,
    limit: 1,
  })
  await app.edit(items[0].id, { 'build.unlocks.hetero': true })
  await app.pick('Add a gem or a fusion', 'Rhodochrosite')
  await expect(app.page.getByRole('row', { name: /Ruby 7KQ/ })).toContainText('Best')
  await expect(app.page.getByRole('radio', { name: 'Ruby 2MX' })).toBeChecked()
})
