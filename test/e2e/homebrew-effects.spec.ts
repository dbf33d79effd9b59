// Homebrew effects in the Library's form, and Factor and Bestial Traits in the builder.
import { expect } from '@playwright/test'
import { test, type App } from './app'
import { findLayoutDefects } from './layout'

const getGroup = (scope, name: string) => scope.getByRole('group', { name, exact: true })

async function openLibrary(app: App, kind: string) {
  await app.openScreen('Library')
  await app.field('Kind of entry').selectOption(kind)
}

async function checkLayout(app: App, name: string) {
  for (const [width, height] of [
    [1024, 600],
    [1440, 900],
  ]) {
    await app.resize(width, height)
    await app.page.evaluate(() => document.activeElement?.scrollIntoView({ block: 'center' }))
    await app.saveScreenshot(`${name}-${width}`)
    expect(await findLayoutDefects(app.page)).toEqual([])
  }
}

/** `app.pick` would also match the options of a select, and its role query is slow over the Library. */
async function pickByKeyboard(app: App, picker: string | RegExp, search: string, scope) {
  await app.click(picker, scope)
  await app.page.getByLabel(/^Search: /).pressSequentially(search)
  await app.page.keyboard.press('Enter')
}

async function findEntry(app: App, kind: string, name: string) {
  const entries: { entry }[] = await app.request('library', { campaign: await app.getCampaignId(), kind })
  return entries.find(({ entry }) => entry.name === name)?.entry
}

test('types a triggered effect with a live preview, and keeps the form when a cyclic one is refused', async ({
  app,
}) => {
  await app.newCampaign('Dragon Ball Universe')
  await openLibrary(app, 'trait')
  await app.click('Add your own', app.header)
  await app.typeInto(app.field('Name', app.dialog), 'Second Breath')

  await app.click('Add effect', app.dialog)
  const trigger = getGroup(app.dialog, 'Effect 1')
  await expect(trigger.locator('input:visible, select:visible')).toHaveCount(3)
  await expect(trigger.locator('.preview')).toContainText('+1(T) Strike')
  await checkLayout(app, 'effect-new')
  await app.click('Remove change 1', trigger)
  await expect(trigger.locator('.preview')).toContainText('It does nothing')
  await pickByKeyboard(app, 'Add event', 'your turn starts', trigger)
  await pickByKeyboard(app, 'Add test', 'Not', trigger)
  await app.field('Fact', trigger).selectOption('inForm')
  await app.click('Add cost', trigger)
  await app.typeInto(app.field('Amount', getGroup(trigger, 'Cost 1')), '2')
  await pickByKeyboard(app, 'Add operation', 'Regain', trigger)
  await app.typeInto(app.field('Amount', getGroup(trigger, 'Operation 1')), '12')
  await expect(trigger.locator('.preview')).toContainText(/your turn starts.*12\(T\) Life/)
  await expect(trigger.getByText('Automated')).toBeVisible()
  await app.typeInto(app.field('Uses an encounter', trigger), '3')
  await checkLayout(app, 'effect-trigger')
  await trigger.getByRole('button', { name: 'More' }).last().click()
  await app.typeInto(app.field('For the table to apply', trigger), 'Stand up.')
  await expect(trigger.locator('.preview')).toContainText('Stand up.')
  await expect(trigger.getByText('Assisted')).toBeVisible()

  await app.click('Add effect', app.dialog)
  const passive = getGroup(app.dialog, 'Effect 2')
  await app.field('Changes', passive).selectOption('soak')
  await app.click('More', getGroup(passive, 'Change 1'))
  await pickByKeyboard(app, /^For each/, 'Soak', passive)
  await expect(passive.locator('.preview')).toContainText('Soak → Soak')
  await app.click('Save', app.dialog)
  await expect(app.page.getByText(/Effect 2 of Second Breath is invalid.*Soak → Soak/)).toBeVisible()
  await checkLayout(app, 'effect-cycle')
  expect(await findEntry(app, 'trait', 'Second Breath')).toBeUndefined()

  await pickByKeyboard(app, /^For each/, 'Power Level', passive)
  await app.confirm('Save')
  expect((await findEntry(app, 'trait', 'Second Breath')).effects).toEqual([
    {
      id: expect.stringMatching(/^\w{6}$/),
      on: ['turnStart'],
      when: [{ not: { is: 'inForm' } }],
      cost: [{ pay: 'ki', amount: 2, scale: 'T' }],
      do: [{ op: 'regain', pool: 'life', amount: 12, scale: 'T' }],
      limit: { encounter: 3 },
      manualText: 'Stand up.',
    },
    { id: expect.stringMatching(/^\w{6}$/), adjust: [{ stats: ['soak'], amount: 1, scale: 'T', per: ['level'] }] },
  ])
})

test('saves a copy unchanged after each of its effects is opened', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  for (const [kind, name] of [
    ['trait', 'Tuffle Superiority'],
    ['trait', 'Invulnerable'],
    ['trait', 'Mutant Core'],
    ['condition', 'Undying'],
    ['resource', 'Battle Born'],
    ['factor', 'Beast-Man'],
  ]) {
    await openLibrary(app, kind)
    await app.field('Search the library').fill(name)
    await app.click('Copy and change')
    for (const summary of await app.dialog.locator('.summary').all())
      if ((await summary.getAttribute('aria-expanded')) === 'false') await summary.click()
    await checkLayout(app, `copy-${name}`)
    await app.confirm('Save')
    const [original, copy] = [await findEntry(app, kind, name), await findEntry(app, kind, `${name} (copy)`)]
    const restored = JSON.parse(JSON.stringify(copy).replaceAll(copy.id, original.id))
    expect({ ...restored, name, countsAs: undefined }).toEqual(original)
  }
})

test('makes a resource and a Factor Trait, with effects that gain the resource and test a switch', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await openLibrary(app, 'resource')
  await app.click('Add your own', app.header)
  await app.typeInto(app.field('Name', app.dialog), 'Fury')
  await app.typeInto(app.field('Most stacks'), '3', 'Tab')
  await app.confirm('Save')
  const resource = await findEntry(app, 'resource', 'Fury')
  expect(resource.maxStacks).toEqual({ amount: 3 })

  await app.field('Kind of entry').selectOption('trait')
  await app.click('Add your own', app.header)
  await app.typeInto(app.field('Name', app.dialog), 'Moon Fury')
  await app.field('Race', app.dialog).selectOption('race:saiyan')
  await pickByKeyboard(app, /^Factor:/, 'Beast-Man', app.dialog)
  await app.click('Add switch', app.dialog)
  await app.typeInto(app.field('Switch’s name'), 'Full moon')
  await app.click('Add effect', app.dialog)
  await app.click('Remove change 1', app.dialog)
  await pickByKeyboard(app, 'Add event', 'You are hit', app.dialog)
  await pickByKeyboard(app, 'Add test', 'A switch is on', app.dialog)
  await app.field('Switch').selectOption({ label: 'Full moon' })
  await pickByKeyboard(app, 'Add operation', 'Choose one of', app.dialog)
  const alternative = getGroup(app.dialog, 'Alternative 2')
  await app.field('Kind of operation', alternative).selectOption('gain')
  await expect(app.dialog.locator('.preview')).toContainText('not chosen yet')
  await pickByKeyboard(app, /^Resource or condition/, 'Fury', alternative)
  await expect(app.dialog.locator('.preview')).toContainText(/Full moon.*Fury/)
  await checkLayout(app, 'effect-nested')
  await app.confirm('Save')
  const trait = await findEntry(app, 'trait', 'Moon Fury')
  expect([trait.factor, trait.race]).toEqual(['factor:beast-man', undefined])
  expect(trait.effects[0].do[0].options[1]).toEqual([{ op: 'gain', id: resource.id }])
})

test('picks a Factor Trait, gives up a Secondary trait for it, and picks a Bestial Trait', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  await app.createNpc('Ren', 'earthling', 1, [4, 4, 4, 4, 4, 4, 4])
  await app.openCharacter('Ren')
  await app.radio('Builder')
  await app.page.getByRole('navigation', { name: 'Steps' }).getByRole('button', { name: 'Traits' }).click()
  await checkLayout(app, 'traits')

  const factors = app.region('Factors')
  await app.resize(1024, 600)
  await app.button('Add a Factor Trait').evaluate((button) => button.scrollIntoView({ block: 'center' }))
  await app.click('Add a Factor Trait')
  await app.saveScreenshot('factor-offers')
  await app.page.getByLabel(/^Search: /).pressSequentially('part beast')
  await expect(app.region('Details')).toContainText(/\+2.*Perception/)
  await expect(app.region('Details')).toBeInViewport({ ratio: 0.99 })
  await app.saveScreenshot('factor-picker')
  await app.page.keyboard.press('Enter')
  await expect(factors).toContainText(/1 of 1 Beast-Man\s*0 of 1 given up/)
  await expect(factors).toContainText(/\+2.*Perception/)
  await expect(app.page.getByText('drop 1 more')).toBeVisible()
  await checkLayout(app, 'factor-exchange')
  await app.click('Give up Last Resort')
  await expect(factors).toContainText('1 of 1 given up')
  await expect(app.page.getByText('drop 1 more')).toBeHidden()

  await app.pick('Add a Bestial Trait', 'Bestial Build')
  await expect(app.region('Bestial and Monstrous Traits')).toContainText('1 of 2 Bestial')
  await checkLayout(app, 'bestial')
  await app.radio('Sheet')
  for (const name of ['Part Beast', 'Bestial Build'])
    await expect(app.page.getByText(name, { exact: true }).first()).toBeVisible()
  await expect(app.page.getByText('Last Resort', { exact: true })).toBeHidden()
})
