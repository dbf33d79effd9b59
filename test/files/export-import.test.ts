// Round trips of campaigns and characters through export and import.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runQuery } from '@main/campaign/queries'
import { planImport } from '@main/files/import-plan'
import { readSource } from '@main/files/read'
import { runJobInline } from '@main/jobs/jobs'
import { DbuTestDriver, createTransformationPick, createApparel } from '../support/dbu'
import { importCampaign, exportText, importText, importToBuilder, getAllSheets } from '../support/files'
import { GemTestDriver } from '../support/gems'
import { CommandGenerator } from '../support/command-generator'
import { openTestRepository, createTempDirectory } from '../support/temp-directory'
import { captureFailure } from '../support/campaign-driver'

const PORTRAIT_BYTES = Buffer.from('RIFF\0\0\0\0WEBPVP8 ', 'latin1')

describe.each(['dbu', 'gempire'] as const)('a generated %s campaign', (game) => {
  it.each([1, 2, 3, 4, 5, 6, 7, 8])('%i exports, imports and exports to the same bytes', (seed) => {
    const { driver, characterIds } = new CommandGenerator(game, seed).runSteps(80)
    driver.editCharacter(
      characterIds[0],
      (character) => (character.portrait = driver.campaign.storePortrait(PORTRAIT_BYTES)),
    )
    const text = exportText(driver.campaign)
    const copy = importCampaign(text)
    expect(exportText(copy)).toBe(text)
    expect(getAllSheets(copy)).toEqual(getAllSheets(driver.campaign))
  })
})

it('exports an encounter with a pending prompt, with the dice rolled so far', () => {
  const driver = new DbuTestDriver()
  const { gorm, lio } = driver.addExampleCharacters()
  driver.startGridlessEncounter(gorm, lio)
  driver.attemptManeuver(gorm, lio)
  driver.run('prompt.roll', { id: driver.prompt.id, answer: {}, index: 0 })
  expect(driver.prompt.partial.rolls[0].faces).not.toEqual([])
  expect(runQuery(importCampaign(exportText(driver.campaign)), 'overview', {}).prompt).toEqual(driver.prompt)
})

it('round-trips a campaign of 50 MB through files', async () => {
  const directory = createTempDirectory()
  const { repository } = openTestRepository(directory)
  const id = repository.create('Wordy', 'dbu')
  for (let index = 0; index < 50; index++) {
    const { created } = await repository.withCampaign(id, (campaign) =>
      campaign.runCommand('dbu.create', { name: `Scribe ${index}`, race: null, level: 1 }),
    )
    const edits = [{ path: ['notes'], after: 'x'.repeat(1_000_000) }]
    await repository.withCampaign(id, (campaign) => campaign.runCommand('character.edit', { id: created, edits }))
  }
  const exportToFile = async (campaign: string, name: string) => {
    const [outputPath, request] = [join(directory, name), { ids: null, forPlayers: false }]
    await runJobInline('export', { file: repository.getCampaignPath(campaign), request, to: outputPath })
    return readFileSync(outputPath)
  }
  const first = await exportToFile(id, 'first')
  const copy = await repository.import({ path: join(directory, 'first') }, null, {
    mode: 'campaign',
    update: [],
    links: {},
  })
  expect(first.length).toBeGreaterThan(50e6)
  expect((await exportToFile(copy, 'second')).equals(first)).toBe(true)
})

it('leaves the existing file intact when an export fails', async () => {
  const { repository } = openTestRepository()
  const directory = createTempDirectory()
  const outputPath = join(directory, 'saga.amalgam')
  writeFileSync(outputPath, 'The last export')
  const request = { ids: ['nobody'], forPlayers: false }
  await expect(
    runJobInline('export', {
      file: repository.getCampaignPath(repository.create('Saga', 'dbu')),
      request,
      to: outputPath,
    }),
  ).rejects.toThrow()
  expect([readdirSync(directory), readFileSync(outputPath, 'utf8')]).toEqual([['saga.amalgam'], 'The last export'])
})

describe('chosen characters', () => {
  it('are exported with their victims and the homebrew that they use, and no history', () => {
    const driver = new DbuTestDriver()
    const { gorm, lio } = driver.addExampleCharacters()
    const effects = [{ id: '1', adjust: [{ stats: ['soak'], amount: 3 }] }]
    const [used] = ['Thick Hide', 'Unused'].map((name) =>
      driver.run('entry.save', { entry: { kind: 'trait', name, tier: 'secondary', effects } }),
    )
    driver.editBuild(lio, { traits: [{ id: used }] })
    driver.absorb(gorm, lio)
    const text = exportText(driver.campaign, [gorm])
    const { characters, entries, journal } = JSON.parse(text)
    expect(characters.map(({ name }) => name).sort()).toEqual(['Gorm', 'Lio'])
    expect([entries.map(({ name }) => name), journal]).toEqual([['Thick Hide'], []])
    expect(getAllSheets(importCampaign(text)).map(({ soak }) => soak)).toEqual(
      [gorm, lio].map((id) => driver.getSheet(id).soak),
    )
  })

  it('imported twice as copies make two sets, each linked only to itself', () => {
    const sourceDriver = new GemTestDriver()
    const fusion = sourceDriver.fuse(sourceDriver.addExampleGems())
    const driver = new GemTestDriver(9)
    for (let index = 0; index < 2; index++)
      importText(driver.campaign, exportText(sourceDriver.campaign, [fusion]), 'copies')
    const sets = driver
      .dumpRecords()
      .characters.flatMap(({ id, build }) => (build.components[0] ? [[id, build.components]] : []))
    expect(new Set(sets.flat(2)).size).toBe(8)
    for (const [id, gems] of sets) expect(gems.map((gem) => driver.getHolderId(gem))).toEqual([id, id, id])
  })

  it('are refused by a campaign of the other game', () => {
    const gems = new GemTestDriver()
    const text = exportText(gems.campaign, [gems.addGem('Ruby')])
    expect(captureFailure(() => importText(new DbuTestDriver().campaign, text, 'copies')).message).toMatch(/other game/)
  })
})

describe('re-importing a player’s character', () => {
  function exportToPlayer() {
    const driver = new DbuTestDriver()
    const { gorm, lio, mira } = driver.addExampleCharacters()
    driver.absorb(gorm, lio)
    const player = importToBuilder(exportText(driver.campaign, [gorm], true))
    return { driver, gorm, lio, mira, player }
  }
  const postdateEdits = (text: string) => text.replace(/"editedAt": "\d{4}/g, '"editedAt": "2099')

  it('erases nothing with a blank, and lists the lines that the notes would gain', () => {
    const { driver, gorm, player } = exportToPlayer()
    driver.editCharacter(gorm, (character) =>
      Object.assign(character, { notes: 'Owes Mira a favour', tags: ['Party'] }),
    )
    importText(driver.campaign, exportText(player.campaign, [gorm]), 'update', [gorm])
    expect(driver.campaign.createReader().getCharacter(gorm)).toMatchObject({
      notes: 'Owes Mira a favour',
      tags: ['Party'],
    })
    player.editCharacter(gorm, (character) => (character.notes = 'Likes cake'))
    const { updates } = planImport(readSource({ text: exportText(player.campaign, [gorm]) }), driver.campaign)
    expect(updates[0].differences.filter(({ suggested }) => suggested)).toMatchObject([
      { label: 'Notes', before: null, after: 'Likes cake' },
    ])
  })

  it('shows the differences, takes the build, keeps the campaign’s state, and is one undo step', () => {
    const { driver, gorm, lio, mira, player } = exportToPlayer()
    player.run('dbu.levelUp', { ids: [gorm, lio] })
    driver.editCharacter(gorm, (character) => (character.gmNotes = 'Doomed'))
    driver.dealDamage(gorm, 10)
    driver.inflictCondition(gorm, 'prone')
    driver.absorb(gorm, mira)
    const [before, life] = [driver.dumpRecords(), driver.getSheet(gorm).life]

    const text = postdateEdits(exportText(player.campaign, [gorm]))
    const { updates } = planImport(readSource({ text }), driver.campaign)
    expect(updates.find(({ id }) => id === lio)).toMatchObject({ suggested: false })
    expect(updates.find(({ id }) => id === gorm)).toMatchObject({
      older: false,
      suggested: true,
      differences: [{ label: 'Power Level', before: '10', after: '11' }],
    })
    expect(driver.dumpRecords()).toEqual(before)

    importText(driver.campaign, text, 'update', [gorm])
    // A level adds 12 Life and twice the Tenacity Score of 9.
    expect(driver.getSheet(gorm)).toMatchObject({
      level: 11,
      life: life + 30,
      gmNotes: 'Doomed',
      conditions: [{ name: 'Prone' }],
    })
    expect([driver.getSheet(lio).level, driver.getHolderId(lio), driver.getHolderId(mira)]).toEqual([7, gorm, gorm])
    driver.campaign.undo()
    expect(driver.dumpRecords()).toEqual(before)
  })

  it('warns of a file that is older than the campaign’s version', () => {
    const { driver, gorm } = exportToPlayer()
    const text = exportText(driver.campaign, [gorm])
    driver.run('dbu.levelUp', { ids: [gorm] })
    expect(planImport(readSource({ text }), driver.campaign).updates).toMatchObject([{ older: true, suggested: false }])
  })

  it('is rejected atomically if the merged campaign would be inconsistent', () => {
    const [driver, player] = [new DbuTestDriver(), new DbuTestDriver(2)]
    const ours = driver.addNpc('A')
    const fused = player.fuse([player.addNpc('B'), player.addNpc('C')])
    const before = driver.dumpRecords()
    const text = exportText(player.campaign, [fused]).replaceAll(fused, ours)
    expect(captureFailure(() => importText(driver.campaign, text, 'update', [ours])).message).toMatch(
      /Fused does not hold/,
    )
    expect(driver.dumpRecords()).toEqual(before)
  })

  it('creates no bond with an existing character, reports that, and imports the rest', () => {
    const driver = new DbuTestDriver()
    const [a, b] = [driver.addNpc('A'), driver.addNpc('B')]
    const victim = driver.addNpc('Victim', 10, {
      apparel: [createApparel('Cape')],
      transformations: [createTransformationPick('kaioken')],
    })
    const player = importToBuilder(exportText(driver.campaign, [a, b, victim]))
    player.run('dbu.fuse', { method: 'ex', members: [a, b], choices: {}, name: 'AB', dance: false })
    const dominant = player.run('dbu.create', { name: 'Majin', race: 'race:majin', level: 10 })
    player.run('dbu.take', {
      kind: 'absorption',
      dominant,
      targets: [victim],
      choices: { apparel: victim },
      fight: false,
    })
    player.run('dbu.transform', { id: dominant, transformation: 'transformation:kaioken' })
    const text = exportText(player.campaign)
    expect(planImport(readSource({ text }), driver.campaign)).toMatchObject({
      newcomers: { count: 1 },
      remarks: [expect.stringMatching(/^AB is a fusion/), expect.stringMatching(/^Victim is already here/)],
    })
    importText(driver.campaign, text, 'update')
    expect([driver.dumpRecords().characters.length, driver.dumpRecords().bonds]).toEqual([4, []])
    expect(driver.campaign.createReader().getCharacter(dominant).state).toMatchObject({
      absorbedApparel: null,
      enhancement: null,
    })
  })
})

it('backs a campaign up before importing into it', async () => {
  const { repository } = openTestRepository()
  const driver = new DbuTestDriver()
  const id = repository.create('Saga', 'dbu')
  await repository.import({ text: exportText(driver.campaign, [driver.addNpc('Gorm')]) }, id, {
    mode: 'copies',
    update: [],
    links: {},
  })
  const characters = await repository.withCampaign(id, ({ store }) => store.rows.listRecords('characters'))
  expect(characters).toMatchObject([{ name: 'Gorm' }])
  expect(await repository.listBackups(id)).toMatchObject([{ reason: 'Before an import', good: true }])
})
