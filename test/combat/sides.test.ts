import { beforeEach, describe, expect, it } from 'vitest'
import { areAllies } from '@main/rules/common/sides'
import { CommandGenerator } from '../support/command-generator'
import { RoleTestDriver } from '../support/roles'

describe.each(['dbu', 'gempire'] as const)('%s sides', (game) => {
  let driver, player: string, npc: string
  const prepareEncounter = (...ids: string[]) => {
    const encounter = driver.run('encounter.create', { name: 'Fight', grid: null })
    for (const id of ids) driver.run('encounter.add', { encounter, id })
    return encounter
  }
  const getSideIds = (id: string) => driver.runQuery('encounter', { id }).combatants.map(({ sideId }) => sideId)

  beforeEach(() => {
    driver = new CommandGenerator(game, 1).driver
    ;[player, npc] = ['Ann', 'Bo'].map((name) => (game === 'dbu' ? driver.addNpc(name) : driver.addGem(name)))
    driver.editCharacter(player, (character) => (character.player = 'Sam'))
  })

  it('puts a player’s character in the Party and the others among the Enemies, in either order', () => {
    expect(getSideIds(prepareEncounter(npc))).toEqual([null])
    expect(getSideIds(prepareEncounter(npc, player))).toEqual(['enemies', 'party'])
  })

  it('puts a character who is tagged “party” in the Party', () => {
    driver.run('character.tag', { ids: [npc], tag: 'party', tagged: true })
    expect(getSideIds(prepareEncounter(npc))).toEqual(['party'])
  })

  it('makes copies Enemies, even of a player’s character', () => {
    const encounter = prepareEncounter()
    driver.run('encounter.add', { encounter, id: player, copies: 2 })
    expect(getSideIds(encounter)).toEqual(['enemies', 'enemies'])
  })

  it('remembers the side from the latest encounter', () => {
    for (const sideId of ['third', 'party'])
      driver.run('encounter.setSide', { encounter: prepareEncounter(npc), id: npc, sideId })
    const encounter = prepareEncounter(player, npc)
    expect(getSideIds(encounter)).toEqual(['party', 'party'])
    driver.run('encounter.start', { id: encounter })
    expect(areAllies(driver.campaign.createReader(), player, npc)).toBe(true)
    driver.run('encounter.setSide', { encounter, id: npc, sideId: null })
    expect(areAllies(driver.campaign.createReader(), player, npc)).toBe(false)
  })
})

it('moves Minions to their Master’s new side', () => {
  const driver = new RoleTestDriver()
  const { villain } = driver.startVillainFight()
  driver.run('encounter.setSide', { encounter: driver.encounter.id, id: villain, sideId: 'party' })
  expect(driver.getCombatantViews().map(({ sideId }) => sideId)).toEqual([...Array(5).fill('party'), null])
})

it('gives a Fusion the side of its first member', () => {
  const driver = new RoleTestDriver()
  const { ann, bo } = driver.startDuel()
  driver.run('encounter.setSide', { encounter: driver.encounter.id, id: ann, sideId: 'fourth' })
  expect(driver.getCombatant(driver.fuse([ann, bo])).sideId).toBe('fourth')
})
