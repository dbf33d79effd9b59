// Benchmarks of the steps of an attack.
import type { Fixtures, GeneratedCampaign } from './generate'
import { comparePaint } from './launch-and-paint'
import { compareMedians, type BenchmarkRow } from './measure'
import { invokeChannel, launchApp, measureRequests, openScreen, type IpcRequest, type RunningApp } from './running-app'

/** An attack by the combatant who has the turn. The override waives its limit of one target. */
async function createAttackRequest(
  app: RunningApp,
  { id: campaign, characterIds }: GeneratedCampaign,
  targetCount: number,
): Promise<IpcRequest> {
  const { id } = (await invokeChannel(app, 'overview', { campaign })).encounter!
  const attackerId = (await invokeChannel(app, 'encounter', { campaign, id }))!.turn!
  const targetIds = characterIds.filter((each) => each !== attackerId).slice(0, targetCount)
  const payload = { attackerId, targetIds, foundation: 'energy' }
  return ['run', { campaign, command: 'dbu.attack', payload, override: true }]
}

/** Times the declaration, which emits its triggers, and the defence prompt, which has the odds of every option. */
async function createSampler(app: RunningApp, generated: GeneratedCampaign, targetCount: number) {
  const request = await createAttackRequest(app, generated, targetCount)
  const campaign = generated.id
  return async () => {
    const durationMs = await measureRequests(app, request, ['overview', { campaign }])
    await invokeChannel(app, 'undo', { campaign })
    return durationMs
  }
}

/** Times Roll all, from the defence prompt to the damage. */
async function measureAttackPaint(app: RunningApp, generated: GeneratedCampaign): Promise<BenchmarkRow> {
  await openScreen(app.page, 'Encounter')
  const request = await createAttackRequest(app, generated, 1)
  const resultSelector = '[aria-label="Result"]'
  await measureRequests(app, request)
  // The window is not told of a request that bypasses its stores.
  await app.page.reload()
  let hasRolled = false
  async function restorePrompt() {
    if (hasRolled) await app.page.getByRole('button', { name: /^Undo/ }).click()
    hasRolled = true
    await app.page.locator(resultSelector).waitFor({ state: 'detached' })
  }
  const input = { targetSelector: 'button:has-text("Roll all")', resultSelector, setUp: restorePrompt }
  return comparePaint('attack among 50', app.page, () => input)
}

export async function measureAttacks({ getSmall, getSkirmish }: Fixtures): Promise<BenchmarkRow[]> {
  const [brawl, skirmish] = [getSmall(), getSkirmish()]
  const [brawlApp, skirmishApp] = [await launchApp(brawl.dataDirectory), await launchApp(skirmish.dataDirectory)]
  const sampleOneTarget = await createSampler(brawlApp, brawl, 1)
  const byCombatants = await compareMedians(41, sampleOneTarget, await createSampler(skirmishApp, skirmish, 1))
  const byTargets = await compareMedians(21, await createSampler(brawlApp, brawl, 20), sampleOneTarget)
  await skirmishApp.electron.close()
  const paint = await measureAttackPaint(brawlApp, brawl)
  await brawlApp.electron.close()
  return [
    { label: 'Attack step: 50 combatants against 5', ...byCombatants, unit: 'ms', maxRatio: 1.5 },
    { label: 'Attack step: 20 targets against 1', ...byTargets, unit: 'ms', maxRatio: 20 },
    paint,
  ]
}
