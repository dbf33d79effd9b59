// A party against a Villain and four Minions. Every click that is counted is a real one, which the page itself counts.
import { findAxeViolations } from './axe'
import { expect, test, type App } from './app'
import { attemptManeuver, getBarButton, getActionBar, getRowButton, getTurnRow, useAction } from './encounter-steps'
import { findLayoutDefects } from './layout'

const MINION_NAMES = ['Imp 1', 'Imp 2', 'Imp 3', 'Imp 4']
const POSITIONS = {
  Kale: [4, 4],
  Sora: [4, 5],
  Gorm: [5, 4],
  'Imp 1': [9, 1],
  'Imp 2': [10, 2],
  'Imp 3': [9, 3],
  'Imp 4': [3, 4],
}

const getToken = (app: App, name: string) => app.button(new RegExp(`^${name}, column`))
const getResults = (app: App) => app.page.getByRole('list', { name: 'Result' }).getByRole('listitem')
const getPanelHeading = (app: App) => app.region('Selected combatant').getByRole('heading').first()
const getLife = async (app: App, name: string) =>
  Number(await getTurnRow(app, name).getByRole('meter').first().getAttribute('aria-valuenow'))

async function countClicks(app: App, performSteps: () => Promise<void>) {
  const counter = await app.page.evaluateHandle(() => {
    const state = { clickCount: 0 }
    addEventListener('mousedown', ({ isTrusted }) => (state.clickCount += Number(isTrusted)), true)
    return state
  })
  await performSteps()
  return counter.evaluate(({ clickCount }) => clickCount)
}

async function checkScreen(app: App, name: string) {
  await app.page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)))
  await app.saveScreenshot(`combat-${name}`)
  expect.soft(await findLayoutDefects(app.page), name).toEqual([])
  expect.soft(await findAxeViolations(app), name).toEqual([])
}

const createTechnique = (name: string, profile: string) => ({
  id: name.toLowerCase().replace(' ', '-'),
  name,
  ultimate: false,
  foundation: 'energy',
  profile: `profile:${profile}`,
  parts: [],
  notes: '',
})

const addBonus = (app: App, id: string, stat: string, amount: number) =>
  app.run('dbu.addTimedBonus', { id, label: 'Test bonus', stat, amount, scale: 'flat', until: 'encounter' })

/** Kale always hits and deals damage with the app's dice, and nobody has a Racial Trait whose offers could interrupt. */
async function prepareFight(app: App, hasGrid: boolean) {
  await app.newCampaign('Dragon Ball Universe')
  const techniques = [createTechnique('Nova Burst', 'clearing'), createTechnique('Sun Lance', 'beam')]
  const kale = await app.createNpc('Kale', null, 8, [6, 9, 6, 2, 5, 2, 3], { 'build.techniques': techniques })
  const sora = await app.createNpc('Sora', null, 8, [6, 7, 6, 2, 5, 2, 3], { 'build.techniques': techniques })
  const gorm = await app.createNpc('Gorm', null, 8, [5, 8, 6, 2, 4, 8, 5], {
    // Insatiable gives the Absorb Maneuver.
    'build.transformations': [{ id: 'transformation:insatiable:older' }],
  })
  await app.run('dbu.setRole', { id: gorm, role: { adversary: { category: 'villain', playerCount: 2 } } })
  const ids: Record<string, string> = { Kale: kale, Sora: sora, Gorm: gorm }
  for (const name of MINION_NAMES) {
    ids[name] = await app.createNpc(name, null, 8, [4, 4, 9, 1, 4, 1, 1])
    await app.run('dbu.setRole', { id: ids[name], role: { minionKind: 'ordinary', masterId: gorm } })
  }
  const encounter = await app.run('encounter.create', {
    name: 'The citadel',
    grid: hasGrid ? { width: 12, height: 9 } : null,
  })
  const campaign = await app.getCampaignId()
  for (const [index, [name, id]] of Object.entries(ids).entries()) {
    // MIN-6 allows a Master one Minion in combat, so the game master overrides it.
    await app.request('run', { campaign, command: 'encounter.add', payload: { encounter, id }, override: true })
    await app.run('encounter.setSide', { encounter, id, sideId: index < 2 ? 'party' : 'enemies' })
    await app.run('encounter.initiative', { encounter, id, initiative: 30 - index })
    const [x, y] = POSITIONS[name]
    if (hasGrid) await app.run('encounter.move', { encounter, id, to: { x, y } })
  }
  await app.run('encounter.start', { id: encounter })
  await addBonus(app, kale, 'strike', 100)
  await addBonus(app, kale, 'wound', 9)
  await app.page.reload()
  await app.openScreen('Encounter')
  await expect(getActionBar(app)).toContainText('Kale')
  return ids
}

test('a party fights a Villain with four Minions', async ({ app }) => {
  await app.request('app.theme', { theme: 'dark' })
  await app.resize(1024, 600)
  const ids = await prepareFight(app, true)
  await app.saveScreenshot('combat-bar')

  await test.step('an ordinary attack takes 3 clicks', async () => {
    const lifeBefore = await getLife(app, 'Imp 4')
    const clickCount = await countClicks(app, async () => {
      await getBarButton(app, 'Physical attack').click()
      await getToken(app, 'Imp 4').hover()
      await expect(app.page.getByRole('tooltip')).toContainText(/Imp 4 +100% +hit +[\d.]+ +damage/)
      await checkScreen(app, 'armed')
      await getToken(app, 'Imp 4').click()
      await app.click('Roll all')
      await expect(getResults(app)).toHaveText(/Kale → Imp 4 +hit +\d+ +vs +\d+ +\d+ +damage/)
    })
    expect(clickCount).toBeLessThanOrEqual(3)
    const damage = Number(await getResults(app).locator('.damage b').textContent())
    expect(damage).toBeGreaterThan(0)
    expect(await getLife(app, 'Imp 4')).toBe(lifeBefore - damage)
    await checkScreen(app, 'result')
  })

  await test.step('an attack by keys alone, with a wager', async () => {
    const { keyboard } = app.page
    const clickCount = await countClicks(app, async () => {
      await keyboard.press('2')
      await expect(getBarButton(app, 'Attack Imp 4')).toBeFocused()
      await keyboard.press('ArrowUp')
      await expect(app.page.getByRole('tooltip')).toContainText('Imp 3')
      await keyboard.press('w')
      await keyboard.type('3\n')
      await expect(app.prompt).toContainText('Kale attacks Imp 3')
      await keyboard.press('a')
      await expect(getResults(app)).toHaveText(/Kale → Imp 3 +hit +.* +damage/)
    })
    expect(clickCount).toBe(0)
    await expect(app.region('Log')).toContainText('+3 Ki Wager')
  })

  await test.step('an area attack with real dice, across a restart', async () => {
    await app.nextTurn('Sora')
    await getBarButton(app, 'Nova Burst').click()
    await getToken(app, 'Imp 2').hover()
    await expect(app.page.getByRole('tooltip')).toContainText('Imp 2')
    await app.saveScreenshot('combat-area')
    await getToken(app, 'Imp 2').click()
    await expect(app.prompt.getByRole('radiogroup')).toHaveCount(3)
    await checkScreen(app, 'defences')
    await app.answer('Sora attacks')
    await app.field('Sora’s total').fill('20')
    await app.field('Imp 1’s total').fill('19')
    await app.field('Imp 1’s total').press('Tab')
    await app.restart()
    await app.resize(1024, 600)
    await app.openScreen('Encounter')
    await expect(app.prompt.locator('[aria-current=step]')).toHaveText('Clash')
    await expect(app.field('Sora’s total')).toHaveValue('20')
    await checkScreen(app, 'strike')
    // ATK-7: one Strike serves all targets, and a tie misses.
    await app.answerTotals('Sora attacks', 20, 19, 20, 5)
    await expect(getResults(app)).toHaveText([
      /Imp 1 +hit +20 +vs +19/,
      /Imp 2 +miss +20 +vs +20/,
      /Imp 3 +hit +20 +vs +5/,
    ])
    await app.answer('does anyone step in?')
    await app.answerTotals('Sora wounds', 12)
    await expect(getResults(app)).toHaveText([
      /Imp 1 +hit +.* +damage/,
      /Imp 2 +miss +20 +vs +20\s*$/,
      /Imp 3 +hit +.* +damage/,
    ])
    await app.saveScreenshot('combat-area-result')
  })

  await test.step('four Minions’ attacks take at most 5 clicks', async () => {
    await app.nextTurn('Gorm')
    await expect(app.region('Role')).toContainText('Adversary Actions')
    const clickCount = await countClicks(app, async () => {
      await getBarButton(app, 'Minions attack').click()
      await getToken(app, 'Kale').click()
      await app.click('Roll all')
      await expect(getResults(app).filter({ hasText: /^Imp \d → Kale +(hit|miss)/ })).toHaveCount(4)
    })
    expect(clickCount).toBeLessThanOrEqual(5)
    await expect(app.prompt).toBeHidden()
    await checkScreen(app, 'minions')
  })

  await test.step('a Duel, with masked wagers', async () => {
    await app.nextTurn('Kale')
    await getBarButton(app, 'Sun Lance').click()
    await app.field('Ki Wager').fill('20')
    await getRowButton(app, 'Gorm').click()
    await expect(getPanelHeading(app)).toHaveText('Gorm')
    await expect(app.prompt.getByRole('radio', { name: 'Guard' })).toHaveAccessibleDescription(
      /100% hit [\d.]+ damage .* Ki/,
    )
    await checkScreen(app, 'defence')
    await app.choose('Kale attacks Gorm', 'Duel')
    await app.answer('Gorm starts a Duel')
    for (const clashNumber of [1, 2]) {
      for (const name of ['Kale', 'Gorm']) {
        const wagerField = app.field(`${name}’s Ki Wager`)
        await expect(wagerField).toBeFocused()
        await expect(wagerField).toHaveAttribute('type', 'password')
        await app.page.keyboard.type('1\n')
      }
      await expect(app.prompt.getByRole('img')).toHaveAccessibleName(`Clashes won: Kale ${clashNumber - 1}, Gorm 0`)
      if (clashNumber === 2) await checkScreen(app, 'duel')
      await app.answerTotals(`Duel Clash ${clashNumber}`, 30, 10)
    }
    await app.answer('does anyone step in?')
    await app.answerTotals('Kale wounds Gorm', 80)
    await expect(getResults(app).last()).toContainText(/Kale wins.* damage/)
  })

  await test.step('a Grapple', async () => {
    await attemptManeuver(app, 'Grapple', 'Gorm')
    await app.answerTotals('Kale grapples Gorm', 20, 10)
    await expect(getTurnRow(app, 'Gorm')).toContainText('Grappled')
  })

  await test.step('an Absorption takes 3 clicks', async () => {
    await addBonus(app, ids.Gorm, 'strike', 200)
    await addBonus(app, ids.Gorm, 'save.corporeal', 200)
    await app.nextTurn('Sora')
    await app.nextTurn('Gorm')
    const clickCount = await countClicks(app, async () => {
      await getBarButton(app, 'Absorb').click()
      await getToken(app, 'Sora').click()
      await app.click('Roll all')
      await expect(getResults(app)).toHaveText([/Gorm → Sora +caught/, /Gorm → Sora +absorbed/])
    })
    expect(clickCount).toBeLessThanOrEqual(3)
    await expect(getTurnRow(app, 'Sora')).toContainText('Absorbed by Gorm')
  })
})

test('without a grid, an area takes the targets that are clicked, and Movement asks for its Speed', async ({ app }) => {
  await prepareFight(app, false)
  await getBarButton(app, 'Nova Burst').click()
  for (const name of ['Imp 1', 'Imp 2', 'Imp 3', 'Imp 2']) await getRowButton(app, name).click()
  await app.saveScreenshot('combat-gridless')
  await getBarButton(app, 'Attack 2 targets').click()
  await app.click('Roll all')
  await expect(getResults(app)).toHaveText([/Kale → Imp 1 +hit +.* +damage/, /Kale → Imp 3 +hit +.* +damage/])

  await useAction(app, 'Movement')
  await app.field('Speed', getActionBar(app)).selectOption({ index: 1 })
  await app.click('Move')
  await expect(app.region('Log')).toContainText('Boosted Speed')
})
