import { expect, test } from './app'

test('adding a Majin’s bond in the Ledger offers Absorbed Apparel', async ({ app }) => {
  await app.openSample('Dragon Ball Universe')
  await app.openScreen('Ledger')
  await app.click('Add a bond')
  await app.pick(/^Dominant/, 'Taffy Minion', app.dialog)
  await app.pick('Add a target', 'Tarro', app.dialog)
  await app.field('Absorbed Apparel', app.dialog).selectOption({ label: 'Tarro’s Dented scout armor' })
  await app.confirm('Add')
  await app.openCharacter('Taffy Minion')
  await expect(app.page.getByRole('main')).toContainText('Dented scout armor')
})
