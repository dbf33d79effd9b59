import { describe, expect, it } from 'vitest'
import { LIMITS } from '@shared/limits'
import { CampaignTestDriver, captureFailure } from '../support/campaign-driver'
import { exportText, importCampaign, importText } from '../support/files'
import { GridTestDriver } from '../support/grid'

const IMAGE_BYTES = Buffer.from('RIFF\0\0\0\0WEBPVP8 map', 'latin1')

function createPicturedFight() {
  const driver = new GridTestDriver()
  driver.startOnGrid({ [driver.addFighter('Ann')]: [0, 0] })
  const { id } = driver.encounter
  const hash = driver.campaign.storePortrait(IMAGE_BYTES)
  driver.run('encounter.background', { encounter: id, background: { hash, fit: 'cover' } })
  driver.paintTerrain('2', [3, 1])
  return { driver, id, hash }
}

describe.each(['dbu', 'gempire'] as const)('terrain in %s', (game) => {
  function createEncounter(grid: object | null = { width: 5, height: 4 }) {
    const driver = new CampaignTestDriver(game)
    const encounter = driver.run('encounter.create', { name: 'Ruins', grid })
    const paintSquares = (code, ...squares: number[][]) =>
      driver.run('encounter.paint', { encounter, code, squares: squares.map(([x, y]) => ({ x, y })) })
    return { driver, paintSquares, getTerrain: () => driver.runQuery('encounter', { id: encounter }).terrain }
  }

  it('is painted, erased and undone stroke by stroke', () => {
    const { driver, paintSquares, getTerrain } = createEncounter()
    paintSquares('~', [1, 0], [2, 2])
    paintSquares('4', [2, 2], [4, 2])
    expect(getTerrain()).toEqual(['.~', '', '..4.4'])
    paintSquares('.', [1, 0], [2, 2], [4, 2])
    expect(getTerrain()).toBeUndefined()
    driver.campaign.undo()
    expect(getTerrain()).toEqual(['.~', '', '..4.4'])
  })

  it('is rejected outside the grid, and without one', () => {
    expect(captureFailure(() => createEncounter().paintSquares('~', [5, 0])).message).toBe(
      'Column 6, row 1 is outside the grid of 5 × 4.',
    )
    expect(captureFailure(() => createEncounter(null).paintSquares('~', [0, 0])).message).toBe('Ruins has no grid.')
  })
})

describe('a background', () => {
  it('survives emptying the bin, an export and an import, with the terrain', () => {
    const { driver, hash } = createPicturedFight()
    driver.run('character.trash', { id: driver.addFighter('Spare') })
    driver.run('trash.empty', {})
    const copy = importCampaign(exportText(driver.campaign))
    expect(copy.store.getPortrait(hash)).toEqual(IMAGE_BYTES)
    expect(copy.createReader().encounter).toMatchObject({ background: { hash, fit: 'cover' }, terrain: ['', '...2'] })
  })

  it('reaches players only while its encounter is not secret', () => {
    const { driver, id, hash } = createPicturedFight()
    expect(exportText(driver.campaign, null, true)).toContain(IMAGE_BYTES.toString('base64'))
    driver.run('encounter.edit', { id, edits: [{ path: ['secret'], after: true }] })
    const text = exportText(driver.campaign, null, true)
    expect([text.includes(hash), JSON.parse(text).portraits]).toEqual([false, {}])
  })

  it('is not copied by an import of characters, which takes no encounter', () => {
    const { driver, hash } = createPicturedFight()
    const { campaign } = new GridTestDriver(2)
    importText(campaign, exportText(driver.campaign), 'copies')
    expect(campaign.store.getPortrait(hash)).toBeUndefined()
  })

  it('must be in the file that names it', () => {
    const file = { ...JSON.parse(exportText(createPicturedFight().driver.campaign)), portraits: {} }
    expect(captureFailure(() => importCampaign(JSON.stringify(file))).message).toContain('background of Fight')
  })

  it('is rejected past the size limit', () => {
    const bytes = Buffer.concat([IMAGE_BYTES], LIMITS.storedImageBytes + 1)
    expect(captureFailure(() => new GridTestDriver().campaign.storePortrait(bytes)).message).toContain('at most 8 MB')
  })
})

it('a players’ export includes the homebrew weather of a public encounter', () => {
  const { driver, id } = createPicturedFight()
  const fog = driver.run('entry.save', { entry: { kind: 'battlefield', name: 'Fog', battlefieldType: 'weather' } })
  driver.run('dbu.setBattlefield', { encounter: id, entries: [{ id: fog, tier: 2 }] })
  expect(JSON.parse(exportText(driver.campaign, null, true)).entries).toMatchObject([{ id: fog }])
})
