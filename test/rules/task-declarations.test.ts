import { globSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { CampaignTestDriver } from '../support/campaign-driver'

it.each(['dbu', 'gempire'] as const)('registers exactly one handler for each task of %s', (gameId) => {
  const sources = globSync(`main/rules/${gameId}/**/*.ts`).map((path) => readFileSync(path, 'utf8'))
  const declaredNames = [...sources.join('').matchAll(/(?:declareTask\(\s*|TASK_NAME = )'([^']+)'/g)].map(
    ([, name]) => name,
  )
  const { game } = new CampaignTestDriver(gameId).campaign
  expect(game.tasks.map(({ name }) => name).toSorted()).toEqual(declaredNames.toSorted())
})
