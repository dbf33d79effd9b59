import { beforeEach, describe, expect, it } from 'vitest'
import { listRoleItems } from '@main/rules/dbu/roles/action-items'
import { captureFailure } from '../support/campaign-driver'
import { RoleTestDriver } from '../support/roles'

let driver: RoleTestDriver
beforeEach(() => void (driver = new RoleTestDriver()))

const rollAll = () => driver.run('prompt.rollAll', { id: driver.prompt.id })
const listAttackerNames = () => driver.getLogLines().flatMap((line) => /^(\w+) attacks .* with /.exec(line)?.[1] ?? [])

describe('MIN-4: a group attack', () => {
  it('takes two commands for four Minions, Command included', () => {
    const { villain, hero, minions } = driver.startVillainFight()
    const item = listRoleItems(driver.reader, villain).find(({ key }) => key === 'groupAttack')
    expect(item).toMatchObject({ cost: '1 Action, ends turn', blockedReason: null })
    driver.run(item.command.name, { ...item.command.payload, [item.target.field]: hero })
    rollAll()
    expect([driver.prompt, listAttackerNames(), driver.getTurnNames()]).toEqual([null, [...'ABCD'], [...'ABCD']])
    expect([villain, ...minions].map((id) => driver.getCombatant(id).actions)).toEqual([2, 1, 1, 1, 1])
    expect(captureFailure(() => driver.run('dbu.groupAttack', { id: villain, targetId: hero })).rule).toBe('MIN-4')
  })

  it('is undone in one step', () => {
    const { villain, hero } = driver.startVillainFight()
    const records = driver.dumpRecords()
    driver.run('dbu.groupAttack', { id: villain, targetId: hero })
    driver.campaign.undo()
    expect(driver.dumpRecords()).toEqual(records)
  })

  it('Commands only as many as the Master’s Actions pay for', () => {
    const { villain, hero } = driver.startVillainFight(1)
    driver.run('encounter.actions', { id: villain, actions: 1 })
    driver.run('dbu.groupAttack', { id: villain, targetId: hero })
    rollAll()
    expect(listAttackerNames()).toEqual(['A', 'B'])
  })

  it('stops once the target is Defeated, and the rest keep their attacks', () => {
    const { villain, hero, minions } = driver.startVillainFight()
    driver.run('dbu.groupAttack', { id: villain, targetId: hero })
    driver.dealDamage(hero, 999)
    driver.resolvePrompts()
    expect(listAttackerNames()).toEqual(['A'])
    expect(driver.getCombatant(minions[1]).actions).toBe(2)
  })

  it('uses the Foundation with the highest expected damage, for Minions with no Master', () => {
    const mage = driver.addNpc('Mage', 10, { minion: true }, [5, 3, 5, 5, 5, 12, 5])
    const [brute, hero] = [driver.addMinion('Brute', null), driver.addFighter('Hero')]
    driver.startFirstTurn(mage, brute, hero)
    driver.run('dbu.groupAttack', { id: mage, targetId: hero })
    rollAll()
    const lines = driver.getLogLines().filter((line) => / attacks .* with /.test(line))
    expect(lines).toEqual([expect.stringContaining('Magic'), expect.stringContaining('Physical')])
  })

  it('is refused, with nothing spent, if no Minion can reach the target', () => {
    const [master, hero] = [driver.addFighter('Master'), driver.addFighter('Hero')]
    const minion = driver.addMinion('Imp', master, 'ordinary', {
      typedScores: { AG: 1, FO: 1, TE: 1, SC: 1, IN: 1, MA: 1, PE: 1 },
    })
    driver.startEncounter('Fight', [
      [master, 9, 0, 0],
      [minion, 5, 1, 0],
      [hero, 1, 6, 0],
    ])
    expect(captureFailure(() => driver.run('dbu.groupAttack', { id: master, targetId: hero })).message).toContain(
      'Melee Range',
    )
  })
})

it.each([
  ['ordinary', 'MIN-3'],
  ['special', undefined],
])('MIN-3, MIN-10: the second attack of a Minion of the kind “%s” is refused for: %s', (kind, expectedRule) => {
  const { master, foe, minion } = driver.startMasterFight(kind)
  driver.run('dbu.groupAttack', { id: master, targetId: foe })
  rollAll()
  const attack = () => driver.run('dbu.attack', { attackerId: minion, targetIds: [foe] })
  if (expectedRule) expect(captureFailure(attack).rule).toBe(expectedRule)
  else expect(attack).not.toThrow()
})
