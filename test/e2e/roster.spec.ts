import { expect, test, type App } from './app'

const FOURS = [4, 4, 4, 4, 4, 4, 4]
const getRows = (app: App) => app.page.getByRole('list', { name: 'Characters' }).getByRole('listitem')

test.beforeEach(({ app }) => app.newCampaign('Dragon Ball Universe'))

test('the Roster keeps its search, tag and scroll position while a sheet is open', async ({ app }) => {
  for (let index = 10; index < 50; index++) await app.createNpc(`Guard ${index}`, null, 1, FOURS, { tags: ['Castle'] })
  await app.page.reload()
  await app.field('Search the roster').pressSequentially('guard')
  await app.click('Castle')
  const scroller = app.page.locator('main .list')
  await scroller.evaluate((element) => element.scrollTo(0, 1200))
  const link = app.page.getByRole('link', { name: 'Guard 33' })
  const rosterLink = app.page.getByRole('link', { name: 'Roster', exact: true })
  for (const returnToRoster of [() => app.page.goBack(), () => rosterLink.click()]) {
    await link.click()
    await expect(app.page.getByRole('heading', { name: 'Guard 33' })).toBeVisible()
    await returnToRoster()
    await expect(app.field('Search the roster')).toHaveValue('guard')
    await expect(app.button('Castle')).toHaveAttribute('aria-pressed', 'true')
    await expect(link).toBeInViewport()
    expect(await scroller.evaluate((element) => element.scrollTop)).toBe(1200)
  }
})

test('a selection is tagged and binned in one undo step each, and the bin is emptied after a question', async ({
  app,
}) => {
  for (const name of ['Al', 'Bo', 'Cy']) await app.createNpc(name, null, 1, FOURS)
  await app.page.reload()
  for (const name of ['Al', 'Bo']) await app.field(`Select ${name}`).check()
  await app.click('Tag…')
  await app.field('Tag', app.dialog).pressSequentially('Party')
  await app.confirm('Add tag')
  await app.click('Party')
  await expect(getRows(app)).toHaveCount(2)
  // The tag no longer exists, so it stops filtering.
  await app.click(/^Undo: /)
  await expect(getRows(app)).toHaveText([/Al(?!.*Party)/, /Bo(?!.*Party)/, /Cy/])

  await app.click('Bin…')
  await app.confirm('Move to the bin')
  await expect(getRows(app)).toHaveText([/Cy/])
  await app.click('Bin')
  await app.click('Empty the bin')
  await app.click('Cancel', app.dialog)
  await expect(getRows(app)).toHaveCount(2)
  await app.click('Empty the bin')
  await app.confirm('Delete 2 characters')
  await expect(app.page.getByText('The bin is empty')).toBeVisible()
  await app.click(/^Undo: /)
  await expect(getRows(app)).toHaveCount(2)
})

test('a sheet spends Ki and rests', async ({ app }) => {
  await app.addNpc('Cy', 'Saiyan', 5, FOURS)
  await app.field('Amount of Ki').pressSequentially('36')
  await app.click('Spend Ki')
  await expect(app.region('Life and Ki')).toContainText(`${98 - 36} / 98`)
  await app.click('Rest fully')
  await expect(app.region('Life and Ki')).toContainText('98 / 98')
})

test('the palette and the pickers put an exact name first, whatever its accents', async ({ app }) => {
  for (const name of ['Export', 'Øyvind']) await app.createNpc(name, 'saiyan', 10, FOURS)
  const options = app.page.getByRole('listbox').getByRole('option')
  await app.page.keyboard.press('ControlOrMeta+k')
  const search = app.page.getByLabel(/^Search: /)
  await search.pressSequentially('export')
  await expect(options).toHaveText([/^Export\s*Saiyan/, /^Export…/])
  await search.fill('oyvind')
  await options.filter({ hasText: 'Øyvind' }).click()
  await app.radio('Builder')
  await app.click(/^Transformations/)
  await app.click('Add a Transformation')
  await search.pressSequentially('Super Saiyan 2')
  await expect(options.first().locator('.name')).toHaveText('Super Saiyan 2')
})
