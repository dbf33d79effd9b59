// Three play sessions that reach every way out of a One-Sided Fusion.
import { expect, test, type App } from './app'
import {
  applyLifeAmount,
  attemptManeuver,
  getBarButton,
  getActionBar,
  getTurnRow,
  selectCombatant,
  startEncounter,
  useAction,
} from './encounter-steps'

const FIVES = [5, 5, 5, 5, 5, 5, 5]

async function placeCombatant(app: App, name: string, chooser: string) {
  await expect(app.prompt).toContainText(`${chooser} chooses.`)
  await app
    .button(/^Choose column/)
    .last()
    .click()
  await app.answer(`Where does ${name} appear?`)
  await expect(app.button(new RegExp(`^${name}, column`))).toBeVisible()
}

async function addBond(app: App, dominant: string, kind: string, target: string) {
  await app.openScreen('Ledger')
  await app.click('Add a bond')
  await app.pick('Dominant', dominant)
  await app.radio(kind)
  await app.pick('Add a target', target)
  await app.field('Began in').selectOption({ label: 'Session 1' })
  await app.confirm('Add')
}

async function endEncounter(app: App) {
  await app.click('End encounter')
  await expect(app.page.getByText('Over', { exact: true })).toBeVisible()
}

test('three play sessions, with typed dice and a restart in mid-Clash', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', null, 10, [8, 11, 9, 2, 6, 4, 5])
  await app.createNpc('Lio', null, 7, [10, 5, 6, 4, 9, 1, 3])
  await app.createNpc('Mira', null, 5, [4, 9, 4, 8, 5, 8, 1])
  const getLog = () => app.region('Log')

  await test.step('session 1: the two escapes', async () => {
    await app.startSession(1)
    await startEncounter(app, 'The quarry', 'Gorm', 'Lio')
    await attemptManeuver(app, 'Absorb', 'Lio')
    await expect(app.prompt).toContainText('28.4%')
    await app.answer('Gorm reaches for Lio', '9 6', '2 1')
    await app.field('Gorm’s dice').fill('8')
    await app.click('Roll only Gorm’s dice')
    await expect(app.button('Undo: Roll Gorm’s Corporeal')).toBeVisible()
    await app.restart()
    await app.openScreen('Encounter')
    await expect(app.field('Gorm’s dice')).toHaveValue('8')
    await app.answer('Corporeal Clash', '8', '3')
    await expect(getLog()).toContainText('Gorm, Corporeal: d10 8 +9 Tenacity Score = 17')
    await expect(app.button(/^Lio, column/)).toBeHidden()

    await app.click('Next turn')
    await app.answer('Lio tries to escape Gorm', '9', '2')
    await placeCombatant(app, 'Lio', 'Lio')
    await app.choose('Lio may use a free Maneuver', 'Take it')
    await expect(getTurnRow(app, 'Gorm')).toContainText('Fatigued 2')
    await expect(getTurnRow(app, 'Lio')).toContainText('Free Maneuver')

    await attemptManeuver(app, 'Absorb', 'Lio')
    await app.answerTotals('Gorm reaches for Lio', 20, 19)
    await app.answerTotals('Corporeal Clash', 20, 19)
    await app.click('End encounter')
    await app.answer('Lio’s last Clash against Gorm', '5', '5')
    await placeCombatant(app, 'Lio', 'Lio')
    await app.choose('Does the fight go on?', 'The encounter ends')
    await expect(getLog()).toContainText('The quarry ends after 2 rounds.')
  })

  await test.step('session 2: knocked loose, ejected, a fallen Host and a recovery', async () => {
    await app.startSession(2)
    await expect(app.region('Previously')).toContainText('Lio breaks free of Gorm.')
    await addBond(app, 'Gorm', 'has absorbed', 'Mira')
    await startEncounter(app, 'The bridge', 'Gorm', 'Lio')
    // Gorm has 348 Life, so this leaves him at a quarter.
    await applyLifeAmount(app, 'Gorm', 261)
    await placeCombatant(app, 'Mira', 'Mira')
    await app.answerTotals('Mira’s place in the turn order', 1)
    await app.answer('Gorm’s Steadfast Check at Injured', '9')
    await expect(getTurnRow(app, 'Mira')).toContainText('Sleeping')
    await applyLifeAmount(app, 'Gorm', 261, 'Heal')

    await attemptManeuver(app, 'Possess', 'Lio')
    await app.answerTotals('Gorm reaches for Lio', 20, 19)
    await app.answerTotals('Impulsive Clash', 20, 19)
    await app.click('Eject Lio')
    await placeCombatant(app, 'Lio', 'Gorm')
    await expect(getTurnRow(app, 'Lio')).toContainText('Slowed')

    await addBond(app, 'Gorm', 'possesses', 'Mira')
    await app.openScreen('Encounter')
    // Mira has 148 Life.
    await applyLifeAmount(app, 'Gorm', 148)
    await app.choose('Gorm’s Host, Mira, is Defeated', 'End the Possession')
    await placeCombatant(app, 'Mira', 'Gorm')
    await expect(getTurnRow(app, 'Mira')).toContainText('Defeated')

    await addBond(app, 'Gorm', 'has absorbed', 'Lio')
    await app.openScreen('Encounter')
    await app.field('Damage is from an attack').uncheck()
    await applyLifeAmount(app, 'Gorm', 999)
    await app.field('Life regained').fill('10')
    await app.answer('Lio is Defeated inside Gorm')
    await placeCombatant(app, 'Lio', 'Lio')
    await endEncounter(app)
  })

  await test.step('session 3: two splits, and the ARC’s word', async () => {
    await app.startSession(3)
    await app.openScreen('Roster')
    await app.click('Select all')
    await app.click('Rest fully')
    await expect(app.page.getByRole('list', { name: 'Characters' })).toContainText('348 / 348 Life')
    const createFusion = async (name: string, ...names: string[]) => {
      const members = await Promise.all(names.map((each) => app.createNpc(each, null, 5, FIVES)))
      await app.run('dbu.fuse', { method: 'potara', members, choices: {}, name, dance: false })
    }
    await createFusion('Abel', 'Ash', 'Bel')
    await createFusion('Cydot', 'Cy', 'Dot')
    await addBond(app, 'Gorm', 'possesses', 'Abel')
    await addBond(app, 'Cydot', 'has absorbed', 'Mira')
    await startEncounter(app, 'The summit', 'Gorm', 'Cydot')

    await app.openCharacter('Abel')
    await app.click('Split')
    await app.openScreen('Encounter')
    await app.choose('Abel splits inside Gorm', 'Ash')
    await placeCombatant(app, 'Bel', 'Bel')
    await app.answerTotals('Bel’s place in the turn order', 4)
    await expect(getTurnRow(app, 'Bel')).toContainText('Stress Exhaustion')

    await selectCombatant(app, 'Cydot')
    await app.click('Split')
    for (const [index, name] of ['Mira', 'Cy', 'Dot'].entries()) {
      await placeCombatant(app, name, name)
      await app.answerTotals(`${name}’s place in the turn order`, 3 - index)
    }
    await expect(getTurnRow(app, 'Cy')).toContainText('Stress Exhaustion')
    await expect(getTurnRow(app, 'Mira')).not.toContainText('Stress Exhaustion')

    await app.openScreen('Ledger')
    await app.click('Details of Ash’s bond')
    await app.click('Release now')
    await app.openScreen('Encounter')
    await placeCombatant(app, 'Ash', 'The game master')
    await app.answerTotals('Ash’s place in the turn order', 0)
    await endEncounter(app)
  })

  await app.openScreen('Ledger')
  await app.radio('Past')
  const causes = ['Escaped', 'Escaped as the encounter ended', 'Knocked loose', 'Ejected', 'The Host was Defeated']
  causes.push('Recovered before the Dominant', 'The Fusion split', 'The Dominant split', 'Released by the ARC')
  await app.radio('Timeline')
  for (const cause of causes)
    await expect(app.region('Timeline').getByText(cause, { exact: true }).first()).toBeVisible()
})

test('copies, moving tokens, an attack, and a recap without secrets', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.startSession(1)
  for (const name of ['Hero', 'Goon', 'Spy']) await app.createNpc(name, null, 5, FIVES)
  await startEncounter(app, 'Ambush', 'Hero')
  await app.field('Copies to add, in place of the character').fill('2')
  await app.pick('Add', 'Goon')
  await app.click('Roll all')

  const token = app.button(/^Goon 2, column/)
  await token.press('ArrowDown')
  await expect(token).toHaveAccessibleName('Goon 2, column 6, row 6')
  await token.dragTo(app.region('Grid').locator('.squares'), { targetPosition: { x: 5, y: 5 } })
  await expect(token).toHaveAccessibleName('Goon 2, column 1, row 1')

  await selectCombatant(app, 'Hero')
  await getBarButton(app, 'Physical attack').click()
  // The default target is the nearest Opponent.
  await expect(getBarButton(app, 'Attack Goon 1')).toBeFocused()
  await app.field('Ki Wager').fill('19')
  await token.click()
  await expect(app.dialog).toContainText('Goon 2 is outside Hero’s Melee Range.')
  // Half of Max Capacity, which is 36 at Power Level 5.
  await expect(app.dialog).toContainText('Hero can wager at most 18 Ki.')
  await app.click('Do it anyway')
  await app.choose('Hero attacks Goon 2', 'Dodge')
  await app.answerTotals('Hero attacks Goon 2', 12, 11)
  await app.answer('does anyone step in?')
  await app.answerTotals('Hero wounds Goon 2', 25)
  await expect(app.region('Log')).toContainText('Goon 2 takes 20 damage: 158 → 138 Life.')

  await app.field('Amount of Life').fill('77')
  await useAction(app, 'Other Clash')
  for (const label of ['Roll', 'Against']) await app.field(label, getActionBar(app)).selectOption('Might')
  await app.field('Actions', getActionBar(app)).fill('0')
  // The default target is now the last one.
  await getBarButton(app, 'Target Goon 2').click()
  await app.answerTotals('Hero’s Might against Goon 2’s Might', 9, 9)
  await expect(app.page.getByRole('list', { name: 'Result' }).getByText('Goon 2 wins')).toBeInViewport()

  await selectCombatant(app, 'Goon 1')
  await expect(app.field('Amount of Life')).toBeEmpty()
  await app.click('Keep on the roster')
  await endEncounter(app)
  await app.openScreen('Fusion Lab')
  await app.pick('Dominant', 'Spy')
  await app.pick('Add a target', 'Hero')
  await app.field('Secret', app.region('Possession')).check()
  await app.click('Commit', app.region('Possession'))
  await app.openScreen('Roster')
  await expect(app.page.getByRole('list', { name: 'Characters' }).getByRole('link')).toHaveText([
    'Goon',
    'Goon 1',
    'Hero',
    'Spy',
  ])

  await app.openScreen('Sessions')
  await expect(app.region('Session 1')).toContainText('Spy possesses Hero.')
  await app.click('Copy for players', app.region('Session 1'))
  await app.confirm('Copy')
  const copied = await app.electron.evaluate(({ clipboard }) => clipboard.readText())
  expect(copied).toContain('Ambush begins.')
  expect(copied).not.toContain('Spy')
})
