import { expect, test } from './app'
import { expectValidLayout } from './pdf'
import { savePdf } from './print-dialog'

const SCORES = [5, 5, 5, 5, 5, 5, 5]

test('a bond shows since when it is held, and since when it is deep', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const gorm = await app.createNpc('Gorm', 'majin', 10, SCORES)
  const pip = await app.createNpc('Pip', 'saiyan', 5, SCORES)
  await app.startSession(1)
  await app.startSession(2)
  await app.run('dbu.take', { kind: 'absorption', dominant: gorm, targets: [pip], choices: {}, fight: false })
  await app.startSession(3)
  await app.openScreen('Ledger')
  await app.field('Deep').check()

  const history = /held since session 2.*, deep since session 3/is
  await expect(app.region('Now inside Gorm')).toContainText(history)
  expect((await savePdf(app, 'tree')).text).toMatch(history)
  await app.radio('Timeline')
  await expect(app.region('Timeline')).toContainText(history)
  const timeline = await savePdf(app, 'timeline')
  expectValidLayout(timeline, 'A4')
  expect(timeline.text).toMatch(/held\s+since\s+session\s+2,\s+deep\s+since\s+session\s+3/)
  await app.openCharacter('Gorm')
  await expect(app.page.getByText(history)).toBeVisible()
})

test('a condition lists each source, and outlasts the shorter one', async ({ app }) => {
  await app.newCampaign('Dragon Ball Universe')
  const encounter = await app.run('encounter.create', { name: 'Fight', grid: null })
  for (const [index, name] of ['Cy', 'Bo'].entries()) {
    const id = await app.createNpc(name, 'saiyan', 5, SCORES)
    await app.run('encounter.add', { encounter, id })
    await app.run('encounter.initiative', { encounter, id, initiative: 20 - index })
  }
  await app.run('encounter.start', { id: encounter })
  await app.page.reload()
  await app.openScreen('Encounter')
  const conditions = app.page.getByRole('group', { name: 'Conditions' })
  const sources = conditions.getByRole('list', { name: 'Sources of Shaken' }).getByRole('listitem')
  async function addShaken(label: string) {
    await app.field('How long a new condition lasts').selectOption({ label })
    await app.pick('Condition', 'Shaken')
  }

  await addShaken('5 rounds')
  await addShaken('This turn')
  await addShaken('Until removed')
  await expect(sources).toContainText(['for 5 more of Cy’s turns', 'until this turn ends', 'until removed'])
  await expect(conditions.getByRole('group', { name: 'Shaken' })).toHaveText('1')
  await app.click('End Shaken until removed')
  await expect(sources).toHaveCount(2)
  await app.nextTurn('Bo')
  await app.openCharacter('Cy')
  await expect(conditions).toContainText('Shaken for 5 more of Cy’s turns')
  await expect(sources).toHaveCount(0)
})
