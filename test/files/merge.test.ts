// Updating a character from a file: the list of differences, the three-way merge and its ancestor.
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { importInto } from '@main/files/import'
import { planImport } from '@main/files/import-plan'
import { readSource } from '@main/files/read'
import { DbuTestDriver, createTransformationPick } from '../support/dbu'
import { exportText, importText, importToBuilder } from '../support/files'
import { GemTestDriver } from '../support/gems'
import { getFixturePath } from '../support/temp-directory'
import { captureFailure } from '../support/campaign-driver'

const getCharacter = (driver, id: string) => driver.campaign.createReader().getCharacter(id)
const planUpdates = (driver, text: string) => planImport(readSource({ text }), driver.campaign).updates
const listRows = ({ differences }) =>
  differences.map(({ label, before, after, changedIn, suggested }) => [label, before, after, changedIn, suggested])
const createGear = (name: string, quantity = 1, notes = '') => ({ name, quantity, notes })
const omitAncestors = (text: string) =>
  JSON.stringify(JSON.parse(text, (key, value) => (key === 'ancestor' ? undefined : value)))

function importSelected(driver, text: string, isTaken: (difference) => boolean) {
  const updates = planUpdates(driver, text)
  const differences = updates.flatMap((update) => update.differences.filter(isTaken).map(({ key }) => key))
  const update = updates.map(({ id }) => id)
  importInto(driver.campaign, readSource({ text }), { mode: 'update', update, differences, links: {} })
}

/** A game master's character, exported and imported into a player's campaign. Both read one clock. */
function createExchange(notes = 'Born on Vegeta\n\nLikes cake', gear = [createGear('Senzu'), createGear('Rope')]) {
  const [master, player] = [new DbuTestDriver(), new DbuTestDriver(2)]
  player.campaign.environment.now = master.campaign.environment.now
  const id = master.addNpc('Cy', 5, { gear })
  master.editCharacter(id, (character) => (character.notes = notes))
  const exportFrom = (driver) => exportText(driver.campaign, [id], true)
  const transfer = (from, to) => importText(to.campaign, exportFrom(from), 'update', [id])
  transfer(master, player)
  return { master, player, id, exportFrom, transfer }
}

function createDivergedExchange() {
  const exchange = createExchange()
  const { master, player, id } = exchange
  master.editBuild(id, { extraTp: 10, size: 'large', alignment: 1 })
  master.editBuild(id, { gear: [createGear('Senzu', 3, 'From Korin'), createGear('Rope')] })
  master.editCharacter(id, (character) => (character.notes += '\nOwes Mira a favour'))
  player.run('dbu.levelUp', { ids: [id] })
  return exchange
}
const MERGED = {
  notes: 'Born on Vegeta\n\nLikes cake\nOwes Mira a favour',
  build: { level: 6, extraTp: 10, size: 'large', alignment: 1, gear: [{ quantity: 3, notes: 'From Korin' }, {}] },
}

describe('with a common ancestor', () => {
  it('lists every difference, takes the player’s changes and keeps the game master’s', () => {
    const { master, player, id, exportFrom, transfer } = createDivergedExchange()
    const text = exportFrom(player)
    transfer(player, master)
    expect(getCharacter(master, id)).toMatchObject(MERGED)
    master.campaign.undo()
    expect(listRows(planUpdates(master, text)[0]).sort()).toEqual([
      ['Alignment', 'Good', 'Neutral', 'campaign', false],
      ['Extra Technique Points', '10', '0', 'campaign', false],
      ['Gear › Senzu › Notes', 'From Korin', 'None', 'campaign', false],
      ['Gear › Senzu › Quantity', '3', '1', 'campaign', false],
      ['Notes', 'Owes Mira a favour', null, 'campaign', false],
      ['Power Level', '5', '6', 'file', true],
      ['Size', 'Large', 'Medium', 'campaign', false],
    ])
  })

  it('takes exactly the selected differences', () => {
    const { master, player, id, exportFrom } = createDivergedExchange()
    importSelected(master, exportFrom(player), ({ label }) => /Size|Quantity/.test(label))
    const gear = [createGear('Senzu', 1, 'From Korin'), createGear('Rope')]
    expect(getCharacter(master, id).build).toMatchObject({ level: 5, size: 'medium', extraTp: 10, gear })
  })

  it('takes the player’s removals, and keeps the campaign’s side of a conflict', () => {
    const { master, player, id, exportFrom, transfer } = createExchange()
    master.editBuild(id, { gear: [createGear('Senzu'), createGear('Rope', 2), createGear('Map')] })
    player.editBuild(id, { gear: [createGear('Rope', 5), createGear('Scouter')] })
    expect(listRows(planUpdates(master, exportFrom(player))[0])).toContainEqual([
      'Gear › Rope › Quantity',
      '2',
      '5',
      'both',
      false,
    ])
    transfer(player, master)
    expect(getCharacter(master, id).build.gear).toEqual([
      createGear('Rope', 2),
      createGear('Map'),
      createGear('Scouter'),
    ])
  })

  it.each([false, true])('merges a second round (the player updated in between: %s)', (playerUpdates) => {
    const { master, player, id, transfer } = createDivergedExchange()
    player.editBuild(id, { minion: true })
    transfer(player, master)
    if (playerUpdates) {
      transfer(master, player)
      expect(getCharacter(player, id)).toMatchObject(MERGED)
    }
    master.editBuild(id, { extraTp: 15 })
    player.editBuild(id, { level: 7, minion: false })
    transfer(player, master)
    expect(getCharacter(master, id)).toMatchObject({
      ...MERGED,
      build: { ...MERGED.build, level: 7, extraTp: 15, minion: false },
    })
  })

  it('has the ancestor after a file of characters became a new campaign', () => {
    const { master, id } = createExchange()
    const player = importToBuilder(exportText(master.campaign, [id], true))
    master.editBuild(id, { size: 'large' })
    player.editCharacter(id, ({ build }) => (build.gear = []))
    importText(master.campaign, exportText(player.campaign, [id]), 'update', [id])
    expect(getCharacter(master, id).build).toMatchObject({ size: 'large', gear: [] })
  })

  it.each([
    ['both append', 'a\nb', 'a\nb\nours', 'a\nb\n\ntheirs', 'a\nb\nours\n\ntheirs'],
    ['adjacent edits', 'a\nb', 'a\nB', 'A\nb', 'A\nB'],
    ['one line edited twice', 'a\nb\nc', 'a\nours\nc', 'a\ntheirs\nc', 'a\nours\ntheirs\nc'],
    ['a deletion on each side', 'a\nb\nc\nd', 'b\nc\nd', 'a\nb\nc', 'b\nc'],
    ['the same addition', 'a\nb', 'a\nnew', 'a\nb\nnew', 'a\nnew'],
    ['a moved line', 'a\nb\nc', 'a\nb\nc\nours', 'b\na\nc', 'b\na\nc\nours'],
  ])('merges notes with %s', (_, ancestor, ours, theirs, expected) => {
    const { master, player, id, transfer } = createExchange(ancestor)
    master.editCharacter(id, (character) => (character.notes = ours))
    player.editCharacter(id, (character) => (character.notes = theirs))
    transfer(player, master)
    expect(getCharacter(master, id).notes).toBe(expected)
  })

  it('exports no text of the ancestor, and the same bytes whatever the private notes were', () => {
    const exportAfterImport = (gmNotes: string) => {
      const [source, driver] = [new DbuTestDriver(), new DbuTestDriver(2)]
      const id = source.addNpc('Cy', 5, { gear: [createGear('Poison')] })
      source.editCharacter(id, (character) => Object.assign(character, { gmNotes, notes: 'Traitor' }))
      importText(driver.campaign, exportText(source.campaign, [id]), 'update')
      driver.editCharacter(id, (character) =>
        Object.assign(character, { notes: '', build: { ...character.build, gear: [] } }),
      )
      return exportText(driver.campaign, [id], true)
    }
    expect(exportAfterImport('Doomed')).toBe(exportAfterImport('Blessed'))
    expect(exportAfterImport('Doomed')).not.toMatch(/Poison|Traitor|Doomed/)
  })
})

it('erases nothing with a blank when no ancestor is known', () => {
  const { master, player, id, exportFrom } = createDivergedExchange()
  master.editBuild(id, { transformations: [createTransformationPick('kaioken')] })
  player.editBuild(id, { gear: [createGear('Senzu', 3), createGear('Rope')] })
  player.editCharacter(id, (character) => Object.assign(character, { notes: '', tags: ['Party'] }))
  importText(master.campaign, omitAncestors(exportFrom(player)), 'update', [id])
  expect(getCharacter(master, id)).toMatchObject({ ...MERGED, tags: ['Party'] })
  expect(getCharacter(master, id).build.transformations).toHaveLength(1)
})

it('gives the file’s character when every difference is taken, and the campaign’s when none is', () => {
  const gear = fc.array(fc.tuple(fc.constantFrom('Rope', 'Map', 'Senzu'), fc.nat(2)), { maxLength: 4 })
  const version = fc.record({
    gear: gear.map((items) => items.map(([name, quantity]) => createGear(name, quantity))),
    notes: fc.array(fc.constantFrom('a', 'b', 'c', ''), { maxLength: 5 }).map((lines) => lines.join('\n')),
  })
  const property = fc.property(version, version, version, (ancestor, ours, theirs) => {
    const { master, player, id, exportFrom } = createExchange(ancestor.notes, ancestor.gear)
    for (const [driver, { gear, notes }] of [
      [master, ours],
      [player, theirs],
    ] as const)
      driver.editCharacter(id, (character) => Object.assign(character, { notes, build: { ...character.build, gear } }))
    for (const [isTaken, expected] of [
      [false, ours],
      [true, theirs],
    ] as const) {
      importSelected(master, exportFrom(player), () => isTaken)
      const { notes, build } = getCharacter(master, id)
      expect({ notes, gear: build.gear }).toEqual(expected)
    }
  })
  fc.assert(property, { seed: 13, numRuns: 60 })
})

describe('the plan', () => {
  it('names entries, levels and enumerated values, and shows no id or JSON', () => {
    const [driver, text] = [new DbuTestDriver(), readFileSync(getFixturePath('dbu-sheet/saiyan.json'), 'utf8')]
    const [{ id }] = readSource({ text }).file.characters
    const blankId = driver.addNpc('Blank')
    const [update] = planUpdates(driver, JSON.stringify(readSource({ text }).file).replaceAll(id, blankId))
    const rows = listRows(update).map((row) => row.slice(0, 3).join(' | '))
    expect(rows).toContainEqual(expect.stringMatching(/^Race \| .* \| Saiyan$/))
    expect(rows).toContainEqual(expect.stringMatching(/^Transformations \| {2}\| Super Saiyan/))
    expect(rows).toContainEqual(expect.stringMatching(/^Level 1 \| .*Attribute points \(.*Force: \d/))
    expect(rows.join('\n')).not.toMatch(/[a-z]:[a-z]|[0-9a-f]{8}-|[{}]|\[object|undefined|not in the library/)
  })

  it('describes a gem', () => {
    const master = new GemTestDriver()
    const id = master.addGem('Ruby')
    const player = importToBuilder(exportText(master.campaign, [id]))
    player.editCharacter(id, ({ build }) => build.awards.push({ label: 'Heroism', pp: 4 }))
    expect(listRows(planUpdates(master, exportText(player.campaign, [id]))[0])).toContainEqual([
      'Awards',
      null,
      'Heroism (Points: 4)',
      'file',
      true,
    ])
  })

  it.each([true, false])('does not call a file older because of private notes (ancestor: %s)', (hasAncestor) => {
    const { master, player, id, exportFrom } = createExchange()
    player.run('dbu.levelUp', { ids: [id] })
    master.editCharacter(id, (character) => Object.assign(character, { gmNotes: 'Doomed', secret: true }))
    const text = hasAncestor ? exportFrom(player) : omitAncestors(exportFrom(player))
    expect(planUpdates(master, text)).toMatchObject([{ older: false, suggested: true }])
  })

  it('calls a file older if a later one has been imported', () => {
    const { master, player, id, exportFrom, transfer } = createExchange()
    player.run('dbu.levelUp', { ids: [id] })
    const earlierText = exportFrom(player)
    player.run('dbu.levelUp', { ids: [id] })
    transfer(player, master)
    expect(planUpdates(master, earlierText)).toMatchObject([{ older: true, suggested: false }])
  })

  it('says that a character is in the bin, and offers to restore them', () => {
    const { master, player, id, exportFrom, transfer } = createExchange()
    master.run('character.trash', { id })
    expect(planUpdates(master, exportFrom(player))).toMatchObject([
      { status: 'trashed', differences: [{ before: 'In the bin', after: 'On the roster' }] },
    ])
    transfer(player, master)
    expect(getCharacter(master, id).status).toBe('active')
  })

  it('lists the differences in homebrew, and takes them only on request', () => {
    const { master, player, id, exportFrom, transfer } = createExchange()
    const createTrait = (amount: number) => ({
      kind: 'trait',
      name: 'Thick Hide',
      tier: 'secondary',
      effects: [{ id: '1', when: [{ toggle: 'a' }], adjust: [{ stats: ['soak'], amount }] }],
      toggles: [{ id: 'a', name: 'Braced' }],
    })
    const traitId = master.run('entry.save', { entry: createTrait(3) })
    master.editBuild(id, { traits: [{ id: traitId }] })
    transfer(master, player)
    player.run('entry.save', { id: traitId, entry: createTrait(9) })
    expect(planUpdates(master, exportFrom(player))).toMatchObject([
      {
        name: 'Thick Hide',
        suggested: false,
        differences: [
          {
            label: 'Effects',
            before: expect.stringMatching(/Braced.*: \+3 Soak$/),
            after: expect.stringMatching(/Braced.*: \+9 Soak$/),
          },
        ],
      },
    ])
    transfer(player, master)
    expect(master.campaign.createReader().findEntry(traitId)).toMatchObject(createTrait(3))
    importSelected(master, exportFrom(player), () => true)
    expect(master.campaign.createReader().findEntry(traitId)).toMatchObject(createTrait(9))
  })

  it('is refused if the file has changed since', () => {
    const { master, player, id, exportFrom } = createDivergedExchange()
    const differences = planUpdates(master, exportFrom(player))[0].differences.map(({ key }) => key)
    player.run('dbu.levelUp', { ids: [id] })
    const choice = { mode: 'update' as const, update: [id], differences, links: {} }
    const failure = captureFailure(() => importInto(master.campaign, readSource({ text: exportFrom(player) }), choice))
    expect(failure.message).toMatch(/changed since this plan/)
  })
})

describe('a DBU-Sheet Absorption that has become a bond', () => {
  function createBondedMajin(stacks: number) {
    const driver = new DbuTestDriver()
    const victim = driver.addNpc('Victim', 3, {}, [8, 8, 8, 1, 1, 1, 1])
    const json = JSON.parse(readFileSync(getFixturePath('dbu-sheet/majin.json'), 'utf8'))
    const absorption = json.payload.transformations.find(({ name }) => name === 'Absorption')
    absorption.stacks = stacks
    const [link] = readSource({ text: JSON.stringify(json) }).links
    importText(driver.campaign, JSON.stringify(json), 'update', [], { [link.key]: victim })
    return { driver, json, absorption, id: link.character.id }
  }

  it('counts once when the file returns a level higher', () => {
    const { driver, json, id } = createBondedMajin(1)
    json.payload.powerLevel++
    const text = JSON.stringify(json)
    importText(driver.campaign, text, 'update', [id])
    const { level, transformations } = getCharacter(driver, id).build
    expect(transformations.map((pick) => pick.id)).not.toContain('transformation:absorption')
    // Her Scores, and a quarter of the victim's (OSF-2).
    expect([level, driver.getModifiers(id).slice(0, 3)]).toEqual([json.payload.powerLevel, [6 + 2, 1 + 2, 7 + 2]])
    expect(planImport(readSource({ text }), driver.campaign)).toMatchObject({ updates: [], links: [{ bonded: true }] })
  })

  it('gains only the stack that is new in the file', () => {
    const { driver, json, absorption, id } = createBondedMajin(2)
    absorption.stacks = 3
    importText(driver.campaign, JSON.stringify(json), 'update', [id])
    const { transformations } = getCharacter(driver, id).build
    expect(transformations.find((pick) => pick.id === 'transformation:absorption').stacks).toBe(2)
  })
})
