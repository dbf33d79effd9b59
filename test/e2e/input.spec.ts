// Input as people produce it: key by key, with double clicks and held keys, on any keyboard layout.
import type { Locator } from '@playwright/test'
import { ROOT, expect, test, type App } from './app'

const FOURS = [4, 4, 4, 4, 4, 4, 4]

/** Cy has 163 Life and 98 Ki. */
async function createCy(app: App) {
  await app.newCampaign('Dragon Ball Universe')
  const id = await app.createNpc('Cy', 'saiyan', 5, FOURS)
  await app.openScreen('Ledger')
  await app.openCharacter('Cy')
  return id
}

const queryCampaign = async (app: App, name: string, input: object = {}) =>
  app.request(name, { campaign: await app.getCampaignId(), ...input })
const getCharacter = (app: App, id: string) => queryCampaign(app, 'character', { id })
const getHeading = (app: App, name: string) => app.page.getByRole('heading', { name, exact: true })
const getQuestion = (app: App) => app.page.getByRole('dialog', { name: 'Discard your changes?' })

/** Two clicks at one point, `intervalMs` apart. Their timestamps are explicit, so machine load cannot separate them. */
async function doubleClick(app: App, target: Locator, intervalMs: number, secondClickCount = 2) {
  await app.page.mouse.move(0, 0)
  await target.hover()
  const { x, y, width, height } = (await target.boundingBox())!
  const session = await app.page.context().newCDPSession(app.page)
  const startMs = Date.now()
  for (const [offsetMs, clickCount] of [
    [0, 1],
    [intervalMs, secondClickCount],
  ]) {
    await app.page.waitForTimeout(offsetMs)
    const event = { x: x + width / 2, y: y + height / 2, clickCount, timestamp: (startMs + offsetMs) / 1000 }
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await session.send('Input.dispatchMouseEvent', { ...event, type, button: 'left' })
  }
  await session.detach()
}

/** A key press on a layout that types `key` at the position `code`. */
async function pressLayoutKey(app: App, key: string, code: string, hasControl = true) {
  const session = await app.page.context().newCDPSession(app.page)
  const modifiers = !hasControl ? 0 : process.platform === 'darwin' ? 4 : 2
  for (const type of ['rawKeyDown', 'keyUp'] as const)
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers })
  await session.detach()
}

const clickMenuItem = (app: App, id: string) =>
  app.electron.evaluate(({ Menu }, itemId) => void Menu.getApplicationMenu()!.getMenuItemById(itemId)!.click(), id)

const closeWindow = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0]!.close()))

/** Makes main answer every command as it does on a full disk, or stop doing so. */
function setDiskFull(app: App, isFull: boolean) {
  return app.electron.evaluate(
    (_electron, { value, modulePath }) => {
      const state = globalThis as { isDiskFull?: boolean }
      if (state.isDiskFull === undefined) {
        const Database = process.getBuiltinModule('node:module').createRequire(modulePath)('better-sqlite3')
        const statement = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'))
        const run = statement.run
        statement.run = function (...parameters: unknown[]) {
          if (state.isDiskFull && /^\s*(INSERT|UPDATE)/.test(this.source))
            throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' })
          return run.apply(this, parameters)
        }
      }
      state.isDiskFull = value
    },
    { value: isFull, modulePath: `${ROOT}/package.json` },
  )
}

async function startEncounter(app: App, ...names: string[]) {
  await app.openScreen('Encounter')
  await app.click('New encounter')
  await app.confirm('Create')
  for (const name of names) await app.pick('Add', name)
  await app.click('Start')
}

test.describe('numbers', () => {
  test('an amount takes a sign, arithmetic and dice, and is rejected whole with the cause', async ({ app }) => {
    await createCy(app)
    const [amount, life] = [app.field('Amount of Life'), app.page.locator('[data-pool=life]')]
    let expectedLife = 163
    for (const [text, damage] of Object.entries({ '+12': 12, '20/2': 10, '3*4': 12, '12+5': 17 })) {
      await app.typeInto(amount, text)
      await expect.soft(amount).toHaveAccessibleDescription(`= ${damage}`)
      await amount.press('Enter')
      await expect(life).toHaveText(String((expectedLife -= damage)))
      await expect(amount).toBeEmpty()
    }

    await app.typeInto(amount, '1,5', 'Enter')
    await expect(app.page.getByRole('alert')).toContainText('A comma is not allowed')
    await expect(amount).toHaveValue('1,5')
    await expect(life).toHaveText('112')

    await app.typeInto(amount, '2d6')
    await expect(amount).toHaveAccessibleDescription('Rolls 2d6: 2 to 12')
    await amount.press('Enter')
    await expect(life).toHaveText(/^(10\d|110)$/)
    await expect(app.page.getByRole('status')).toContainText('2d6')
  })

  test('a value is stored on Enter or blur, whole or not at all', async ({ app }) => {
    const id = await createCy(app)
    const getKi = async () => (await getCharacter(app, id))['state']['ki']
    await app.page.getByText('Set by hand').click()
    const ki = app.page.getByRole('spinbutton', { name: 'Ki', exact: true })
    const initialKi = await getKi()
    await app.typeInto(ki, '120', 'Tab')
    await expect(app.page.getByRole('alert')).toHaveText('Ki must be a whole number from 0 to 98, not 120.')
    expect(await getKi()).toBe(initialKi)
    await app.typeInto(ki, '+10', 'Enter')
    await expect.poll(getKi).toBe(10)
    await expect(ki).toHaveValue('10')
    await ki.press('ArrowUp')
    await expect.poll(getKi).toBe(11)

    await app.radio('Builder')
    await app.click(/^Attributes/)
    await app.typeInto(app.field('Power Level'), '35', 'Tab')
    await expect(app.page.getByRole('alert')).toHaveText('Power Level must be a whole number from 1 to 30, not 35.')
    await app.page.keyboard.press('ControlOrMeta+1')
    await expect(getQuestion(app)).toContainText('Power Level')
    await app.confirm('Discard')
    await expect(getHeading(app, 'Roster')).toBeVisible()
    expect((await getCharacter(app, id))['build']['level']).toBe(5)
  })

  test('undo reaches the campaign from an amount field that Enter has emptied', async ({ app }) => {
    await createCy(app)
    const [amount, life] = [app.field('Amount of Life'), app.page.locator('[data-pool=life]')]
    for (const undo of [() => app.page.keyboard.press('ControlOrMeta+z'), () => clickMenuItem(app, 'undo')]) {
      await app.typeInto(amount, '12', 'Enter')
      await expect(life).toHaveText('151')
      await expect(amount).toBeEmpty()
      await undo()
      await expect(life).toHaveText('163')
    }
    await clickMenuItem(app, 'redo')
    await expect(life).toHaveText('151')
    // Uncommitted text is undone in the field.
    await app.typeInto(amount, '7')
    await clickMenuItem(app, 'undo')
    await expect(amount).toBeEmpty()
    await expect(life).toHaveText('151')
  })
})

test.describe('repeated activation', () => {
  test('a double click on Create or Delete acts on one campaign', async ({ app }) => {
    for (const name of ['One', 'Two', 'Three']) await app.request('campaigns.create', { name, game: 'dbu' })
    const countCampaigns = async () =>
      ((await app.request('campaigns.list')) as { deleted?: boolean }[]).filter(({ deleted }) => !deleted).length
    await app.click('New campaign', app.region('Gempire'))
    await app.field('Campaign name').pressSequentially('Four')
    await doubleClick(app, app.button('Create'), 80)
    await expect(getHeading(app, 'Roster')).toBeVisible()
    expect(await countCampaigns()).toBe(4)

    await clickMenuItem(app, 'campaigns')
    await doubleClick(app, app.button(/^Delete/).first(), 350)
    await expect(app.page.getByText(/^Deleted campaigns/)).toHaveText('Deleted campaigns (1)')
    expect(await countCampaigns()).toBe(3)
  })

  test('a double click on Commit, Restore or an entry’s Delete acts once', async ({ app }) => {
    await createCy(app)
    for (const name of ['Di', 'Ed']) await app.run('character.trash', { id: await app.createNpc(name, null, 5, FOURS) })
    await app.createNpc('Flo', null, 5, FOURS)
    for (const name of ['Zz one', 'Zz two'])
      await app.run('entry.save', { entry: { kind: 'aura', name, kp: { amount: 1, scale: 'flat' } } })
    await app.page.reload()

    await app.openScreen('Roster')
    await app.click('Bin')
    await doubleClick(app, app.button('Restore Di'), 350)
    await queryCampaign(app, 'overview')
    await expect(app.page.getByRole('list', { name: 'Characters' }).getByRole('link')).toHaveText(['Ed'])

    await app.openScreen('Library')
    await app.field('Kind of entry').selectOption({ label: 'Auras' })
    await app.field('Search the library').fill('Zz')
    await doubleClick(app, app.button('Delete'), 350)
    await queryCampaign(app, 'overview')
    await expect(app.page.getByRole('list', { name: 'Entries' }).getByRole('listitem')).toHaveText([/Zz two/])

    await app.openScreen('Fusion Lab')
    await app.pick('Dominant', 'Cy')
    await app.pick('Add a target', 'Flo')
    await doubleClick(app, app.button('Commit', app.region('Absorption')), 80)
    await expect(app.button('End encounter')).toBeVisible()
    await expect(app.page.getByRole('alert')).toHaveCount(0)
    await expect(app.button('Undo: Cy absorbs Flo')).toBeVisible()
  })

  test('a double click or a held key answers one prompt and ends one turn, while a stepper takes both clicks', async ({
    app,
  }) => {
    const id = await createCy(app)
    await doubleClick(app, app.button('More Holding Back'), 80)
    await expect.poll(async () => (await getCharacter(app, id))['state']['holdingBack']).toBe(2)

    for (const name of ['Di', 'Ed', 'Flo']) await app.createNpc(name, null, 5, FOURS)
    await startEncounter(app, 'Cy', 'Di', 'Ed', 'Flo')
    await app.typeInto(app.field('Cy’s total'), '40', 'Tab')
    await doubleClick(app, app.button('Confirm', app.prompt), 350)
    await app.typeInto(app.field('Di’s total'), '30')
    await app.page.keyboard.down('Enter')
    await expect(app.prompt).toContainText('Ed’s place')
    await app.button('Roll', app.prompt).focus()
    await app.page.keyboard.down('Enter')
    await app.page.keyboard.up('Enter')
    await app.answerTotals('Ed’s place', 20)
    await app.answerTotals('Flo’s place', 10)

    const turn = app.region('Turn order').locator('.turn')
    for (const [intervalMs, secondClickCount, expectedName] of [
      [80, 2, 'Di'],
      [350, 2, 'Ed'],
      [200, 1, 'Flo'],
    ] as const) {
      await doubleClick(app, app.button('Next turn'), intervalMs, secondClickCount)
      await queryCampaign(app, 'overview')
      await expect(turn).toContainText(expectedName)
    }
    await pressLayoutKey(app, 'т', 'KeyN', false)
    await expect(turn).toContainText('Cy')

    await doubleClick(app, app.button('Remove from the encounter'), 200)
    await queryCampaign(app, 'overview')
    await expect(app.region('Turn order').getByRole('listitem')).toHaveCount(3)
  })
})

test.describe('prompts', () => {
  test('typed dice survive a change of defence and a restart, and a bonus takes a sign', async ({ app }) => {
    await app.newCampaign('Dragon Ball Universe')
    const dominant = await app.createNpc('Gorm', null, 10, [8, 11, 9, 2, 6, 4, 5])
    const target = await app.createNpc('Lio', null, 7, [10, 5, 6, 4, 9, 1, 3])
    await app.run('dbu.maneuver', { kind: 'absorption', dominant, target, choices: {}, secret: false })
    await app.page.reload()
    await app.openScreen('Encounter')
    while (!(await app.prompt.textContent())!.includes('reaches for')) await app.answer('place in the turn order')

    await app.radio(/^Strike/, app.prompt)
    await app.typeInto(app.field('Gorm’s dice'), '9 6')
    await app.click('Roll only Lio’s dice')
    await expect(app.field('Lio’s dice')).not.toBeEmpty()
    const rolledFaces = await app.field('Lio’s dice').inputValue()
    await app.radio(/^Dodge/, app.prompt)
    await expect(app.prompt.getByRole('group', { name: 'Lio’s Dodge' })).toBeVisible()
    await expect(app.field('Gorm’s dice')).toHaveValue('9 6')
    await expect(app.field('Lio’s dice')).toHaveValue(rolledFaces)

    await app.click('Options', app.prompt)
    await app.typeInto(app.field('Gorm’s one-off bonus'), '+12', 'Tab')
    await app.typeInto(app.field('Lio’s dice'), '-3', 'Enter')
    await expect(app.prompt.getByRole('alert')).toContainText('“-3” is not a face')
    await app.typeInto(app.field('Lio’s dice'), '2')
    await app.restart()
    await expect(app.field('Gorm’s dice')).toHaveValue('9 6')
    await expect(app.field('Lio’s dice')).toHaveValue('2')
    await expect(app.field('Gorm’s one-off bonus')).toHaveValue('12')
    await expect(app.prompt.getByRole('radio', { name: /^Dodge/ })).toBeChecked()
  })

  test('the tile picked for a gem fusion stays while a roll is typed', async ({ app }) => {
    await app.newCampaign('Gempire')
    const campaign = await app.getCampaignId()
    const encounter = await app.run('encounter.create', { name: 'Dance', grid: { width: 12, height: 12 } })
    const parts: string[] = []
    for (const [index, name] of ['Ruby 1', 'Ruby 2'].entries()) {
      const id = await app.run('gem.create', { name, gemstone: 'gemstone:ruby', era: 1 })
      await app.edit(id, { 'build.unlocks.homo': true })
      await app.run('encounter.add', { encounter, id })
      await app.run('encounter.move', { encounter, id, to: { x: 1 + index, y: 1 } })
      parts.push(id)
    }
    await app.run('encounter.start', { id: encounter })
    await app.run('prompt.rollAll', { id: (await queryCampaign(app, 'overview'))['prompt']['id'] })
    const payload = { parts, unwilling: [], instigator: parts[0], name: '' }
    await app.request('run', { campaign, command: 'gem.fuse', payload, override: true })
    await app.page.reload()
    const getTileField = () => app.field('Where (or click on the grid)')
    await getTileField().selectOption({ index: 1 })
    const expectedTile = await getTileField().locator('option:checked').textContent()
    const odds = await app.prompt.locator('.odds').textContent()
    await app.typeInto(
      app
        .field(/’s dice$/)
        .and(app.page.locator('input'))
        .first(),
      '1',
    )
    await expect(app.prompt.locator('.odds')).not.toHaveText(odds!)
    await expect(getTileField().locator('option:checked')).toHaveText(expectedTile!)
    await app.restart()
    await expect(getTileField().locator('option:checked')).toHaveText(expectedTile!)
  })
})

test.describe('typed text', () => {
  test('a note that cannot be saved stays, is marked, and is saved when it can be', async ({ app }) => {
    const id = await createCy(app)
    const notes = app.page.getByRole('textbox', { name: 'Notes', exact: true })
    const getNotes = async () => (await getCharacter(app, id))['notes']
    await setDiskFull(app, true)
    await notes.pressSequentially('Owes Bo a favour')
    await expect(app.page.getByText(/The disk is full/).first()).toBeVisible()
    await expect(notes).toHaveValue('Owes Bo a favour')
    await expect(notes).toHaveAccessibleDescription(/^Not saved\. The disk is full/)
    await closeWindow(app)
    await expect(getQuestion(app)).toContainText('Notes')
    await app.confirm('Cancel')
    await setDiskFull(app, false)
    await expect.poll(getNotes).toBe('Owes Bo a favour')
    await expect(notes).toHaveAccessibleDescription('')

    await app.radio('Builder')
    const name = app.field('Player')
    await name.fill('x'.repeat(201))
    await expect(name).toHaveAccessibleDescription(/at most 200 characters/)
    await name.press('Backspace')
    await expect.poll(async () => (await getCharacter(app, id))['player']).toBe('x'.repeat(200))

    // Another entry replaces the field without any navigation.
    await app.openScreen('Library')
    await setDiskFull(app, true)
    await app.field(/^Your table’s notes/).pressSequentially('House rule')
    await app.page.getByRole('list', { name: 'Entries' }).getByRole('button').nth(1).click()
    await expect(app.dialog.getByRole('textbox')).toHaveValue('House rule')
    await app.confirm('Copy and close')
    expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('House rule')
    await setDiskFull(app, false)
  })

  test('a half-written entry survives six Escapes, and navigation and closing ask first', async ({ app }) => {
    await app.newCampaign('Dragon Ball Universe')
    await app.openScreen('Library')
    await app.click('Add your own', app.header)
    const name = app.field('Name', app.page.getByRole('dialog', { name: /^New entry/ }))
    await name.pressSequentially('Half an idea')
    for (let count = 0; count < 6; count++) await app.page.keyboard.press('Escape')
    await expect(getQuestion(app)).toBeHidden()
    await expect(name).toBeVisible()
    for (const leave of [() => app.page.keyboard.press('ControlOrMeta+1'), () => closeWindow(app)]) {
      await leave()
      await expect(getQuestion(app)).toBeVisible()
      // The focus is on the button that keeps the text.
      await app.page.keyboard.press('Enter')
      await expect(getQuestion(app)).toBeHidden()
      await expect(name).toHaveValue('Half an idea')
    }
    await app.page.keyboard.press('Escape')
    await app.confirm('Discard')
    await app.click('Add your own', app.header)
    await expect(name).toBeEmpty()
    await app.page.keyboard.press('Escape')
    await expect(app.dialog).toBeHidden()
  })

  test('Escape asks before it discards an encounter’s notes, and closing saves a note in progress', async ({ app }) => {
    const id = await createCy(app)
    await app.openScreen('Encounter')
    await app.click('New encounter')
    await app.confirm('Create')
    await app.click(/details/i)
    await app.field('Notes, for the game master only').pressSequentially('The floor gives way')
    await app.page.keyboard.press('Escape')
    await expect(getQuestion(app)).toContainText('Encounter details')
    await app.confirm('Cancel')
    await expect(app.field('Notes, for the game master only')).toHaveValue('The floor gives way')
    await app.confirm('Save')

    await app.openCharacter('Cy')
    // With the timers stopped, only the flush can save the note.
    await app.page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }))
    await app.page.getByRole('textbox', { name: 'Notes', exact: true }).pressSequentially('Last words')
    const closed = app.electron.waitForEvent('close')
    await closeWindow(app)
    await (process.platform === 'darwin' ? app.quit() : closed)
    await app.launch()
    expect((await getCharacter(app, id))['notes']).toBe('Last words')
  })
})

test.describe('shortcuts and the menu', () => {
  test('shortcuts work on Russian, Greek, Hebrew, French and Dvorak layouts', async ({ app }) => {
    await createCy(app)
    for (const [key, code] of [
      ['л', 'KeyK'],
      ['κ', 'KeyK'],
      ['ל', 'KeyK'],
      ['k', 'KeyV'],
    ]) {
      await pressLayoutKey(app, key, code)
      await expect(getHeading(app, 'Go to anything')).toBeVisible()
      await app.page.keyboard.press('Escape')
      await expect(app.dialog).toBeHidden()
    }
    await pressLayoutKey(app, "'", 'Digit4')
    await expect(getHeading(app, 'Ledger')).toBeVisible()
    await pressLayoutKey(app, 'я', 'KeyZ')
    await expect(app.button(/^Redo: /)).toBeVisible()
  })

  test('each item of the native menu performs its action', async ({ app }) => {
    await app.newCampaign('Dragon Ball Universe')
    const screens = {
      lab: 'Fusion Lab',
      encounters: 'Encounter',
      ledger: 'Ledger',
      sessions: 'Sessions',
      library: 'Library',
      settings: 'Settings',
      roster: 'Roster',
    }
    for (const [id, label] of Object.entries(screens)) {
      await clickMenuItem(app, id)
      await expect(app.page.locator('nav [aria-current=page]')).toContainText(label)
    }
    const dialogs = {
      newCharacter: 'New character',
      import: 'Import',
      export: 'Export',
      print: 'Print',
      palette: 'Go to anything',
      rules: 'Rules and rulings',
      shortcuts: 'Keyboard shortcuts',
    }
    for (const [id, title] of Object.entries(dialogs)) {
      await clickMenuItem(app, id)
      await expect(app.dialog).toHaveAccessibleName(new RegExp(`^${title}`))
      await app.page.keyboard.press('Escape')
      await expect(app.dialog).toBeHidden()
    }
    const zoomPercents = { 'zoom.in': 110, 'zoom.reset': 100, 'zoom.out': 90 }
    for (const [id, percent] of Object.entries(zoomPercents)) {
      await clickMenuItem(app, id)
      await expect.poll(() => app.page.evaluate(() => Math.round(devicePixelRatio * 100))).toBe(percent)
    }
    await app.startSession(1)
    const historyButtons = { undo: 'Redo: Start session 1', redo: 'Undo: Start session 1' }
    for (const [id, name] of Object.entries(historyButtons)) {
      await clickMenuItem(app, id)
      await expect(app.button(name)).toBeVisible()
    }
    await clickMenuItem(app, 'campaigns')
    await expect(getHeading(app, 'Your campaigns')).toBeVisible()

    // Electron implements the items that have a role, and they have no id.
    const menuIds = await app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()!.items.flatMap(({ submenu }) => submenu?.items.flatMap(({ id }) => id ?? []) ?? []),
    )
    const testedIds = [...Object.keys({ ...screens, ...dialogs, ...zoomPercents, ...historyButtons }), 'campaigns']
    expect(menuIds.toSorted()).toEqual(testedIds.toSorted())
  })
})
