// Effects at the table. Every character is at Power Level 5, so T and bT are 2.
import type { Locator } from '@playwright/test'
import { expect, test, type App } from './app'
import {
  applyLifeAmount,
  attemptManeuver,
  getBarButton,
  getActionBar,
  getTurnRow,
  selectCombatant,
  startEncounter,
} from './encounter-steps'

const getPanel = (app: App) => app.region('Selected combatant')
const getOffer = (scope: Locator, text: string | RegExp) =>
  scope.getByRole('list', { name: 'Offers' }).getByRole('listitem').filter({ hasText: text })
const getEffect = (app: App, sourceName: string, text: string | RegExp) =>
  app.page
    .getByRole('list', { name: `Effects of ${sourceName}` })
    .getByRole('listitem')
    .filter({ hasText: text })
const getBreakdown = (app: App) => app.page.getByRole('dialog', { name: /adds up$/ })
const expectLife = (app: App, life: string) => expect(app.page.locator('[data-pool=life]')).toHaveText(life)

/** Attacks the only other combatant, who chooses `defence`. */
async function declareAttack(app: App, defence = 'Dodge') {
  await getBarButton(app, 'Physical attack').click()
  await app.click(/^Attack \p{Lu}/u, getActionBar(app))
  await app.choose(' attacks ', defence)
}

/** Life 48 + 12×5 + 3×5 + 2×6×5 = 183. Strike 6/2 + 5 = 8. */
const createSaiyan = (app: App) => app.createNpc('Kale', 'saiyan', 5, [6, 9, 6, 2, 5, 2, 3])
/** Life 48 + 12×5 + 3×5 + 2×5×5 = 173. Majin Regeneration (1) makes Surgency the Magic Modifier, 8. */
const createMajin = (app: App) => app.createNpc('Gorm', 'majin', 5, [4, 6, 5, 2, 4, 8, 5])

test('three rounds of a Saiyan against a Majin, who absorbs her and uses a borrowed effect', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await createSaiyan(app)
  await createMajin(app)

  await test.step('the sheet explains each effect', async () => {
    await app.openCharacter('Kale')
    // Powerful Physique (1): Tenacity 6 + a quarter of Force 9, rounded up.
    await app.click('Soak 9')
    await expect(getBreakdown(app).getByRole('row', { name: /Powerful Physique/ })).toContainText(
      /Force Modifier.*\+3$/,
    )
    await app.page.keyboard.press('Escape')
    await expect(getEffect(app, 'Powerful Physique', '+2 Force Modifier')).toContainText(
      /Only while .*2 stacks of Power/,
    )
    await expect(getEffect(app, 'Powerful Physique', 'Basic Attack')).toContainText('1 of 1 left this encounter')
  })

  await test.step('round 1: regeneration, Powerful Physique and Saiyan Heritage', async () => {
    await startEncounter(app, 'The crater', 'Kale', 'Gorm')
    // Warrior's Pride (4) gives a stack of Battle Born, which is +1(T) to the chosen roll.
    await app.click(/^Take Warrior's Pride: .*Wound/)
    await declareAttack(app)
    await app.answerTotals('Kale attacks Gorm', 15, 10)
    await app.expectNumber('Physical Wound bonus +11', app.prompt)
    // Gorm's Soak is Tenacity 5 + 1(T) from Rubbery Body (2). 80 Life is below his Bruised line of 86.
    await app.answerTotals('Kale wounds Gorm', 100)
    await expect(app.region('Log')).toContainText('Gorm takes 93 damage: 173 → 80 Life')
    await app.answer('Gorm’s Steadfast Check at Bruised', '9')

    await app.click('Gorm: 1 offer')
    await app.button('Take Majin Regeneration').dblclick()
    // 2d10(T) + Surgency 8 + 2(bT) for one threshold, from Majin Regeneration (2).
    await app.answer(/Healing Surge/, '1 2 3 4')
    await expectLife(app, '102')

    await app.nextTurn('Gorm')
    await declareAttack(app, 'Direct Hit')
    await app.field('Gorm’s total').fill('110')
    await app.click('Take Powerful Physique', getOffer(app.prompt, 'Soak'))
    await expect(getOffer(app.prompt, 'Soak')).toBeHidden()
    await expect(app.field('Gorm’s total')).toHaveValue('110')
    await app.answer('Gorm wounds Kale')
    // Powerful Physique (3) doubles its 3 Soak, and a Direct Hit multiplies the 12 by 1.5.
    await expect(app.region('Log')).toContainText('Kale takes 92 damage: 183 → 91 Life')
    // Saiyan Heritage (1) passes the Steadfast Check at Bruised.
    await expect(app.prompt).toBeHidden()
    await selectCombatant(app, 'Kale')
    await expect(getPanel(app)).toContainText('Bruised')
    // Blood of the Warrior (1) adds 1(T) Soak for the threshold, and Strike has no penalty.
    for (const number of ['Soak 11', 'Strike 8']) await app.expectNumber(number, getPanel(app))
    await app.click('Dismiss Born for Battle')
  })

  await test.step('round 2: Battle Born, across a restart', async () => {
    await app.nextTurn('Kale')
    await expect(getOffer(getPanel(app), 'Born for Battle')).toBeVisible()
    await app.restart()
    await app.openScreen('Encounter')
    await app.click(/^Take Born for Battle: .*Strike/)
    await app.expectNumber('Strike 10', getPanel(app))
    await expect(getPanel(app).getByRole('group', { name: 'Battle Born (Strike)' })).toHaveText('1')

    await app.nextTurn('Gorm')
    const regeneration = getEffect(app, 'Majin Regeneration', 'left this round')
    await app.click('Use Majin Regeneration', regeneration)
    // Gorm is above the Bruised line, so this is 4d10 + 8.
    await app.answer(/Healing Surge/, '2 2 2 2')
    await expectLife(app, '118')
    await expect(regeneration).toContainText('0 of 1 left this round')
  })

  await test.step('round 3: the Absorption, a borrowed effect and an undo', async () => {
    await app.nextTurn('Kale')
    await expect(app.page.getByText('Round 3', { exact: true }).first()).toBeVisible()
    await expect(getOffer(getPanel(app), 'Born for Battle')).toBeHidden()
    await app.nextTurn('Gorm')
    await attemptManeuver(app, 'Absorb', 'Kale')
    await app.answerTotals('Gorm reaches for Kale', 20, 10)
    await app.answerTotals('Corporeal Clash', 20, 10)
    await app.field(/Secondary trait/, app.prompt).selectOption({ label: 'Blood of the Warrior' })
    await app.click('Confirm', app.prompt)

    await app.click('Use Majin Regeneration')
    const borrowedOffer = getOffer(app.prompt, 'Blood of the Warrior')
    await expect(borrowedOffer.getByTitle('From Kale')).toBeVisible()
    // OSF-2 raises both Force (6 + 3) and Magic (8 + 1) to 9. Blood of the Warrior (2) doubles that Surgency.
    await app.expectNumber('Healing Surge bonus +9', app.prompt)
    await app.click('Take Blood of the Warrior')
    await app.expectNumber('Healing Surge bonus +18', app.prompt)
    await app.click(/^Undo: .*Blood of the Warrior/)
    await app.expectNumber('Healing Surge bonus +9', app.prompt)
    await app.click('Take Blood of the Warrior')
    await expect(borrowedOffer).toBeHidden()
    await app.answer(/Healing Surge/, '5 5 5 5')
    await expectLife(app, '156')
    await getPanel(app)
      .getByText(/^Other effects/)
      .click()
    await expect(getEffect(app, 'Blood of the Warrior', 'Healing Surge')).toContainText('0 of 1 left this encounter')
  })
})

test('an offer taken by keyboard updates the odds and keeps the typed dice', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Cel', 'bio-android', 5, [6, 5, 5, 2, 5, 2, 3])
  await app.createNpc('Dummy', null, 5, [8, 5, 5, 2, 5, 2, 3])
  await startEncounter(app, 'The ring', 'Cel', 'Dummy')
  const adaptationPoints = getPanel(app).getByRole('group', { name: 'Adaptation Point' })
  for (const expected of ['1', '2']) {
    await app.click('More Adaptation Point')
    await expect(adaptationPoints).toHaveText(expected)
  }
  await declareAttack(app)
  await selectCombatant(app, 'Cel')
  // Strike and Dodge are both 8, and the target wins a tie.
  for (const name of ['Cel', 'Dummy']) await app.field(`${name}’s dice`).fill('5 2')
  await expect(app.prompt.locator('.odds .figure')).toHaveText('0%')
  // Artificial Warrior (2): +1(T) for each Adaptation Point.
  await app.button(/^Take Artificial Warrior: \D*1/).press('Enter')
  await app.expectNumber('Strike bonus +10', app.prompt)
  await expect(app.prompt.locator('.odds .figure')).toHaveText('100%')
  await expect(app.field('Cel’s dice')).toHaveValue('5 2')
  await expect(adaptationPoints).toHaveText('1')

  await app.answer('Cel attacks Dummy')
  await app.field('When Artificial Warrior triggers', app.prompt).selectOption('Never')
  await expect(getOffer(app.prompt, 'Artificial Warrior')).toBeHidden()
})

test('a timed bonus, a State, notes beside a number, and Life below 0', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await createSaiyan(app)
  await createMajin(app)
  await startEncounter(app, 'The crater', 'Kale', 'Gorm')

  await app.click('Add timed bonus')
  await expect(app.field('Changes')).not.toContainText('Technique Points')
  await app.field('Reason').fill('High ground')
  await app.field('Scale').selectOption({ label: 'per Tier (T)' })
  await app.field('Lasts').selectOption({ label: 'until the encounter ends' })
  await app.confirm('Add')
  await app.expectNumber('Strike 10', getPanel(app))
  await app.click('End High ground')
  await app.expectNumber('Strike 8', getPanel(app))

  await app.click('Condition')
  await expect(app.page.getByRole('option', { name: /^Shaken/ })).toBeVisible()
  await expect(app.page.getByRole('option', { name: /^Undying/ })).toBeHidden()
  await app.page.keyboard.press('Escape')
  await app.pick('State', 'Undying')
  await applyLifeAmount(app, 'Kale', 200)
  await expectLife(app, '−17')
  await expect(getTurnRow(app, 'Kale')).not.toContainText('Defeated')

  await app.openCharacter('Gorm')
  await app.pick('State', 'Surging')
  await app.click(/^Strike \+\d+$/)
  await expect(getBreakdown(app)).toContainText(/Surging.*Pick an Opponent as your Focus/)
})

test('TRF-5: a Burst Limit is one click, and a pending free Maneuver is shown until it is used', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.edit(await createSaiyan(app), { 'build.transformations': [{ id: 'transformation:kaioken' }] })
  await createMajin(app)
  await startEncounter(app, 'The crater', 'Kale', 'Gorm')
  await app.click('Enter Kaioken')
  await app.answer(/Stress Test/, '9')
  await app.click('Burst Limit: Kaioken')
  await expect(getPanel(app)).toContainText('Burst Limit is on')

  await app.nextTurn('Gorm')
  await declareAttack(app)
  await app.answerTotals('Gorm attacks Kale', 20, 10)
  // Powerful Physique (4): a Basic Attack out of sequence.
  await app.click('Take Powerful Physique', getOffer(app.prompt, 'Basic Attack'))
  await app.answerTotals('Gorm wounds Kale', 20)
  await selectCombatant(app, 'Kale')
  const freeManeuver = getPanel(app).getByText('Free this turn: a Basic Attack')
  await expect(freeManeuver).toBeVisible()
  await app.saveScreenshot('free-maneuver')
  await declareAttack(app)
  await expect(freeManeuver).toBeHidden()
})

test('an effect with a target asks for it inline, and sets a mark', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Pybara', 'yardrat', 5, [6, 5, 5, 2, 5, 2, 3], {
    'build.abilities': [{ id: 'ability:second-sight' }],
  })
  await createMajin(app)
  await startEncounter(app, 'The temple', 'Pybara', 'Gorm')
  const effect = getPanel(app)
    .getByRole('group', { name: 'Effects to use' })
    .locator('.effect', { hasText: /mark.*Second Sight/ })
  await app.button(/^Use .*…$/, effect).press('Enter')
  await expect(app.field('Target', effect)).toBeFocused()
  await expect(app.page.locator('dialog[open]')).toBeHidden()
  await app.saveScreenshot('inline-target')
  await app.click(/^Use [^…]*$/, effect)
  const selectedMark = app.field('Second Sight').locator('option:checked')
  await expect(selectedMark).toHaveText('Gorm')
  await app.field('Second Sight').selectOption('Nobody')
  await app.openCharacter('Pybara')
  await expect(selectedMark).toHaveText('Nobody')
})
