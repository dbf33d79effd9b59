import axe from 'axe-core'
import type { App } from './app'

export async function findAxeViolations(app: App) {
  await app.page.evaluate(axe.source)
  const results = await app.page.evaluate(() => window['axe'].run())
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => [id, html, failureSummary]),
  )
}
