import { join } from 'node:path'
import { expect, type App } from './app'
import { readPdf } from './pdf'

/** Prints the current screen through the dialog, and reads the saved PDF. */
export async function savePdf(app: App, name: string, { paper = 'A4', what = '', audience = 'Players' } = {}) {
  const file = await app.stubFileDialogs(join(process.env.KEEP_PDFS ?? app.directory, `${name}-${paper}.pdf`))
  await app.page.keyboard.press('ControlOrMeta+p')
  if (what) await app.field('What').selectOption({ label: what })
  await app.radio(paper)
  await app.radio(audience)
  await expect(app.dialog).toContainText('Page 1 of', { timeout: 30_000 })
  await app.confirm('Save as PDF…')
  return readPdf(file)
}
