// Steps on the Encounter screen.
import { expect, type App } from './app'

export const getTurnRow = (app: App, name: string) =>
  app
    .region('Turn order')
    .getByRole('listitem')
    .filter({ has: app.page.getByText(name, { exact: true }) })

export async function selectCombatant(app: App, name: string) {
  await getTurnRow(app, name).getByRole('button').first().click()
  await expect(app.region('Selected combatant').getByRole('heading').first()).toHaveText(name)
}

/** The combatants are placed in a row, and act in the order of `names`. */
export async function startEncounter(app: App, title: string, ...names: string[]) {
  await app.openScreen('Encounter')
  await app.click('New encounter')
  await app.field('Encounter name').fill(title)
  await app.confirm('Create')
  await expect(app.page.getByRole('heading', { name: title })).toBeVisible()
  for (const name of names) await app.pick('Add', name)
  await app.click('Start')
  for (const [index, name] of names.entries()) await app.answerTotals(`${name}’s place in the turn order`, 30 - index)
}

export const getActionBar = (app: App) => app.region('Actions')
/** A button's name is its label, and then its cost or its odds. */
export const getBarButton = (app: App, label: string) => app.button(new RegExp(`^${label}\\b`), getActionBar(app))
export const getRowButton = (app: App, name: string) => getTurnRow(app, name).getByRole('button').first()

/** Arms or uses an item of the action bar, through the list that has all of them. */
export async function useAction(app: App, label: string) {
  await app.pick('More actions', label, getActionBar(app))
}

export async function attemptManeuver(app: App, label: string, target: string) {
  await useAction(app, label)
  await getRowButton(app, target).click()
}

export async function applyLifeAmount(app: App, name: string, amount: number, button = 'Damage') {
  await selectCombatant(app, name)
  await app.field('Amount of Life').fill(String(amount))
  await app.click(button)
}
