import { expect, test, type App } from './app'

const SCORES = [5, 5, 5, 5, 5, 5, 5]

/** Starts a fight on a grid of 14 × 10, on the turn of Hero, who is at column 3, row 5. */
async function startFight(app: App) {
  await app.newCampaign('Dragon Ball Universe')
  const encounter = await app.run('encounter.create', { name: 'Quarry', grid: { width: 14, height: 10 } })
  const combatants = [
    ['Hero', 'party', 2, 4],
    ['Goon', 'enemies', 9, 4],
    ['Spy', 'enemies', 11, 2],
  ] as const
  for (const [index, [name, sideId, x, y]] of combatants.entries()) {
    const id = await app.createNpc(name, null, 10, SCORES)
    await app.run('encounter.add', { encounter, id })
    await app.run('encounter.move', { encounter, id, to: { x, y } })
    await app.run('encounter.setSide', { encounter, id, sideId })
    await app.run('encounter.initiative', { encounter, id, initiative: 30 - index })
  }
  await app.run('encounter.start', { id: encounter })
  await app.openScreen('Encounter')
  return async () => await app.request('encounter', { campaign: await app.getCampaignId(), id: encounter })
}

async function pointAtSquare(app: App, x: number, y: number) {
  const box = (await app.region('Grid').locator('.squares').boundingBox())!
  const cellSize = box.width / 14
  await app.page.mouse.move(box.x + (x + 0.5) * cellSize, box.y + (y + 0.5) * cellSize)
}

async function createMapFile(app: App) {
  const base64 = await app.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 700, height: 400 })
    const context = canvas.getContext('2d')!
    const gradient = context.createLinearGradient(0, 0, 700, 400)
    gradient.addColorStop(0, '#7da05a')
    gradient.addColorStop(1, '#c9b37e')
    context.fillStyle = gradient
    context.fillRect(0, 0, 700, 400)
    return canvas.toDataURL('image/png').split(',')[1]
  })
  return { name: 'map.png', mimeType: 'image/png', buffer: Buffer.from(base64, 'base64') }
}

test('terrain, a background, weather and moving tokens, by pointer and by keyboard', async ({ app }) => {
  const getEncounter = await startFight(app)
  const { mouse, keyboard } = app.page
  const grid = app.region('Grid')

  await app.click('Paint terrain')
  await app.click('Stone (Hardness Rank 2)')
  await pointAtSquare(app, 4, 2)
  await mouse.down()
  await pointAtSquare(app, 4, 5)
  await mouse.up()
  await app.click('Difficult ground')
  await pointAtSquare(app, 4, 6)
  await keyboard.down('Shift')
  for (const key of ['ArrowRight', 'ArrowDown']) await keyboard.press(key)
  await keyboard.up('Shift')
  await expect
    .poll(async () => (await getEncounter())['terrain'])
    .toEqual(['', '', '....2', '....2', '....2', '....2', '....~~', '....~~'])
  await app.saveScreenshot('grid-paint')
  await keyboard.press('Escape')
  await expect(app.button('Difficult ground')).toBeHidden()

  const goon = app.button(/^Goon, column/)
  await goon.hover()
  await mouse.down()
  await pointAtSquare(app, 2, 7)
  await mouse.up()
  await expect.poll(async () => (await getEncounter())['combatants'][1]['position']).toEqual({ x: 2, y: 7 })
  await goon.press('ArrowLeft')
  await expect(goon).toHaveAccessibleName('Goon, column 2, row 8')

  const [heroId, goonId] = ((await getEncounter())['combatants'] as { id: string }[]).map(({ id }) => id)
  await app.run('dbu.blockade', { id: goonId, targetId: heroId })
  await app.page.reload()
  await app.answerTotals('Goon Blockades Hero', 20, 5)
  await app.click('Choose column 3, row 6')
  await app.saveScreenshot('grid-placement')
  await app.answer('Where does Goon move?')
  await expect(goon).toHaveAccessibleName('Goon, column 3, row 6')

  await app.click('Background image')
  await app.dialog.locator('input[type=file]').setInputFiles(await createMapFile(app))
  await app.field('Resize the grid to match the image').check()
  await app.saveScreenshot('grid-background-dialog')
  await app.confirm('Save')
  await expect(grid.locator('img.layer')).toHaveJSProperty('naturalWidth', 700)
  expect((await getEncounter())['grid']).toEqual({ width: 14, height: 8 })

  await app.click('Encounter details')
  await app.field('Hot Weather').selectOption({ label: 'Tier 2: Unnatural' })
  await app.saveScreenshot('grid-details')
  await app.confirm('Save')
  await expect(app.page.getByText('The battlefield now has Hot Weather (Unnatural).')).toBeVisible()
  await app.saveScreenshot('grid-background')
})
