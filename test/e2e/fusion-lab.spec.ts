import { expect, test, type App } from './app'

const [GORM, LIO, MIRA] = [
  [8, 11, 9, 2, 6, 4, 5],
  [10, 5, 6, 4, 9, 1, 3],
  [4, 9, 4, 8, 5, 8, 1],
]
const createApparelEdit = (name: string) => ({
  'build.apparel': [{ id: name, name, layer: 'top', category: 'standard', craftsmanship: 1, breakValue: 3, notes: '' }],
})
const createTransformationEdit = (name: string) => ({ 'build.transformations': [{ id: `transformation:${name}` }] })

async function openLab(app: App, dominant: string, ...targets: string[]) {
  await app.openScreen('Fusion Lab')
  await app.pick('Dominant', dominant)
  for (const name of targets) await app.pick('Add a target', name)
}

test.beforeEach(({ app }) => app.newCampaign('Dragon Ball Universe'))

test('a Majin with three victims and Absorbed Apparel', async ({ app }) => {
  await app.createNpc('Gorm', 'majin', 10, GORM)
  await app.createNpc('Lio', 'saiyan', 7, LIO, {
    ...createApparelEdit('Red scarf'),
    ...createTransformationEdit('super-saiyan-1'),
  })
  await app.createNpc('Mira', null, 5, MIRA, {
    ...createApparelEdit('Lab coat'),
    ...createTransformationEdit('kaioken'),
  })
  await app.createNpc('Pip', null, 1, [1, 1, 1, 1, 1, 1, 9], createApparelEdit('Bow tie'))
  await app.createNpc('Zed', null, 1, [1, 1, 1, 1, 1, 1, 1])

  await openLab(app, 'Gorm')
  await expect(app.page.getByRole('table', { name: 'Ranking' }).getByRole('row').last()).toContainText(/Zed.*\+7/s)
  await app.click(/^Try Lio/)
  for (const name of ['Mira', 'Pip', 'Zed']) await app.pick('Add a target', name)
  const column = app.region('Absorption')
  await expect(column).toContainText('Gorm can hold at most 3 Absorbed characters')
  await app.click('Remove Zed')
  for (const number of ['Agility after 11', 'Force after 14', 'Personality after 8'])
    await app.expectNumber(number, column)
  await expect(column.getByRole('group', { name: 'Lost or barred' })).toContainText('Super Saiyan 1 is barred')
  await app.field('Secondary trait from Lio', column).selectOption({ label: 'Powerful Physique' })
  await app.field('Absorbed Apparel', column).selectOption({ label: 'Lio’s Red scarf' })
  await expect(column.getByRole('group', { name: 'Gained' })).toContainText(/Powerful Physique.*Red scarf/s)
  await app.field('Start an encounter', column).uncheck()
  await app.click('Commit', column)

  await expect(app.region('Apparel and gear')).toContainText(/Red scarf.*Absorbed Apparel\s*Lio/s)
  await app.click('Enter Kaioken')
  await app.expectNumber(`Force ${14 + 3}`)
  await app.click('Read rule ABS-3')
  await expect(app.dialog.getByRole('heading', { name: /Absorbed Apparel/ })).toBeInViewport()
  await app.click('Close', app.dialog)

  await app.click('Eject Lio')
  await app.field('Absorbed Apparel', app.prompt).selectOption({ label: 'Mira’s Lab coat' })
  await app.answer('Gorm may copy other Apparel')
  await expect(app.region('Apparel and gear')).toContainText('Lab coat')
  await expect(app.region('Traits and Talents')).not.toContainText('Powerful Physique')
  await app.openCharacter('Mira')
  await expect(app.page.getByRole('main')).toContainText(/Mira is absorbed by\s*Gorm/)

  for (let step = 0; step < 4; step++) await app.click(/^Undo: /)
  await expect(app.button('Redo: Gorm absorbs Lio, Mira and Pip')).toBeVisible()
  await expect(app.page.getByRole('main')).not.toContainText('absorbed by')
})

test('a Neo-Tuffle Parasite in a transformed Host', async ({ app }) => {
  await app.createNpc('Vael', 'neo-tuffle', 10, GORM, { 'build.subrace': 'parasite', 'build.size': 'small' })
  await app.createNpc('Lio', 'saiyan', 7, LIO, createTransformationEdit('super-saiyan-1'))
  await app.openCharacter('Lio')
  await app.click('Enter Super Saiyan 1')

  await openLab(app, 'Vael', 'Lio')
  const column = app.region('Possession')
  await expect(column.getByRole('group', { name: 'Gained' })).toContainText(/Counts as Saiyan.*Medium size/s)
  await expect(column.getByRole('group', { name: 'Lost or barred' })).toContainText('Liquid Form')
  await expect(column).toContainText('A Stress Test follows, to enter the Host’s Super Saiyan 1.')
  await app.field('Parasite’s trait from Lio', column).selectOption({ label: 'Born for Battle' })
  await app.click('Commit', column)
  await app.answer('Vael’s Stress Test for Super Saiyan 1', '5')

  await app.openCharacter('Vael')
  await expect(app.button('Leave Super Saiyan 1')).toBeVisible()
  // The Host's Score, a quarter of Vael's own, and the Form's 1(T).
  await app.expectNumber(`Agility ${10 + 2 + 3}`)
  await expect(app.region('Traits and Talents')).toContainText(/Born for Battle\s*Primary\s*Lio/)
  await app.click('Eject Lio')
  await app.expectNumber('Agility 8')
  await expect(app.region('Transformations')).toBeHidden()
})

test('an absorbed Fusion that splits', async ({ app }) => {
  await app.createNpc('Gorm', null, 10, GORM)
  await app.createNpc('Lio', null, 7, LIO)
  await app.createNpc('Mira', null, 5, MIRA)
  await app.openScreen('Fusion Lab')
  await app.radio('Fusion')
  await app.field('Method').selectOption('potara')
  for (const name of ['Lio', 'Mira']) await app.pick('Add a member', name)
  for (const number of ['Power Level after 9', 'Force after 9']) await app.expectNumber(number)
  await app.field('The Fusion’s name').fill('Liora')
  await app.click('Commit')
  await app.page.getByText('Set by hand').click()
  await app.typeInto(app.field('Rounds left'), '1', 'Tab')

  await app.openScreen('Fusion Lab')
  await app.radio('Absorption')
  await openLab(app, 'Gorm', 'Liora')
  await app.click('Commit', app.region('Absorption'))
  await app.click('Roll Initiative')
  await app.answer('Gorm’s place in the turn order', '5')
  await app.answer('Liora tries to escape Gorm', '2', '9')
  await app.click('Next turn')
  await app.choose('Liora splits inside Gorm', 'Mira')

  await app.openScreen('Ledger')
  const held = app.region('Now inside Gorm').getByRole('listitem', { name: / in Gorm$/ })
  await expect(held).toHaveText([/^\s*Mira.*Struggling 1/s, /^\s*Lio.*Struggling 1/s])
  await app.openCharacter('Gorm')
  for (const number of ['Agility 11', 'Force 14', 'Magic 6']) await app.expectNumber(number)
})

test('Unification, and a table setting that moves the odds', async ({ app }) => {
  await app.createNpc('Gorm', null, 10, GORM)
  await app.createNpc('Lio', null, 7, LIO)
  for (const name of ['Elder', 'Youth']) await app.createNpc(name, 'namekian', 5, MIRA)
  await openLab(app, 'Gorm', 'Lio')
  await expect(app.region('Absorption')).toContainText('85.4% if the encounter ends at once')
  await app.openScreen('Settings')
  await app.radio('The Dominant’s')
  await app.openScreen('Fusion Lab')
  // With Gorm's base Tier the last Clash is at +6, in place of +4.
  await expect(app.region('Absorption')).toContainText('89.8% if the encounter ends at once')

  await app.radio('Unification')
  await app.pick(/^Survivor/, 'Elder')
  await app.pick(/^Willing partner/, 'Youth')
  await app.expectNumber('Force after 10')
  await app.click('Commit')
  await app.answer('Elder’s Unification')
  await expect(app.page.getByRole('main')).toContainText(/Unified with\s*Youth/)
})
