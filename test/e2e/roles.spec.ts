// Minions, Adversaries, sides and hidden combatants in the window.
import { expect, test } from './app'
import { getTurnRow } from './encounter-steps'

test('a Villain is built, and four Minions attack in three clicks', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const hero = await app.createNpc('Hero', null, 12, [2, 9, 14, 5, 5, 5, 5], { player: 'Sam' })
  const imp = await app.createNpc('Imp', null, 5, [9, 9, 9, 5, 9, 5, 5])

  await app.click('New character')
  await app.field('Name', app.dialog).fill('Vex')
  await app.field('Power Level', app.dialog).fill('12')
  await app.field('Role', app.dialog).selectOption({ label: 'Villain' })
  await app.field(/^Use Quickplay Scores/, app.dialog).check()
  await app.saveScreenshot('roles-new-character')
  await app.confirm('Create')
  await expect(app.page.getByText('Villain for 4 players').first()).toBeVisible()
  await app.saveScreenshot('roles-sheet')
  const villain = app.page.url().match(/([\w-]{36})\/?$/)![1]!
  await app.radio('Builder')
  await app.click('More Tenacity')
  await expect(app.page.getByText('1 of 24 points')).toBeVisible()
  await app.saveScreenshot('roles-builder')

  await app.openCharacter('Imp')
  await app.radio('Builder')
  await app.field('Role').selectOption({ label: 'Minion' })
  await app.pick(/^Master/, 'Vex')
  await expect(app.region('Minions and Adversaries')).toContainText('Minion of Vex')

  const encounter = await app.run('encounter.create', { name: 'Throne room', grid: null })
  for (const [id, initiative] of [
    [villain, 20],
    [hero, 10],
  ]) {
    await app.run('encounter.add', { encounter, id })
    await app.run('encounter.initiative', { encounter, id, initiative })
  }
  await app.run('encounter.add', { encounter, id: imp, copies: 4 })
  await app.openScreen('Encounter')
  await app.click('Start')
  await app.click(/^Roll all/)
  await expect(getTurnRow(app, 'Imp 1')).toContainText(/Life 50\s*Ki 49/)
  await expect(getTurnRow(app, 'Vex')).toContainText('Stamina 144')

  await app.click('Hide from players', getTurnRow(app, 'Imp 4'))
  await expect(getTurnRow(app, 'Imp 4')).toContainText('Hidden')
  await app.resize(1024, 600)
  await app.click('Reveal to players')
  await app.click('Enemies: move to Party', getTurnRow(app, 'Vex'))
  await expect(app.button('Party: move to Enemies')).toHaveCount(6)
  await app.click('Party: move to Enemies', getTurnRow(app, 'Vex'))

  await app.click(/Minions attack/)
  await getTurnRow(app, 'Hero').getByRole('button').first().click()
  await app.click(/^Roll all/)
  await expect(app.prompt).toBeHidden()
  await expect(app.region('Turn order').getByRole('img', { name: 'Their turn, 1 left' })).toHaveCount(4)
  await app.saveScreenshot('roles-group-attack')
})
