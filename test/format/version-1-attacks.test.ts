// An attack that was pending when its campaign was stored in version 1.
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { runQuery } from '@main/campaign/queries'
import { CampaignBuilder } from '@main/campaign/samples/campaign-builder'
import { getStats } from '@main/rules/dbu/derive/stats'
import { importCampaign } from '../support/files'
import { getFixturePath } from '../support/temp-directory'

/** The released fixture, whose Strike is replaced by `task` with `fields`, for a technique of the attacker's with `parts`. */
async function openPendingAttack(task: string, parts: object[], fields: object) {
  const file = JSON.parse(readFileSync(getFixturePath('formats/dbu-1-rich.amalgam'), 'utf8'))
  const { id, data } = file.prompts.find((prompt) => prompt.task === 'dbu.strike')
  const technique = {
    id: 'ray',
    name: 'Ray',
    ultimate: false,
    foundation: 'energy',
    profile: 'profile:beam',
    notes: '',
  }
  file.characters.find((each) => each.id === data.attacker).build.techniques.push({ ...technique, parts })
  file.prompts = [
    { id, task, data: { ...data, foundation: 'energy', technique: 'ray', wager: 0, charges: 0, ...fields } },
  ]
  const campaign = await importCampaign(JSON.stringify(file))
  const getPrompt = () => runQuery(campaign, 'overview', {}).prompt
  const getTarget = () => getStats(campaign.createReader(), data.target)
  return { builder: new CampaignBuilder(campaign), getPrompt, getTarget }
}

const findTerm = ({ contest }, pattern: RegExp) =>
  contest.actors[0].bonus.terms.find(({ label }) => pattern.test(label))
const countDiminishing = ({ conditions }) => conditions.get('condition:diminishing-defense') ?? 0

it('finishes a pending Strike with its defence, its technique’s ranks and its Diminishing Defense', async () => {
  const parts = [{ id: 'advantage:accurate', rank: 2 }]
  const { builder, getPrompt, getTarget } = await openPendingAttack('dbu.strike', parts, { defence: 'dodge' })
  const before = getTarget()
  expect(findTerm(getPrompt(), /Accurate/).amount).toBeGreaterThan(0)
  expect(getPrompt().contest.opponents[0].label).toBe('Dodge')
  builder.answerPrompt({ declared: 'won' })
  while (!/wounds/.test(getPrompt().title)) builder.answerPrompt({})
  builder.answerPrompt({ rolls: [{ total: 0 }] })
  expect(countDiminishing(getTarget()) - countDiminishing(before)).toBe(Math.ceil(before.baseTier / 2))
})

it('finishes a pending Wound with its wager, Charges, Category and Guard, and adds no Diminishing Defense', async () => {
  const fields = { defence: 'guard', category: 'direct', wager: 7, charges: 2 }
  const { builder, getPrompt, getTarget } = await openPendingAttack('dbu.wound', [], fields)
  const before = getTarget()
  const [{ dice, who }] = getPrompt().contest.actors
  const { tier } = getStats(builder.campaign.createReader(), who.id)
  expect(findTerm(getPrompt(), /Ki Wager/).amount).toBe(7)
  expect(dice.join()).toContain(
    Array(2 * tier.total)
      .fill(8)
      .join(),
  )
  builder.answerPrompt({ rolls: [{ total: 80 }] })
  // Guard halves the Wound, and cancels the Category that the target's Prone adds.
  expect(before.life - getTarget().life).toBe(40 - before.damageReduction.total - Math.floor(before.soak.total / 2))
  expect(countDiminishing(getTarget())).toBe(countDiminishing(before))
})
