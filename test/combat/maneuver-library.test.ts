// Every built-in Maneuver can be used, is paid for as the rulebook lists it, and is undone.
import { expect, it } from 'vitest'
import { payManeuver } from '@main/rules/dbu/combat/maneuver-payment'
import type { DbuDraft, DbuReader } from '@main/rules/dbu/context'
import { getAutomation } from '@main/rules/dbu/effects/format/effect'
import { hasDedicatedControl } from '@main/rules/dbu/maneuvers/maneuver-plan'
import { Draft } from '@main/rules/engine/draft'
import { CODED_MANEUVER_IDS } from '@shared/dbu/maneuvers/ids'
import { createTechnique, createTransformationPick } from '../support/dbu'
import { createGrants, ManeuverTestDriver } from '../support/maneuvers'

/** The slugs of the Maneuvers, by "Actions/Counter Actions/Ki per Tier/Divine Ki per Tier" at their cheapest. */
const SLUGS_BY_COST = {
  '0/0/0/0': 'command no-effort surge united-attack triggered attack-absorption eject holding-back liquid-form',
  '1/0/0/0': `arrogant-declaration basic-attack disarm empower feature-thrust grapple launch movement power-up revert ride
    signature-technique terrain-lift throw thrust toss transformation analysis brace dirty-trick flip hide hijack hype
    insult intuit magic-trick power-drain search sense snatch soar talk terrify divine-attack god-strike`,
  '2/0/0/0': 'combat-recovery pin absorb possess repair treatment',
  '3/0/0/0': 'unify',
  '0/0/2/0': 'feint tail-attack',
  '0/0/5/0': 'reflect',
  '1/0/2/0': 'energy-charge called-shot bite-attack',
  '2/0/2/0': 'draining-attack',
  '2/0/6/0': 'internal-attack',
  '2/0/10/0': 'transfiguration',
  '0/1/0/0': 'defend duel duel-escape energy-cancel exploit intervene sudden-stop block',
  '0/1/2/0': 'blockade',
  '0/1/0/2': 'divine-counter divine-flex',
  '0/0/0/4': 'divine-movement',
  '0/0/0/5': 'divine-breathing',
  '1/0/0/1': 'divine-pulse',
  '1/0/0/2': 'divine-flame holy-transformation',
  '1/0/0/4': 'god-bind',
  '1/0/0/10': 'god-finisher',
  '2/0/0/4': 'divine-roar',
}
const CASES = Object.entries(SLUGS_BY_COST).flatMap(([cost, slugs]) => slugs.split(/\s+/).map((slug) => [slug, cost]))
const [TIER, MAX_DIVINE_KI] = [4, 6 * 15]
/** These need a Grapple or a target with a Weapon. */
const OVERRIDDEN_SLUGS = ['disarm', 'power-drain']

const driver = new ManeuverTestDriver()
const maneuvers = (driver.campaign.createReader() as DbuReader).listEntries('maneuver')
const grantedSlugs = maneuvers.flatMap(({ id, access }) => (access === 'everyone' ? [] : id.replace('maneuver:', '')))
const ann = driver.addFighter(
  'Ann',
  [createGrants(...grantedSlugs.slice(0, 30)), createGrants(...grantedSlugs.slice(30))],
  {
    level: 15,
    techniques: [createTechnique('Ray')],
    transformations: [createTransformationPick('god-aura')],
  },
)
const bo = driver.addFighter('Bo')
driver.startFirstTurn(ann, bo)
driver.enterGodKiState(ann)
const initialKi = driver.getStats(ann).ki
const initialRecords = driver.dumpRecords()
const getLastStepLabel = () => driver.campaign.store.journal.findNextUndo()?.label
const initialLabel = getLastStepLabel()

function formatPaidCost(): string {
  const { actions, counterActions } = driver.getActionBar(ann)
  const divineKi = MAX_DIVINE_KI - driver.getState(ann).resources['resource:divine-ki-point']
  return [3 - actions, 1 - counterActions, (initialKi - driver.getStats(ann).ki) / TIER, divineKi / TIER].join('/')
}

/** Their commands and prompts have tests of their own, and all of them pay through `payManeuver`. */
function commitPayment(maneuverId: string): void {
  const { campaign } = driver
  const { dice, newId, now } = campaign.environment
  const draft = new Draft(campaign.createReader().source, campaign.game, { dice, newId, now: now(), override: false })
  payManeuver(draft as DbuDraft, ann, maneuverId)
  campaign.commit('Pay', draft.listChanges(), draft.events)
}

function undoAllSteps(): void {
  while (getLastStepLabel() !== initialLabel) driver.campaign.undo()
  expect(driver.dumpRecords()).toEqual(initialRecords)
}

it('the table of costs has each of the 80 Maneuvers once', () => {
  expect(maneuvers).toHaveLength(80)
  expect(CASES.map(([slug]) => `maneuver:${slug}`).sort()).toEqual(maneuvers.map(({ id }) => id).sort())
})

it('each Maneuver has a summary, and is played by code or has effects that are at least assisted', () => {
  const codedIds: string[] = Object.values(CODED_MANEUVER_IDS)
  for (const maneuver of maneuvers) {
    const { id, summary, attack, effects = [] } = maneuver
    expect(summary, id).toBeTruthy()
    expect(hasDedicatedControl(maneuver) || codedIds.includes(id) || Boolean(attack ?? effects[0]), id).toBe(true)
    expect(effects.map(getAutomation), id).not.toContain('manual')
  }
})

it.each(CASES)('MNV-2 %s costs %s, and is undone', (slug, expectedCost) => {
  const maneuver = maneuvers.find(({ id }) => id === `maneuver:${slug}`)
  if (hasDedicatedControl(maneuver)) {
    commitPayment(maneuver.id)
    expect(formatPaidCost()).toBe(expectedCost)
    return undoAllSteps()
  }
  const items = driver.getActionBar(ann).items.filter(({ command }) => command.payload.maneuverId === maneuver.id)
  expect(items).toHaveLength(maneuver.modes?.length ?? 1)
  for (const [index, { command, target }] of items.entries()) {
    const payload = { ...command.payload, ...(target && { targetId: bo }) }
    driver.campaign.runCommand('dbu.useManeuver', payload as never, OVERRIDDEN_SLUGS.includes(slug))
    if (index === 0) expect(formatPaidCost()).toBe(expectedCost)
    driver.resolvePrompts()
    undoAllSteps()
  }
})
