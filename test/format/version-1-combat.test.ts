// The usage counters and bond depths of a campaign that was stored in version 1.
import { copyFileSync, readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { runQuery } from '@main/campaign/queries'
import { CampaignBuilder } from '@main/campaign/samples/campaign-builder'
import type { Dbu } from '@shared/dbu/character'
import { captureFailure } from '../support/campaign-driver'
import { importCampaign } from '../support/files'
import { getFixturePath, openTestRepository } from '../support/temp-directory'

async function openFixture(extension: string) {
  const path = getFixturePath(`formats/dbu-1-rich.${extension}`)
  if (extension === 'amalgam') return importCampaign(readFileSync(path, 'utf8'))
  const { repository } = openTestRepository()
  const id = crypto.randomUUID()
  copyFileSync(path, repository.getCampaignPath(id))
  return repository.withCampaign(id, (campaign) => campaign)
}

describe.each(['amalgam', 'sqlite'])('dbu-1-rich.%s', (extension) => {
  async function openScenario() {
    const campaign = await openFixture(extension)
    const builder = new CampaignBuilder<Dbu>(campaign)
    const reader = campaign.createReader()
    const findRow = (name: string) => reader.encounter!.combatants.find(({ id }) => reader.getName(id) === name)!
    const listViolations = (command, payload) => {
      const { message, also = [] } = captureFailure(() => campaign.runCommand(command, payload))
      return [message, ...also.map((violation) => violation.message)]
    }
    // The pending attack is Parried, and not Reflected.
    builder.answerPrompt({ declared: 'lost' })
    builder.answerPrompt({})
    return { campaign, builder, reader, findRow, listViolations }
  }

  it('keeps an Ultimate, a Surge and Legend Realized used', async () => {
    const { builder, reader, findRow, listViolations } = await openScenario()
    const { id, usageCounts } = findRow('Fern')
    const { build } = reader.getCharacter(id) as { build: Dbu['build'] }
    const ultimate = build.techniques.find(({ name }) => name === 'Old Growth')!
    const form = build.transformations.find((pick) => reader.findEntry(pick.id)?.name === 'Full Bloom')!

    expect(usageCounts.encounter).toEqual({
      [`ultimate:${ultimate.id}`]: 1,
      'maneuver:maneuver:surge': 1,
      [`legendRealized:${form.id}`]: 1,
    })
    expect(listViolations('dbu.use', { id, what: ultimate.id })).toContain(
      'Fern has already used Old Growth this encounter.',
    )
    expect(listViolations('dbu.surge', { id, pool: 'ki' })).toContain('Fern has already used Surge this encounter.')

    builder.campaign.runCommand('dbu.revert', { id, transformation: form.id }, true)
    const { events } = builder.campaign.runCommand('dbu.transform', { id, transformation: form.id }, true)
    const [stressTest] = builder.campaign.createReader().prompts
    if (stressTest)
      events.push(
        ...builder.campaign.runCommand('prompt.answer', { id: stressTest.id, answer: { declared: 'won' } }).events,
      )
    expect(events.map(({ text }) => text)).toContain('Fern enters Full Bloom.')
    expect(builder.campaign.createReader().prompts).toEqual([])
  })

  it('keeps the round of a split', async () => {
    const { findRow, listViolations } = await openScenario()
    const rows = ['Ada', 'Bo'].map(findRow)
    expect(rows.map(({ usageCounts }) => usageCounts.encounter)).toEqual([{ splitRound: 1 }, { splitRound: 1 }])
    const request = { method: 'potara', members: rows.map(({ id }) => id), choices: {}, name: 'Abo', dance: false }
    expect(listViolations('dbu.fuse', request)).toEqual(
      expect.arrayContaining(['Ada split less than 5 rounds ago.', 'Bo split less than 5 rounds ago.']),
    )
  })

  it('keeps the session in which a bond became deep', async () => {
    const { campaign } = await openScenario()
    const getRecapLine = (number: number) =>
      runQuery(campaign, 'recap', {
        id: campaign.store.lists.findSessionId(number)!,
        previously: false,
        forPlayers: false,
      }).held.find((line) => line.startsWith('Pip '))
    expect(getRecapLine(2)).toMatch(/^Pip is absorbed by .+, since session 2\.$/)
    expect(getRecapLine(3)).toMatch(
      /^Pip is Deeply Suppressed inside .+, held since session 2, deep since session 3\.$/,
    )
  })
})
