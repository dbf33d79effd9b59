import { expect, type Locator, type Page } from '@playwright/test'

export const AS_ROOT = process.getuid?.() === 0 ? ['--no-sandbox'] : []

const patchedPrototypes = new WeakSet<object>()

/**
 * Playwright can click twice at one point within milliseconds, which the app rightly takes for a double click. So each
 * of a locator's clicks first moves the pointer away. `page.mouse` and `dblclick` are left as they are.
 */
function separateClicks(page: Page) {
  const prototype = Object.getPrototypeOf(page.locator('body'))
  if (patchedPrototypes.has(prototype)) return
  patchedPrototypes.add(prototype)
  for (const method of ['click', 'check', 'uncheck']) {
    const original = prototype[method]
    prototype[method] = async function (this: Locator, ...options: unknown[]) {
      await this.page().mouse.move(0, 0)
      return original.apply(this, options)
    }
  }
}

/** The page object for the main window. */
export class AppDriver {
  page!: Page
  readonly errors: string[] = []

  attach(page: Page) {
    this.page = page
    separateClicks(page)
    page.setDefaultTimeout(10_000)
    page.on('pageerror', (error) => this.errors.push(String(error)))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  get dialog() {
    return this.page.locator('dialog[open]').last()
  }
  /** A scope for role queries, which are slow over the Library's hundreds of buttons. */
  get header() {
    return this.page.locator('main header')
  }
  get prompt() {
    return this.region('Prompt')
  }
  region(name: string | RegExp) {
    return this.page.getByRole('region', { name, exact: true })
  }
  button(name: string | RegExp, scope: Locator | Page = this.page) {
    return scope.getByRole('button', { name, exact: true })
  }
  field(label: string | RegExp, scope: Locator | Page = this.page) {
    return scope.getByLabel(label, { exact: true })
  }
  click(name: string | RegExp, scope: Locator | Page = this.page) {
    return this.button(name, scope).click()
  }
  radio(name: string | RegExp, scope: Locator | Page = this.page) {
    return scope.getByRole('radio', { name, exact: true }).check()
  }
  async openScreen(screen: string) {
    await this.page
      .getByRole('navigation', { name: 'Campaign' })
      .getByRole('link', { name: screen, exact: true })
      .click()
    await expect(this.page.locator('nav [aria-current=page]')).toContainText(screen)
    // The Roster keeps its search between visits.
    if (screen === 'Roster') await this.field('Search the roster').fill('')
  }
  /** Presses a dialog's main button, and waits for the dialog to close. */
  async confirm(name: string) {
    await expect(this.button(name, this.dialog)).toBeVisible()
    const dialog = (await this.dialog.elementHandle())!
    await this.click(name, this.dialog)
    await dialog.waitForElementState('hidden')
  }

  /** Types over a field key by key, then presses `commitKey`, if any. */
  async typeInto(field: Locator, text: string, commitKey?: string) {
    await field.selectText()
    await field.pressSequentially(text)
    if (commitKey) await field.press(commitKey)
  }

  /** Cancels a dialog that has typed text, and agrees to discard that. */
  async discardDialog() {
    await this.click('Cancel', this.dialog)
    await this.confirm('Discard')
  }

  async pick(picker: string | RegExp, name: string, scope: Locator | Page = this.page) {
    await this.click(picker, scope)
    await this.page.getByLabel(/^Search: /).fill(name)
    await this.page
      .getByRole('option')
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .first()
      .click()
  }

  async newCampaign(game: 'Dragon Ball Universe' | 'Gempire', name = 'Test campaign') {
    await this.click('New campaign', this.region(game))
    await this.field('Campaign name').fill(name)
    await this.confirm('Create')
    await expect(this.page.getByRole('heading', { name: 'Roster' })).toBeVisible()
  }

  async openSample(game: 'Dragon Ball Universe' | 'Gempire') {
    await this.click('Try the sample', this.region(game))
    await expect(this.page.getByRole('heading', { name: 'Roster' })).toBeVisible()
  }

  async startSession(number: number) {
    await this.page
      .getByRole('button', { name: `Start session ${number}` })
      .first()
      .click()
    await expect(this.region(`Session ${number}`)).toBeVisible()
  }

  async addNpc(name: string, race: string, level: number, scores: number[]) {
    await this.openScreen('Roster')
    await this.click('New character')
    await this.field('Name', this.dialog).fill(name)
    await this.field('Race', this.dialog).selectOption({ label: race })
    await this.field('Power Level', this.dialog).fill(String(level))
    const fields = this.dialog.getByRole('group', { name: 'Scores' }).getByRole('spinbutton')
    for (const [index, score] of scores.entries()) await fields.nth(index).fill(String(score))
    await this.confirm('Create')
    await expect(this.page.getByRole('heading', { name, exact: true, level: 1 })).toBeVisible()
  }

  async openCharacter(name: string) {
    await this.openScreen('Roster')
    await this.field('Search the roster').fill(name.slice(0, 40))
    await this.page.getByRole('link', { name, exact: true }).click()
    await expect(this.page.getByRole('heading', { name, exact: true, level: 1 })).toBeVisible()
  }

  /** Asserts that a labelled number, such as "Force 13" or "Strike +10", is visible. */
  async expectNumber(number: string, scope: Locator | Page = this.page) {
    await expect(this.button(number, scope).first()).toBeVisible()
  }

  /** Answers the prompt with this title, typing the faces of each roll in turn. */
  answer(title: string | RegExp, ...faces: string[]) {
    return this.fillPrompt(title, /’s dice$/, faces)
  }

  answerTotals(title: string | RegExp, ...totals: number[]) {
    return this.fillPrompt(title, /’s total$/, totals.map(String))
  }

  private async fillPrompt(title: string | RegExp, label: RegExp, values: string[]) {
    await expect(this.prompt.getByRole('heading')).toContainText(title)
    const promptElement = (await this.prompt.elementHandle())!
    const fields = this.prompt.getByLabel(label).and(this.page.locator('input'))
    for (const [index, typed] of values.entries()) await fields.nth(index).fill(typed)
    await this.click(/^(Confirm|Roll)$/, this.prompt)
    await promptElement.waitForElementState('hidden')
  }

  async choose(title: string | RegExp, choice: string | RegExp) {
    await expect(this.prompt.getByRole('heading')).toContainText(title)
    await this.radio(choice, this.prompt)
    await this.answer(title)
  }

  async nextTurn(name: string) {
    await this.click('Next turn')
    await expect(this.region('Turn order').locator('.turn')).toContainText(name)
  }

  /** Sends an IPC request through the preload bridge, for test setup. */
  async request(channel: string, input: object = {}) {
    const result = await this.page.evaluate(([name, value]) => window.amalgam.invoke(name as never, value as never), [
      channel,
      input,
    ] as const)
    if (!result.ok) throw new Error(result.error.message)
    return result.value as never
  }

  async getCampaignId(): Promise<string> {
    return (await this.request('app.start'))['campaign']
  }

  async run(command: string, payload: object): Promise<string> {
    return (await this.request('run', { campaign: await this.getCampaignId(), command, payload }))['created']
  }

  /** Sets fields of a character, each named by its path with dots. */
  edit(id: string, fields: Record<string, unknown>) {
    return this.run('character.edit', {
      id,
      edits: Object.entries(fields).map(([path, after]) => ({ path: path.split('.'), after })),
    })
  }

  async createNpc(
    name: string,
    race: string | null,
    level: number,
    [AG, FO, TE, SC, IN, MA, PE]: number[],
    fields?: Record<string, unknown>,
  ) {
    const id = await this.run('dbu.create', {
      name,
      race: race && `race:${race}`,
      level,
      scores: { AG, FO, TE, SC, IN, MA, PE },
    })
    if (fields) await this.edit(id, fields)
    return id
  }
}
