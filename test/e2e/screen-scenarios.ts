// Visits every screen and dialog of each sample campaign.
import { expect, getFixturePath, type App } from './app'
import { attemptManeuver, getBarButton, startEncounter, useAction } from './encounter-steps'

type ScreenCheck = (screen: string) => Promise<void>

function createVisitor(app: App, checkScreen: ScreenCheck) {
  const checkPage = async (screen: string, text: string) => {
    await expect(app.page.locator('body')).toContainText(text)
    await checkScreen(screen)
  }
  const checkDialog = async (screen: string, text: string) => {
    await expect(app.dialog).toContainText(text, { timeout: 30_000 })
    await checkScreen(screen)
    await app.click('Close', app.dialog)
  }
  return { checkPage, checkDialog }
}

async function visitCommonScreens(app: App, checkScreen: ScreenCheck, secondKind: string) {
  const { checkPage, checkDialog } = createVisitor(app, checkScreen)
  await app.openScreen('Ledger')
  await app.radio('All')
  await checkPage('ledger', 'In the past')
  await app
    .button(/^Details of/)
    .first()
    .click()
  await checkDialog('bond', 'Began in')
  await app.radio('Timeline')
  await checkPage('timeline', 'Play session')
  await app.openScreen('Sessions')
  await checkPage('sessions', 'Previously')
  await app.openScreen('Library')
  await checkPage('library', 'Copy and change')
  await app.click('Copy and change', app.region('Entry'))
  await checkDialog('entry', 'New entry')
  await app.field('Kind of entry').selectOption({ label: secondKind })
  await app.click('Copy and change', app.region('Entry'))
  await checkDialog('second-entry', 'New entry')
  await app.openScreen('Settings')
  await checkPage('settings', 'Table rulings')
  await app.page.keyboard.press('ControlOrMeta+n')
  await checkDialog('new-character', 'Name')
}

async function visitDbuScreens(app: App, checkScreen: ScreenCheck) {
  const { checkPage, checkDialog } = createVisitor(app, checkScreen)
  await checkPage('welcome', 'Start a campaign')
  await app.openSample('Dragon Ball Universe')
  await app.field('Select Juniper Vale').check()
  await checkPage('roster', 'Level up')
  await app.click('Tag…')
  await checkDialog('tag', 'Tag 1 character')
  await app.field('Select Majin Nougat').check()
  await app.click('Bin…')
  await checkDialog('bin', 'End the bonds')
  await app.openCharacter('Majin Nougat')
  await checkPage('sheet', 'Absorbed')
  await app.button(/^Force \d+$/).click()
  await checkPage('terms', 'Only the highest counts')
  await app.page.keyboard.press('Escape')
  await app.click('Picks and boosts')
  await checkDialog('picks', 'Secondary trait')
  await app.openCharacter('Tarro')
  await app.radio('Builder')
  for (let step = 1; step < 6; step++) {
    await checkPage(`builder-${step}`, 'Next:')
    await app.click(/^Next: /)
  }
  await checkPage('builder-6', 'Items and other gear')

  await app.openScreen('Fusion Lab')
  await checkPage('empty-lab', 'What if?')
  await app.click('Dominant')
  await checkPage('picker', 'Juniper Vale')
  await app.page.keyboard.press('Escape')
  await app.pick('Dominant', 'Majin Nougat')
  await checkPage('ranking', 'Candidate')
  await app.click(/^Try Tarro/)
  await checkPage('lab', 'to absorb Tarro')
  await app.radio('Fusion')
  for (const name of ['Tarro', 'Juniper Vale']) await app.pick('Add a member', name)
  await checkPage('fusion', 'The dance')

  await app.openScreen('Encounter')
  await checkPage('encounter', 'Showdown at the lighthouse')
  await getBarButton(app, 'Physical attack').click()
  await checkPage('attack', 'Ki Wager')
  await app.click('Cancel the action')
  await app.click('More actions')
  await checkPage('more-actions', 'Healing Surge')
  await app.page.keyboard.press('Escape')
  await useAction(app, 'Other Clash')
  await checkPage('clash', 'Against')
  await app.click('Cancel the action')
  await app.click('Zoom in')
  await app.click('End encounter')
  await app.click('Options')
  await checkPage('prompt', 'Or declare the result')
  await app.click(/^Undo: End/)
  await visitCommonScreens(app, checkScreen, 'Races')

  await app.click('Backups')
  await app.click('Back up now')
  await checkDialog('backups', 'Made by you')
  for (const [keys, screen, text] of [
    ['ControlOrMeta+k', 'palette', 'New character'],
    ['ControlOrMeta+/', 'shortcuts', 'Next turn'],
    ['F1', 'rules', 'Modifiers rise'],
    ['ControlOrMeta+e', 'export', 'Going out'],
    ['ControlOrMeta+p', 'print', 'Page 1 of'],
  ]) {
    await app.page.keyboard.press(keys)
    await checkDialog(screen, text)
  }
  await app.stubFileDialogs(getFixturePath('dbu-sheet/majin.json'))
  await app.click('Import')
  await app.click('Choose a file…')
  await checkDialog('import', 'Turn into real bonds?')
  await app.page.getByTitle('Switch campaign').click()
  await checkPage('campaigns', 'Your campaigns')
}

async function visitEffectScreens(app: App, checkScreen: ScreenCheck) {
  const { checkPage, checkDialog } = createVisitor(app, checkScreen)
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Gorm', 'majin', 8, [4, 6, 5, 2, 4, 8, 5])
  await app.createNpc('Kale', 'saiyan', 8, [6, 9, 6, 2, 5, 2, 3], {
    'build.transformations': [{ id: 'transformation:super-saiyan-1' }, { id: 'transformation:kaioken' }],
  })
  await startEncounter(app, 'The crater', 'Gorm', 'Kale')
  await app.click('Kale: 1 offer')
  await checkPage('offers', 'Battle Born')
  await app.click('Add timed bonus')
  await checkDialog('timed-bonus', 'Lasts')
  await app.region('Turn order').getByRole('button').first().click()
  await attemptManeuver(app, 'Physical attack', 'Kale')
  await checkPage('defence', 'Direct Hit')
  await app.choose('Gorm attacks Kale', 'Direct Hit')
  await checkPage('prompt', 'Gorm wounds Kale')
  await app.answerTotals('Gorm wounds Kale', 20)
  await app.openCharacter('Kale')
  await app.pick('State', 'Raging')
  await checkPage('sheet', 'Raging')
  await app.region('Traits and Talents').evaluate((element) => element.scrollIntoView())
  await checkPage('traits', 'Powerful Physique')
  await app.openCharacter('Gorm')
  await app.button(/^Soak \d+$/).click()
  await checkPage('terms', 'Tenacity Modifier')
  await app.page.keyboard.press('Escape')
  await app.pick('State', 'Surging')
  await app.button(/^Strike \+\d+$/).click()
  await checkPage('notes', 'For the table to apply')
}

async function visitGempireScreens(app: App, checkScreen: ScreenCheck) {
  const { checkPage, checkDialog } = createVisitor(app, checkScreen)
  await app.openSample('Gempire')
  await checkPage('roster', 'Warden Jasper')
  await app.openCharacter('Rhodochrosite')
  await checkPage('sheet', 'Components')
  await app.openCharacter('Ruby 2MX')
  await app.radio('Builder')
  await checkPage('builder', 'Hardlight Weapons')
  await app.openScreen('Fusion Lab')
  for (const name of ['Rhodochrosite', 'Amethyst 9ZR']) await app.pick('Add a gem or a fusion', name)
  await app.field('Amethyst 9ZR’s Whip').check()
  await checkPage('lab', 'Attempt the fusion')
  await app.openScreen('Encounter')
  await checkPage('encounter', 'Use a slot')
  await app.click('Encounter details')
  await checkDialog('encounter-details', 'Notes')
  await app.click('New encounter')
  await checkDialog('new-encounter', 'Use a grid')
  await app.click('Combat Roll')
  await checkPage('prompt', 'Dismiss')
  await app.click('Dismiss')
  await visitCommonScreens(app, checkScreen, 'Hardlight Weapons')
}

export const SCREEN_SCENARIOS = { dbu: visitDbuScreens, effects: visitEffectScreens, gempire: visitGempireScreens }
