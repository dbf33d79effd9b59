// Effects in the PDF, the Library and the command line.
import { expect, test } from './app'
import { runAmalgam } from './cli'
import { expectValidLayout } from './pdf'
import { savePdf } from './print-dialog'

const SCORES = [5, 11, 7, 2, 5, 1, 3]

test('a PDF has effects with the character’s numbers, resources, and borrowed effects', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const kale = await app.createNpc('Kale', 'saiyan', 8, SCORES, {
    'build.options': { 'trait:saiyan:saiyan-heritage': { option: ['tailed'] } },
    'build.transformations': [{ id: 'transformation:kaioken' }, { id: 'transformation:super-saiyan-1' }],
  })
  await app.run('dbu.setResource', { id: kale, resourceId: 'resource:battle-born-wound', stacks: 1 })
  await app.run('dbu.condition', { id: kale, condition: 'condition:shaken', stacks: 1, until: 'removed' })
  await app.openCharacter('Kale')
  const saiyanPdf = await savePdf(app, 'effects-saiyan')
  expectValidLayout(saiyanPdf, 'A4')
  for (const expected of [
    '+3 Soak (¼ of Force Modifier 11, rounded up)',
    'Battle Born (Wound) 1 of 2',
    '−4 Strike (2 × Tier 2)',
    'whoever caused this. [Assisted]',
  ])
    expect.soft(saiyanPdf.text).toContain(expected)

  const gorm = await app.createNpc('Gorm', 'majin', 10, [8, 16, 9, 2, 6, 4, 5])
  const targets = [
    kale,
    await app.createNpc('Ash', 'namekian', 5, SCORES),
    await app.createNpc('Bel', 'earthling', 5, SCORES),
  ]
  const choices = { [`${kale} trait0`]: 'trait:saiyan:powerful-physique' }
  await app.run('dbu.take', { kind: 'absorption', dominant: gorm, targets, choices, fight: false })
  await app.openCharacter('Gorm')
  const majinPdf = await savePdf(app, 'effects-majin')
  expectValidLayout(majinPdf, 'A4')
  expect(majinPdf.text).toMatch(/Powerful Physique \[from Kale\].{0,40}\+\d+ Soak \(¼ of Force Modifier/)
})

test('the Library shows each effect with its automation level', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.openScreen('Library')
  await app.page.getByRole('combobox').filter({ hasText: 'Racial Traits' }).selectOption({ label: 'Racial Traits' })
  await app.page.getByRole('searchbox').last().fill('Saiyan Heritage')
  await app.page.getByText('Saiyan Heritage', { exact: true }).first().click()
  const effects = app.page.locator('.effect-group li')
  await expect(effects.filter({ hasText: 'Never fails a Steadfast Check at Bruised' })).toContainText('Automated')
  await expect(effects.filter({ hasText: 'Your tail regrows' })).toContainText('Manual')
  await app.saveScreenshot('library-effects')
})

test('library runs with no file and no display', () => {
  const shaken = runAmalgam('library')
    .json()
    .find(({ id }) => id === 'condition:shaken')
  expect(shaken.effects[0]).toEqual({ id: 'condition:shaken#1', automation: 'automated', text: '−2(T) Strike' })
})
